// A battlefield's plan, as a picture for any paper.
#pragma once

#include <limits>

#include "ui/draw/table/table_plan.hpp"
#include "ui/papers/document.hpp"

namespace vedette {

// As deep as the table needs at this width, up to `deepest`.
inline Picture plan_picture(const Battlefield& field, std::string caption, double width,
                            double deepest = std::numeric_limits<double>::max()) {
  const Point size{width, std::min(plan_height(field, width), deepest)};
  return {size, [field, size](Canvas& canvas) { draw_plan(canvas, field, plan_lens(field, {{}, size})); },
          std::move(caption)};
}

}  // namespace vedette
