#include "campaign/story/table_incidents.hpp"

#include <ranges>

#include "base/text/pattern.hpp"
#include "battle/solo/plans.hpp"

namespace vedette {
namespace {

// A copy, as a position may change what it is given.
struct Scrutiny {
  Scrutiny(const Battle& battle, const World& world)
      : field(*battle.field), game(battle.game), at(field, game, battle.encounter, world.rules->battle) {}

  Battlefield field;
  Game game;
  solo::Position at;
};

// Where the group or the troops that are cast stand.
std::optional<Point> place_of_the_cast(const solo::State& state, const Cast& cast) {
  if (const solo::Group* group = state.group(cast.group)) return group->at;
  const solo::Marker* marker = find_by(state.markers, &solo::Marker::unit, cast.troops);
  return marker != nullptr ? std::optional(marker->at) : std::nullopt;
}

bool troops_are(const solo::Position& at, const solo::Marker& marker, const std::string& so) {
  const Troops& troops = at.troops_of(marker);
  if (so == "guns") return troops.type == UnitType::artillery;
  if (so == "foot") return troops.type <= UnitType::light_infantry;
  if (so == "mounted") return troops.type > UnitType::light_infantry && troops.type != UnitType::artillery;
  if (so == "elements") return troops.element.has_value();
  if (so == "hit") return at.share_lost(marker) > 0;
  if (so == "in-cover") return at.going.cover_at(marker.at) != nullptr;
  return std::ranges::any_of(at.state.groups, [&](const solo::Group& group) {
    return group.is_on_table() && group.spotted && distance(group.at, marker.at) <= at.moves(3);
  });
}

bool group_is(const solo::Position& at, const solo::Group& group, const std::string& so) {
  if (so == "a-blind") return !group.spotted;
  if (so == "near") return at.gap_to_foe(group.at) <= at.moves(2);
  if (so == "in-cover") return at.going.cover_at(group.at) != nullptr;
  if (!group.spotted) return false;
  if (so == "hit") return at.share_lost(group) > 0;
  if (so == "with-the-commander") return group.has_commander;
  if (so == "shooting") return group.last == solo::Verb::shoot;
  if (so == "hand-to-hand") return solo::Instruction{.verb = group.last}.is_melee();
  const solo::Nature nature = at.nature_of(group);
  return so == "guns" ? nature.is_guns : (so == "mounted" ? nature.is_mounted : !nature.is_guns && !nature.is_mounted);
}

bool piece_is(const Feature& piece, const std::string& so) {
  using enum Kind;
  if (so == "high") return piece.kind == hill;
  if (so == "built") return has(std::array{village, town, farm, fort, camp, building, inn}, piece.kind);
  if (so == "wet") return piece.is_crossing() || has(std::array{swamp, pond, oasis}, piece.kind);
  return has(std::array{wood, rough, field, garden}, piece.kind);
}

// If a party is on its way round the flank, the alarm is no false one.
void raise_an_alarm(solo::Position& at) {
  solo::State& state = at.state;
  const auto is_going_round = [](const solo::Group& each) {
    return each.job == solo::Job::flank_march && each.presence == solo::Presence::to_come;
  };
  if (solo::Group* real = find_by(state.groups, is_going_round, true)) {
    real->waits_for = 0;
    real->holds_its_fire = true;
  } else if (const auto entry = state.has_blinds ? flank_entry(at) : std::nullopt) {
    state.groups.push_back({.at = *entry, .presence = solo::Presence::to_come, .holds_its_fire = true});
  }
}

}  // namespace

const Battle* table_cast(const World& world, const Cast& cast) {
  const auto found = world.battles.find(cast.battle);
  const Battle* battle = found != world.battles.end() ? &found->second : nullptr;
  return battle != nullptr && battle->field && battle->field->solo && !battle->field->solo->is_over ? battle : nullptr;
}

std::vector<Cast> candidates_on_the_table(const World& world, CastRole role, const Cast& cast) {
  const Battle* battle = table_cast(world, cast);
  std::vector<Cast> found;
  if (battle == nullptr) return found;
  const Scrutiny table(*battle, world);
  const solo::Position& at = table.at;
  const auto near = place_of_the_cast(at.state, cast);
  if (role == CastRole::troops) {
    // Those who are hand to hand have enough to think of.
    for (const solo::Marker* marker : at.markers()) {
      const auto is_fighting_it = [&](const solo::Group& group) {
        return group.is_on_table() && group.target == marker->unit && solo::Instruction{.verb = group.last}.is_melee();
      };
      if (std::ranges::none_of(at.state.groups, is_fighting_it)) found.emplace_back(cast).troops = marker->unit;
    }
  } else if (role == CastRole::group) {
    for (const solo::Group& group : at.state.groups) {
      if (group.is_on_table() && !group.is_fleeing && (!near || distance(*near, group.at) <= at.moves(3)))
        found.emplace_back(cast).group = group.number;
    }
    std::ranges::sort(found, {}, &Cast::group);
  } else {
    for (const Feature& piece : at.field.features) {
      if ((piece.is_piece() || piece.is_crossing()) && (!near || piece.gap_to(*near) <= at.moves(1)))
        found.emplace_back(cast).piece = piece.id;
    }
  }
  return found;
}

Facts names_on_the_table(const World& world, const Cast& cast) {
  const Battle* battle = table_cast(world, cast);
  if (battle == nullptr) return {};
  const Battlefield& field = *battle->field;
  const Force& own = field.forces[field.solo->player()];
  Facts names;
  if (const Troops* troops = find_by(own.units, &Troops::id, cast.troops)) names.emplace_back("troops", troops->name);
  if (const solo::Group* group = field.solo->group(cast.group))
    names.emplace_back("group", fmt::format("{} {}", group->spotted ? "group" : "blind", group->number));
  if (const Feature* piece = field.feature(cast.piece))
    names.emplace_back("piece",
                       piece->name.empty() ? fmt::format("the {} ({})", piece->local_name(), piece->id) : piece->name);
  return names;
}

bool is_so_on_the_table(const World& world, const Clause& condition, const Cast& cast) {
  const Battle* battle = table_cast(world, cast);
  if (battle == nullptr) return false;
  const std::string& is = condition.text("is");
  const Battlefield& field = *battle->field;
  if (condition.keyword == Keyword::weather) return word(field.briefing.weather.value_or(Weather::clear)) == is;
  if (condition.keyword == Keyword::piece_is)
    return field.feature(cast.piece) != nullptr && piece_is(*field.feature(cast.piece), is);
  const Scrutiny table(*battle, world);
  const solo::Position& at = table.at;
  if (condition.keyword == Keyword::enemy_has) {
    if (is == "blinds") return at.state.has_blinds;
    return at.state.has_blinds && !solo::has_nowhere_to_run(field, at.state.side) && flank_entry(at).has_value();
  }
  if (condition.keyword == Keyword::group_is)
    return at.state.group(cast.group) != nullptr && group_is(at, *at.state.group(cast.group), is);
  const solo::Marker* marker = find_by(at.state.markers, &solo::Marker::unit, cast.troops);
  return has(at.markers(), marker) && troops_are(at, *marker, is);
}

void happen_on_the_table(World& world, const Clause& effect, const Cast& cast) {
  if (table_cast(world, cast) == nullptr) return;
  Battle& battle = world.open_battle(cast.battle);
  solo::Position at(*battle.field, battle.game, battle.encounter, world.rules->battle);
  if (effect.keyword == Keyword::alarm) return raise_an_alarm(at);
  solo::Group* group = at.state.group(cast.group);
  if (group == nullptr || !group->is_on_table()) return;
  group->prompted = find_word<solo::Reaction>(effect.text("will"));
  if (!group->prompted) at.reveal(*group);
  if (group->is_gone())
    std::erase_if(at.state.instructions, [&](const auto& each) { return each.group == cast.group; });
}

void tell_the_table(World& world, const Cast& cast, const std::string& event, const Fact& tale, bool is_a_sequel) {
  if (table_cast(world, cast) == nullptr) return;
  Battle& battle = world.open_battle(cast.battle);
  solo::Incident incident{battle.game.turn, event, tale.parts.front().text, {}, cast.group, is_a_sequel};
  for (const Fact& name : tale.parts | std::views::drop(1)) incident.names[name.key] = name.text;
  battle.field->solo->incidents.push_back(std::move(incident));
}

Fact as_told_at_the_table(Fact tale) {
  std::erase_if(tale.parts.front().text, [](char letter) { return letter == '[' || letter == ']'; });
  return tale;
}

Fact as_history(Fact tale) {
  static const Pattern rules(R"( *\[[^\]]*\])");
  std::string& text = tale.parts.front().text;
  text = trimmed(rules.replaced(text, ""));
  if (text.empty()) return {};
  // Its number means nothing once the table is cleared.
  if (Fact* group = find_by(tale.parts, &Fact::key, "group")) group->text = "an enemy party";
  return tale;
}

}  // namespace vedette
