#include "campaign/authoring/theatre/theatre.hpp"

#include "base/text/limits.hpp"
#include "battle/play/methods.hpp"
#include "battle/solo/rules.hpp"
#include "campaign/authoring/theatre/armies.hpp"
#include "campaign/authoring/theatre/founding.hpp"
#include "campaign/authoring/theatre/geography.hpp"
#include "campaign/authoring/theatre/objectives.hpp"
#include "campaign/authoring/theatre/players.hpp"
#include "campaign/authoring/theatre/story.hpp"
#include "campaign/rules/tour/start_and_end.hpp"

namespace vedette {
namespace {

Settings read_settings(const Yaml& theatre, Seed seed) {
  Settings settings{.name = theatre.name_or("name", "Campaign"),
                    .background = theatre.text_or("background"),
                    .seed = seed,
                    .start = usual_start,
                    .turn_days = theatre.whole_or("turn_days", 7, 1, 366),
                    .scoring = theatre.maybe<Scoring>("scoring").value_or(Scoring::scaled),
                    .fog = theatre.flag_or("fog", true),
                    .supply = theatre.flag_or("supply", true),
                    .recovery = theatre.flag_or("recovery", true),
                    .turn_months = theatre.whole_or("turn_months", 0, 1, 12),
                    .figure_cap = theatre.whole_or("figure_cap", 0, least_figure_cap, 1'000'000),
                    .couriers = theatre.flag_or("couriers", false)};
  if (settings.turn_months > 0 && theatre.find("turn_days") != nullptr)
    theatre["turn_months"].fail("give turn_days or turn_months, not both");
  if (const Yaml* start = theatre.find("start")) settings.start = start->through(parse_date);
  if (const Yaml* end = theatre.find("end")) {
    settings.end = end->through(parse_date);
    if (*settings.end <= settings.start)
      end->fail("the campaign must end after it starts, on {}", long_date(settings.start));
  }
  if (const Yaml* method = theatre.find("method")) settings.method = method->through(method_named).id;
  if (const Yaml* table = theatre.find("table")) settings.table = table->through(parse_table_size);
  Encounter agreed{.method = settings.method};
  for (const Yaml& option : theatre.entries_of("method_options"))
    option.through([&](const std::string& value) { agree_option(agreed, option.key(), value); });
  settings.options = agreed.options;
  if (const Yaml* scenery = theatre.find("scenery")) settings.scenery = read_scenery(*scenery);
  if (const Yaml* winter = theatre.find("winter")) {
    settings.winter = mapped(winter->items(), [](const Yaml& month) {
      if (month_named(month.text()) == 0) month.fail("expected a month, found \"{}\"", month.text());
      return month_named(month.text());
    });
  }
  return settings;
}

Side read_side(const Yaml& entry, Directory& sides, std::size_t place, const Rulebook& book) {
  const TourRules& rules = book.campaign.tours;
  const Named named = sides.enter(entry);
  Side side{.id = {named.id}, .name = named.name, .colour = side_colour(place), .names = "invented"};
  if (!entry.is_map()) return side;
  std::vector<std::string> keys{"id",          "name",     "role",      "colour", "automatic",  "successors", "player",
                                "temperament", "alliance", "transport", "names",  "objectives", "collection", "habit"};
  keys.insert(keys.end(), story_keys_of_a_side.begin(), story_keys_of_a_side.end());
  entry.allow_only(keys);
  side.role = entry.maybe<BattleSide>("role");
  side.automatic = entry.flag_or("automatic", false);
  side.successors = mapped(entry.items_of("successors"), read_commander);
  side.player = entry.name_or("player");
  side.temperament = entry.maybe<Temperament>("temperament").value_or(side.temperament);
  if (const Yaml* habit = entry.find("habit"))
    side.habit = habit->through([&](const std::string& name) { return book.battle.solo->habit_named(name).id; });
  side.alliance = entry.name_or("alliance");
  if (entry.find("transport") != nullptr) side.transport.clear();
  for (const Yaml& means : entry.items_of("transport")) side.transport.insert(means.as<Conveyance>());
  if (side.role == glory::colonial) side.names = "british";
  if (const Yaml* names = entry.find("names")) {
    const auto lists = mapped(rules.names, [](const auto& list) { return Named{list.first, list.first}; });
    side.names =
        names->through([&](const std::string& text) { return match_name(text, lists, "list of names called"); });
  }
  if (const Yaml* owned = entry.find("collection")) side.collection = read_collection(*owned);
  if (const Yaml* colour = entry.find("colour")) side.colour = read_colour(*colour);
  for (const Yaml& key : entry.entries()) {
    if (folded(key.key()) == "colour" && entry.find("colour") == nullptr)
      key.fail("put the colour in quotes, such as \"#b5352c\", because # starts a comment");
  }
  return side;
}

void read_sides(const Yaml& theatre, Directory& sides, World& world) {
  for (const Yaml& entry : theatre.items_of("sides")) {
    Side side = read_side(entry, sides, world.sides.size(), *world.rules);
    for (const Side& other : world.sides) {
      if (folded(other.alliance) == folded(side.alliance)) side.alliance = other.alliance;
    }
    world.sides.push_back(std::move(side));
  }
}

void read_tour(const Yaml& entry, const Directories& names, Change& change) {
  entry.allow_only({"garrison", "months", "district", "enemy"});
  PostGarrison posting{.army = {names.armies.id_of(entry["garrison"])}};
  if (const Yaml* months = entry.find("months")) posting.months = months->whole(1, 120);
  posting.district = read_places(entry.find("district"), names);
  Pool pool;
  if (const Yaml* enemy = entry.find("enemy")) {
    enemy->allow_only({"side", "name", "leader", "figures", "points"});
    pool = {.side = {names.sides.id_of(*enemy, "side")},
            .name = enemy->name_or("name"),
            .figures = enemy->whole_or("figures", 0, 1, 1'000'000)};
    pool.at_first = pool.figures;
    if (const Yaml* leader = enemy->find("leader")) pool.leader = read_commander(*leader);
    if (const Yaml* points = enemy->find("points")) pool.points = points->number(0.01, 1000);
  }
  entry["garrison"].through([&](const std::string& /*unused*/) { start_tour(change, posting, pool); });
}

// Before any work is spent on the map.
void require_within_limits(const Yaml& theatre) {
  const auto require = [](const Yaml& holder, const char* key, const Limit& limit) {
    if (const Yaml* list = holder.is_map() ? holder.find(key) : nullptr; list != nullptr && list->is_list())
      limit.require(list->items().size(), *list);
  };
  require(theatre, "regions", limits::regions);
  require(theatre, "sides", limits::sides);
  require(theatre, "armies", limits::armies);
  require(theatre, "labels", limits::vast_list.counting("labels"));
  for (const char* key : {"winter", "tours", "players", "commands"}) require(theatre, key, limits::list);
  for (const Yaml& side : theatre.items_of("sides")) {
    for (const char* key : {"successors", "objectives"}) require(side, key, limits::list);
  }
  std::size_t units = 0;
  for (const Yaml& army : theatre.items_of("armies")) {
    require(army, "leaders", limits::list);
    require(army, "units", limits::units);
    limits::all_units.require(units += army.items_of("units").size(), army);
  }
}

}  // namespace

World read_theatre(const Yaml& theatre, const Shipped& shipped_rules, Seed seed) {
  theatre.allow_only({"name",           "background",   "start",      "end",        "turn_days",   "turn_months",
                      "winter",         "glory_region", "method",     "table",      "scoring",     "fog",
                      "supply",         "recovery",     "figure_cap", "rules",      "coordinates", "outline",
                      "seas",           "labels",       "sides",      "regions",    "borders",     "special_borders",
                      "sea_lanes",      "rivers",       "roads",      "railroads",  "armies",      "tours",
                      "method_options", "scenery",      "origin",     "scan",       "landscape",   "players",
                      "commands",       "couriers",     "by_post",    "telegraphs", "story",       "events",
                      "sites",          "calendar"});
  require_within_limits(theatre);
  Change change{
      {.settings = read_settings(theatre, seed), .rules = Rulebook::read(shipped_rules, theatre.find("rules"))}};
  World& world = change.world;
  Directories names{{"side", theatre.items_of("sides")},
                    {"region", theatre["regions"].items()},
                    {"army", theatre.items_of("armies")}};
  read_sides(theatre, names.sides, world);
  read_geography(theatre, names.sides, names.regions, world);
  read_armies(theatre, names, world);
  for (std::size_t i = 0; i < world.sides.size(); ++i) {
    const Yaml& side = theatre["sides"].items()[i];
    if (side.is_map())
      world.sides[i].objectives =
          mapped(side.items_of("objectives"), [&](const Yaml& entry) { return read_objective(entry, names, world); });
  }
  read_story(theatre, names, world);
  for (const Yaml& entry : theatre.items_of("tours")) read_tour(entry, names, change);
  read_players(theatre, names, world);
  return opened(std::move(world));
}

}  // namespace vedette
