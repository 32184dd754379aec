#include "ui/papers/online_table.hpp"

#include "base/geometry/lines.hpp"
#include "base/system/file_names.hpp"
#include "base/text/yaml_scalars.hpp"
#include "ui/draw/output.hpp"
#include "ui/draw/table/scenery.hpp"
#include "ui/reports/json_values.hpp"

namespace vedette {
namespace {

constexpr int most_online_pixels = 16'000;  // a side: Foundry's importer wants no more

// The grid of a Universal VTT has squares of an inch, and the picture must cover whole ones.
Point whole_squares(const Table& table) { return {std::ceil(table.width - 1e-6), std::ceil(table.depth - 1e-6)}; }

// Walls are drawn a little inside their piece, and the blocker should lie on them.
double share_within_walls(const Feature& feature) {
  if (feature.is(Tag::castle)) return 0.76;
  return feature.kind == Kind::fort ? 0.9 : 1;
}

bool blocks_sight(const Feature& feature) {
  if (feature.is(Tag::destroyed) || feature.is(Tag::whole_board) || feature.is(Tag::rampart)) return false;
  constexpr std::array solid{Kind::building, Kind::wall, Kind::hedge, Kind::fort, Kind::stronghold};
  return has(solid, feature.kind) || feature.is(Tag::castle) || feature.is(Tag::heavy);
}

std::string bare_table_png(const Battlefield& field, TableFormat format, int pixels_per_inch) {
  const Table& table = field.table;
  const Point size = online_table_pixels(table, format, pixels_per_inch);
  const Box cloth{{}, Point{table.width, table.depth} * pixels_per_inch};
  return as_png(size, 1, [&](Canvas& canvas) {
    canvas.fill(Box{{}, size}, ground_colour(field));
    canvas.clipped(cloth,
                   [&] { canvas.through(Lens::fitting(table.box(), cloth), [&] { draw_scenery(canvas, field); }); });
  });
}

std::string universal_vtt(const Battlefield& field, int pixels_per_inch) {
  const auto pair = [](Point at) { return Json{{"x", json_number(at.x)}, {"y", json_number(at.y)}}; };
  const auto from_the_top = [&](Point at) { return pair({at.x, field.table.depth - at.y}); };
  const auto walls = mapped(sight_blockers(field), [&](const Points& line) { return mapped(line, from_the_top); });
  // Foundry's importer needs the empty lists too, and in its usual mode reads no `objects_line_of_sight`.
  return one_line({{"format", 0.3},
                   {"resolution",
                    {{"map_origin", pair({})},
                     {"map_size", pair(whole_squares(field.table))},
                     {"pixels_per_grid", pixels_per_inch}}},
                   {"line_of_sight", walls},
                   {"objects_line_of_sight", Json::array()},
                   {"portals", Json::array()},
                   {"lights", Json::array()},
                   {"environment", {{"baked_lighting", true}, {"ambient_light", "ffffffff"}}},
                   {"image", to_base64(bare_table_png(field, TableFormat::universal_vtt, pixels_per_inch))}});
}

}  // namespace

int most_pixels_per_inch(const Table& table) {
  const Point squares = whole_squares(table);
  return most_online_pixels / static_cast<int>(std::max(squares.x, squares.y));
}

int usual_pixels_per_inch(const Table& table) { return std::min(100, most_pixels_per_inch(table)); }

Point online_table_pixels(const Table& table, TableFormat format, int pixels_per_inch) {
  const auto size_at = [&](int density) {
    const Point size = (format == TableFormat::png ? Point{table.width, table.depth} : whole_squares(table)) * density;
    return Point{std::round(size.x), std::round(size.y)};
  };
  const int most = most_pixels_per_inch(table);
  if (pixels_per_inch < least_pixels_per_inch || pixels_per_inch > most)
    refuse(
        "this table cannot be made at {} pixels to the inch; the least is {}, and the most is {}, which gives {} × "
        "{} pixels",
        pixels_per_inch, least_pixels_per_inch, most, size_at(most).x, size_at(most).y);
  return size_at(pixels_per_inch);
}

std::vector<Points> sight_blockers(const Battlefield& field) {
  constexpr double tolerance = 0.1;  // inches: every corner that is kept is one more wall for the tabletop to trace
  std::vector<Points> lines;
  for (const Feature* feature : field.all(blocks_sight)) {
    if (feature->is_line()) {
      std::ranges::move(feature->shape().within(field.table.box()).simplified(tolerance).all_lines(),
                        std::back_inserter(lines));
      continue;
    }
    const Shape walls = Shape::outline(scaled(feature->points, feature->centre(), share_within_walls(*feature)));
    for (const Points& ring : walls.repaired().within(field.table.box()).simplified(tolerance).all_rings())
      lines.push_back(closed(ring));
  }
  return filtered(lines, [](const Points& line) { return line.size() > 1; });
}

bool names_a_universal_vtt(const Path& path) { return folded(text_of(path.extension())) == ".dd2vtt"; }

std::string online_table_stem(const std::string& title) {
  std::string stem = title;
  std::erase(stem, '.');
  return file_name_from(stem);
}

std::string online_table_file(const Battle& battle, const Path& name, std::optional<int> pixels_per_inch) {
  const bool universal = names_a_universal_vtt(name);
  if (!universal && folded(text_of(name.extension())) != ".png")
    refuse("an online table cannot be called {}; end its name with .dd2vtt or .png", text_of(name));
  if (universal && name.stem().has_extension())
    refuse("Foundry cuts a file's name at its first dot, so call it {}.dd2vtt",
           online_table_stem(text_of(name.stem())));
  if (!battle.field || !battle.field->finished)
    refuse("battle {} has no table to export until it is set up", number(battle.id));
  const int density = pixels_per_inch.value_or(usual_pixels_per_inch(battle.field->table));
  return universal ? universal_vtt(*battle.field, density) : bare_table_png(*battle.field, TableFormat::png, density);
}

}  // namespace vedette
