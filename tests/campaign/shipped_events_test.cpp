// That no shipped event is dead wood. One seed shows only that many happen; all of them need VEDETTE_SEEDS=100.
#include <catch2/catch.hpp>

#include "campaign/play/rehearsal.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/play.hpp"

namespace vedette::test::shipped_events {
namespace {

std::vector<std::string> ids_in_the_decks() {
  std::vector<std::string> ids;
  for (const std::string& part : all_words<StoryPart>()) {
    for (const StoryEvent& event : rules()->decks->of(stored_word<StoryPart>(part)).events()) ids.push_back(event.id);
  }
  return ids;
}

World after_a_tour(World world) {
  Play play(std::move(world));
  while (!play.world.tours.back().ended) play.submit(PlayTurn{});
  return play.world;
}

World posted(const std::string& theatre, const std::string& army, Seed seed) {
  return Play(load_theatre(theatre, seed)).submit(PostGarrison{{army}}).world;
}

// The automatic sides of these theatres seldom make such terms for themselves.
World after_two_turns_of(Relation relation, Seed seed) {
  const Proposal terms{{"skarrow"}, {"caldrey"}, relation};
  Play play(load_theatre("fantasy", seed));
  return play.submit(OfferTerms{terms.from, terms, true}).submit(PlayTurn{}).submit(PlayTurn{}).world;
}

}  // namespace

TEST_CASE("no two decks have an event with the same id", "[theatres]") {
  auto ids = ids_in_the_decks();
  std::ranges::sort(ids);
  const auto twice = std::ranges::adjacent_find(ids);
  INFO((twice == ids.end() ? "" : *twice));
  CHECK(twice == ids.end());
}

TEST_CASE("each shipped event happens", "[theatres]") {
  const auto of_the_decks = ids_in_the_decks();
  std::set<std::string> never(of_the_decks.begin(), of_the_decks.end());
  const std::array theatres{"sudan", "zululand", "frontier", "fantasy"};
  for (const char* theatre : theatres) {
    for (const StoryEvent& event : load_theatre(theatre, 1).saga.events->events()) never.insert(event.id);
  }
  // Only a game on the table has these, so the seeded games against the app look for them.
  for (const StoryEvent& event : rules()->decks->of(StoryPart::table).events()) never.erase(event.id);
  const auto all = never.size();
  const auto tick_off = [&](const World& end) {
    std::erase_if(never, [&](const std::string& id) { return end.saga.counter("#" + id) > 0; });
  };
  const auto seeds = static_cast<Seed>(seeds_to_try(1));
  for (Seed seed = 1; seed <= seeds; ++seed) {
    for (const char* theatre : theatres) tick_off(play_out(load_theatre(theatre, seed), seed, [](const Change&) {}));
    for (const Relation relation : {Relation::truce, Relation::vassalage}) tick_off(after_two_turns_of(relation, seed));
    tick_off(after_a_tour(posted("sudan", "suakin-force", seed)));
    tick_off(after_a_tour(posted("zululand", "rowlands", seed)));
    tick_off(after_a_tour(posted("fantasy", "wardens", seed)));
    Play first(after_a_tour(load_theatre("frontier", seed)));
    if (first.world.tours.back().state == TourState::completed) tick_off(after_a_tour(first.submit(NextTour{1}).world));
  }
  INFO(fmt::format("{}", fmt::join(never, ", ")));
  CHECK(never.size() <= (seeds >= 100 ? 0 : 2 * all / 3));
}

}  // namespace vedette::test::shipped_events
