#include "ui/draw/canvas.hpp"

#include <pango/pangocairo.h>

#include <future>
#include <span>
#include <utility>

#include "base/geometry/lines.hpp"
#include "base/pictures/image.hpp"
#include "base/progress.hpp"
#include "base/text/direction.hpp"
#include "ui/draw/pixel_sheets.hpp"

namespace vedette {
namespace {

// Plain greys would print as mud. So inks go to black and the ground to white, and only the tints between stay grey.
Colour without_hue(Colour colour) {
  constexpr double inks = 0.46;
  constexpr double grounds = 0.86;
  const double light = (0.3 * colour.red) + (0.59 * colour.green) + (0.11 * colour.blue);
  const double tint = std::lerp(0.6, 0.92, (light - inks) / (grounds - inks));
  const double grey = light < inks ? 0 : (light > grounds ? 1 : tint);
  return {grey, grey, grey, colour.alpha};
}

bool is_a_pdf(cairo_t* cairo) { return cairo_surface_get_type(cairo_get_target(cairo)) == CAIRO_SURFACE_TYPE_PDF; }

bool is_of_pixels(cairo_t* cairo) {
  return cairo_surface_get_type(cairo_get_target(cairo)) == CAIRO_SURFACE_TYPE_IMAGE;
}

// Leaves out those that lie within `slack` of the line that is drawn without them.
void trace_loosely(cairo_t* cairo, const Points& points, double slack) {
  constexpr std::size_t longest_run = 16;
  for (std::size_t from = 0, to = 0; from < points.size(); from = to) {
    cairo_line_to(cairo, points[from].x, points[from].y);
    const auto can_reach = [&](std::size_t end) {
      const Point way = points[end] - points[from];
      const auto is_near = [&](Point point) {
        const Point out = point - points[from];
        const Point off = out - way * std::clamp(dot(out, way) / std::max(dot(way, way), 1e-12), 0.0, 1.0);
        return dot(off, off) < slack * slack;
      };
      return std::ranges::all_of(std::span(points).subspan(from + 1, end - from - 1), is_near);
    };
    to = from + 1;
    while (to + 1 < points.size() && to - from < longest_run && can_reach(to + 1)) ++to;
  }
}

// For letters that are only to be stroked broadly.
void coarsen_path(cairo_t* cairo, double slack) {
  const std::unique_ptr<cairo_path_t, decltype(&cairo_path_destroy)> path(cairo_copy_path_flat(cairo),
                                                                          cairo_path_destroy);
  const std::span steps(path->data, static_cast<std::size_t>(path->num_data));
  cairo_new_path(cairo);
  Points ring;
  for (std::size_t at = 0; at < steps.size(); at += steps[at].header.length) {
    const cairo_path_data_type_t type = steps[at].header.type;
    if (type == CAIRO_PATH_MOVE_TO) ring.clear();
    if (type != CAIRO_PATH_CLOSE_PATH) {
      ring.push_back({steps[at + 1].point.x, steps[at + 1].point.y});
      continue;
    }
    cairo_new_sub_path(cairo);
    trace_loosely(cairo, ring, slack);
    cairo_close_path(cairo);
  }
}

}  // namespace

Canvas::Canvas(cairo_t* cairo) : cairo_(cairo) {
  if (is_a_pdf(cairo_)) slack_ = 0.08;
  if (is_of_pixels(cairo_)) slack_ = 0.2;
  cairo_set_fill_rule(cairo_, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_line_join(cairo_, CAIRO_LINE_JOIN_ROUND);
}

void Canvas::prepare_for_text() {
  // Windows' own font system would not know the typefaces that Vedette brings, and would measure text differently.
  [[maybe_unused]] static const bool uses_fontconfig = g_setenv("PANGOCAIRO_BACKEND", "fc", TRUE) != 0;
  // Unhinted text measures the same on every device, so a page is laid out once for all of them.
  PangoContext* context = pango_font_map_create_context(pango_cairo_font_map_get_default());
  cairo_font_options_t* options = cairo_font_options_create();
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(context, options);
  pango_context_set_round_glyph_positions(context, FALSE);
  cairo_font_options_destroy(options);
  layout_.reset(pango_layout_new(context), g_object_unref);
  g_object_unref(context);
  pango_layout_set_wrap(layout_.get(), PANGO_WRAP_WORD_CHAR);
}

void Canvas::trace(const Points& points, bool close) {
  checkpoint();
  cairo_new_sub_path(cairo_);
  if (slack_ > 0) {
    trace_loosely(cairo_, points, slack_ / size_of_a_unit(cairo_));
  } else {
    for (const Point point : points) cairo_line_to(cairo_, point.x, point.y);
  }
  if (close) cairo_close_path(cairo_);
}

void Canvas::set_colour(Colour colour) {
  if (black_and_white_) colour = without_hue(colour);
  cairo_set_source_rgba(cairo_, colour.red, colour.green, colour.blue, colour.alpha);
}

void Canvas::stroke(const Pen& pen) {
  set_colour(pen.colour);
  cairo_set_line_width(cairo_, pen.width);
  cairo_set_line_cap(cairo_, pen.square_ends ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
  cairo_set_dash(cairo_, pen.dashes.data(), count_of(pen.dashes), 0);
  // A wide pen is slow at every corner, and the edge of a pale one needs few greys.
  const double tolerance = cairo_get_tolerance(cairo_);
  if (is_of_pixels(cairo_)) {
    cairo_set_tolerance(cairo_, 0.25);
    if (pen.colour.alpha < 0.6 && pen.width * size_of_a_unit(cairo_) > 2)
      cairo_set_antialias(cairo_, CAIRO_ANTIALIAS_FAST);
  }
  cairo_stroke(cairo_);
  cairo_set_antialias(cairo_, CAIRO_ANTIALIAS_DEFAULT);
  cairo_set_tolerance(cairo_, tolerance);
}

void Canvas::fill(const Points& outline, Colour colour) {
  trace(outline, true);
  set_colour(colour);
  cairo_fill(cairo_);
}

void Canvas::fill_rings(const std::vector<Points>& rings, Colour colour) {
  for (const Points& ring : rings) trace(ring, true);
  set_colour(colour);
  cairo_fill(cairo_);
}

void Canvas::outline(const Points& outline, const Pen& pen) {
  trace(outline, true);
  stroke(pen);
}

void Canvas::outlines(const std::vector<Points>& rings, const Pen& pen) {
  for (const Points& ring : rings) trace(ring, true);
  stroke(pen);
}

void Canvas::shape(const Points& outline, Colour colour, const Pen& pen) {
  trace(outline, true);
  set_colour(colour);
  cairo_fill_preserve(cairo_);
  stroke(pen);
}

void Canvas::line(const Points& line, const Pen& pen) {
  trace(line, false);
  stroke(pen);
}

void Canvas::lines(const std::vector<Points>& lines, const Pen& pen) {
  // So many are only a texture.
  if (lines.size() > 1000 && is_of_pixels(cairo_)) cairo_set_antialias(cairo_, CAIRO_ANTIALIAS_FAST);
  for (const Points& line : lines) trace(line, false);
  stroke(pen);
}

void Canvas::disc(Point centre, double radius, Colour colour, const Pen& pen) {
  cairo_new_sub_path(cairo_);
  cairo_arc(cairo_, centre.x, centre.y, radius, 0, 2 * pi);
  set_colour(colour);
  cairo_fill_preserve(cairo_);
  if (pen.width > 0) stroke(pen);
  cairo_new_path(cairo_);
}

Point Canvas::set_text(const std::string& text, const Font& font, double width) {
  if (!layout_) prepare_for_text();
  PangoFontDescription* face = pango_font_description_new();
  pango_font_description_set_family(face, font.sans ? "Linux Biolinum O, sans-serif" : "Linux Libertine O, serif");
  pango_font_description_set_absolute_size(face, font.size * PANGO_SCALE);
  pango_font_description_set_weight(face, font.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_style(face, font.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
  pango_layout_set_font_description(layout_.get(), face);
  pango_font_description_free(face);

  PangoAttrList* attributes = pango_attr_list_new();
  // Ligatures would stop a PDF from being searched for the words that hold them.
  pango_attr_list_insert(attributes, pango_attr_font_features_new("liga=0"));
  if (font.spacing > 0)
    pango_attr_list_insert(attributes, pango_attr_letter_spacing_new(pango_units_from_double(font.spacing)));
  pango_layout_set_attributes(layout_.get(), attributes);
  pango_attr_list_unref(attributes);

  pango_layout_set_width(layout_.get(), width > 0 ? pango_units_from_double(width) : -1);
  pango_layout_set_auto_dir(layout_.get(), FALSE);
  const std::string shown = with_names_set_apart(text);
  pango_layout_set_text(layout_.get(), shown.c_str(), count_of(shown));
  int across = 0;
  int down = 0;
  pango_layout_get_size(layout_.get(), &across, &down);
  return {pango_units_to_double(across), pango_units_to_double(down)};
}

Point Canvas::measure(const std::string& text, const Font& font, double width) { return set_text(text, font, width); }

Point Canvas::write(const std::string& text, const Font& font, Point top_left, double width) {
  const Point size = set_text(text, font, width);
  cairo_move_to(cairo_, top_left.x, top_left.y);
  set_colour(font.colour);
  pango_cairo_show_layout(cairo_, layout_.get());
  cairo_new_path(cairo_);
  return size;
}

void Canvas::label(const std::string& text, const Font& font, Point centre, double angle, Colour halo) {
  const Point corner = set_text(text, font, 0) * -0.5;
  cairo_save(cairo_);
  cairo_translate(cairo_, centre.x, centre.y);
  cairo_rotate(cairo_, angle);
  if (halo.alpha > 0 && is_of_pixels(cairo_)) {
    // Stroking the letters' outlines is far slower.
    const CairoPointer mask =
        sheet_over(cairo_, pixels_under(cairo_, Box{corner, corner * -1}.grown(font.size * 0.5)), CAIRO_FORMAT_A8);
    cairo_move_to(mask.get(), corner.x, corner.y);
    pango_cairo_show_layout(mask.get(), layout_.get());
    thicken(cairo_get_target(mask.get()), font.size * 0.14 * size_of_a_unit(cairo_));
    set_colour(halo);
    cairo_save(cairo_);
    cairo_identity_matrix(cairo_);
    cairo_mask_surface(cairo_, cairo_get_target(mask.get()), 0, 0);
    cairo_restore(cairo_);
  } else if (halo.alpha > 0) {
    cairo_move_to(cairo_, corner.x, corner.y);
    pango_cairo_layout_path(cairo_, layout_.get());
    if (is_a_pdf(cairo_)) coarsen_path(cairo_, font.size * 0.05);
    stroke({halo, font.size * 0.28});
  }
  cairo_move_to(cairo_, corner.x, corner.y);
  set_colour(font.colour);
  pango_cairo_show_layout(cairo_, layout_.get());
  cairo_new_path(cairo_);
  cairo_restore(cairo_);
}

void Canvas::clipped(const std::vector<Points>& rings, const std::function<void()>& draw) {
  constexpr std::size_t most_corners_clipped = 200;
  // On pixels and in a stamp, Cairo goes over the whole clip for each stroke. It is quicker to draw aside, and cut
  // once.
  const bool cuts_once = slack_ > 0 && !is_a_pdf(cairo_) &&
                         sum_of(rings, [](const Points& ring) { return ring.size(); }) > most_corners_clipped;
  cairo_save(cairo_);
  if (cuts_once) {
    Points corners;
    for (const Points& ring : rings) corners.insert(corners.end(), ring.begin(), ring.end());
    const Box pixels = pixels_under(cairo_, bounds(corners));
    cairo_matrix_t matrix;
    cairo_get_matrix(cairo_, &matrix);
    cairo_identity_matrix(cairo_);
    cairo_rectangle(cairo_, pixels.low.x, pixels.low.y, pixels.width(), pixels.height());
    cairo_clip(cairo_);
    cairo_set_matrix(cairo_, &matrix);
    cairo_push_group(cairo_);
    draw();
    cairo_pop_group_to_source(cairo_);
  }
  for (const Points& ring : rings) trace(ring, true);
  if (cuts_once) {
    cairo_fill(cairo_);
  } else {
    cairo_clip(cairo_);
    draw();
  }
  cairo_restore(cairo_);
}

void Canvas::in_two_layers(const std::function<void(Canvas&)>& lower, const std::function<void()>& upper) {
  if (!is_of_pixels(cairo_)) {
    lower(*this);
    return upper();
  }
  Box sight;
  cairo_clip_extents(cairo_, &sight.low.x, &sight.low.y, &sight.high.x, &sight.high.y);
  const CairoPointer sheet = sheet_over(cairo_, pixels_under(cairo_, sight), CAIRO_FORMAT_ARGB32);
  Canvas aside(sheet.get());
  aside.black_and_white_ = black_and_white_;
  auto drawn = std::async(std::launch::async, lower, std::ref(aside));
  cairo_push_group(cairo_);
  upper();
  cairo_pop_group_to_source(cairo_);
  drawn.get();
  lay_down(cairo_, cairo_get_target(sheet.get()));
  cairo_paint(cairo_);
}

void Canvas::stamp(Tracing& tracing, Point at) {
  if (!is_of_pixels(cairo_)) return shifted(at, 1, [&] { paste(tracing, slack_ / size_of_a_unit(cairo_)); });
  if (!tracing.made) {
    const CairoPointer sheet = sheet_over(cairo_, pixels_under(cairo_, tracing.box), CAIRO_FORMAT_ARGB32);
    Canvas canvas(sheet.get());
    canvas.black_and_white_ = black_and_white_;
    tracing.draw(canvas);
    tracing.made.reset(cairo_surface_reference(cairo_get_target(sheet.get())), cairo_surface_destroy);
  }
  cairo_user_to_device_distance(cairo_, &at.x, &at.y);
  lay_down(cairo_, tracing.made.get(), {std::round(at.x), std::round(at.y)});
}

void Canvas::picture(const Image& image, const Box& box, std::string_view jpeg) {
  // Cairo only reads it. A PDF keeps the surface until its page ends, and copies the pixels when that is finished.
  auto* pixels = reinterpret_cast<unsigned char*>(const_cast<std::uint32_t*>(image.rgb().data()));
  cairo_surface_t* surface =
      cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_RGB24, image.width(), image.height(), image.width() * 4);
  if (!jpeg.empty()) {
    auto* kept = new std::string(jpeg);
    cairo_surface_set_mime_data(
        surface, CAIRO_MIME_TYPE_JPEG, reinterpret_cast<const unsigned char*>(kept->data()), kept->size(),
        [](void* bytes) { delete static_cast<std::string*>(bytes); }, kept);
  }
  cairo_save(cairo_);
  cairo_translate(cairo_, box.low.x, box.low.y);
  cairo_scale(cairo_, box.width() / image.width(), box.height() / image.height());
  cairo_set_source_surface(cairo_, surface, 0, 0);
  cairo_paint(cairo_);
  cairo_restore(cairo_);
  cairo_surface_finish(surface);
  cairo_surface_destroy(surface);
}

void Canvas::paste(Tracing& tracing) { paste(tracing, 0); }

void Canvas::paste(Tracing& tracing, double slack) {
  // Cairo keeps lengths to 1/256 of its unit.
  constexpr double fineness = 16;
  const Box& box = tracing.box;
  if (!tracing.made) {
    const cairo_rectangle_t extent{0, 0, std::ceil(box.width() * fineness), std::ceil(box.height() * fineness)};
    const std::shared_ptr<cairo_surface_t> surface(cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extent),
                                                   cairo_surface_destroy);
    const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> cairo(cairo_create(surface.get()), cairo_destroy);
    Canvas canvas(cairo.get());
    canvas.black_and_white_ = black_and_white_;
    canvas.slack_ = slack * fineness;
    canvas.shifted(box.low * -fineness, fineness, [&] { tracing.draw(canvas); });
    tracing.made = surface;
  }
  shifted(box.low, 1 / fineness, [&] {
    cairo_set_source_surface(cairo_, tracing.made.get(), 0, 0);
    cairo_paint(cairo_);
  });
}

void Canvas::wash(const Box& box, int columns, int rows, const std::function<Colour(Point)>& colour_at) {
  checkpoint();
  cairo_surface_t* surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, columns, rows);
  auto* pixel = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface));
  const Point cell{box.width() / columns, box.height() / rows};
  for (int row = 0; row < rows && pixel != nullptr; ++row) {
    for (int column = 0; column < columns; ++column) {
      Colour colour = colour_at({box.low.x + ((column + 0.5) * cell.x), box.low.y + ((row + 0.5) * cell.y)});
      if (black_and_white_) colour = without_hue(colour);
      const auto byte = [&](double share) { return static_cast<std::uint32_t>(255 * share * colour.alpha); };
      *pixel++ = (byte(1) << 24U) | (byte(colour.red) << 16U) | (byte(colour.green) << 8U) | byte(colour.blue);
    }
  }
  cairo_surface_mark_dirty(surface);
  cairo_save(cairo_);
  cairo_translate(cairo_, box.low.x, box.low.y);
  cairo_scale(cairo_, cell.x, cell.y);
  cairo_set_source_surface(cairo_, surface, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cairo_), CAIRO_FILTER_BILINEAR);
  cairo_paint(cairo_);
  cairo_restore(cairo_);
  cairo_surface_destroy(surface);
}

void Canvas::faded(double opacity, const std::function<void()>& draw) {
  cairo_push_group(cairo_);
  draw();
  cairo_pop_group_to_source(cairo_);
  cairo_paint_with_alpha(cairo_, opacity);
}

void Canvas::shifted(Point by, double scale, const std::function<void()>& draw) {
  cairo_save(cairo_);
  cairo_translate(cairo_, by.x, by.y);
  cairo_scale(cairo_, scale, scale);
  draw();
  cairo_restore(cairo_);
}

void Canvas::in_black_and_white(const std::function<void()>& draw) {
  const bool before = std::exchange(black_and_white_, true);
  draw();
  black_and_white_ = before;
}

void Canvas::through(const Lens& lens, const std::function<void()>& draw) {
  shifted(lens.to_page(Point{}), lens.scale, [&] {
    cairo_scale(cairo_, 1, -1);
    draw();
  });
}

}  // namespace vedette
