#include <catch2/catch.hpp>

#include "base/geometry/lines.hpp"
#include "campaign/authoring/generator/generator.hpp"
#include "tests/support/play.hpp"
#include "ui/draw/charts/plot.hpp"
#include "ui/draw/map/closed_seams.hpp"
#include "ui/draw/map/map_picture.hpp"
#include "ui/draw/table/table_plan.hpp"
#include "ui/papers/battle_sheet.hpp"

namespace vedette::test {
namespace {

void check_that_none_collide(const std::vector<Lettering::Label>& labels) {
  for (const auto& one : labels) {
    for (const auto& other : labels) {
      if (&one <= &other) continue;
      const auto meets_the_other = [&](const Box& box) {
        return std::ranges::any_of(other.room, [&](const Box& room) { return room.grown(-0.5).meets(box); });
      };
      if (std::ranges::any_of(one.room, meets_the_other)) FAIL_CHECK(one.text << " covers " << other.text);
    }
  }
}

}  // namespace

TEST_CASE("the map shows every army and the great cities, and no label covers another, at any zoom") {
  const View view = view_of(load_theatre("sudan", 1));
  const Box frame{{}, {900, 1100}};
  Lens lens = Lens::fitting(view.map->extent(), frame);
  MapLayout layout;
  Pixels pixels(frame.high, 1);
  pixels.draw([&](Canvas& canvas) { layout = draw_map(canvas, view, lens); });
  CHECK(layout.counters.size() == view.armies.size());
  for (const std::string city : {"Khartoum", "Berber", "Suakin", "Dongola"})
    CHECK(has(mapped(layout.labels, &Lettering::Label::text), city));
  for (const double zoom : {1.0, 0.5, 8.0}) {
    lens.scale *= zoom;
    pixels.draw([&](Canvas& canvas) { check_that_none_collide(draw_map(canvas, view, lens).labels); });
  }
}

TEST_CASE("in a small window no counter of any theatre hides another, and each stands near its army") {
  const View view = view_of(load_theatre(GENERATE("sudan", "zululand", "frontier", "fantasy"), 1));
  const Box frame{{}, {900, 540}};
  const Lens lens = Lens::fitting(view.map->extent(), frame);
  MapLayout layout;
  Pixels(frame.high, 1).draw([&](Canvas& canvas) { layout = draw_map(canvas, view, lens); });
  REQUIRE(layout.counters.size() == view.armies.size());
  for (const auto& counter : layout.counters) {
    const Box& box = counter.second;
    CAPTURE(counter.first.text);
    const Point at = lens.to_page(view.map->region(view.army(counter.first)->region).at);
    CHECK(distance(at, box.nearest(at)) < box.width());
    CHECK(std::ranges::count_if(layout.counters, [&](const auto& other) { return other.second.meets(box); }) == 1);
  }
  check_that_none_collide(layout.labels);
}

TEST_CASE("a large map seen whole names a few places and no army, and close to it names them") {
  const View view =
      view_of(generate_world({.regions = 350, .armies = 12}, read_yaml(data_folder() / "generator.yaml"), rules()));
  const Box frame{{}, {900, 540}};
  Lens lens = Lens::fitting(view.map->extent(), frame);
  const auto names = [&] {
    MapLayout layout;
    Pixels(frame.high, 1).draw([&](Canvas& canvas) { layout = draw_map(canvas, view, lens); });
    return mapped(layout.labels, &Lettering::Label::text);
  };
  const auto from_far = names();
  const auto named = filtered(view.map->regions(), [&](const Region& region) { return has(from_far, region.name); });
  CHECK(named.size() > 15);
  CHECK(named.size() < 350 / 4);
  for (const Army& army : view.armies) CHECK_FALSE(has(from_far, army.name));

  const Region& post = view.map->region(view.armies.front().region);
  lens = {frame, post.at, lens.scale * 5};
  CHECK(has(names(), post.name));
  CHECK(has(names(), view.armies.front().name));
}

TEST_CASE("a chart names the highest of its lines, as many as fit, apart and within its frame") {
  const int sides = GENERATE(4, 30);
  Plot plot{"Strength", parse_date("1884-03-01"), parse_date("1884-09-01")};
  for (int side = 1; side <= sides; ++side)
    plot.series.push_back({fmt::format("Realm {}", side), palette::ink, {{plot.first, 0}, {plot.last, 170 + side}}});
  const Box frame{{0, 100}, {900, 260}};
  std::vector<PlotName> names;
  with_blank_canvas([&](Canvas& canvas) { names = draw_plot(canvas, plot, frame); });
  REQUIRE(names.size() >= 4);
  for (int i = 0; i < count_of(names); ++i) {
    CHECK(names[i].text == fmt::format("Realm {}", sides - i));
    CHECK(frame.holds(names[i].box));
    if (i > 0) CHECK(names[i].box.low.y > names[i - 1].box.high.y - 0.01);
  }
}

TEST_CASE("the plan shows the map's river as water where it runs, and names it") {
  Play play = attack_on_long_vale();
  const Battlefield field = play.set_up();
  const Box frame{{}, {1000, 740}};
  const Lens lens = plan_lens(field, frame);
  Pixels pixels(frame.high, 1);
  std::vector<Lettering::Label> labels;
  pixels.draw([&](Canvas& canvas) { labels = draw_plan(canvas, field, lens); });
  check_that_none_collide(labels);
  CHECK(has(mapped(labels, &Lettering::Label::text), "Long River"));
  const Points& course = field.all(Kind::river).at(0)->points;
  const auto is_blue = [&](Point ground) {
    const Point at = lens.to_page(ground);
    const std::uint32_t rgb =
        pixels.rgb()[(static_cast<std::size_t>(at.y) * pixels.width()) + static_cast<std::size_t>(at.x)];
    return (rgb & 255U) > ((rgb >> 16U) & 255U) + 20;
  };
  CHECK(std::ranges::count_if(course, is_blue) > count_of(course) / 2);
}

TEST_CASE("a sheet takes any name as plain text, and prints the same twice") {
  World world = one_off("glory");
  world.settings.name = "<b>Fish & chips</span> 100% \"sure\"";
  Play play(world);
  play.set_up();
  const ScratchFolder folder;
  for (const char* name : {"a.pdf", "b.pdf"})
    write_sheet(battle_sheet(view_of(play.world), play.battle()), folder / name);
  const bool same = read_file(folder / "a.pdf") == read_file(folder / "b.pdf");
  CHECK(same);
  with_blank_canvas([](Canvas& canvas) { CHECK(canvas.measure("<b>x</b>", {}).x > 3 * canvas.measure("x", {}).x); });
}

TEST_CASE("regions that touch are drawn with no way across unless an army can cross") {
  const auto closed_length = [](const std::string& borders) {
    const World world = world_from(R"(coordinates: km
regions:
  - {id: a, shape: [[0, 0], [30, 0], [30, 20], [0, 20]]}
  - {id: b, shape: [[30, 0], [60, 0], [60, 20], [30, 20]]}
  - {id: c, shape: [[0, 20], [30, 20], [30, 40], [0, 40]]}
)" + borders);
    return sum_of(closed_seams(*world.map, {0, 1, 2}), [](const Points& seam) { return line_length(seam); });
  };
  CHECK(closed_length("") == 0);
  CHECK(closed_length("borders: [[a, b]]") == 30);
  CHECK(closed_length("borders: [[a, c], {between: [a, b], closed: true}]") == 20);
}

}  // namespace vedette::test
