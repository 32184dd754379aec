#include "battle/model/landscape.hpp"

#include "base/text/prose.hpp"

namespace vedette {
namespace {

// Tags that make a piece another thing, to which its kind's local name does not apply.
constexpr std::array other_things{Tag::boulders, Tag::cornfield, Tag::brush,   Tag::dune,  Tag::scrub,  Tag::palms,
                                  Tag::well,     Tag::causeway,  Tag::orchard, Tag::bog,   Tag::debris, Tag::rampart,
                                  Tag::stable,   Tag::shed,      Tag::ferry,   Tag::track, Tag::spur};

std::string colour_or_none(const Yaml& entry, std::string_view key) {
  return entry.find(key) != nullptr ? read_colour(entry[key]) : "";
}

std::vector<std::string> words_in(const Yaml& entry, std::string_view key) {
  return mapped(entry.items_of(key), [](const Yaml& each) { return folded(each.text()); });
}

Surroundings read_surroundings(const Yaml& entry) {
  entry.allow_only({"column", "hills", "woods", "ground", "mountains"});
  return {entry.maybe<GloryRegion>("column"), entry.maybe<Hills>("hills"), entry.maybe<Woods>("woods"),
          entry.maybe<Ground>("ground"), entry.flag_or("mountains", false)};
}

BuildingStyle read_building_style(const Yaml& entry) {
  entry.allow_only({"label", "roof", "colours", "height", "length", "stilts"});
  const auto colours = mapped(entry["colours"].items(), read_colour);
  if (colours.size() != 2) entry["colours"].fail("expected two colours, of the roof and of the walls");
  return {entry.text_or("label", spaced(entry.key())),
          entry["roof"].as<Roof>(),
          colours[0],
          colours[1],
          entry.find("height") != nullptr ? entry["height"].number(0, 3) : 0.3,
          entry.find("length") != nullptr ? entry["length"].number(0.4, 2.5) : 1,
          entry.flag_or("stilts", false)};
}

PieceStyle read_piece_style(const Yaml& entry, const Landscape& landscape) {
  if (!entry.is_map()) return {.label = entry.text()};
  entry.allow_only(
      {"label", "form", "plants", "crops", "grouping", "chief", "buildings", "walls", "towers", "colour", "pen"});
  const auto known = mapped(landscape.buildings, [](const auto& each) { return Named{each.first, each.second.label}; });
  const auto building = [&](const Yaml& name) {
    return name.through([&](const std::string& text) { return match_name(text, known, "building called"); });
  };
  return {entry.text_or("label"),
          entry.maybe<HillForm>("form").value_or(HillForm::rounded),
          words_in(entry, "plants"),
          entry.maybe<Crops>("crops").value_or(Crops::furrows),
          entry.maybe<Grouping>("grouping").value_or(Grouping::street),
          entry.find("chief") != nullptr ? building(entry["chief"]) : "",
          mapped(entry.items_of("buildings"), building),
          entry.maybe<Walls>("walls").value_or(Walls::none),
          entry.maybe<Towers>("towers").value_or(Towers::none),
          colour_or_none(entry, "colour"),
          entry.flag_or("pen", false)};
}

void read_look_of_ground(const Yaml& ground, Landscape& landscape) {
  ground.allow_only({"cover", "colours", "spring", "summer", "autumn", "winter", "rock", "earth", "leaves", "plants"});
  landscape.cover = ground["cover"].as<Cover>();
  for (const std::string& season : all_words<Season>()) {
    const Yaml& tints = ground[ground.find(season) != nullptr ? season : "colours"];
    if (tints.items().size() != 3) tints.fail("expected three colours");
    landscape.colours[*find_word<Season>(season)] = mapped(tints.items(), read_colour);
  }
  landscape.rock = read_colour(ground["rock"]);
  landscape.earth = read_colour(ground["earth"]);
  landscape.leaves = read_colour(ground["leaves"]);
  landscape.plants = words_in(ground, "plants");
}

Landscape read_landscape(const Yaml& file) {
  file.allow_only({"name", "scene", "column", "fantasy", "suits", "villages", "bridges", "made_roads", "dry_beds",
                   "arid", "passes", "in_snow", "ground", "foot", "habit", "buildings", "pieces"});
  Landscape landscape{.id = folded(file.key()),
                      .name = file["name"].name(),
                      .scene = trimmed(file.text_or("scene")),
                      .column = file["column"].as<GloryRegion>(),
                      .fantasy = file.flag_or("fantasy", false),
                      .suits = mapped(file.items_of("suits"), read_surroundings),
                      .villages = file["villages"].whole(0, 12),
                      .bridges = file.flag_or("bridges", false),
                      .made_roads = file.flag_or("made_roads", false),
                      .dry_beds = file.flag_or("dry_beds", false),
                      .arid = file.flag_or("arid", false),
                      .passes = file.flag_or("passes", false)};
  landscape.in_snow = folded(file.text_or("in_snow"));
  read_look_of_ground(file["ground"], landscape);
  landscape.habit = folded(file.text_or("habit"));
  for (const BattleSide side : both_sides) landscape.foot[side] = folded(file["foot"][word(side)].text());
  for (const Yaml& entry : file["buildings"].entries())
    landscape.buildings[folded(entry.key())] = read_building_style(entry);
  for (const Yaml& entry : file["pieces"].entries())
    landscape.pieces[folded(entry.key())] = read_piece_style(entry, landscape);
  // Every other place is built of the village's houses, unless it says otherwise.
  if (landscape.style_of({.kind = Kind::village}).buildings.empty())
    file["pieces"].fail("say what buildings a village has");
  return landscape;
}

// Null if it has none but its kind's.
const PieceStyle* special_style(const Landscape& landscape, const Feature& piece) {
  const auto& styles = landscape.pieces;
  if (const auto own = styles.find(piece.like); own != styles.end()) return &own->second;
  for (auto tag = piece.tags.rbegin(); tag != piece.tags.rend(); ++tag) {
    if (const auto found = styles.find(word(*tag) + "-" + word(piece.kind)); found != styles.end())
      return &found->second;
  }
  return nullptr;
}

// How many conditions it has, or nothing if one of them fails.
std::optional<int> conditions_met(const Surroundings& wanted, const Surroundings& here) {
  const auto holds = [](const auto& want, const auto& have) { return !want || want == have; };
  if (!holds(wanted.column, here.column) || !holds(wanted.hills, here.hills) || !holds(wanted.woods, here.woods) ||
      !holds(wanted.ground, here.ground) || (wanted.mountains && !here.mountains))
    return std::nullopt;
  return static_cast<int>(
      std::ranges::count(std::array{wanted.column.has_value(), wanted.hills.has_value(), wanted.woods.has_value(),
                                    wanted.ground.has_value(), wanted.mountains},
                         true));
}

}  // namespace

const PieceStyle& Landscape::style_of(const Feature& piece) const {
  static const PieceStyle plain;
  if (const PieceStyle* special = special_style(*this, piece)) return *special;
  const auto found = pieces.find(word(piece.kind));
  return found != pieces.end() ? found->second : plain;
}

const BuildingStyle& Landscape::building_of(const Feature& whole, int place) const {
  const PieceStyle& style = style_of(whole);
  if (place == 0 && !style.chief_building.empty()) return buildings.at(style.chief_building);
  const auto& sorts = style.buildings.empty() ? style_of({.kind = Kind::village}).buildings : style.buildings;
  return buildings.at(sorts.at(static_cast<std::size_t>(place) % sorts.size()));
}

std::string Landscape::label_of(const Feature& piece) const {
  const bool is_another_thing =
      std::ranges::find_first_of(other_things, piece.tags) != other_things.end() || piece.kind == Kind::island;
  const std::string& local = style_of(piece).label;
  if (!local.empty() && (!is_another_thing || special_style(*this, piece) != nullptr)) return local;
  Feature whole = piece;
  whole.tags.erase(Tag::destroyed);
  return whole.description();
}

Landscapes Landscapes::read(const Yaml& files) { return {mapped(files.entries(), read_landscape)}; }

std::vector<Named> Landscapes::names() const {
  return mapped(all, [](const Landscape& each) { return Named{each.id, each.name}; });
}

const Landscape& Landscapes::named(std::string_view name) const { return of(match_name(name, names(), "landscape")); }

const Landscape& Landscapes::of(const std::string& id, const Surroundings& here, bool fantasy) const {
  if (const Landscape* own = find_by(all, &Landscape::id, id)) return *own;
  return *std::ranges::max_element(all, {}, [&](const Landscape& each) {
    std::optional<int> best;
    for (const Surroundings& wanted : each.suits) best = std::max(best, conditions_met(wanted, here));
    return std::tuple(best && (fantasy || !each.fantasy), each.fantasy == fantasy, best);
  });
}

}  // namespace vedette
