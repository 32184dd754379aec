#include "ui/draw/output.hpp"

#include <cairo-pdf.h>
#include <cairo-svg.h>

#include "base/refusal.hpp"
#include "base/text/names.hpp"
#include "saves/outputs.hpp"

namespace vedette {
namespace {

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

constexpr double png_density = 200.0 / 72;  // 200 pixels an inch
constexpr double most_png_side = 30'000;    // Cairo refuses 32,768

Surface owned(cairo_surface_t* surface) { return {surface, cairo_surface_destroy}; }

void draw_on(const Surface& surface, double scale, const std::function<void(Canvas&)>& draw) {
  const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> cairo(cairo_create(surface.get()), cairo_destroy);
  cairo_scale(cairo.get(), scale, scale);
  Canvas canvas(cairo.get());
  draw(canvas);
  if (const cairo_status_t status = cairo_status(cairo.get()); status != CAIRO_STATUS_SUCCESS)
    refuse("the picture could not be drawn: {}", cairo_status_to_string(status));
}

cairo_status_t append_bytes(void* bytes, const unsigned char* data, unsigned int count) {
  static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), count);
  return CAIRO_STATUS_SUCCESS;
}

std::string as_one_picture(const Sheet& sheet, bool svg) {
  const Point size{sheet.pages.front().size.x, sum_of(sheet.pages, &Page::used)};
  const auto draw = [&](Canvas& canvas) {
    canvas.fill(Box{{}, size}.grown(1), palette::white);
    double top = 0;
    for (const Page& page : sheet.pages) {
      canvas.shifted({0, top}, 1, [&] { page.draw(canvas); });
      top += page.used;
    }
  };
  if (!svg) return as_png(size, std::min(png_density, most_png_side / size.y), draw);
  std::string bytes;
  const Surface surface = owned(cairo_svg_surface_create_for_stream(append_bytes, &bytes, size.x, size.y));
  draw_on(surface, 1, draw);
  cairo_surface_finish(surface.get());
  return bytes;
}

std::string picture_kind(const Path& path) {
  const std::string kind = folded(text_of(path.extension()));
  if (kind != ".png" && kind != ".svg" && kind != ".pdf")
    refuse("cannot tell what kind of picture {} should be; end its name with .png, .svg or .pdf", text_of(path));
  return kind.substr(1);
}

}  // namespace

std::string as_pdf(const Sheet& sheet) {
  std::string bytes;
  const Surface pdf = owned(cairo_pdf_surface_create_for_stream(append_bytes, &bytes, 1, 1));
  cairo_pdf_surface_set_metadata(pdf.get(), CAIRO_PDF_METADATA_TITLE, sheet.title.c_str());
  cairo_pdf_surface_set_metadata(pdf.get(), CAIRO_PDF_METADATA_CREATOR, "Vedette");
  // The clock would make two prints of one sheet differ.
  cairo_pdf_surface_set_metadata(pdf.get(), CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
  for (const Page& page : sheet.pages) {
    cairo_pdf_surface_set_size(pdf.get(), page.size.x, page.size.y);
    draw_on(pdf, 1, page.draw);
    cairo_surface_show_page(pdf.get());
  }
  cairo_surface_finish(pdf.get());
  return bytes;
}

std::string as_png(Point size, double density, const std::function<void(Canvas&)>& draw) {
  std::string bytes;
  const Surface surface = owned(cairo_image_surface_create(CAIRO_FORMAT_RGB24, static_cast<int>(size.x * density),
                                                           static_cast<int>(size.y * density)));
  draw_on(surface, density, draw);
  cairo_surface_write_to_png_stream(surface.get(), append_bytes, &bytes);
  return bytes;
}

void require_picture_name(const Path& path) { picture_kind(path); }

void write_sheet(const Sheet& sheet, const Path& path) {
  const std::string kind = picture_kind(path);
  write_output(path, kind == "pdf" ? as_pdf(sheet) : as_one_picture(sheet, kind == "svg"));
}

Pixels::Pixels(Point size, double density)
    : width_(std::max(1, static_cast<int>(size.x * density))),
      height_(std::max(1, static_cast<int>(size.y * density))),
      density_(density),
      rgb_(static_cast<std::size_t>(width_) * height_) {}

void Pixels::draw(const std::function<void(Canvas&)>& draw) {
  draw_on(owned(cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(rgb_.data()), CAIRO_FORMAT_RGB24,
                                                    width_, height_, width_ * 4)),
          density_, draw);
}

std::shared_ptr<Canvas> blank_canvas() {
  cairo_t* cairo = cairo_create(owned(cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1)).get());
  return {new Canvas(cairo), [cairo](Canvas* canvas) {
            delete canvas;
            cairo_destroy(cairo);
          }};
}

void with_blank_canvas(const std::function<void(Canvas&)>& measure) { measure(*blank_canvas()); }

}  // namespace vedette
