// A club's campaign on which every ride can be worked out by hand.
#pragma once

#include "campaign/knowledge/view.hpp"
#include "tests/campaign/plain.hpp"

namespace vedette::test {

inline const Actor ann{{"red"}, {"ann"}};
inline const Actor bob{{"red"}, {"bob"}};
inline const Actor dee{{"green"}, {"dee"}};

inline const std::string sure_riders =
    "gets_through_percent: {friendly: 100, hostile: 100}, past_an_army_percent: 100, late: {percent: 0}";

// p0 to p9 in a row, 44 km apart: two days for infantry, and for a rider half a day among friends. Green is at home
// from p7 on. Ann is at p0 with `red`, and also has `red-far` at p4; Bob is at p6 with `red-bob`; Dee is at p9.
inline std::string long_road(const std::string& couriers = sure_riders, const std::string& more_armies = {}) {
  std::string regions;
  std::vector<std::string> borders;
  for (int at = 0; at < 10; ++at) {
    regions += fmt::format("  - {{id: p{}, at: [{}, 0], hills: flat, woods: open, home: {}}}\n", at, 44 * at,
                           at < 7 ? "red" : "green");
    if (at > 0) borders.push_back(fmt::format("[p{}, p{}]", at - 1, at));
  }
  return fmt::format(
      R"(name: Long Road
start: 1884-03-01
turn_days: 7
coordinates: km
couriers: true
rules: {{campaign: {{couriers: {{{}}}}}}}
sides: [{{id: red, role: colonial}}, {{id: green, role: native}}]
players:
  - {{id: ann, name: Ann, side: red, chief: true, armies: [red, red-far]}}
  - {{id: bob, name: Bob, side: red, armies: [red-bob]}}
  - {{id: dee, name: Dee, side: green, armies: [green]}}
regions:
{}borders: [{}]
armies:
{})",
      couriers, regions, fmt::join(borders, ", "),
      foot("red", "p0") + foot("red-far", "p4") + foot("red-bob", "p6") + foot("green", "p9") + more_armies);
}

// An army is marching on Bob from p7, and Ann is at p5, which is now only 11 km behind him.
inline std::string with_bob_in_danger(const std::string& couriers = sure_riders) {
  const std::string theatre =
      with_change(long_road(couriers, foot("green-van", "p7", "p6", 60)), "[220, 0]", "[253, 0]");
  return with_change(theatre, foot("red", "p0"), foot("red", "p5"));
}

inline Date march_the(int day) { return parse_date("1884-03-01") + Days(day - 1); }

// The first entry with these words that he knows of.
inline std::optional<Event> heard_by(const Play& play, const Actor& who, const std::string& words) {
  for (const Event& event : view_for(play.world, who).told(play.journal)) {
    if (event_text(event).find(words) != std::string::npos) return event;
  }
  return std::nullopt;
}

// The latest of its kind.
inline Dispatch on_its_way(const Play& play, DispatchKind kind) {
  const auto all = mapped(play.world.post.road, [](const auto& entry) { return entry.second; });
  return filtered(all, [&](const Dispatch& each) { return each.kind == kind; })
      .at(std::ranges::count(all, kind, &Dispatch::kind) - 1);
}

}  // namespace vedette::test
