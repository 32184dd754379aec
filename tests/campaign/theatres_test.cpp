// Whole campaigns of the shipped theatres. A few seeds show that each plays out; its balance needs VEDETTE_SEEDS=100.
#include <catch2/catch.hpp>

#include "base/text/prose.hpp"
#include "campaign/rules/victory/objective_text.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/play.hpp"

namespace vedette::test {
namespace {

constexpr int seeds_for_balance = 100;

int campaigns_to_play() { return seeds_to_try(2); }

// Anywhere on the map, now and then.
void give_random_orders(Play& play, const SideId& side, Chance& chance) {
  for (const auto& [id, army] : std::map(play.world.armies)) {
    if (army.side != side || (!army.orders.route.empty() && chance.happens(0.7))) continue;
    Order order{id,
                static_cast<OrderKind>(chance.whole(0, count_of(all_words<OrderKind>()) - 1)),
                {chance.one_of(mapped(play.world.map->regions(), &Region::id))}};
    if (chance.happens(0.5)) order.kind = OrderKind::march;
    if (order.kind == OrderKind::hold) order.places.clear();
    if (play.refusal_of(order).empty()) play.submit(order);
  }
}

Play played_out(const std::string& theatre, Seed seed, const SideId& at_random = {}) {
  Play play(load_theatre(theatre, seed));
  for (Side& side : play.world.sides) side.automatic = side.id != at_random;
  Chance chance(seed);
  const Date end = play.world.settings.end.value();
  while (!play.world.verdict) {
    INFO(theatre << ", seed " << seed << ", turn " << play.world.turn);
    REQUIRE(play.world.date() < end);
    if (at_random) give_random_orders(play, at_random, chance);
    play.submit(at_random ? Command(EndTurn{}) : PlayTurn{});
    while (at_random && !play.world.battles.empty()) play.submit(ResolveByDice{play.battle().id});
    REQUIRE(play.world.battles.empty());
    REQUIRE(flaw_in(play.world).empty());
  }
  return play;
}

struct Tally {
  int campaigns = 0;
  std::map<std::string, int> wins;
  std::map<std::string, int> totals;
  int typical_tours = 0;

  void add(const Play& play) {
    ++campaigns;
    ++wins[play.world.verdict->winner.text];
    totals["turns"] += play.world.turn - 1;
    for (const Battle& battle : play.finished) ++totals[battle.result ? "battles fought" : "battles declined"];
    for (const Side& side : play.world.sides) {
      for (const Objective& objective : side.objectives)
        totals[side.id.text + ": " + objective_text(play.world, objective)] += objective.scores() ? 1 : 0;
    }
    for (const Tour& tour : play.world.tours) {
      ++totals["tours graded " + (tour.grade ? word(*tour.grade) : "later")];
      typical_tours += tour.incidents.size() >= 6 && tour.incidents.size() <= 18 ? 1 : 0;
    }
  }

  std::string text() const {
    const auto won = mapped(wins, [](const auto& each) {
      return fmt::format("{} {}", each.first.empty() ? "drawn" : each.first, each.second);
    });
    const auto means = mapped(
        totals, [&](const auto& each) { return fmt::format("{:.2f} {}", 1.0 * each.second / campaigns, each.first); });
    return fmt::format("Wins: {}. Tours of 6 to 18 actions: {}. In the mean campaign:\n{}", joined(won, ", "),
                       typical_tours, joined(means, "\n"));
  }
};

void check_balance(const std::string& theatre) {
  Tally tally;
  for (int seed = 1; seed <= campaigns_to_play(); ++seed) tally.add(played_out(theatre, static_cast<Seed>(seed)));
  CHECK(tally.totals["battles fought"] >= 3 * tally.campaigns);
  WARN(theatre << ". " << tally.text());
  if (tally.campaigns < seeds_for_balance) return;
  const World world = load_theatre(theatre, 1);
  for (const Side& side : world.sides)
    CHECK(tally.wins[side.id.text] >= (world.sides.size() == 2 ? tally.campaigns / 5 : 1));
  if (!world.tours.empty()) CHECK(tally.typical_tours >= tally.campaigns * 3 / 4);
}

// Each side takes its turn at being automatic.
void check_against_random_orders(const std::string& theatre) {
  const World world = load_theatre(theatre, 1);
  std::map<std::string, int> beaten;
  for (int seed = 1; seed <= campaigns_to_play(); ++seed) {
    const SideId at_random = world.sides[static_cast<std::size_t>(seed) % world.sides.size()].id;
    const SideId winner = played_out(theatre, static_cast<Seed>(seed), at_random).world.verdict->winner;
    beaten[at_random.text] += winner && winner != at_random ? 1 : 0;
  }
  WARN(theatre << ". Beaten when giving random orders: "
               << joined(mapped(beaten, [](const auto& each) { return fmt::format("{} {}", each.first, each.second); }),
                         ", "));
  const int wins = sum_of(beaten, [](const auto& each) { return each.second; });
  CHECK(wins >= (campaigns_to_play() < seeds_for_balance ? campaigns_to_play() / 2 : campaigns_to_play() * 85 / 100));
}

}  // namespace

TEST_CASE("the Sudan plays to a verdict", "[theatres][sudan]") { check_balance("sudan"); }
TEST_CASE("Zululand plays to a verdict", "[theatres][zululand]") { check_balance("zululand"); }
TEST_CASE("the frontier plays to a verdict", "[theatres][frontier]") { check_balance("frontier"); }
TEST_CASE("the fantasy world plays to a verdict", "[theatres][fantasy]") { check_balance("fantasy"); }

TEST_CASE("an automatic side beats random orders in the Sudan", "[theatres][sudan]") {
  check_against_random_orders("sudan");
}
TEST_CASE("an automatic side beats random orders in Zululand", "[theatres][zululand]") {
  check_against_random_orders("zululand");
}
TEST_CASE("an automatic side beats random orders in the fantasy world", "[theatres][fantasy]") {
  check_against_random_orders("fantasy");
}

}  // namespace vedette::test
