// What can be edited of regions, their landmarks, borders, routes, seas, labels and the scan.
#include "base/geometry/lines.hpp"
#include "campaign/authoring/editing/properties.hpp"
#include "campaign/authoring/shapes/borders.hpp"
#include "campaign/rules/contact/encounters.hpp"

namespace vedette::editing {
namespace {

void require_fort_can_go(const World& world, const Region& region) {
  if (world.state_of(region.id).besieged) refuse("the fort at {} is besieged, so it stays", region.name);
  for (const Tour& tour : world.tours) {
    if (tour.fort == region.id && !tour.ended) refuse("tour {} is serving in the fort at {}", tour.id, region.name);
  }
}

void describe_country(Form& form, const World& world, Region& region) {
  form.one_of("hills", "Hills", region.hills, "Rolled at its first battle");
  form.one_of("woods", "Woods", region.woods, "Rolled at its first battle");
  form.one_of("ground", "Ground", region.ground);
  if (form.flag("mountains", "Mountains", region.mountains) && region.mountains) region.hills = Hills::high;
  std::optional<Compass> coast;
  if (region.coast) coast = nearest_point(*region.coast);
  if (form.one_of("coast", "Sea on the table", coast, "None"))
    region.coast = coast ? std::optional(45.0 * static_cast<int>(*coast)) : std::nullopt;
  std::string column = word(region.glory_region);
  form.choice("glory_region", "Climate", column, mapped(world.rules->battle.glory->regions, [](const auto& each) {
                return Named{word(each.first), each.second.name};
              }));
  region.glory_region = *find_word<GloryRegion>(column);
  const Region unnamed{.hills = region.hills,
                       .woods = region.woods,
                       .ground = region.ground,
                       .mountains = region.mountains,
                       .glory_region = region.glory_region};
  form.choice("landscape", "Landscape", region.landscape, world.rules->battle.landscapes->names(),
              "To suit: " + landscape_of(world.settings, *world.rules, unnamed).name);
  // What is like a piece of another landscape is now only of its kind.
  const Landscape& landscape = landscape_of(world.settings, *world.rules, region);
  for (Landmark& each : region.landmarks) {
    if (!landscape.pieces.contains(each.like)) each.like.clear();
  }
}

// A choice among the points of the compass, which also takes a bearing.
void describe_direction(Form& form, Property shown, const Named& none, std::optional<double>& bearing) {
  shown.value = bearing ? bearing_text(*bearing) : none.id;
  shown.sort = Property::Sort::choice;
  shown.choices = {none};
  for (const std::string& point : all_words<Compass>()) shown.choices.push_back({point, titled(point)});
  if (find_by(shown.choices, &Named::id, shown.value) == nullptr)
    shown.choices.push_back({shown.value, capitalised(shown.value)});
  form.field(std::move(shown),
             [&](const std::string& typed) { bearing = folded(typed) == none.id ? std::nullopt : parse_lies(typed); });
}

void describe_landmark(Form& form, const World& world, Region& region, std::size_t place) {
  Landmark& landmark = region.landmarks.at(place);
  form.name("name", "Name", landmark.name);
  std::string kind = word(landmark.kind);
  form.choice("kind", "Kind", kind, landmark_kinds());
  landmark.kind = *find_word<Kind>(kind);
  describe_direction(form, {"lies", "Lies"}, {"centre", "In the centre"}, landmark.lies);
  const auto describe_length = [&](const char* key, const char* label, double& inches) {
    form.field({key, label, inches > 0 ? figure(inches) : "", "Empty for the usual"}, [&](const std::string& typed) {
      inches = trimmed(typed).empty() || parse_number(typed) == 0 ? 0 : parse_length(typed);
    });
  };
  describe_length("size", landmark.is_water() ? "Inches wide" : "Inches long", landmark.size);
  describe_length("breadth", "Inches broad", landmark.breadth);
  form.whole("out", "Percent of the way out", landmark.out, 1, Landmark::at_the_edge,
             "At 100, a hill runs off the table");
  describe_direction(form, {"runs", "Runs"}, {"across", "Across that direction"}, landmark.runs);
  const Landscape& landscape = landscape_of(world.settings, *world.rules, region);
  form.choice("like", "Looks like", landmark.like,
              mapped(landscape.pieces, [](const auto& each) { return Named{each.first, titled(each.first)}; }),
              "Its kind");
  const auto set_tags = [&](const std::vector<std::string>& words) {
    const auto tags = mapped(words, parse_landmark_tag);
    landmark.tags = {tags.begin(), tags.end()};
  };
  form.list("tags", "Tags", mapped(landmark.tags, word<Tag>), set_tags, "Such as steep, or dry");
  form.list(
      "buildings", "Buildings", landmark.buildings,
      [&](const std::vector<std::string>& names) { landmark.buildings = mapped(names, checked_name); }, "Their names");
  form.flag("on_road", "The road goes over it", landmark.on_road);

  if (!form.has_values()) return;
  auto others = region.landmarks;
  others.erase(others.begin() + static_cast<std::ptrdiff_t>(place));
  require_to_fit(landmark, others, campaign_table(world.settings, world.rules->battle),
                 has_a_river(world.map->survey(), region.id));
}

void describe_region(Form& form, World& world, Region& region) {
  RegionState& state = world.state_of(region.id);
  const std::string name = region.name;
  if (form.name("name", "Name", region.name) && region.city == name) region.city = region.name;
  const bool held_by_its_own = state.owner == region.home;
  if (form.choice("home", "Home of", region.home.text, names_of(world.sides), "Nobody") && held_by_its_own &&
      !has_begun(world))
    state.owner = region.home;
  form.choice("owner", "Held by", state.owner.text, names_of(world.sides), "Nobody");
  form.field({"city", "City", region.city, "None"}, [&](const std::string& typed) {
    region.city = folded(typed) == "true" ? (region.city.empty() ? region.name : region.city) : checked_name(typed);
    if (folded(typed) == "false") region.city.clear();
  });
  if (const bool had_one = region.fort; form.flag("fort", "Fort", region.fort) && had_one && !region.fort)
    require_fort_can_go(world, region);
  form.flag("port", "Port", region.port);
  form.flag("depot", "Depot", region.depot);
  describe_country(form, world, region);
  form.whole("stability", "Stability", state.stability, 0, most_stability);
  int weeks = region.fort ? region.provisions / 7 : 0;
  if (region.fort) form.whole("provisions", "Weeks of provisions", weeks, 0, 1000, "0 for the usual");
  region.provisions = 7 * weeks;
}

void describe_border(Form& form, const Map& map, Border& border) {
  form.flag("closed", "Closed", border.closed);
  form.number("length", "Kilometres", border.length, 0.01, 100'000);
  if (form.optional_name("river", "River crossed", border.river) && border.crossing == Crossing::none &&
      !border.river.empty())
    border.crossing = Crossing::ford;
  form.flag("telegraph", "A telegraph runs over it", border.telegraph);
  form.one_of("crossing", "Crossing", border.crossing);
  if (!form.flag("sea_lane", "Only by sea", border.sea_lane) || !border.sea_lane) return;
  for (const RegionId& end : {border.a, border.b}) {
    if (!map.region(end).port) refuse("a sea lane joins two ports, and {} is not one", map.region(end).name);
  }
  const auto goes_over = [&](const Route& route) { return runs_between(route, border.a, border.b); };
  if (std::ranges::any_of(map.survey().routes, goes_over)) refuse("a road or a river runs over that border");
}

void describe_route(Form& form, Route& route) {
  form.optional_name("name", "Name", route.name);
  if (form.number("table_width", "Inches wide on the table", route.table_width, 0, 8, "0 for the usual") &&
      route.table_width > 0)
    route.table_width = std::max(route.table_width, 0.5);
  bool reversed = false;
  if (route.kind == Kind::river) form.flag("reverse", "Turn its flow round", reversed);
  if (!reversed) return;
  std::ranges::reverse(route.through);
  std::ranges::reverse(route.course);
}

void describe_scan(Form& form, Scan& scan) {
  form.flag("in_play", "Shown outside the editor", scan.in_play);
  Point middle = scan.ground.centre();
  double width = scan.ground.width();
  const bool resized = form.number("width", "Kilometres wide", width, 1, 100'000);
  const bool east = form.number("x", "Its middle, km east", middle.x, -500'000, 500'000);
  if (!form.number("y", "Its middle, km north", middle.y, -500'000, 500'000) && !east && !resized) return;
  const Point half = Point{width, width * scan.ground.height() / scan.ground.width()} * 0.5;
  scan.ground = bounds(tidied({middle - half, middle + half}, 2, "a scan"));
}

}  // namespace

void describe_on_the_map(Form& form, World& world, EditedSurvey& edited, const Thing& thing) {
  const Map& map = *world.map;
  // On a copy, so that only a real change costs a copy of the whole map.
  const auto edit = [&]<class Item>(std::vector<Item> Survey::* list, std::size_t place, const auto& walk) {
    Item item = (map.survey().*list).at(place);
    walk(item);
    if (item != (map.survey().*list)[place]) (edited.survey().*list)[place] = item;
    return item;
  };
  if (thing.subject == Subject::region) {
    const Region region =
        edit(&Survey::regions, map.index_of({thing.id}), [&](Region& each) { describe_region(form, world, each); });
    if (region.port || !map.region(region.id).port) return;
    std::erase_if(edited.survey().borders, [&](const Border& border) {
      return border.sea_lane && (border.a == region.id || border.b == region.id);
    });
  } else if (thing.subject == Subject::landmark) {
    edit(&Survey::regions, map.index_of({thing.id}),
         [&](Region& each) { describe_landmark(form, world, each, place_of(thing.part)); });
  } else if (thing.subject == Subject::border) {
    edit(&Survey::borders, border_of(map, thing) - map.survey().borders.data(),
         [&](Border& border) { describe_border(form, map, border); });
  } else if (thing.subject == Subject::route) {
    edit(&Survey::routes, place_of(thing.id), [&](Route& route) { describe_route(form, route); });
  } else if (thing.subject == Subject::sea) {
    edit(&Survey::seas, place_of(thing.id), [&](Sea& sea) { form.optional_name("name", "Name", sea.name); });
  } else if (thing.subject == Subject::label) {
    edit(&Survey::labels, place_of(thing.id), [&](MapLabel& label) {
      form.name("text", "Text", label.text);
      if (form.number("angle", "Degrees turned", label.angle, -90, 90)) label.angle = std::round(label.angle);
    });
  } else {
    Scan scan = *map.survey().scan;
    describe_scan(form, scan);
    if (scan != map.survey().scan) edited.survey().scan = scan;
  }
}

}  // namespace vedette::editing
