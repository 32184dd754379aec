#include "battle/methods/mwan/deployment.hpp"

#include <ranges>
#include "base/geometry/lines.hpp"
#include "base/per_thread.hpp"
#include "base/progress.hpp"
#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "battle/briefing/settling.hpp"
#include "battle/ground/starting_places.hpp"
#include "battle/methods/mwan/commands.hpp"
#include "battle/methods/mwan/garrison.hpp"

namespace vedette::mwan {
namespace {

struct StandLimits {
  BattleSide side;
  Points card;
  double reach;
  bool frozen;
  bool skirmishers;
  std::vector<Points> start;  // none if MWAN's own rule of halves applies
};

Fault misplaced_stand(const Battlefield& field, const StandLimits& limits, const Points& outline) {
  if (!limits.start.empty() &&
      (!is_within(limits.start, centre_of(outline)) || !field.table.box().holds(bounds(outline))))
    return "a unit stands on the table, with its middle in its side's starting place";
  const Feature card{.points = limits.card};
  if (std::ranges::any_of(outline, [&](Point corner) { return card.gap_to(corner) > limits.reach; })) {
    return phrase("MWAN: troops stand within {} of their command's card", Inches{limits.reach});
  }
  if (!Shape::line(closed(outline)).is_simple()) return "MWAN: a unit's outline may not cross itself";
  if (Fault fault = crowds_a_garrison(field, limits.side, outline, 0)) return fault;
  if (limits.start.empty() && !field.half_of(limits.side).holds(bounds(outline)) &&
      !is_in_garrison(field, limits.side, outline))
    return "MWAN: troops stand in their own half of the table";
  const Feature* obstacle = impassable_under(field, outline, limits.frozen, limits.skirmishers);
  return obstacle != nullptr ? Fault("MWAN: these troops cannot stand on " + obstacle->label()) : std::nullopt;
}

// About the room that the figures take, and never more than the card, so that the first unit always has a place.
Point footprint(const Troops& unit, Range<double> card) {
  const bool mounted =
      unit.type == UnitType::cavalry || unit.type == UnitType::light_cavalry || unit.type == UnitType::camelry;
  const double frontage = std::clamp(unit.figures * (mounted ? 0.35 : 0.22), 2.0, 4.6);
  const double depth = mounted || unit.type == UnitType::artillery || unit.figures > 30 ? 2 : 1.5;
  return {std::min(frontage, card.most - 0.2), std::min(depth, card.least - 0.2)};
}

// Places beside and behind the card's centre: a line on the card, and further lines.
Points formation() {
  Points places;
  for (const double rank : {0.0, -2.4, 2.4, -4.8, 4.8}) {
    for (const double file : {0.0, 3.6, -3.6, 4.9, -4.9}) places.push_back({file, rank});
  }
  return places;
}

// Every other place, the nearest first. They are slow to sort, and the same for every unit.
Points gaps_within(double reach) {
  static const PerThread<Points> kept;
  Points& gaps = kept.own();
  const int steps = static_cast<int>(2 * reach) + 2;
  if (count_of(gaps) == ((2 * steps) + 1) * ((2 * steps) + 1)) return gaps;
  gaps.clear();
  for (int rank = -steps; rank <= steps; ++rank) {
    for (int file = -steps; file <= steps; ++file) gaps.push_back({file / 2.0, rank / 2.0});
  }
  std::ranges::stable_sort(gaps, {}, [](Point place) { return length(place); });
  return gaps;
}

// The room that is left round one command's card. Stands are only ever added, so a size that has found no place will
// never find one.
struct Room {
  std::vector<Box> taken;
  std::set<std::tuple<double, double, bool>> none_for;

  // Units that have had to close ranks all stand in one place.
  void take(const Points& outline) {
    if (const Box box = bounds(outline); !has(taken, box)) taken.push_back(box);
  }
  bool is_taken(const Box& box) const {
    return std::ranges::any_of(taken, [&](const Box& other) { return other.meets(box); });
  }
};

// The automatic player keeps a command together on one bank, and leaves the other commands their own cards.
Points place_in_line(const Battlefield& field, const StandLimits& limits, Point size, Room& left) {
  const Point centre = centre_of(limits.card);
  const Point forward = inward(field.edge_of(limits.side));
  const auto waters = field.all(&Feature::is_watercourse);
  const auto if_free = [&](Point place) {
    checkpoint();
    const Point at = centre + forward * place.y + Point{place.x, 0};
    if (!limits.start.empty() && !is_within(limits.start, at)) return Points{};
    Points outline = rounded(rectangle(at, size.x, size.y, 0));
    const Box room = bounds(outline).grown(0.1);
    const auto is_anothers = [&](const CommandCard& other) {
      return !other.card.empty() && other.card != limits.card && bounds(other.card).meets(room);
    };
    const auto parts_them = [&](const Feature* water) { return !crossings({centre, at}, water->points).empty(); };
    const bool is_free = !left.is_taken(room) && std::ranges::none_of(state_of(field).commands, is_anothers) &&
                         std::ranges::none_of(waters, parts_them) && !misplaced_stand(field, limits, outline);
    return is_free ? outline : Points{};
  };
  const std::tuple sort(size.x, size.y, limits.skirmishers);
  for (const bool in_formation : {true, false}) {
    if (left.none_for.contains(sort)) break;
    for (const Point place : in_formation ? formation() : gaps_within(limits.reach)) {
      if (Points outline = if_free(place); !outline.empty()) return outline;
    }
  }
  left.none_for.insert(sort);
  return limits.card;
}

// A garrison has no card on the table, and is set out as if one lay within its walls.
void set_out(Setup& setup, const CommandCard& command, Mark::Style place = Mark::Style::deployment) {
  Battlefield& field = setup.field;
  const Rules& rules = *setup.rules.mwan;
  const std::string card = place == Mark::Style::garrison ? "the walls" : "the card of " + command.label();
  const std::string where = (place == Mark::Style::garrison ? "within " : "near ") + card;
  bool crowded = false;
  Room room;
  for (const Stand& stand : field.stands) room.take(stand.outline);
  for (const Feature* house : field.all(Kind::building)) {
    if (!house->name.empty()) room.take(house->points);
  }
  std::map<std::string_view, const Troops*> units;
  for (const Troops& unit : field.forces[command.side].units) units.emplace(unit.id, &unit);
  const auto is_his = [&](const Stand& stand) { return stand.side == command.side && has(command.units, stand.unit); };
  const auto standing = setup.resumed != nullptr ? std::ranges::count_if(field.stands, is_his) : 0;
  for (const std::string& id : command.units | std::views::drop(standing)) {
    const Troops& unit = *units.at(id);
    const StandLimits limits{command.side,
                             command.card,
                             rules.deployment_reach,
                             setup.frozen(),
                             unit.type == UnitType::light_infantry && rules.skirmishers_enter_heavy_forest,
                             field.marked(place, command.side)};
    const Placement placement{Placement::Form::card, "troops", 0, [&field, limits](const Points& outline) {
                                return misplaced_stand(field, limits, outline);
                              }};
    const Points outline = setup.dice.place(
        (field.start_of(command.side) == Start::hidden ? Setup::ask_secretly : Setup::ask)(
            "deploy-" + id, command.side, fmt::format("Set out {} {}", unit.name, where)),
        placement, [&](Chance& /*unused*/) { return place_in_line(field, limits, footprint(unit, rules.card), room); });
    crowded = crowded || std::ranges::any_of(field.stands, [&](const Stand& other) {
                return bounds(other.outline).meets(bounds(outline)) &&
                       Shape::outline(other.outline).meets(Shape::outline(outline));
              });
    field.stands.push_back({command.side, id, outline});
    room.take(outline);
  }
  if (crowded) setup.log("{} had to close ranks round {}.", with_article(setup.name(command.side)), card);
}

void set_out_garrison(Setup& setup) {
  const Battlefield& field = setup.field;
  const auto& situation = field.briefing.situation;
  if (!situation || situation->garrison.empty()) return;
  const Feature& walls = *field.feature(situation->walls);
  const auto scouts = commands_of(setup.field, walls.owner.value(), CommandCard::State::scouting);
  const Range<double> size = setup.rules.mwan->card;
  set_out(setup,
          {.side = *walls.owner,
           .units = filtered(situation->garrison,
                             [&](const std::string& id) { return scouts.empty() || !has(scouts.front()->units, id); }),
           .card = rounded(rectangle(walls.centre(), size.most, size.least, 0))},
          Mark::Style::garrison);
}

// Those of a garrison or a late contingent are with their own men.
std::vector<std::string> leaders_in_the_field(const Battlefield& field, BattleSide side) {
  const auto& situation = field.briefing.situation;
  const auto is_within_walls = [&](const std::string& unit) { return situation && has(situation->garrison, unit); };
  return field.forces[side]
      .only([&](const Contingent& each) {
        return !each.is_late() && !(each.within && std::ranges::any_of(each.units, is_within_walls));
      })
      .leaders();
}

void attach_leaders(Setup& setup, BattleSide side) {
  Battlefield& field = setup.field;
  std::vector<CommandCard*> groups;
  // Those on the table come first, as that is where the automatic player wants his leaders.
  using enum CommandCard::State;
  for (const auto state : {placed, unplaced, delayed, scouting, flanking})
    std::ranges::copy(commands_of(field, side, state), std::back_inserter(groups));
  const std::vector<std::string> leaders = leaders_in_the_field(field, side);
  if (groups.empty() || leaders.empty() ||
      std::ranges::any_of(groups, [](const CommandCard* group) { return !group->leaders.empty(); }))
    return;
  const auto flanks = mapped(groups, [](const CommandCard* group) { return group->state == flanking; });
  const bool has_a_choice = has(flanks, false);
  const int most = setup.rules.mwan->surprise.flank_leaders;
  const Sharing sharing{
      mapped(leaders, capitalised),
      mapped(groups,
             [](const CommandCard* group) {
               return capitalised(fmt::format("{} ({})", group->label(), spaced(word(group->state))));
             }),
      [=](const std::vector<int>& chosen) {
        const bool too_many =
            has_a_choice && std::ranges::count_if(chosen, [&](int group) { return flanks[group]; }) > most;
        return too_many ? Fault("MWAN: a flanking attack takes at most " + counted(most, "leader")) : std::nullopt;
      }};
  const int on_table = std::max(1, count_of(commands_of(field, side, placed)));
  const Question question{"leaders", word(side), "Put each leader with some troops",
                          field.briefing.surprise == side || field.start_of(side) == Start::hidden};
  const auto chosen = setup.dice.share(question, sharing, [&](Chance& chance) {
    int next = chance.whole(0, on_table - 1);
    return mapped(leaders, [&](const std::string& /*unused*/) { return next++ % on_table; });
  });
  for (std::size_t i = 0; i < leaders.size(); ++i) groups[chosen[i]]->leaders.push_back(leaders[i]);
}

void choose_first_move(Setup& setup) {
  if (const auto& situation = setup.field.briefing.situation; situation && situation->moves_first) {
    setup.field.briefing.first_move = situation->moves_first;
    return setup.brief({.topic = Topic::first_move, .side = situation->moves_first, .source = {Basis::situation}});
  }
  const BattleSide chooser = setup.field.briefing.command.value_or(setup.field.attacker);
  const bool goes_first =
      setup.agrees(Setup::ask("first-move", chooser, "You have command: who moves first?"), setup.name(chooser),
                   setup.name(opponent(chooser)), setup.field.defends(chooser) ? 0 : 1);
  setup.field.briefing.first_move = goes_first ? chooser : opponent(chooser);
  setup.brief({.topic = Topic::first_move, .side = setup.field.briefing.first_move, .source = {Basis::commander}});
}

}  // namespace

void deploy(Setup& setup) {
  set_out_garrison(setup);
  const BattleSide first = first_to_deploy(setup.field);
  for (const BattleSide side : {first, opponent(first)}) {
    for (const CommandCard* command : commands_of(setup.field, side, CommandCard::State::placed))
      set_out(setup, *command);
    attach_leaders(setup, side);
  }
  choose_first_move(setup);
}

}  // namespace vedette::mwan
