#include "battle/methods/mwan/surprise.hpp"

#include "base/geometry/lines.hpp"
#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "battle/ground/courses.hpp"
#include "battle/ground/crossings.hpp"
#include "battle/ground/generalship.hpp"
#include "battle/ground/laying.hpp"
#include "battle/methods/mwan/commands.hpp"

namespace vedette::mwan {
namespace {

// A stretch counts as shifted once it has left its old bed.
constexpr double least_shift = 1;

double farthest(const Points& line, const Points& from) {
  return std::ranges::max(mapped(line, [&](Point at) { return nearest_station(from, at).offset; }));
}

Fault bad_shift(const Battlefield& field, const Feature& old, const Points& course, double most) {
  Feature river = old;
  river.points = course;
  if (!traverses(field, course)) return "the river must still run from edge to edge";
  if (old.is(Tag::from_map) &&
      std::max(distance(course.front(), old.points.front()), distance(course.back(), old.points.back())) > 0.1)
    return "a river of the map keeps its ends";
  const double shift = std::max(farthest(course, old.points), farthest(old.points, course));
  if (shift > most) return phrase("no part of the river may move more than {}", Inches{most});
  if (shift < 2 * least_shift) return "move some part of the river, to put the ford there";
  for (const Feature& other : field.features) {
    if (other.id == old.id) continue;
    const bool swamp_left_dry =
        other.kind == Kind::swamp && old.gap_to(other.points, 0) <= 0 && river.gap_to(other.points, 0) > 0;
    const Point anchor = other.is_line() ? other.points.back() : other.centre();
    const bool left_behind = (other.is_crossing() || other.is_watercourse()) && old.gap_to(anchor) <= 0 &&
                             nearest_station(course, anchor).offset > 0.2;
    if (swamp_left_dry || left_behind) return fmt::format("the river must still reach {}", other.label());
    if (other.is_line() && other.parent == 0 &&
        crossings(course, other.points).size() >
            std::max<std::size_t>(crossings(old.points, other.points).size(), other.is_watercourse() ? 1 : 0)) {
      return fmt::format("the river may not be moved across {}", other.label());
    }
  }
  for (const Points& card : state_of(field).cards()) {
    if (river.gap_to(card, 0) <= 0) return "the river may not be moved on to a command";
  }
  return obstructed(field, river);
}

Points proposed_shift(const Battlefield& field, const Feature& river, double most, Chance chance) {
  const double span = line_length(river.points);
  for (int tries = 0; tries < 40; ++tries) {
    const Station place = station_at(river.points, span * chance.between(0.2, 0.8));
    const double pull = std::min(most, chance.between(2.5, 5)) * (tries % 2 == 0 ? 1 : -1);
    Points course = rounded(bent(river.points, place.along, left_of(place.forward) * pull, std::min(9.0, span * 0.19)));
    if (!broken_line(field.table, course) && !bad_shift(field, river, course, most)) return course;
  }
  return {};
}

std::vector<CommandCard*> choose_flankers(Setup& setup, BattleSide side) {
  const auto free = commands_of(setup.field, side, CommandCard::State::unplaced);
  const int most = setup.rules.mwan->surprise.flank_commands;
  const auto check = [most](const std::vector<int>& groups) {
    const auto going = std::ranges::count(groups, 1);
    return going >= 1 && going <= most ? Fault()
                                       : fmt::format("MWAN: a flanking attack takes from 1 to {} commands", most);
  };
  const auto described = [&](const CommandCard* command) {
    const auto name = [&](const std::string& id) {
      return find_by(setup.field.forces[side].units, &Troops::id, id)->name;
    };
    return fmt::format("Command {}: {}", command->number, listed(mapped(command->units, name)));
  };
  const auto groups =
      setup.dice.share(Setup::ask_secretly("flank-commands", side, "Choose the commands that march round the flank"),
                       {mapped(free, described), {"Stays", "Flanks"}, check}, [&](Chance& /*unused*/) {
                         std::vector<int> going(free.size());
                         std::fill_n(going.begin(), std::min(most, free.size() > 3 ? 2 : 1), 1);
                         return going;
                       });
  std::vector<CommandCard*> flankers;
  for (std::size_t i = 0; i < free.size(); ++i) {
    if (groups[i] == 1) flankers.push_back(free[i]);
  }
  return flankers;
}

Point choose_flank_entry(Setup& setup, BattleSide side) {
  const Battlefield& field = setup.field;
  const Table table = field.table;
  const Placement placement{
      .form = Placement::Form::spot,
      .what = "flank",
      .check =
          [table](const Points& spot) {
            return table.edge_at(spot.front()) ? Fault() : "MWAN: a flanking attack enters by a table edge";
          },
      .snap = [table](const Points& spot) { return Points{table.on_nearest_edge(spot.front())}; }};
  return setup.dice
      .place(Setup::ask_secretly("flank-entry", side, "Mark where the flanking attack will enter"), placement,
             [&](Chance& chance) {
               const Box his = field.half_of(opponent(side));
               Points entries;
               for (const Edge edge : {Edge::left, Edge::right})
                 entries.push_back(on_edge(his, edge, chance.between(0.3, 0.7)));
               chance.shuffle(entries);
               return Points{std::ranges::min(entries, {}, [&](Point at) {
                 const bool blocked = impassable_under(field, rectangle(at, 4, 4, 0), false, false) != nullptr;
                 return rivers_between(field, at, his.centre()) + (blocked ? 2 : 0);
               })};
             })
      .front();
}

}  // namespace

const Feature* shiftable_river(const Battlefield& field) {
  const auto rivers = field.all([&](const Feature& each) {
    return each.kind == Kind::river && !each.is(Tag::kept) && traverses(field, each.points) && !each.is(Tag::branch) &&
           !each.is(Tag::along_edge);
  });
  return rivers.empty() ? nullptr : rivers.front();
}

bool cross_by_surprise(Setup& setup, BattleSide side) {
  Battlefield& field = setup.field;
  const Feature old = *shiftable_river(field);
  const double most = setup.rules.mwan->surprise.river_shift;
  Feature river = old;
  river.points = proposed_shift(field, old, most, setup.dice.decoration("river-shift"));
  if (river.points.empty()) return false;
  field.feature(old.id)->points =
      ask_course(setup, Setup::ask("shift-river", side, "Shift the river's course"), river, "MWAN",
                 [&field, old, most](const Points& course) { return bad_shift(field, old, course, most); });
  const auto in_the_shift = [&field, old](Point at) {
    const bool shifted =
        nearest_station(old.points, at).offset >= least_shift && field.feature(old.id)->gap_to(at) <= 0;
    return shifted ? Fault() : "MWAN: this ford goes in the part of the river that was shifted";
  };
  if (ford_by_surprise(setup, side, in_the_shift)) return true;
  field.feature(old.id)->points = old.points;
  return false;
}

bool ford_by_surprise(Setup& setup, BattleSide side, const std::function<Fault(Point)>& allowed) {
  const int ford = place_ford(setup, Setup::ask("place-surprise-ford", side, "Place the ford in the shifted part"),
                              side, allowed, [&](Point at) { return liking_for_ford(setup.field, side, at); });
  if (ford != 0)
    setup.log("{} made a surprise river crossing: the river has shifted, and has ford {}.",
              with_article(setup.name(side)), ford);
  return ford != 0;
}

bool attack_early(Setup& setup, BattleSide side) {
  auto targets = commands_of(setup.field, opponent(side), CommandCard::State::placed);
  std::ranges::copy(commands_of(setup.field, opponent(side), CommandCard::State::unplaced),
                    std::back_inserter(targets));
  CommandCard& delayed =
      choose_command(setup, Setup::ask("delay-command", side, "Which enemy command is delayed?"), targets);
  delayed.state = CommandCard::State::delayed;
  delayed.card.clear();
  setup.log("{} attacked early: {} of {} is delayed.", with_article(setup.name(side)), delayed.label(),
            with_article(setup.name(opponent(side))));
  return true;
}

bool march_round_flank(Setup& setup, BattleSide side) {
  const auto flankers = choose_flankers(setup, side);
  const Point entry = choose_flank_entry(setup, side);
  const int first_turn = setup.rules.mwan->arrivals.flank_first_turn.at(setup.dice.roll(
      Setup::ask_secretly("flank-delay", side, "The turn on which the flanking attack may start to roll"), d6));
  setup.dice.note(fmt::format("turn {}", first_turn));
  for (CommandCard* command : flankers) command->state = CommandCard::State::flanking;
  state_to_change(setup.field).flank_march = {side, entry, first_turn};
  setup.field.log.push_back(
      {capitalised(with_article(setup.name(side))) + " held troops off the table for a flanking attack.", side});
  return true;
}

}  // namespace vedette::mwan
