// What the mouse can do on the editor's map.
#pragma once

#include "campaign/authoring/editing/form.hpp"
#include "campaign/knowledge/view.hpp"

namespace vedette::desktop {

// clang-format off
enum class Tool { select, region, outline, gain, lose, merge, paint, border, sea, river, road, railroad, label, scale };
constexpr auto words_for(Tool /*unused*/) {
  return std::array{"select", "region", "outline", "gain", "lose", "merge", "paint", "border", "sea", "river", "road",
                    "railroad", "label", "scale"};
}
// clang-format on

struct ToolCard {
  const char* label;
  const char* advice;
};
ToolCard card_for(Tool tool);

constexpr bool draws_a_line(Tool tool) { return tool == Tool::river || tool == Tool::road || tool == Tool::railroad; }
constexpr bool draws_an_outline(Tool tool) {
  return tool == Tool::outline || tool == Tool::gain || tool == Tool::lose || tool == Tool::sea;
}

struct Brush {
  std::string label;
  Values values;
};
std::vector<Brush> brushes_for(const View& view);

}  // namespace vedette::desktop
