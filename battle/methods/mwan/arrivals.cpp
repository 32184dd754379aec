#include "battle/methods/mwan/arrivals.hpp"

#include "base/geometry/lines.hpp"
#include "base/text/prose.hpp"
#include "battle/methods/mwan/commands.hpp"
#include "battle/methods/mwan/roads.hpp"

namespace vedette::mwan {
namespace {

struct Group {
  BattleSide side;
  std::vector<int> commands;
  std::string label;
  bool flanking = false;
  bool due = false;  // it has made its roll
  bool entered = false;
};

std::vector<Group> groups_off_table(const Battlefield& field) {
  std::vector<Group> groups;
  const BattleSide first = field.briefing.first_move.value_or(field.attacker);
  for (const BattleSide side : {first, opponent(first)}) {
    Group flankers{.side = side, .label = "the flanking attack", .flanking = true};
    for (const CommandCard& command : state_of(field).off_the_table(side)) {
      if (command.state == CommandCard::State::flanking) {
        flankers.commands.push_back(command.number);
      } else {
        groups.push_back({side, {command.number}, command.label()});
      }
    }
    if (!flankers.commands.empty()) groups.push_back(flankers);
  }
  return groups;
}

// The recorded point, unless troops can stand nowhere within reach of it; then the nearest point where they can.
Point passable_entry(const Battlefield& field, double reach) {
  const Point recorded = state_of(field).flank_march->entry;
  const auto edge = filtered(resampled(closed(field.table.box().corners()), 1), [&](Point at) {
    return impassable_under(field, rectangle(at, 1, 1, 0), false, false) == nullptr;
  });
  if (edge.empty()) return recorded;
  const Point nearest = std::ranges::min(edge, {}, [&](Point at) { return distance(at, recorded); });
  return distance(nearest, recorded) <= reach ? recorded : field.table.on_nearest_edge(nearest);
}

Phrase place_on_edge(const Table& table, Point at) {
  const Edge edge = table.nearest_edge(at);
  const bool level = edge == Edge::bottom || edge == Edge::top;
  return phrase("the {} edge, {} from the {}", word(edge), Inches{level ? at.x : at.y, 0}, level ? "left" : "bottom");
}

// Only the players can see where the enemy stands, so they say which way is open.
void enter_reinforcements(Runner& dice, const Battlefield& field, const ArrivalRule& rule, const Group& group,
                          ArrivalNews& news) {
  const auto road = road_exit_of(field, group.side);
  const std::string clear = Inches{rule.from_enemy}.text();
  std::vector<Option> ways;
  if (road) ways.push_back({"road", "By the road: no enemy is within " + clear + " of its end"});
  ways.push_back({"edge", fmt::format("{} our edge, {} from the enemy",
                                      road ? "The road is blocked: elsewhere on" : "On", clear)});
  ways.push_back({"wait", "Nowhere on our edge is " + clear + " from the enemy: wait"});
  const std::string way = dice.choose({fmt::format("entry-{}-turn-{}", group.commands.front(), news.turn),
                                       word(group.side), fmt::format("Where can {} enter?", group.label)},
                                      ways, [&](Chance& /*unused*/) { return ways.front().id; });
  if (way == "wait") {
    news.text += "there is no way on yet; they enter without a roll when there is.";
    return;
  }
  news.entered = true;
  if (way == "road") news.entry = road;
  news.text += news.entry ? phrase("enter by the road, on {}", place_on_edge(field.table, *news.entry))
                          : phrase("enter on the {} edge, at least {} from the enemy", word(field.edge_of(group.side)),
                                   Inches{rule.from_enemy});
  news.text += ". They may not shoot or fight this turn.";
}

}  // namespace

int arrives_on(const ArrivalRule& rule, int turn) {
  if (turn < rule.first_turn) return 0;
  return rule.highest_face.at(
      static_cast<std::size_t>(std::min(turn - rule.first_turn, count_of(rule.highest_face) - 1)));
}

void roll_arrivals(Setup& setup, int last_turn) {
  Runner& dice = setup.dice;
  const Battlefield& field = setup.field;
  const ArrivalRule& rule = setup.rules.mwan->arrivals;
  std::vector<ArrivalNews>& news = state_to_change(setup.field).arrivals = {};
  auto groups = groups_off_table(field);
  for (int turn = 1; turn <= last_turn; ++turn) {
    for (Group& group : groups) {
      const int needs = !group.flanking
                            ? arrives_on(rule, turn)
                            : (turn >= state_of(field).flank_march->first_turn ? rule.flank_highest_face : 0);
      if (group.entered || needs == 0) continue;
      ArrivalNews item{.turn = turn,
                       .side = group.side,
                       .commands = group.commands,
                       .flanking = group.flanking,
                       .text = fmt::format("{}, {}: ", field.forces[group.side].name, group.label)};
      if (!group.due) {
        const std::string key = group.flanking ? "flank-arrival" : fmt::format("arrival-{}", group.commands.front());
        const int face =
            dice.roll({key, word(group.side), fmt::format("Turn {}: {}, needing {} or less", turn, group.label, needs),
                       field.briefing.surprise == group.side},
                      d6);
        group.due = face <= needs;
        dice.note(group.due ? "arrives" : "not yet");
        item.text += fmt::format("rolled {}, needing {} or less; {}", face, needs, group.due ? "" : "not yet.");
      }
      if (group.due && group.flanking) {
        item.entered = true;
        item.entry = passable_entry(field, rule.flank_reach);
        item.text += phrase("enter within {} of the mark on {}. They may shoot and fight at once.",
                            Inches{rule.flank_reach}, place_on_edge(field.table, *item.entry));
      } else if (group.due) {
        enter_reinforcements(dice, field, rule, group, item);
      }
      group.entered = item.entered;
      news.push_back(item);
    }
  }
}

}  // namespace vedette::mwan
