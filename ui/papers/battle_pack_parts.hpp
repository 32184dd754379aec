// What the battle pack is made of. Give each part the battle as its readers may see it.
#pragma once

#include "campaign/knowledge/view.hpp"
#include "ui/papers/paper_forms.hpp"

namespace vedette::pack {

const Yaml& settings();

// What goes in place of each {name} in the template's wording.
using Fillings = std::vector<std::pair<const char*, std::string>>;
std::string filled(const Yaml& text, const Fillings& fillings);
inline std::string wording(std::string_view key, const Fillings& fillings = {}) {
  return filled(settings()["words"][key], fillings);
}

// The plan is drawn for a screen's pixels; on paper, its lettering can be finer.
inline constexpr double plan_fineness = 0.66;

// Upright or on its side, whichever gives the larger scale.
Page plan_page(const PageStyle& style, const Heading& heading, const Battlefield& field);
void add_key(Typesetter& pages, const Battlefield& field);
void add_rosters(Typesetter& pages, const Battlefield& field);
void add_result_slip(Typesetter& pages, const Battle& battle, bool in_a_campaign);
void add_secrets(Typesetter& pages, const View& view, const Battle& battle, BattleSide side);

// "20 infantry" or "3 × spear"
std::string troops_text(const Troops& unit);

}  // namespace vedette::pack
