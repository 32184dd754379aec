// The umpire's hand on a table.
#include <catch2/catch.hpp>

#include "base/geometry/lines.hpp"
#include "battle/play/broken_rules.hpp"
#include "battle/scoring/score.hpp"
#include "campaign/umpire/battle_edits.hpp"
#include "campaign/umpire/moving.hpp"
#include "tests/support/play.hpp"

namespace vedette::test::umpire_table {

using Catch::Contains;

class Table : public Play {
 public:
  Table() : Play(attack_on_long_vale()) { set_up(); }

  const Battlefield& field() const { return *battle().field; }
  void edit(BattleEdit made) { submit(as_command(first_battle, std::move(made))); }
  std::string refuses(BattleEdit made) const { return refusal_of(as_command(first_battle, std::move(made))); }
  const Feature& named(const std::string& name) const { return *field().feature(thing_on(field(), name).number); }
  std::string broken() const {
    return joined(mapped(broken_rules(field(), battle().encounter, world.rules->battle),
                         [](const Phrase& each) { return each.text(Measure::inches); }),
                  " ");
  }
};

TEST_CASE("a piece is added, named, moved, resized, turned and removed, and the rest stays as it was") {
  Table table;
  const auto before = table.field().features;
  table.edit({AddToTable{"hill", {{20, 12}}, {{"name", "Beacon"}, {"size", "10"}}}});
  CHECK(distance(table.named("Beacon").centre(), {20, 12}) < 0.1);
  CHECK(greatest_width(table.named("Beacon").points) == Approx(10).margin(0.1));
  table.edit({MoveOnTable{"Beacon", {50, 30}}});
  CHECK(distance(table.named("Beacon").centre(), {50, 30}) < 0.1);
  const Point corner = table.named("Beacon").points.front() - Point{50, 30};
  table.edit({SetOnTable{"Beacon", {{"turn", "90"}}}});
  CHECK(distance(table.named("Beacon").points.front(), Point{50 + corner.y, 30 - corner.x}) < 0.2);
  table.edit({TakeOffTable{"Beacon"}});
  CHECK((table.field().features == before));
  CHECK(table.entry_with("remove Beacon") != nullptr);
}

TEST_CASE("a village takes its houses with it") {
  Table table;
  table.edit({AddToTable{"village", {{20, 12}}, {{"name", "Newton"}}}});
  const int id = table.named("Newton").id;
  const auto houses = [&] { return table.field().all([&](const Feature& each) { return each.parent == id; }); };
  REQUIRE_FALSE(houses().empty());
  const Point was = houses().front()->centre();
  table.edit({MoveOnTable{"Newton", {26, 14}}});
  CHECK(distance(houses().front()->centre(), was + Point{6, 2}) < 0.2);
  table.edit({TakeOffTable{"Newton"}});
  CHECK(houses().empty());
}

TEST_CASE("a broken rule of placement is shown, and does not stop the umpire") {
  Table table;
  CHECK(table.broken().empty());
  table.edit({AddToTable{"hill", {{20, 12}}, {{"name", "Beacon"}}}});
  table.edit({AddToTable{"village", {{20, 12}}, {{"name", "Newton"}}}});
  table.edit({AddToTable{"pond", {{20, 12}}, {{"name", "Mere"}}}});
  CHECK_THAT(table.broken(), Contains("Mere"));
  table.edit({TakeOffTable{"Mere"}});
  CHECK_THAT(table.broken(), !Contains("Mere"));
}

TEST_CASE("a place off the table, and a thing that is not there, are refused") {
  const Table table;
  for (const Point at : {Point{73, 10}, Point{10, -1}, Point{10, 49}}) {
    CHECK_THAT(table.refuses({AddToTable{"wood", {at}}}), Contains("off the table"));
    CHECK_THAT(table.refuses({MoveOnTable{"rifles", at}}), Contains("off the table"));
  }
  CHECK_THAT(table.refuses({TakeOffTable{"999"}}), Contains("999"));
  CHECK_THAT(table.refuses({AddToTable{"wood", {{9, 9}}, {{"size", "500"}}}}), Contains("must be from"));
}

TEST_CASE("an objective's points go to whoever holds it") {
  Table table;
  table.edit({AddToTable{"objective", {{30, 20}}, {{"name", "Well"}, {"points", "15"}}}});
  const auto total = [&](Hold hold) {
    const Result result{.holds_field = glory::colonial, .features = {{table.named("Well").id, hold}}};
    return score_battle(table.field(), result, table.world.rules->battle).sides[glory::native].points();
  };
  CHECK(total(Hold::second) - total(Hold::none) == Approx(15));
}

TEST_CASE("an edit to a half-laid table is still there when the set-up is finished") {
  Play play = attack_on_long_vale();
  play.submit(SetUp{.battle = first_battle, .people = std::set{glory::colonial, glory::native}});
  REQUIRE(play.battle().state == BattleState::setting_up);
  play.submit(as_command(first_battle, {AddToTable{"objective", {{30, 20}}, {{"name", "Well"}}}}));
  play.submit(SetUp{.battle = first_battle, .finish = true});
  CHECK(distance(middle_of(thing_on(*play.battle().field, "Well")), {30, 20}) < 0.1);
}

TEST_CASE("a kept table, or a kept piece, is there for the region's next battle") {
  Table table;
  table.edit({AddToTable{"hill", {{14, 24}}, {{"name", "Beacon"}}}});
  const bool whole = GENERATE(true, false);
  const int piece = whole ? 0 : table.named("Beacon").id;
  table.submit(KeepGround{std::make_shared<const Battle>(table.battle()), piece});
  table.submit(CallOff{first_battle}).submit(StageBattle{{"vale"}, {{{"column"}}}, {{{"host"}}}});
  table.set_up();
  CHECK(table.named("Beacon").kind == Kind::hill);
  if (whole) CHECK(distance(table.named("Beacon").centre(), {14, 24}) < 0.1);
}

}  // namespace vedette::test::umpire_table
