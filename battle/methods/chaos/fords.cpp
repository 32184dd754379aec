#include "battle/methods/chaos/fords.hpp"

#include "base/geometry/lines.hpp"
#include "battle/ground/crossings.hpp"
#include "battle/ground/supply.hpp"
#include "battle/methods/chaos/pieces.hpp"
#include "battle/methods/chaos/room.hpp"

namespace vedette::chaos {
namespace {

constexpr double from_junctions = 3;
constexpr double from_others = 0.75;

// The places open to one crossing. It is a value, so that a prompt's check can keep a copy.
struct CrossingPlaces {
  const Battlefield* field = nullptr;
  LaidRiver river;
  double breadth = 0;
  std::optional<BattleSide> in_half_of;
  bool pushes_aside = false;

  // At an island it spans both channels.
  Points span_at(Point spot) const {
    const Station place = nearest_station(river.course, spot);
    Point from = place.at;
    Point to = place.at;
    for (const Island& island : river.islands) {
      const auto along = [&](int point) { return nearest_station(river.course, river.course[point]).along; };
      if (place.along < along(island.fork) || place.along > along(island.meeting)) continue;
      from = nearest_station(island.channels[0], place.at).at;
      to = nearest_station(island.channels[1], place.at).at;
    }
    const double span = distance(from, to) + river.width + (2 * crossing_landing);
    return rounded(rectangle(place.at, span, breadth, angle_of(left_of(place.forward))));
  }

  Fault fault(Point spot) const {
    const Station place = nearest_station(river.course, spot);
    if (place.offset > river.width / 2) return "it must be on " + field->feature(river.id)->label();
    if (in_half_of && !field->half_of(*in_half_of).holds(place.at)) return "it must be in your own half of the table";
    for (const Island& island : river.islands) {
      for (const int junction : {island.fork, island.meeting}) {
        if (distance(river.course[junction], place.at) < from_junctions)
          return "it must be clear of where channels meet";
      }
    }
    const Points span = span_at(spot);
    if (!field->table.box().grown(-0.5).holds(bounds(span))) return "it must be clear of the table's edge";
    for (const Feature& other : field->features) {
      const bool own = other.id == river.id || other.parent == river.id || other.kind == Kind::island;
      const bool counts = other.parent == 0 ? !other.is(Tag::whole_board) && other.kind != Kind::beach
                                            : other.is_watercourse() || other.is(Tag::junction);
      if (own || !counts || (pushes_aside && is_movable(other))) continue;
      if (other.gap_to(span, from_others) < from_others) return "it must be clear of " + other.label();
    }
    return std::nullopt;
  }

  // Each free place is as likely as any other.
  Points any(Chance& chance) const {
    Points spots = rounded(resampled(river.course, 0.5));
    chance.shuffle(spots);
    const auto found = std::ranges::find_if(spots, [&](Point spot) { return !fault(spot); });
    return found == spots.end() ? Points{} : Points{*found};
  }

  bool exist() const {
    Chance any_order(1);
    return !any(any_order).empty();
  }
};

void place_crossing(Setup& setup, CrossingPlaces places, const std::string& key, const std::string& who) {
  const Kind rolled = setup.rules.chaos->rivers.crossing.at(setup.dice.roll({"crossing", who, "Ford or bridge"}, d6));
  setup.dice.note(word(rolled));
  // With none of the rolled kind left, the club's other kind serves.
  const Kind other = rolled == Kind::ford ? Kind::bridge : Kind::ford;
  Feature crossing{.kind = pieces_left(setup, rolled) > 0 || pieces_left(setup, other) == 0 ? rolled : other};
  if (crossing.kind == Kind::bridge) places.breadth = std::min(places.breadth, bridge_breadth);
  const auto check = [places](const Points& spot) { return citing(rule_book, places.fault(spot.front())); };
  const auto snap = [course = places.river.course](const Points& spot) {
    return Points{nearest_station(course, spot.front()).at};
  };
  const std::string text =
      fmt::format("Place the {} on {}", word(crossing.kind), setup.field.feature(places.river.id)->label());
  const Points spot = setup.dice.place({key, who, text}, {Placement::Form::spot, word(crossing.kind), 0, check, snap},
                                       [&](Chance& chance) { return places.any(chance); });
  if (crossing.kind != rolled) setup.log("Swapped: you have no {} left, so it is a {}.", word(rolled), word(other));
  if (spot.empty()) return;
  if (const auto models = pieces_on_offer(setup, crossing, {0, places.river.width + 4}); !models.empty())
    crossing.stock = models.front().stock;
  crossing.points = places.span_at(spot.front());
  const int id = setup.field.add(std::move(crossing)).id;
  setup.dice.note(setup.field.feature(id)->label());
  if (places.pushes_aside) make_way_for(setup, id);
}

void try_for_another(Setup& setup, CrossingPlaces places, BattleSide player) {
  places.in_half_of = player;
  if (pieces_left(setup, Kind::ford) + pieces_left(setup, Kind::bridge) == 0 || !places.exist()) return;
  const Feature river = *setup.field.feature(places.river.id);
  const std::string text = fmt::format("Do you try for another crossing of {}, in your half?", river.label());
  // A stream can be waded, so the automatic player seldom troubles.
  if (!setup.agrees(Setup::ask("try-crossing", player, text), "Roll for it", "Do without",
                    river.kind == Kind::river ? 1 : 0.25))
    return;
  const bool granted = setup.rules.chaos->rivers.further_crossing.at(
      setup.dice.roll(Setup::ask("further-crossing", player, "Another crossing"), d6));
  setup.dice.note(granted ? "yes" : "no");
  if (granted) place_crossing(setup, places, "place-further-crossing", word(player));
}

}  // namespace

void place_crossings(Setup& setup, const LaidRiver& river, BattleSide player, std::span<const Answer> answered) {
  const auto was_asked = [&](const char* key, const std::string& who) {
    return std::ranges::any_of(answered,
                               [&](const Answer& old) { return old.question.key == key && old.question.who == who; });
  };
  const CrossingPlaces places{&setup.field, river, setup.rules.ground.ford_width};
  CrossingPlaces first = places;
  first.pushes_aside = !places.exist();
  if (first.exist() && !was_asked("place-crossing", the_umpire)) {
    place_crossing(setup, first, "place-crossing", the_umpire);
  } else if (answered.empty()) {
    setup.log("There is no clear place for a crossing of {}.", setup.field.feature(river.id)->label());
  }
  for (const BattleSide side : {player, opponent(player)}) {
    if (!was_asked("try-crossing", word(side))) try_for_another(setup, places, side);
  }
}

}  // namespace vedette::chaos
