// A photograph of a battle, as a picture for any paper.
#pragma once

#include "base/lists.hpp"
#include "base/pictures/image.hpp"
#include "campaign/model/battle_report.hpp"
#include "ui/papers/document.hpp"

namespace vedette {

// It must have its JPEG, which is read only when it is drawn.
inline Picture photograph_picture(const Photograph& photograph) {
  const Point size{1.0 * photograph.width, 1.0 * photograph.height};
  return {size,
          [jpeg = photograph.jpeg, size](Canvas& canvas) {
            canvas.picture(Image(*jpeg, "a photograph"), {{}, size}, *jpeg);
          },
          photograph.caption, photograph.jpeg};
}

inline std::vector<Picture> pictures_in(const BattleReport& report) {
  return mapped(filtered(report.photographs, [](const Photograph& each) { return each.jpeg != nullptr; }),
                photograph_picture);
}

}  // namespace vedette
