#include "battle/solo/position.hpp"

namespace vedette::solo {

std::vector<Troops> units_in(const Battlefield& field, const Group& group) {
  return filtered(field.forces[field.solo->side].units, [&](const Troops& unit) { return has(group.units, unit.id); });
}

int figures_left(const Troops& unit, const Result& tally) { return unit.figures - tally.losses_of(unit.id).total(); }

int figures_left(const Battlefield& field, const Group& group, const Result& tally) {
  return sum_of(units_in(field, group), [&](const Troops& unit) { return figures_left(unit, tally); });
}

Ranks ranks_of(const Battlefield& field, const Group& group) {
  constexpr int most_abreast = 4;
  const int elements = std::max(1, figures_left(field, group, {}));
  const int deep = (elements + most_abreast - 1) / most_abreast;
  return {(elements + deep - 1) / deep, deep};
}

Point as_elements_face(const Battlefield& field, Point size) {
  const bool faces_sideways = std::abs(inward(field.edge_of(field.solo->side)).x) > 0.5;
  return faces_sideways ? Point{size.y, size.x} : size;
}

Point footprint_of(const Battlefield& field, const Group& group) {
  const double base = field.solo->base;
  if (base == 0) return {3.6, 2};
  const Ranks ranks = ranks_of(field, group);
  return as_elements_face(field, {ranks.abreast * base, ranks.deep * base * 0.7});
}

Chance dice_for(const Encounter& encounter) { return Chance(encounter.seed).branch(encounter.identity).branch("solo"); }

Position::Position(Battlefield& its_field, Game& its_game, const Encounter& encounter, const BattleRules& all_rules)
    : field(its_field),
      game(its_game),
      state(field.solo.value()),
      book(all_rules),
      rules(*book.solo),
      habit(rules.habit(state.habit)),
      aim(aim_of(field, state.side)),
      going(field, book, state.side),
      dice(dice_for(encounter)) {}

Nature Position::nature_of(const Group& group) const {
  const auto units = units_in(field, group);
  if (units.empty()) return {};
  const Troops most = std::ranges::max(units, {}, [&](const Troops& unit) { return figures_left(unit, game.tally); });
  using enum UnitType;
  Nature nature{.is_mounted = most.type == cavalry || most.type == light_cavalry || most.type == camelry,
                .is_light = most.type == light_infantry,
                .is_guns = most.type == artillery};
  const bool shoots = most.element ? rules.element_ranges.contains(*most.element)
                                   : nature.is_light || nature.is_guns || (habit.all_shoot && most.type != cavalry);
  if (shoots) nature.range = moves(nature.is_guns ? rules.gun_range : habit.range);
  if (state.base == 0 || !most.element) return nature;
  const auto move_of = [&](const Troops& unit) { return rules.element_moves.at(unit.element.value_or(*most.element)); };
  nature.move = moves(std::ranges::min(mapped(units, move_of)) / rules.move_paces);
  // A range is from front to front, and markers are measured from their middles.
  if (shoots) nature.range = (field.pace * rules.element_ranges.at(*most.element)) + (0.7 * state.base);
  return nature;
}

double Position::share_lost(const Group& group) const {
  const int brought = figures_left(field, group, {});
  return brought == 0 ? 0 : 1 - (1.0 * figures_left(field, group, game.tally) / brought);
}

const Troops& Position::troops_of(const Marker& foe) const {
  return *find_by(field.forces[state.player()].units, &Troops::id, foe.unit);
}

double Position::share_lost(const Marker& foe) const {
  return 1.0 * game.tally.losses_of(foe.unit).total() / troops_of(foe).figures;
}

std::vector<const Marker*> Position::markers() const {
  std::vector<const Marker*> standing;
  for (const Marker& marker : state.markers) {
    const Troops* unit = find_by(field.forces[state.player()].units, &Troops::id, marker.unit);
    if (unit != nullptr && !marker.has_left && figures_left(*unit, game.tally) > 0) standing.push_back(&marker);
  }
  return standing;
}

std::vector<const Marker*> Position::foes() const {
  return field.start_of(state.player()) == Start::hidden && !state.is_alarmed ? std::vector<const Marker*>{}
                                                                              : markers();
}

const Marker* Position::nearest_foe(Point at) const {
  const auto all = foes();
  return all.empty() ? nullptr : std::ranges::min(all, {}, [&](const Marker* foe) { return distance(foe->at, at); });
}

double Position::gap_to_foe(Point at) const {
  const Marker* foe = nearest_foe(at);
  return foe != nullptr ? distance(foe->at, at) : 1e6;
}

Point Position::middle_of_the_foe() const {
  const auto all = foes();
  if (all.empty()) return field.table.box().centre();
  return sum_of(all, &Marker::at) * (1.0 / count_of(all));
}

bool Position::has_foe_near(const Feature& piece, double reach) const {
  return std::ranges::any_of(foes(), [&](const Marker* foe) { return piece.gap_to(foe->at) <= reach; });
}

bool Position::is_guarded(const Feature& piece) const {
  const double reach = piece.is_crossing() ? moves(rules.keeps_off) : 0;
  return std::ranges::any_of(markers(), [&](const Marker* foe) { return piece.gap_to(foe->at) <= reach; });
}

const Feature* Position::walls_round(Point at) const {
  const auto is_round_it = [&](const Feature& piece) {
    return is_walled(piece) && !holds(piece) && piece.gap_to(at) <= 0;
  };
  return find_by(field.features, is_round_it, true);
}

void Position::reveal(Group& group) {
  if (group.number == 0) group.number = state.next_number();
  group.spotted = true;
  group.presence = group.units.empty() ? Presence::nobody : Presence::on_table;
}

}  // namespace vedette::solo
