#include "ui/draw/map/map_picture.hpp"

#include "base/geometry/lines.hpp"
#include "base/per_thread.hpp"
#include "base/pictures/image.hpp"
#include "base/text/prose.hpp"
#include "campaign/authoring/shapes/borders.hpp"
#include "ui/draw/map/map_ground.hpp"
#include "ui/draw/map/map_relief.hpp"
#include "ui/draw/map/map_routes.hpp"
#include "ui/draw/map/map_signs.hpp"
#include "ui/draw/signs.hpp"

namespace vedette {
namespace {

// With more regions than this in sight, only cities and forts are marked.
constexpr std::size_t most_places_marked = 400;
constexpr double longest_leader = 30;
// Where regions are narrower than this on the page, a name for each would bury the land.
constexpr double narrowest_region_named = 36;
constexpr double gap_between_chief_places = 48;
constexpr double opacity_over_a_scan = 0.55;

int rank_of(const Region& region) { return (region.city.empty() ? 0 : 2) + (region.fort ? 1 : 0); }

Box place_box(const View& view, const Region& region, const Lens& lens) {
  const double side = view.state_of(region.id).besieged ? 21 : (region.fort ? 10 : (region.city.empty() ? 4 : 7));
  return box_round(lens.to_page(region.at), {side, side});
}

// Those that stand well apart: first the places that have an army, and then the rest in their order.
std::vector<const Region*> chief_places(std::vector<const Region*> places, const View& view, const Lens& lens) {
  std::set<RegionId> occupied;
  for (const ArmyView& army : view.armies) occupied.insert(army.region);
  std::ranges::stable_partition(places, [&](const Region* region) { return occupied.contains(region->id); });
  std::vector<const Region*> chiefs;
  for (const Region* region : places) {
    const auto is_near = [&](const Region* chief) {
      return distance(chief->at, region->at) * lens.scale < gap_between_chief_places;
    };
    if (std::ranges::none_of(chiefs, is_near)) chiefs.push_back(region);
  }
  return chiefs;
}

Colour colour_of(const View& view, const Army& army) { return Colour::of_side(view.side(army.side)->colour); }

struct ScaleBar {
  Box box;
  double km = 0;
};

ScaleBar scale_bar_for(const Lens& lens) {
  const double most = 130 / lens.scale;
  const double power = std::pow(10, std::floor(std::log10(most)));
  const double km = power * (most >= 5 * power ? 5 : (most >= 2 * power ? 2 : 1));
  const Point corner{lens.frame.low.x + 18, lens.frame.high.y - 20};
  return {{corner, corner + Point{km * lens.scale, 4}}, km};
}

void draw_scale_bar(Canvas& canvas, const ScaleBar& bar) {
  const Box& box = bar.box;
  for (int part = 0; part < 4; ++part) {
    const double left = box.low.x + (box.width() * part / 4);
    canvas.shape(Box{{left, box.low.y}, {left + (box.width() / 4), box.high.y}}.corners(),
                 part % 2 == 0 ? palette::ink : palette::paper, {palette::ink, 0.6});
  }
  canvas.label("0", {10}, box.low - Point{0, 8}, 0, palette::paper.faded(0.7));
  canvas.label(figure(bar.km) + " km", {10}, {box.high.x, box.low.y - 8}, 0, palette::paper.faded(0.7));
}

void name_countries(Lettering& lettering, const Map& map, const Lens& lens) {
  for (const MapLabel& label : map.survey().labels) {
    const auto holds_it = [&](const Sea& sea) { return encloses(sea.shape, label.at); };
    const bool at_sea = std::ranges::any_of(map.survey().seas, holds_it);
    const Font font{.size = 15,
                    .colour = (at_sea ? palette::water_ink : palette::relief.darker(0.2)).faded(0.85),
                    .italic = true,
                    .spacing = 3};
    for (const Point shift :
         {Point{}, Point{0, -12}, Point{0, 12}, Point{-20, 0}, Point{20, 0}, Point{0, -24}, Point{0, 24}}) {
      if (lettering.write_at(label.text, font, lens.to_page(label.at) + shift, -label.angle * pi / 180)) break;
    }
  }
}

Point army_position(const Map& map, const ArmyView& army, const Lens& lens) {
  const Point here = map.region(army.region).at;
  if (army.orders.route.empty()) return lens.to_page(here);
  return lens.to_page(between(here, map.region(army.orders.route.front()).at, army.progress));
}

// Gives the longest way from an army to its counter.
double place_counters(MapLayout& layout, Lettering& lettering, const View& view, const Lens& lens) {
  layout.counters.clear();
  double longest = 0;
  for (const ArmyView& army : view.armies) {
    const Point at = army_position(*view.map, army, lens);
    if (!lens.frame.holds(at)) continue;
    // An army is never left off the map: where there is no room at all, counters overlap.
    const Box box = lettering.room_near(at, counter_size, 110).value_or(box_round(at, counter_size));
    layout.counters.emplace_back(army.id, box);
    longest = std::max(longest, distance(at, box.nearest(at)));
  }
  return longest;
}

void draw_armies(Canvas& canvas, const MapLayout& layout, const View& view, const Lens& lens) {
  for (const auto& [id, box] : layout.counters) {
    const ArmyView& army = *view.army(id);
    const Point at = army_position(*view.map, army, lens);
    canvas.line({at, box.nearest(at)}, {colour_of(view, army).darker(0.3), 1.2});
    if (army.progress > 0) canvas.disc(at, 2.4, colour_of(view, army), {palette::paper, 0.8});
  }
  for (const auto& [id, box] : layout.counters) {
    const ArmyView& army = *view.army(id);
    const Certainty certainty =
        !army.seen ? Certainty::known : (army.in_sight ? Certainty::estimated : Certainty::remembered);
    draw_counter(canvas, box, livery_of(view, army.side), sign_of(view, army), army.figures(), certainty);
    if (army.days_cut_off > 0) draw_hunger_mark(canvas, {box.high.x, box.low.y});
  }
}

// An enemy in sight needs no name, and an old sighting needs its date.
void name_armies(Lettering& lettering, const MapLayout& layout, const View& view, bool dates_only) {
  for (const auto& [id, box] : layout.counters) {
    const ArmyView& army = *view.army(id);
    if (army.seen ? army.in_sight : dates_only) continue;
    lettering.write_beside(army.seen ? "seen " + view.day(*army.seen) : army.name,
                           {.size = 10,
                            .colour = colour_of(view, army).darker(0.3),
                            .bold = !army.seen,
                            .italic = army.seen.has_value(),
                            .sans = true},
                           box);
  }
}

std::vector<std::pair<Point, Livery>> place_objectives(Lettering& lettering, const View& view, const Lens& lens) {
  std::vector<std::pair<Point, Livery>> stars;
  for (const SideView& side : view.sides) {
    std::set<RegionId> places;
    for (const Objective& objective : side.objectives) {
      if (!objective.is_settled() && objective.is_public())
        places.insert(objective.places.begin(), objective.places.end());
    }
    for (const RegionId& place : places) {
      if (const auto room = lettering.room_near(lens.to_page(view.map->region(place).at), {9, 9}, 24))
        stars.emplace_back(room->centre(), livery_of(view, side.id));
    }
  }
  return stars;
}

// With whether each is a lair.
std::vector<std::pair<Point, bool>> place_sites(Lettering& lettering, const View& view, const Lens& lens) {
  std::vector<std::pair<Point, bool>> signs;
  for (const QuestSite& site : view.sites) {
    if (const auto room = lettering.room_near(lens.to_page(view.map->region(site.region).at), {13, 11}, 26))
      signs.emplace_back(room->centre(), site.kind == SiteKind::lair);
  }
  return signs;
}

std::string place_name(const View& view, const Region& region, const MapStyle& style) {
  const RegionState& state = view.state_of(region.id);
  return style.overlay == Overlay::stability && state.owner && view.stability_of(state)
             ? fmt::format("{} {}", region.name, state.stability)
             : region.name;
}

// The last one is kept, as it is slow to decode and is wanted again at every redraw.
const Image& pixels_of(const Scan& scan) {
  static const PerThread<std::pair<std::shared_ptr<const std::string>, std::optional<Image>>> last;
  auto& [source, image] = last.own();
  if (source != scan.image) {
    image = Image(*scan.image, "the scanned map");
    source = scan.image;
  }
  return *image;
}

// Over a scan, the usual faint borders would be lost among its own lines.
void outline_regions(Canvas& canvas, const Map& map, const Lens& lens, const std::vector<int>& in_sight) {
  for (const int region : in_sight) {
    canvas.outlines(mapped(map.regions()[region].shape, [&](const Points& ring) { return lens.to_page(ring); }),
                    {palette::ink.faded(0.5), 1});
  }
}

}  // namespace

void outline_region(Canvas& canvas, const Region& region, const Lens& lens, double strength) {
  const auto rings = mapped(region.shape, [&](const Points& ring) { return lens.to_page(ring); });
  canvas.fill_rings(rings, palette::chosen.faded(0.16 * strength));
  canvas.outlines(rings, {palette::chosen.darker(0.2).faded(strength), 2.2});
}

Points march_line(const Map& map, const Army& army, const std::vector<RegionId>& route, const Lens& lens) {
  Points stops{map.region(army.region).at};
  for (const RegionId& region : route) stops.push_back(map.region(region).at);
  // Only the corners are rounded, so that it plainly goes by each place.
  Points line =
      resampled(smoothed_line(resampled(mapped(stops, [&](Point stop) { return lens.to_page(stop); }), 14), 2), 2);
  // It stops short, so that its head does not hide the place.
  if (line.size() > 8) line.resize(line.size() - 3);
  return line;
}

bool names_only_chief_places(const Map& map, const Lens& lens) {
  return !map.regions().empty() && usual_breadth(map.regions()) * lens.scale < narrowest_region_named;
}

namespace {

bool shows_its_scan(const Map& map, const MapStyle& style) {
  return map.survey().scan && (map.survey().scan->in_play || style.in_editor);
}

// All that lies over the land and the sea.
MapLayout draw_signs_and_names(Canvas& canvas, const View& view, const Lens& lens, const MapStyle& style,
                               const std::vector<int>& in_sight, Basemap* shared) {
  const Map& map = *view.map;
  const bool crowded = in_sight.size() > most_places_marked;
  auto places = mapped(in_sight, [&](int index) { return &map.regions()[index]; });
  std::erase_if(places, [&](const Region* region) { return crowded && rank_of(*region) == 0; });
  std::ranges::stable_sort(places, std::greater{}, [](const Region* region) { return rank_of(*region); });
  places.resize(std::min(places.size(), most_places_marked));
  const bool small_scale = names_only_chief_places(map, lens);
  const auto named = small_scale ? chief_places(places, view, lens) : places;

  // Room is given out in order of need: signs, contacts, cities' names, objectives, and then the rest.
  Lettering lettering(canvas, lens.frame, palette::paper.faded(0.72));
  const ScaleBar scale_bar = scale_bar_for(lens);
  const Point compass{lens.frame.high.x - 34, lens.frame.low.y + 42};
  lettering.reserve(scale_bar.box.grown(17));
  lettering.reserve(box_round(compass, {34, 62}));
  for (const Region* region : places) lettering.reserve(place_box(view, *region, lens));
  const MapRoutes routes(map, lens, in_sight);
  std::vector<std::pair<Points, Colour>> marches;
  for (const ArmyView& army : view.armies) {
    if (!army.orders.route.empty())
      marches.emplace_back(march_line(map, army, army.orders.route, lens), colour_of(view, army));
  }
  if (!crowded) {
    routes.keep_off(lettering);
    for (const auto& [line, colour] : marches) lettering.shun(line, 3);
  }
  MapLayout layout;
  for (const BattleSummary& battle : view.waiting()) {
    const Point at = lens.to_page(map.region(battle.region).at);
    if (!lens.frame.holds(at)) continue;
    layout.contacts.emplace_back(battle.id, box_round(at, {21, 21}));
    lettering.reserve(layout.contacts.back().second);
  }
  const auto name_places = [&](bool cities) {
    for (const Region* region : named) {
      if (region->city.empty() == cities) continue;
      const Font font{.size = cities ? 12.5 : 11, .bold = cities};
      const Box box = place_box(view, *region, lens);
      const std::string name = place_name(view, *region, style);
      if (!lettering.write_beside(name, font, box))
        lettering.write_beside(name, font, box_round(box.centre(), {22, 22}));
    }
  };
  name_places(true);
  const auto objectives = place_objectives(lettering, view, lens);
  const auto sites = place_sites(lettering, view, lens);
  // A counter that stands far from its place misleads, which a missing name does not. So the names of lesser places go
  // first only where they leave every counter close by.
  const Lettering::Mark unnamed = lettering.mark();
  if (!crowded) name_places(false);
  if (place_counters(layout, lettering, view, lens) > longest_leader && !crowded) {
    lettering.go_back_to(unnamed);
    place_counters(layout, lettering, view, lens);
    name_places(false);
  }
  if (!crowded) name_armies(lettering, layout, view, small_scale);
  std::map<RegionId, Box> old_fields;
  for (const BattleSummary& battle : view.battles) {
    if (battle.state != BattleState::done || old_fields.contains(battle.region)) continue;
    if (const auto room = lettering.room_near(lens.to_page(map.region(battle.region).at), {11, 11}, 22))
      old_fields.emplace(battle.region, *room);
  }
  name_countries(lettering, map, lens);
  routes.name_rivers(lettering);

  const auto draw_its_relief = [&] { draw_relief(canvas, map, lens, in_sight, lettering); };
  if (shows_its_scan(map, style)) {
    canvas.faded(opacity_over_a_scan, draw_its_relief);
    outline_regions(canvas, map, lens, in_sight);
  } else {
    draw_its_relief();
  }
  Basemap::draw(shared, Basemap::Part::routes, canvas, lens.frame, [&](Canvas& own) { routes.draw(own); });
  for (const auto& [line, colour] : marches) draw_arrow(canvas, line, {colour, crowded ? 1 : 2.4, {5, 5}});
  draw_armies(canvas, layout, view, lens);
  for (const Region* region : places) {
    if (view.state_of(region->id).besieged) draw_siege_lines(canvas, lens.to_page(region->at));
    draw_place(canvas, lens.to_page(region->at), !region->city.empty(), region->fort);
  }
  for (const auto& [at, livery] : objectives) draw_objective(canvas, at, livery);
  for (const auto& [at, is_a_lair] : sites) draw_site(canvas, at, is_a_lair);
  for (const auto& [region, box] : old_fields) draw_crossed_swords(canvas, box.centre(), 8, true);
  for (const auto& [id, box] : layout.contacts) draw_crossed_swords(canvas, box.centre(), 10, false);
  lettering.draw();
  draw_scale_bar(canvas, scale_bar);
  draw_north_arrow(canvas, compass, 24, 0);
  layout.labels = lettering.labels();
  return layout;
}

}  // namespace

MapLayout draw_map(Canvas& canvas, const View& view, const Lens& lens, const MapStyle& style, Basemap* shared) {
  const Map& map = *view.map;
  const auto in_sight = regions_in_sight(map, lens);
  if (shared != nullptr) shared->turn_to(view.map, lens);
  const Image* scan = shows_its_scan(map, style) ? &pixels_of(*map.survey().scan) : nullptr;
  const auto tints = overlay_tints(view, style);
  const auto draw_ground = [&](Canvas& ground) {
    ground.fill(lens.frame, palette::beyond);
    const auto draw_land = [&] { draw_land_and_sea(ground, view, lens, in_sight, tints, scan != nullptr, shared); };
    if (scan == nullptr) return draw_land();
    ground.picture(*scan, lens.to_page(map.survey().scan->ground));
    ground.faded(opacity_over_a_scan, draw_land);
  };
  MapLayout layout;
  canvas.clipped(lens.frame, [&] {
    canvas.in_two_layers(draw_ground,
                         [&] { layout = draw_signs_and_names(canvas, view, lens, style, in_sight, shared); });
  });
  return layout;
}

}  // namespace vedette
