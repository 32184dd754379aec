// What can be edited of regions, borders, routes, seas, labels and the scan.
#include "base/geometry/lines.hpp"
#include "campaign/authoring/editing/properties.hpp"
#include "campaign/authoring/shapes/borders.hpp"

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
  if (region.coast) coast = static_cast<Compass>(std::lround(*region.coast / 45) % 8);
  if (form.one_of("coast", "Sea on the table", coast, "None"))
    region.coast = coast ? std::optional(45.0 * static_cast<int>(*coast)) : std::nullopt;
  std::string column = word(region.glory_region);
  form.choice("glory_region", "Climate", column, mapped(world.rules->battle.glory->regions, [](const auto& each) {
                return Named{word(each.first), each.second.name};
              }));
  region.glory_region = *find_word<GloryRegion>(column);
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
