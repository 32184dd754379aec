#include <catch2/catch.hpp>

#include "campaign/authoring/editing/edits.hpp"
#include "campaign/authoring/theatre/writing.hpp"
#include "saves/verify.hpp"
#include "tests/saves/saved.hpp"
#include "tests/support/pictures.hpp"

namespace vedette::test {
namespace {

Thing any_thing(const World& world, Subject subject, Chance& chance) {
  const bool is_a_part = subject == Subject::unit || subject == Subject::objective;
  const std::string owner =
      is_a_part ? any_thing(world, subject == Subject::unit ? Subject::army : Subject::side, chance).id : "";
  const auto things = is_a_part && owner.empty() ? std::vector<Thing>{} : things_of(world, subject, owner);
  return things.empty() ? Thing{subject} : chance.one_of(things);
}

Edit any_setting(const World& world, const Thing& thing, Chance& chance) {
  const Property property = chance.one_of(properties_of(world, thing));
  std::string value = chance.one_of(std::vector<std::string>{"3", "12", "", "Argyll & <\"A\">", "1 June 1886"});
  if (property.key == "region" || property.key == "places") value = any_thing(world, Subject::region, chance).id;
  if (property.sort == Property::Sort::flag) value = chance.happens(0.5) ? "true" : "false";
  if (!property.choices.empty()) value = chance.one_of(property.choices).id;
  return {SetProperties{{thing}, {{property.key, value}}}};
}

Edit any_edit(const World& world, Chance& chance) {
  const Box ground = world.map->extent().grown(10);
  const Point at = chance.within(ground);
  const Points near =
      mapped(std::array{0, 1, 2}, [&](int) { return chance.within(Box{at, at}.grown(ground.width() / 4)); });
  const RegionId one{any_thing(world, Subject::region, chance).id};
  const RegionId other{any_thing(world, Subject::region, chance).id};
  const Thing thing =
      any_thing(world, static_cast<Subject>(chance.whole(2, count_of(all_words<Subject>()) - 1)), chance);
  switch (chance.whole(0, 19)) {
    case 0:
    case 1: return {AddRegion{at}};
    case 2: return {DrawRegion{near}};
    case 3: return {MoveRegion{one, at}};
    case 4: return {ReshapeRegion{one, near, chance.happens(0.6)}};
    case 5: return {MergeRegions{one, other}};
    case 6: return {DrawSea{near}};
    case 7: return {DrawRoute{chance.one_of(std::vector{Kind::river, Kind::road, Kind::railroad}), near}};
    case 8: return chance.happens(0.5) ? Edit{AddLabel{at}} : Edit{LayScan{"map.png", red_png()}};
    case 9: return {AddThing{{Subject::border, one.text, other.text}}};
    case 10:
    case 11: return {AddThing{thing}};
    case 12: return {RemoveThing{thing}};
    case 13: return any_setting(world, {}, chance);
    default: return any_setting(world, thing, chance);
  }
}

}  // namespace

TEST_CASE("any edits, between any turns, are saved, undone and redone whole") {
  for (Seed seed = 1; seed <= static_cast<Seed>(seeds_to_try(4)); ++seed) {
    const Saved saved(seed % 4 == 0 ? load_theatre("frontier", seed) : world_from(two_valleys, seed));
    CampaignFile file(saved.path);
    std::vector<World> history{file.world()};
    Chance chance(seed);
    for (int step = 0; step < 80; ++step) {
      CAPTURE(seed, step);
      const bool is_a_turn = step > 30 && step % 8 == 0;
      try {
        file.submit(is_a_turn ? Command(PlayTurn{}) : as_command(any_edit(file.world(), chance)));
      } catch (const Refusal& refusal) {
        CHECK_THAT(refusal.what(), !Catch::Contains("gone wrong") && !Catch::Contains("damaged"));
      }
      const std::string flaw = flaw_in(file.world());
      CAPTURE(flaw, file.next_undo().value_or(""));
      // Enemies whom an edit has put together meet when the turn ends.
      REQUIRE((flaw.empty() || (!is_a_turn && flaw.ends_with("faces an enemy, with no battle"))));
      if (file.world() != history.back()) history.push_back(file.world());
      if (step == 30 && !file.world().regions.empty()) {
        const std::string text = theatre_text(file.world(), shipped_rules());
        CHECK(world_from(text, seed).map->survey() == file.world().map->survey());
      }
    }
    CAPTURE(seed);
    CHECK(history.size() > 20);
    REQUIRE(saved.open().world() == file.world());
    for (auto earlier = history.rbegin() + 1; earlier != history.rend(); ++earlier) {
      file.undo();
      REQUIRE(file.world() == *earlier);
    }
    while (file.next_redo()) file.redo();
    CHECK(file.world() == history.back());
  }
}

TEST_CASE("a region that has seen a battle stays on the map") {
  const Saved saved;
  CampaignFile file(saved.path);
  march_on_long_vale(file);
  file.submit(ResolveByDice{first_battle});
  const World before = file.world();
  CHECK_THROWS_WITH(file.submit(as_command({MergeRegions{{"sand"}, {"vale"}}})),
                    Catch::Contains("battle 1 was fought at Long Vale"));
  CHECK(saved.open().world() == before);
}

TEST_CASE("a side can be removed with its past, and that undone and redone") {
  const Saved saved;
  CampaignFile file = saved.open();
  file.submit(march("host", "sand"));
  file.submit(EndTurn{});
  file.submit(as_command({RemoveThing{{Subject::army, "host"}}}));
  file.submit(as_command({RemoveThing{{Subject::side, "clans"}}}));
  CHECK(file.world().sides.size() == 1);
  CHECK(verify_campaign(saved.path, Depth::history).steps == 4);
}

}  // namespace vedette::test
