#include "ui/words/troops.hpp"

#include "base/text/articles.hpp"
#include "base/text/prose.hpp"

namespace vedette {

std::map<std::string, std::string> unit_letters(const Force& force, BattleSide side) {
  constexpr int alphabet = 26;
  const char first = side == BattleSide::first ? 'A' : 'a';
  std::map<std::string, std::string> letters;
  auto units = force.units;
  std::ranges::stable_partition(units, [&](const Troops& unit) { return !force.contingent_of(unit).is_late(); });
  for (const Troops& unit : units) {
    const int place = count_of(letters);
    letters[unit.id] = static_cast<char>(first + (place % alphabet)) +
                       (place < alphabet ? "" : std::to_string(1 + (place / alphabet)));
  }
  return letters;
}

bool is_lettered(const Battlefield& field, BattleSide side) {
  return field.solo ? side == field.solo->player() && !field.solo->markers.empty() : !field.stands.empty();
}

std::string armies_text(const Force& force) {
  const auto named =
      filtered(force.contingents, [](const Contingent& each) { return !each.is_late() && !each.name.empty(); });
  return named.empty() ? with_article(force.name)
                       : listed(mapped(named, [](const Contingent& each) { return with_article(each.name); }));
}

bool has_a_named_leader(const Force& force) {
  return !force.leaders().empty() && !folded(force.leaders().front()).starts_with("the-");
}

bool is_named_for_its_leader(const Force& force) {
  if (force.leaders().empty()) return false;
  const std::string leader = force.leaders().front();
  return armies_text(force).find(leader.substr(leader.rfind(' ') + 1) + "'s") != std::string::npos;
}

std::string led_armies_text(const Force& force) {
  if (!has_a_named_leader(force) || is_named_for_its_leader(force)) return armies_text(force);
  return fmt::format("{}, under {}", armies_text(force), force.leaders().front());
}

std::string with_capitals(std::string text) {
  if (text.starts_with("the ")) text.front() = 'T';
  for (auto at = text.find(". the "); at != std::string::npos; at = text.find(". the ", at)) text[at + 2] = 'T';
  return text;
}

}  // namespace vedette
