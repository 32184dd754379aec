#include "ui/placing/edge_keys.hpp"

#include "base/text/prose.hpp"
#include "battle/solo/hearing.hpp"
#include "ui/words/troops.hpp"

namespace vedette {
namespace {

struct MishapKey {
  char key;
  solo::Mishap mishap;
  const char* label;
};

constexpr std::array mishap_keys{
    MishapKey{'S', solo::Mishap::shot_at, "shot at"},        MishapKey{'C', solo::Mishap::charged, "charged"},
    MishapKey{'F', solo::Mishap::flanked, "flanked"},        MishapKey{'T', solo::Mishap::repulsed, "thrown back"},
    MishapKey{'L', solo::Mishap::leaderless, "leader down"}, MishapKey{'R', solo::Mishap::routed, "routed"}};

// 0 is ten.
int figure_of(char key) { return key == '0' ? 10 : (key >= '1' && key <= '9' ? key - '0' : 0); }

}  // namespace

std::vector<Command> EdgeKeys::choose(const Token& token, const Battle& battle) {
  const solo::Group* group = battle.field->solo->group(token.group);
  const bool spots = std::exchange(chosen_, token) == token && group != nullptr && !group->spotted;
  if (!spots) return {};
  chosen_ = {};
  return {PlaySolo{battle.id, solo::Spot{token.group}}};
}

void EdgeKeys::step(int by, const Battlefield& field) {
  std::vector<Token> tokens;
  for (const solo::Group& group : field.solo->groups) tokens.push_back({group.number});
  for (const solo::Marker& marker : field.solo->markers) tokens.push_back({.unit = marker.unit});
  std::erase_if(tokens, [&](const Token& each) { return !place_of(field, each); });
  if (tokens.empty()) return;
  const auto now = std::ranges::find(tokens, chosen_) - tokens.begin();
  const auto count = std::ssize(tokens);
  chosen_ = tokens[now == count ? (by > 0 ? 0 : count - 1) : (now + by + count) % count];
}

std::vector<Command> EdgeKeys::about_the_chosen(char key, const Battle& battle) {
  const Token token = std::exchange(chosen_, {});
  if (figure_of(key) > 0 || key == '-')
    return {PlaySolo{battle.id, solo::Lose{token.group, token.unit, key == '-' ? -1 : figure_of(key)}}};
  const MishapKey* found = token.group != 0 ? find_by(mishap_keys, &MishapKey::key, key) : nullptr;
  if (found != nullptr) return {PlaySolo{battle.id, solo::Befall{token.group, found->mishap}}};
  chosen_ = token;
  return {};
}

std::vector<Command> EdgeKeys::press(char key, const Battle& battle, const Decision* card, const BattleRules& rules) {
  const Battlefield& field = *battle.field;
  const solo::State& state = *field.solo;
  if (state.is_over) return {};
  if (card != nullptr) {
    const OfferedChoice* choice = key == next ? find_by(card->choices, &CardChoice::is_default, true) : nullptr;
    if (figure_of(key) > 0 && figure_of(key) <= count_of(card->choices)) choice = &card->choices[figure_of(key) - 1];
    return choice != nullptr ? std::vector<Command>{Decide{card->cast.side, card->id, choice->id}}
                             : std::vector<Command>{};
  }
  const solo::Group* group = state.group(chosen_.group);
  const bool is_a_blind = group != nullptr && !group->spotted;
  if (key == next) {
    if (is_a_blind) return choose(chosen_, battle);
    chosen_ = {};
    return {NextGameTurn{battle.id, true}};
  }
  if (key == end) return {PlaySolo{battle.id, solo::End{}}};
  if (key == up || key == down) {
    step(key == up ? -1 : 1, field);
    return {};
  }
  if (chosen_ && !is_a_blind) return about_the_chosen(key, battle);
  chosen_ = {};
  if (key == '+')
    return mapped(solo::in_plain_sight(field, rules),
                  [&](int blind) -> Command { return PlaySolo{battle.id, solo::Spot{blind}}; });
  if (const int number = figure_of(key); number > 0) {
    const solo::Group* meant = state.group(number);
    // One that is not there is refused, with the reason.
    if (meant == nullptr || !meant->spotted || (meant->is_gone() && meant->presence != solo::Presence::destroyed))
      return {PlaySolo{battle.id, solo::Spot{number}}};
    chosen_ = {number};
    return {};
  }
  for (const auto& [unit, letter] : unit_letters(field.forces[state.player()], state.player())) {
    if (in_capitals(letter) == std::string(1, key)) chosen_ = {.unit = unit};
  }
  return {};
}

std::vector<std::pair<std::string, std::string>> EdgeKeys::help(const Battle& battle, const Decision* card,
                                                                const BattleRules& rules) const {
  const Battlefield& field = *battle.field;
  const solo::State& state = *field.solo;
  if (state.is_over) return {{"Space", "enter the result"}, {"Backspace", "undo"}};
  if (card != nullptr) return {{fmt::format("1–{}", card->choices.size()), "choose"}, {"Esc", "close"}};
  const solo::Group* group = state.group(chosen_.group);
  if (group != nullptr && !group->spotted)
    return {{"Space", fmt::format("spot blind {}", group->number)}, {"Esc", "leave it"}};
  if (chosen_) {
    std::vector<std::pair<std::string, std::string>> keys{{"1–9, 0", "lost so many"}, {"−", "one back"}};
    for (const MishapKey& each : mishap_keys) {
      if (group != nullptr) keys.emplace_back(std::string(1, each.key), each.label);
    }
    return keys;
  }
  const bool is_last = battle.game.turn >= solo::last_turn_of(field, *rules.solo);
  std::vector<std::pair<std::string, std::string>> keys{
      {"Space", battle.game.turn == 0 ? "start" : (is_last ? "end the game" : "next turn")},
      {"1–9", state.has_blinds ? "spot, or report" : "report"},
      {"A–Z", "your losses"}};
  if (const auto seen = solo::in_plain_sight(field, rules); !seen.empty())
    keys.emplace_back("+", "spot " + joined(mapped(seen, [](int blind) { return std::to_string(blind); }), ", "));
  if (state.ending) keys.emplace_back("End", "let them go");
  keys.insert(keys.end(), {{"Backspace", "undo"}, {"Esc", "close"}});
  return keys;
}

Battlefield without_the_fallen(Battlefield field, const Result& tally) {
  if (!field.solo) return field;
  std::erase_if(field.solo->markers, [&](const solo::Marker& marker) {
    const Troops* unit = find_by(field.forces[field.solo->player()].units, &Troops::id, marker.unit);
    return unit == nullptr || solo::figures_left(*unit, tally) == 0;
  });
  // Elements are drawn base by base.
  for (Troops& unit : field.forces[field.solo->side].units) {
    if (field.solo->base > 0) unit.figures = solo::figures_left(unit, tally);
  }
  return field;
}

}  // namespace vedette
