// Seeded runs against the exact odds that follow from the printed rules.
#include <catch2/catch.hpp>

#include "battle/briefing/advantages.hpp"
#include "battle/briefing/conditions.hpp"
#include "battle/briefing/major_features.hpp"
#include "battle/ground/placing.hpp"
#include "battle/methods/mwan/river.hpp"
#include "battle/methods/mwan/zones.hpp"
#include "battle/play/turns.hpp"
#include "tests/battle/encounters.hpp"

namespace vedette::test {
namespace {

// Each outcome's share, out of the sum of them all.
using Shares = std::map<std::string, double>;

// Allows five standard deviations, and no outcome that is not listed.
void check_odds(Encounter encounter, int runs, const Shares& shares,
                const std::function<std::string(Steps&)>& outcome) {
  std::map<std::string, int> seen;
  for (int run = 1; run <= runs; ++run) {
    encounter.seed = static_cast<Seed>(run);
    Steps steps(encounter);
    ++seen[outcome(steps)];
  }
  for (const auto& [name, count] : seen) {
    INFO(name);
    CHECK(shares.contains(name));
  }
  const double whole = sum_of(shares, &Shares::value_type::second);
  for (const auto& [name, share] : shares) {
    INFO(name);
    const double odds = share / whole;
    CHECK(std::abs((static_cast<double>(seen[name]) / runs) - odds) <= 5 * std::sqrt(odds * (1 - odds) / runs));
  }
}

Shares yes_in(double times, double out_of) { return {{"yes", times}, {"no", out_of - times}}; }
std::string yes_if(bool happened) { return happened ? "yes" : "no"; }

// The turn on which the one command comes on, with all from `late` on counted together.
std::string arrival_turn(Steps& steps, int late) {
  Game game{.turn = late - 1};
  run_game(game, steps.encounter, steps.field, battle_rules());
  const auto& news = mwan::state_of(steps.field).arrivals;
  return !news.empty() && news.back().entered ? std::to_string(news.back().turn) : "later";
}

}  // namespace

TEST_CASE("MWAN's general terrain comes up at its exact odds") {
  const Shares in_34{{"flat-open", 4}, {"flat-light", 6}, {"flat-heavy", 3}, {"low-open", 5},  {"low-light", 5},
                     {"low-heavy", 3}, {"high-open", 4},  {"high-light", 2}, {"high-heavy", 2}};
  check_odds(plain_encounter("mwan"), 10'000, in_34, [](Steps& steps) {
    brief_general_terrain(steps.setup);
    return steps.field.briefing.terrain->id();
  });
}

TEST_CASE("one table in 18 has a river, and one in 324 a branch") {
  check_odds(plain_encounter("mwan"), 20'000, {{"0", 306}, {"1", 17}, {"2", 1}}, [](Steps& steps) {
    brief_general_terrain(steps.setup);
    return std::to_string(steps.field.briefing.rivers);
  });
}

TEST_CASE("on 6x4 a river joins two given corners one time in 9, and any other legal pair 5 in 36") {
  const Shares in_36{{"1-3", 4}, {"1-6", 4}, {"3-4", 4}, {"4-6", 4}, {"1-5", 5}, {"2-4", 5}, {"2-6", 5}, {"3-5", 5}};
  check_odds(plain_encounter("mwan"), 4000, in_36, [](Steps& steps) {
    mwan::lay_river(steps.setup);
    const Points& course = steps.field.features.at(0).points;
    const std::set zones{steps.field.table.zone_at(course.front()), steps.field.table.zone_at(course.back())};
    return fmt::format("{}", fmt::join(zones, "-"));
  });
}

TEST_CASE("a river through three zones has swamps at the odds of three dice") {
  check_odds(plain_encounter("mwan"), 2000, {{"0", 125}, {"1", 75}, {"2", 15}, {"3", 1}}, [](Steps& steps) {
    steps.field.add({.kind = Kind::river, .points = {{0, 34}, {72, 34}}, .width = 2});
    mwan::place_swamps(steps.setup);
    return std::to_string(steps.field.all(Kind::swamp).size());
  });
}

TEST_CASE("six zones allow villages at the odds of six dice") {
  check_odds(plain_encounter("mwan"), 10'000,
             {{"0", 64}, {"1", 192}, {"2", 240}, {"3", 160}, {"4", 60}, {"5", 12}, {"6", 1}}, [](Steps& steps) {
               mwan::roll_villages(steps.setup);
               return std::to_string(mwan::villages_left(steps.setup));
             });
}

TEST_CASE("a lead in leadership gives command at its exact odds") {
  const int lead = GENERATE(0, 1, 2, 3, 4, 5, 6);
  Encounter encounter = plain_encounter("mwan");
  encounter.forces[glory::colonial].leadership = 1 + lead;
  encounter.forces[glory::native].leadership = 1;
  check_odds(encounter, 3000, yes_in(std::array{36, 47, 56, 63, 68, 71, 72}.at(lead), 72), [](Steps& steps) {
    rate_advantages(steps.setup);
    return yes_if(steps.field.briefing.command == glory::colonial);
  });
}

TEST_CASE("surprise comes 6 times in 36, 10 at home, and 3 against a side at home") {
  const int home = GENERATE(0, 1, 2);
  Encounter encounter = plain_encounter("mwan");
  encounter.rulings = {{"command", "colonial"}, {"scouting", "colonial"}};
  encounter.forces[glory::colonial].at_home = home == 1;
  encounter.forces[glory::native].at_home = home == 2;
  check_odds(encounter, 4000, yes_in(std::array{6, 10, 3}.at(home), 36), [](Steps& steps) {
    rate_advantages(steps.setup);
    return yes_if(steps.field.briefing.surprise.has_value());
  });
}

TEST_CASE("reinforcements arrive turn by turn at their exact odds") {
  check_odds(plain_encounter("mwan"), 5000, {{"2", 108}, {"3", 108}, {"4", 72}, {"5", 30}, {"6", 5}, {"later", 1}},
             [](Steps& steps) {
               mwan::state_to_change(steps.field).commands = {{glory::colonial, 1}};
               return arrival_turn(steps, 7);
             });
}

TEST_CASE("flankers arrive turn by turn at their exact odds") {
  const Shares in_729{{"1", 81}, {"2", 135}, {"3", 171}, {"4", 114}, {"5", 76}, {"later", 152}};
  check_odds(plain_encounter("mwan"), 4000, in_729, [](Steps& steps) {
    const int face = steps.dice.roll({"flank-delay"}, d6);
    mwan::state_to_change(steps.field).commands = {{glory::colonial, 1, mwan::CommandCard::State::flanking}};
    mwan::state_to_change(steps.field).flank_march = {
        glory::colonial, {0, 30}, battle_rules().mwan->arrivals.flank_first_turn.at(face)};
    return arrival_turn(steps, 6);
  });
}

TEST_CASE("GLORY's force ratios come up at their exact odds, and between Europeans never 5:1") {
  Encounter encounter = plain_encounter("glory");
  Shares shares{{"4:1", 1}, {"3:1", 2}, {"5:2", 1}, {"2:1", 1}, {"3:2", 1}, {"1:1", 1}, {"2:3", 1}, {"1:2", 1}};
  encounter.forces[glory::native].european = GENERATE(false, true);
  if (!encounter.forces[glory::native].european) shares["5:1"] = 1;
  check_odds(encounter, 3000, shares, [](Steps& steps) {
    brief_conditions(steps.setup);
    return ratio_text(*steps.field.briefing.ratio);
  });
}

TEST_CASE("each region's geography and weather come up at their exact odds") {
  // Tenths, in the order of GLORY's own keys: geographies 1 to 8, and weathers U to Z.
  constexpr std::array geographies{"11123011", "32211100", "11413000", "32121100", "10113310",
                                   "01112014", "02213002", "22113001", "13121110", "10212310"};
  constexpr std::array weathers{"221113", "011233", "040015", "201223", "030304",
                                "040015", "121123", "121123", "102124", "030403"};
  const auto tenths = [](const std::string& digits, const std::vector<std::string>& names) {
    Shares shares;
    for (std::size_t i = 0; i < digits.size(); ++i) shares[names.at(i)] = digits[i] - '0';
    return shares;
  };
  Encounter encounter = plain_encounter("glory");
  for (int column = 0; column < 10; ++column) {
    CAPTURE(column);
    encounter.region = static_cast<GloryRegion>(column);
    check_odds(encounter, 1000, tenths(geographies.at(column), all_words<Geography>()), [](Steps& steps) {
      brief_conditions(steps.setup);
      return word(*steps.field.briefing.geography);
    });
    check_odds(encounter, 1000, tenths(weathers.at(column), all_words<Weather>()), [](Steps& steps) {
      brief_conditions(steps.setup);
      return word(*steps.field.briefing.weather);
    });
  }
}

TEST_CASE("major features come up at their exact odds, and in desert three in five are oases") {
  const Geography geography = GENERATE(Geography::heavy_woods, Geography::desert);
  const Shares shares = geography == Geography::desert
                            ? Shares{{"fort", 1}, {"oasis", 6}, {"way", 2}, {"town", 1}}
                            : Shares{{"fort", 1}, {"hill", 2}, {"way", 2}, {"farm", 3}, {"river", 1}, {"town", 1}};
  check_odds(plain_encounter("glory"), 600, shares, [geography](Steps& steps) {
    steps.field.briefing.geography = geography;
    glory::place_major_features(steps.setup, [&](Kind kind) { return usual_limits(steps.setup, kind, "GLORY", 1); });
    return steps.field.features.at(0).is_way() ? "way" : word(steps.field.features.at(0).kind);
  });
}

}  // namespace vedette::test
