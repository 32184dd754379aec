#include "ui/draw/pixel_sheets.hpp"

#include <span>

#include "base/geometry/lines.hpp"
#include "base/lists.hpp"

namespace vedette {

CairoPointer cairo_on(cairo_surface_t* surface) {
  CairoPointer cairo(cairo_create(surface), cairo_destroy);
  cairo_surface_destroy(surface);
  return cairo;
}

double size_of_a_unit(cairo_t* cairo) {
  Point unit{1, 0};
  cairo_user_to_device_distance(cairo, &unit.x, &unit.y);
  return std::sqrt(dot(unit, unit));
}

Box pixels_under(cairo_t* cairo, const Box& box) {
  Points corners = box.corners();
  for (Point& corner : corners) cairo_user_to_device(cairo, &corner.x, &corner.y);
  const Box exact = bounds(corners);
  return {{std::floor(exact.low.x), std::floor(exact.low.y)}, {std::ceil(exact.high.x), std::ceil(exact.high.y)}};
}

CairoPointer sheet_over(cairo_t* cairo, const Box& pixels, cairo_format_t format) {
  cairo_surface_t* surface =
      cairo_image_surface_create(format, static_cast<int>(pixels.width()), static_cast<int>(pixels.height()));
  cairo_surface_set_device_offset(surface, -pixels.low.x, -pixels.low.y);
  CairoPointer sheet = cairo_on(surface);
  cairo_matrix_t matrix;
  cairo_get_matrix(cairo, &matrix);
  cairo_set_matrix(sheet.get(), &matrix);
  return sheet;
}

void lay_down(cairo_t* cairo, cairo_surface_t* sheet, Point by) {
  cairo_save(cairo);
  cairo_identity_matrix(cairo);
  cairo_set_source_surface(cairo, sheet, by.x, by.y);
  cairo_paint(cairo);
  cairo_restore(cairo);
}

void thicken(cairo_surface_t* mask, double reach) {
  cairo_surface_flush(mask);
  const int stride = cairo_image_surface_get_stride(mask);
  const std::span cells(cairo_image_surface_get_data(mask),
                        static_cast<std::size_t>(stride) * cairo_image_surface_get_height(mask));
  const int most = static_cast<int>(std::ceil(reach));
  std::vector<std::pair<int, int>> pen;  // the way to a cell, and its share in 256
  for (int down = -most; down <= most; ++down) {
    for (int across = -most; across <= most; ++across) {
      const double share = std::min(1.0, reach + 1 - std::sqrt((down * down) + (across * across)));
      if (share > 0) pen.emplace_back((down * stride) + across, static_cast<int>(256 * share));
    }
  }
  const std::vector<unsigned char> before(cells.begin(), cells.end());
  const int margin = (most * stride) + most;
  for (int at = margin; at + margin < count_of(before); ++at) {
    const int ink = std::min(255, before[at] * 3 / 2);  // or a hairline's halo would be as faint as it is
    if (ink == 0) continue;
    for (const auto& [way, share] : pen)
      cells[at + way] = std::max(cells[at + way], static_cast<unsigned char>(ink * share / 256));
  }
  cairo_surface_mark_dirty(mask);
}

}  // namespace vedette
