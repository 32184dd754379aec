#include "ui/papers/battle_pack.hpp"

#include <catch2/catch.hpp>

#include "battle/methods/mwan/state.hpp"
#include "tests/support/play.hpp"
#include "ui/papers/battle_pack_parts.hpp"

namespace vedette::test {
namespace {

Sheet battle_pack_of(const Play& play, const BattlePackOptions& options = {}) {
  return battle_pack(view_of(play.world), play.battle(), options);
}

std::string battle_pack_page(const Sheet& sheet, std::size_t page) { return as_pdf({"", {sheet.pages.at(page)}}); }

Pixels pack_pixels(const Page& page, double density) {
  Pixels pixels(page.size, density);
  pixels.draw([&](Canvas& canvas) {
    canvas.fill(Box{{}, page.size}, palette::white);
    page.draw(canvas);
  });
  return pixels;
}

// The lengths in inches of the unbroken dark lines across the page, from the top down.
std::vector<double> dark_lines_on(const Page& page, double at_least) {
  constexpr double dots_to_an_inch = 216;
  const Pixels pixels = pack_pixels(page, dots_to_an_inch / 72);
  std::vector<double> lines;
  int run = 0;
  for (const std::uint32_t rgb : pixels.rgb()) {
    const bool is_dark = (rgb & 255U) < 128;
    if (!is_dark && run > at_least * dots_to_an_inch) lines.push_back(run / dots_to_an_inch);
    run = is_dark ? run + 1 : 0;
  }
  return lines;
}

Play with_a_native_flank_march() {
  for (Seed seed = 1; seed < 200; ++seed) {
    Play play(one_off("mwan", seed));
    play.set_up();
    play.submit(RuleLine{first_battle, "surprise", "native"});
    if (mwan::state_of(*play.battle().field).flank_march) return play;
  }
  throw std::logic_error("no seed gives a flank march");
}

}  // namespace

TEST_CASE("the pack's plan measures what its scale says, and so does its check bar") {
  const auto [size, paper, scale] = GENERATE(table<TableSize, Paper, double>({{{72, 48}, Paper::a4, 10},
                                                                              {{72, 48}, Paper::letter, 10},
                                                                              {{144, 72}, Paper::a4, 15},
                                                                              {{144, 72}, Paper::letter, 16}}));
  Play play(one_off("glory"));
  play.submit(SetUp{.battle = first_battle, .table = size, .finish = true});
  const auto lines = dark_lines_on(battle_pack_of(play, {.paper = paper, .black_and_white = true}).pages.front(), 2.5);
  REQUIRE(lines.size() > 2);
  // The first is the band along the top edge, from corner to corner of the table. The last is the check bar.
  CHECK(lines.front() == Approx(size.width / scale).margin(0.025));
  CHECK(lines.back() == Approx(3).margin(0.02));
}

TEST_CASE("a flank march changes only its own side's secret pages") {
  const Play play = with_a_native_flank_march();
  Play other = play;
  Battlefield& field = *other.world.open_battle(first_battle).field;
  mwan::state_to_change(field).flank_march.reset();
  for (mwan::CommandCard& command : mwan::state_to_change(field).commands) {
    if (command.state == mwan::CommandCard::State::flanking) command.state = mwan::CommandCard::State::unplaced;
  }
  const auto is_alike = [&](Viewer viewer) {
    return as_pdf(battle_pack_of(play, {viewer})) == as_pdf(battle_pack_of(other, {viewer}));
  };
  CHECK(is_alike(Viewer::players));
  CHECK(is_alike(Viewer::colonial));
  CHECK_FALSE(is_alike(Viewer::native));

  // The umpire's is the common pages, and then each side's own.
  const Sheet common = battle_pack_of(play, {Viewer::players});
  const Sheet colonial = battle_pack_of(play, {Viewer::colonial});
  const Sheet native = battle_pack_of(play, {Viewer::native});
  const Sheet whole = battle_pack_of(play);
  REQUIRE(colonial.pages.size() > common.pages.size());
  REQUIRE(whole.pages.size() == colonial.pages.size() + native.pages.size() - common.pages.size());
  for (std::size_t page = 0; page < whole.pages.size(); ++page) {
    const std::size_t skipped = colonial.pages.size() - common.pages.size();
    const bool same =
        battle_pack_page(whole, page) ==
        (page < colonial.pages.size() ? battle_pack_page(colonial, page) : battle_pack_page(native, page - skipped));
    CHECK(same);
  }
}

TEST_CASE("no method's pack depends on the seed, or has any colour in black and white") {
  Play play(one_off(GENERATE("mwan", "glory", "hott", "chaos", "fantasygrid")));
  play.set_up();
  Play other = play;
  other.world.open_battle(first_battle).encounter.seed += 1;
  const bool same = as_pdf(battle_pack_of(play)) == as_pdf(battle_pack_of(other));
  CHECK(same);

  const auto has_colour = [](const Page& page) {
    const Pixels pixels = pack_pixels(page, 0.7);
    return std::ranges::any_of(pixels.rgb(),
                               [](std::uint32_t rgb) { return (rgb & 0xffffU) != ((rgb >> 8U) & 0xffffU); });
  };
  CHECK(has_colour(battle_pack_of(play).pages.front()));
  CHECK(std::ranges::none_of(battle_pack_of(play, {.black_and_white = true}).pages, has_colour));
}

TEST_CASE("a garrison's men are named only on its own secret pages") {
  Play play(load_theatre("frontier", 1));
  for (int month = 0; month < 12 && play.world.battles.empty(); ++month) play.end_turn();
  play.set_up();
  Play other = play;
  for (Unit& unit : other.world.army(play.battle().armies[glory::colonial].front()).units) {
    for (Man& man : unit.men) man.name += " the Younger";
  }
  const auto is_alike = [&](Viewer viewer) {
    return as_pdf(battle_pack_of(play, {viewer})) == as_pdf(battle_pack_of(other, {viewer}));
  };
  CHECK(is_alike(Viewer::native));
  CHECK_FALSE(is_alike(Viewer::colonial));
}

TEST_CASE("long rosters run on to more pages, and keep within the margins") {
  Play play(one_off("glory"));
  play.set_up();
  const std::size_t before = battle_pack_of(play).pages.size();
  auto& units = play.world.open_battle(first_battle).field->forces[glory::native].units;
  for (int i = 0; i < 30; ++i)
    units.push_back({fmt::format("host-{}", i), std::string(60 + (i * 10), 'W'), UnitType::infantry, 1 + (i * i * 9)});
  const Sheet sheet = battle_pack_of(play);
  CHECK(sheet.pages.size() > before + 5);
  for (const Page& page : sheet.pages) {
    const Pixels pixels = pack_pixels(page, 1);
    const Box inside = Box{{}, page.size}.grown(-18);
    int strays = 0;
    for (int i = 0; i < count_of(pixels.rgb()); ++i) {
      const auto [row, column] = std::div(i, pixels.width());
      if ((pixels.rgb()[i] & 255U) != 255 && !inside.holds(Point{1.0 * column, 1.0 * row})) ++strays;
    }
    CHECK(strays == 0);
  }
}

TEST_CASE("the pack's wording takes names as they are, and refuses a word that it cannot fill in") {
  const Yaml words = Yaml::parse("good: \"For {side}\"\nbad: \"For {army}\"\n", "pack.yaml");
  const pack::Fillings name{{"side", "Argyll & Sutherland <\"A\"> {side}"}};
  CHECK(pack::filled(words["good"], name) == "For Argyll & Sutherland <\"A\"> {side}");
  CHECK_THROWS_WITH(pack::filled(words["bad"], name), Catch::Contains("pack.yaml") && Catch::Contains("only {side}"));
}

}  // namespace vedette::test
