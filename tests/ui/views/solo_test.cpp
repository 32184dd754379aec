// A game against the app, as the player sees it: at the table's edge, on the sheet and in the pack.
#include <catch2/catch.hpp>

#include "campaign/knowledge/secrets.hpp"
#include "campaign/knowledge/view.hpp"
#include "campaign/rules/contact/encounters.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/play.hpp"
#include "ui/draw/output.hpp"
#include "ui/papers/battle_pack.hpp"
#include "ui/papers/battle_sheet.hpp"
#include "ui/papers/table_edge.hpp"
#include "ui/placing/edge_keys.hpp"
#include "ui/reports/json.hpp"
#include "ui/reports/reaction_card.hpp"
#include "ui/reports/solo_report.hpp"

namespace vedette::test::solo_views {
namespace {

using Catch::Contains;

constexpr Box laptop{{}, {1366, 768}};

Play camp_attacked_by(const std::vector<Troops>& units, const std::string& method, Seed seed) {
  Encounter encounter{.method = method,
                      .seed = seed,
                      .scoring = Scoring::scaled,
                      .attacker = glory::native,
                      .forces = usual_forces(method)};
  encounter.site = Site{Hills::low, Woods::light};
  encounter.rulings = {{"situation", "camp-native"}, {"scouting", "native"}};
  encounter.solo = {solo::Plays::native, "rush"};
  if (!units.empty()) encounter.forces.second.units = units;
  Play play(one_off_world(encounter, rules(), "Camp"));
  play.submit(SetUp{.battle = first_battle, .finish = true});
  return play;
}

Battle as_the_player_sees(const Play& play) { return table_as_seen_by(play.battle(), Viewer::colonial); }

std::vector<std::string> all_he_is_shown(const Play& play, bool with_the_papers) {
  const Battle seen = as_the_player_sees(play);
  const BattleRules& book = rules()->battle;
  const auto [beside, below] = sheet_reports(seen, book);
  std::vector shown{battlefield_json(seen, *seen.field), plain_text({}, beside + below)};
  if (!with_the_papers) return shown;
  shown.push_back(as_png(laptop.high, 0.5, [&](Canvas& canvas) {
    draw_edge_plan(canvas, *seen.field, laptop);
    draw_edge_words(canvas, {seen}, book, laptop);
  }));
  const View view = view_of(play.world, {"colonial"});
  for (const Sheet& sheet : {battle_sheet(view, seen), battle_pack(view, play.battle(), {Viewer::colonial})}) {
    for (const Page& page : sheet.pages) shown.push_back(as_png(page.size, 0.7, page.draw));
  }
  return shown;
}

bool has_shown_anything(const Play& play) {
  return std::ranges::any_of(play.battle().field->solo->groups, &solo::Group::spotted);
}

}  // namespace

TEST_CASE("two games that differ only in what is under the blinds look the same, until they act differently") {
  using enum UnitType;
  const std::vector<Troops> one{{"a", "Spears", infantry, 30},
                                {"b", "Swords", infantry, 30},
                                {"c", "Riders", cavalry, 10, 3},
                                {"d", "Bows", light_infantry, 20}};
  const std::vector<Troops> other{{"w", "Axes", infantry, 50},
                                  {"x", "Clubs", infantry, 10},
                                  {"y", "Camels", camelry, 15, 2},
                                  {"z", "Knives", infantry, 20}};
  int turns_alike = 0;
  for (Seed seed = 1; seed <= 6; ++seed) {
    CAPTURE(seed);
    Play first = camp_attacked_by(one, "glory", seed);
    Play second = camp_attacked_by(other, "glory", seed);
    // And the real troops are under other blinds.
    auto& groups = second.world.open_battle(first_battle).field->solo->groups;
    const auto dummy = std::ranges::find_if(groups, [](const solo::Group& each) { return each.units.empty(); });
    std::swap(dummy->units,
              std::ranges::find_if(groups, [](const solo::Group& each) { return !each.units.empty(); })->units);
    for (int turn = 0; !has_shown_anything(first) && !has_shown_anything(second); ++turn, ++turns_alike) {
      CAPTURE(turn);
      const bool with_the_papers = seed == 1 && turn < 2;
      const auto these = all_he_is_shown(first, with_the_papers);
      const auto those = all_he_is_shown(second, with_the_papers);
      CHECK(these.at(1) == those.at(1));
      CHECK((these == those));
      first.submit(NextGameTurn{first_battle, true});
      second.submit(NextGameTurn{first_battle, true});
    }
    CHECK(all_he_is_shown(first, false) != all_he_is_shown(second, false));
  }
  CHECK(turns_alike >= 12);
}

TEST_CASE("under MWAN nothing names the app's troops, or shows its cards, before they are spotted") {
  const Play play = camp_attacked_by({}, "mwan", 2);
  for (const std::string& text : all_he_is_shown(play, false)) {
    for (const Troops& unit : play.battle().field->forces.second.units)
      CHECK_THAT(text, !Contains(unit.name) && !Contains(unit.id));
    CHECK_THAT(text, !Contains(play.battle().field->solo->plan.name));
  }
}

TEST_CASE("under HOTT the plan draws only those of the app's elements that are left") {
  Battlefield field{.forces = usual_forces("hott")};
  field.solo = solo::State{.side = BattleSide::second, .base = 1.5};
  const auto goblins_in = [](const Battlefield& each) {
    return find_by(each.forces.second.units, &Troops::id, "goblins")->figures;
  };
  CHECK(goblins_in(without_the_fallen(field, {.losses = {{"goblins", {.unsorted = 3}}}})) == goblins_in(field) - 3);
}

TEST_CASE("a turn with losses is three keys at the table's edge") {
  Play play = camp_attacked_by({}, "glory", 1);
  EdgeKeys keys;
  const auto type = [&](const std::string& typed) {
    for (const char key : typed) {
      for (const Command& command : keys.press(key, as_the_player_sees(play), nullptr, rules()->battle))
        play.submit(command);
    }
  };
  const solo::Group real = *std::ranges::find_if(play.battle().field->solo->groups,
                                                 [](const solo::Group& each) { return !each.units.empty(); });
  const std::string number = std::to_string(real.number);
  type(" " + number);
  CHECK(play.battle().field->solo->group(real.number)->spotted);
  type(number + "4 ");
  CHECK(play.battle().game.turn == 2);
  CHECK(play.battle().game.tally.losses_of(real.units.front()).total() == 4);
  type("B0B-" + number + "F");
  CHECK(play.battle().game.tally.losses_of("second-company").total() == 9);
  CHECK(play.battle().field->solo->group(real.number)->mishaps.contains(solo::Mishap::flanked));
}

// On a 15-inch screen 768 pixels high, capitals of type this size are 4 mm tall: 7 minutes of arc at two metres, where
// ordinary sight reads 5.
TEST_CASE("the instructions at the table's edge are in type of 22 pixels or more on a laptop") {
  for (Seed seed = 1; seed <= 4; ++seed) {
    Play play = camp_attacked_by({}, "glory", seed);
    for (int turn = 1; turn <= 8; ++turn) {
      CAPTURE(seed, turn);
      play.submit(NextGameTurn{first_battle, true});
      with_blank_canvas([&](Canvas& canvas) {
        CHECK(draw_edge_words(canvas, {as_the_player_sees(play)}, rules()->battle, laptop) >= 22);
      });
    }
  }
}

TEST_CASE("the card has the reactions that the app rolls on, and the report tells the plan once the game is over") {
  Play play = camp_attacked_by({}, "glory", 1);
  const Listing table = reaction_card(*as_the_player_sees(play).field, rules()->battle).reactions;
  const auto charged = std::ranges::find_if(
      table.rows, [](const Listing::Row& row) { return row.cells.front().text.starts_with("It is charged"); });
  REQUIRE(charged != table.rows.end());
  CHECK(mapped(charged->cells, &Cell::text) == std::vector<std::string>{charged->cells.front().text, "Takes cover",
                                                                        "Stands", "Stands", "Rushes", "Rushes",
                                                                        "Rushes"});

  for (int turn = 1; turn <= 7; ++turn) play.submit(NextGameTurn{first_battle, true});
  CHECK(drafted_report(play.battle()).empty());
  const std::string plan = play.battle().field->solo->plan.told;
  play.submit(RecordResult{first_battle, {.holds_field = glory::colonial}});
  CHECK_THAT(drafted_report(play.finished.at(0)), Contains(plan) && Contains("charge the"));
}

}  // namespace vedette::test::solo_views
