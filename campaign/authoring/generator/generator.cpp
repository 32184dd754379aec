#include "campaign/authoring/generator/generator.hpp"

#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "campaign/authoring/generator/nature.hpp"
#include "campaign/authoring/generator/outlines.hpp"
#include "campaign/authoring/generator/routes.hpp"
#include "campaign/authoring/generator/war.hpp"
#include "campaign/authoring/theatre/founding.hpp"

namespace vedette::generation {
namespace {

void require_within(int wish, Range<int> range, const std::string& what) {
  if (wish < range.least || wish > range.most)
    refuse("a generated world has from {} to {} {}, not {}", range.least, range.most, what, wish);
}

int usual_armies(const WorldWishes& wishes) {
  const auto each = std::llround(std::pow(static_cast<double>(wishes.regions) / wishes.sides, 0.36));
  return wishes.sides * static_cast<int>(std::max<std::int64_t>(2, each));
}

void name_regions(WorldSketch& sketch, Namer& namer) {
  FreshIds ids;
  for (int i = 0; i < sketch.size(); ++i) {
    Region& region = sketch.region(i);
    region.name = namer.name_in(i);
    region.id = {ids.take(region.name, "region")};
  }
}

void found_sides(World& world, WorldSketch& sketch, const Realms& realms, const Yaml& phrases, Chance chance) {
  auto styles = texts_of(phrases);
  chance.shuffle(styles);
  for (std::size_t i = 0; i < realms.capitals.size(); ++i) {
    // Its id is the capital's name alone, which is short enough to type.
    const std::string& capital = sketch.region(realms.capitals[i]).name;
    Side& side = add_side(world, capital);
    side.name = phrase_with(styles[i % styles.size()], {capital});
    // Between equal armies, a side that waits for good odds would seldom fight.
    side.temperament = Temperament::bold;
    for (const int region : realms.homes[i]) sketch.region(region).home = side.id;
  }
}

Survey survey_with_borders(const WorldSketch& sketch) {
  Survey survey = sketch.survey;
  for (int region = 0; region < sketch.size(); ++region) {
    for (const int next : sketch.details[region].neighbours) {
      if (region < next) survey.borders.push_back({sketch.region(region).id, sketch.region(next).id});
    }
  }
  return survey;
}

void set_calendar(Settings& settings, const WorldSketch& sketch, const Yaml& calendar, const Yaml& climate) {
  settings.start = calendar["start"].through(parse_date);
  const int least = calendar["least_turns"].whole(1, 10'000);
  const int turns =
      std::clamp(static_cast<int>(3 * std::sqrt(sketch.size())), least, calendar["most_turns"].whole(least, 10'000));
  settings.end = settings.date_of(turns + 1);
  settings.winter = mapped(climate["winter"].items(), [](const Yaml& month) { return month.whole(1, 12); });
}

void tell_the_story(World& world, const WorldSketch& sketch, const Realms& realms, const Yaml& phrases,
                    const Yaml& climate, Namer& namer) {
  Chance chance = world.dice("story");
  const std::string land = namer.name_in(realms.prizes.front());
  const std::string sides = listed(mapped(world.sides, [](const Side& side) { return with_article(side.name); }));
  const std::string prizes = listed(mapped(realms.prizes, [&](int region) { return sketch.region(region).name; }));
  world.settings.name = phrase_with(chance.one_of(texts_of(phrases["title"])), {land});
  world.settings.background = phrase_with(climate["land"].text(), {land}) + " " +
                              phrase_with(chance.one_of(texts_of(phrases["quarrel"])), {sides, prizes});
}

World make_world(const WorldWishes& wishes, const Yaml& recipe, std::shared_ptr<const Rulebook> rules) {
  require_within(wishes.regions, generated_regions, "regions");
  require_within(wishes.sides, generated_sides, "sides");
  const int armies = wishes.armies.value_or(usual_armies(wishes));
  require_within(armies, {wishes.sides, most_generated_armies}, fmt::format("armies for {} sides", wishes.sides));

  const Chance chance = Chance(wishes.seed).branch("world");
  const Yaml& climate = recipe["climates"][word(wishes.climate)];
  const Yaml& phrases = recipe["phrases"];
  World world = blank_world(std::move(rules), {}, wishes.seed);
  WorldSketch sketch = outline_regions(wishes.regions, recipe["spacing_km"].number(20, 200), chance.branch("land"));
  shape_nature(sketch, climate, chance.branch("nature"));
  const Realms realms = share_realms(sketch, wishes.sides, recipe["realms"], chance.branch("realms"));

  Namer namer(recipe, climate, sketch.reach_from(realms.capitals).source, chance.branch("names"));
  name_regions(sketch, namer);
  run_rivers(sketch, climate, namer);
  label_map(sketch, phrases, namer);
  found_sides(world, sketch, realms, phrases["side"], chance.branch("sides"));
  found_towns(sketch, realms, recipe["realms"], chance.branch("towns"));
  build_roads(sketch, world.campaign_rules().march);
  lay_map(world, survey_with_borders(sketch));

  set_calendar(world.settings, sketch, recipe["calendar"], climate);
  raise_armies(world, sketch, realms, armies, recipe["armies"], climate, namer);
  set_objectives(world, sketch, realms, recipe["objectives"]);
  tell_the_story(world, sketch, realms, phrases, climate, namer);
  return opened(std::move(world));
}

}  // namespace
}  // namespace vedette::generation

vedette::World vedette::generate_world(const WorldWishes& wishes, const Yaml& recipe,
                                       std::shared_ptr<const Rulebook> rules) {
  return generation::make_world(wishes, recipe, std::move(rules));
}
