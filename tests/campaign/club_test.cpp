// The club's own profiles, figures and way of counting.
#include <catch2/catch.hpp>

#include "campaign/authoring/editing/edits.hpp"
#include "campaign/knowledge/secrets.hpp"
#include "saves/imports.hpp"
#include "tests/support/play.hpp"

namespace vedette::test::club {

const Profile veterans{{"Quality", "Veteran"}, {"Weapon", "Martini-Henry"}};

TEST_CASE("a profile follows its unit through a split and a merge, and on to the table") {
  Play play(two_valleys);
  play.submit(EditProfiles{{{{"column"}, "rifles", veterans, "Footsore"}}})
      .submit(Split{{"column"}, {{"rifles", 40}}, "Wing"});
  CHECK(play.army("wing").units.at(0).profile == veterans);
  play.submit(Merge{{"column"}, {"wing"}}).submit(march("column", "vale")).end_turn();
  const Troops rifles = *find_by(play.set_up().forces[glory::colonial].units, &Troops::name, "Rifles");
  CHECK(rifles.profile == veterans);
  CHECK(rifles.notes == "Footsore");
  const Battle to_the_enemy = as_seen_by(play.world, play.battle(), Viewer::native, {"clans"});
  for (const Force& force :
       {to_the_enemy.field->forces[glory::colonial], to_the_enemy.encounter.forces[glory::colonial]}) {
    for (const Troops& unit : force.units) CHECK(unit.notes.empty());
  }
}

TEST_CASE("an army list's other columns are its profiles") {
  const auto units =
      load_army({"list.csv",
                 "Unit,Figures,Quality,Weapon,Notes\nRifles,20,Veteran,Martini-Henry,Footsore\nLevy,30,,Spear,\n"},
                *rules())
          .units;
  CHECK(units.at(0).profile == veterans);
  CHECK(units.at(0).notes == "Footsore");
  CHECK(units.at(1).profile == Profile{{"Weapon", "Spear"}});
}

Play owning(Collection crown, Collection clans) {
  Play play(two_valleys);
  play.submit(ChangeSide{.side = {"crown"}, .collection = std::move(crown)})
      .submit(ChangeSide{.side = {"clans"}, .collection = std::move(clans)});
  play.submit(march("column", "vale")).end_turn().set_up();
  return play;
}

TEST_CASE("a battle is scaled to each side's collection in whole units, and its losses are scaled back") {
  // 120 spears are three units of 20 at two men to a figure, and so 40 rifles are two of 10.
  Play play = owning({{UnitType::infantry, 30, 10}, {UnitType::cavalry, 6, 6}}, {{UnitType::infantry, 60, 20}});
  const auto& forces = play.battle().field->forces;
  CHECK(mapped(forces[glory::native].units, &Troops::figures) == std::vector{60});
  CHECK(mapped(forces[glory::colonial].units, &Troops::figures) == std::vector{20, 6});
  CHECK(forces[glory::colonial].units.at(1).models.stand_in == UnitType::cavalry);
  play.fight("holds_field: crown\nlosses: {rifles: {killed: 5}, scouts: {killed: 3}}");
  CHECK(mapped(play.army("column").units, &Unit::figures) == std::vector{30, 6});
  CHECK(flaw_in(play.world).empty());
}

TEST_CASE("whole units keep the odds as nearly as they can") {
  // The scouts cannot be fewer than their one unit, so one scale for both sides would favour the Crown by a third.
  const Play play =
      owning({{UnitType::infantry, 20, 10}, {UnitType::light_cavalry, 12, 12}}, {{UnitType::infantry, 120, 10}});
  const auto& forces = play.battle().field->forces;
  CHECK(forces[glory::colonial].worth() / forces[glory::native].worth() == Approx(116.0 / 120).epsilon(0.1));
}

TEST_CASE("a collection with too few figures for one unit is refused") {
  CHECK_FALSE(Play(two_valleys)
                  .refusal_of(ChangeSide{.side = {"crown"}, .collection = Collection{{UnitType::infantry, 5, 10}}})
                  .empty());
}

TEST_CASE("a campaign can count in bases or units, and each unit keeps its points") {
  Play play(two_valleys);
  const auto [counting, counts] =
      GENERATE(std::pair("bases", std::vector{10, 6}), std::pair("units", std::vector{2, 1}));
  play.submit(as_command({SetProperties{{{Subject::rules, "campaign"}}, {{"counting.in", counting}}}}));
  CHECK(mapped(play.army("column").units, &Unit::figures) == counts);
  CHECK(play.army("column").worth() == Approx(116));
  play.submit(march("column", "vale")).end_turn().submit(ResolveByDice{first_battle});
  CHECK(flaw_in(play.world).empty());
}

}  // namespace vedette::test::club
