#include "ui/papers/battle_pack.hpp"

#include <catch2/catch.hpp>

#include "battle/methods/mwan/state.hpp"
#include "battle/play/methods.hpp"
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

TEST_CASE("the pack's plan is at a round scale, and its check bar is two inches long") {
  const TableSize size = GENERATE(TableSize{72, 48}, TableSize{144, 72});
  const Paper paper = GENERATE(Paper::a4, Paper::letter);
  Play play(one_off("glory"));
  play.submit(SetUp{.battle = first_battle, .table = size, .finish = true});
  const Page page = battle_pack_of(play, {.paper = paper, .black_and_white = true}).pages.at(1);
  // After the rule under the page's title come the band along the table's top edge, and at last the check bar.
  auto lines = dark_lines_on(page, 1.9);
  std::erase_if(lines, [&](double inches) { return inches > (page.size.x - 90) / 72; });
  const auto is_its_scale = [&](const Yaml& scale) {
    return lines.at(0) == Approx(size.width / scale.whole(1, 100)).margin(0.025);
  };
  CHECK(std::ranges::any_of(pack::settings()["scales"].items(), is_its_scale));
  CHECK(lines.at(0) > 3.5);
  CHECK(std::ranges::any_of(lines, [](double inches) { return inches == Approx(2).margin(0.02); }));
}

TEST_CASE("up to twelve units a side make four pages, and none is half empty") {
  const std::string method = GENERATE("mwan", "glory", "hott", "chaos", "fantasygrid");
  const int units = GENERATE(1, 12);
  World world = one_off(method, 3);
  Encounter& encounter = world.open_battle(first_battle).encounter;
  encounter.table = usual_table(encounter, rules()->battle);
  for (const BattleSide side : both_sides) {
    auto& all = encounter.forces[side].units;
    const Troops model = all.front();
    all.clear();
    for (int i = 0; i < units; ++i) {
      Troops& unit = all.emplace_back(model);
      unit.id = fmt::format("{}-{}", word(side), i);
      unit.name = fmt::format("Company {}", i + 1);
      unit.figures = unit.element ? 1 : 21;
    }
  }
  Play play(world);
  play.set_up();
  const Sheet sheet = battle_pack_of(play, {.paper = units == 1 ? Paper::a4 : Paper::letter});
  CAPTURE(method, units);
  CHECK(sheet.pages.size() == 4);
  for (const Page& page : sheet.pages) {
    const Pixels pixels = pack_pixels(page, 0.3);
    // Leaving out the foot, which has the page's number.
    const auto body = pixels.rgb().first(pixels.rgb().size() * 93 / 100);
    const auto last_ink =
        std::find_if(body.rbegin(), body.rend(), [](std::uint32_t rgb) { return (rgb & 255U) < 250; });
    CHECK(body.rend() - last_ink > count_of(body) * 2 / 3);
  }
  CHECK(battle_pack_of(play, {.sources = true}).pages.size() > battle_pack_of(play).pages.size());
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

  // The umpire's is the two common pages, and then each side's own.
  const Sheet whole = battle_pack_of(play);
  REQUIRE(whole.pages.size() == 4);
  for (const auto& [viewer, pages] :
       {std::pair{Viewer::colonial, std::vector{0, 1, 2}}, {Viewer::native, {0, 1, 3}}, {Viewer::players, {0, 1}}}) {
    const Sheet own = battle_pack_of(play, {viewer});
    CHECK(own.pages.size() == (viewer == Viewer::players ? 4 : 3));
    for (std::size_t page = 0; page < pages.size(); ++page) {
      const bool same = battle_pack_page(own, page) == battle_pack_page(whole, pages[page]);
      CHECK(same);
    }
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

TEST_CASE("the result slip asks for a message only where there is an umpire to send it to") {
  Play play = attack_on_long_vale();
  play.set_up();
  const auto room_left = [](const Battle& battle) {
    Typesetter pages(Paper::letter, "");
    pack::add_result_slip(pages, battle, true);
    return pages.room();
  };
  Battle alone = play.battle();
  alone.field->solo.emplace();
  CHECK(room_left(alone) > room_left(play.battle()));
}

TEST_CASE("long rosters run on to more pages, and keep within the margins") {
  Play play(one_off("glory"));
  play.set_up();
  const std::size_t before = battle_pack_of(play).pages.size();
  auto& units = play.world.open_battle(first_battle).field->forces[glory::native].units;
  for (int i = 0; i < 40; ++i)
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
