#include "battle/methods/chaos/rules.hpp"

#include "base/lists.hpp"
#include "base/text/prose.hpp"

namespace vedette::chaos {
namespace {

// The entry of `list` that `name` names.
const Yaml& entry_named(const Yaml& list, const Yaml& name) {
  const Yaml* entry = list.find(name.text());
  if (entry == nullptr)
    name.fail("\"{}\" is not among the {}{}", name.text(), list.key(),
              suggestion(name.text(), mapped(list.entries(), &Yaml::key)));
  return *entry;
}

Kind read_boundary(const Yaml& file, const Yaml& name) {
  return parse_word<Kind>(entry_named(file["thickness"], name).key(), "kind of piece");
}

Piece read_piece(const Yaml& file, const Yaml& entry) {
  entry.allow_only({"form", "kind", "tags", "area", "across", "sections", "buildings", "boundary"});
  Piece piece{
      .id = entry.key(), .form = entry["form"].as<Form>(), .kind = entry["kind"].as<Kind>(), .tags = read_tags(entry)};
  const auto is = [&](std::initializer_list<Form> forms) { return has(forms, piece.form); };
  if (is({Form::patch, Form::plot, Form::garden})) piece.area = entry["area"].number(4, 400);
  if (!is({Form::sections, Form::river})) piece.across = read_lengths(entry["across"]);
  if (piece.area > piece.across.most * piece.across.most) entry["area"].fail("so much cannot lie within `across`");
  if (is({Form::sections, Form::ramparts})) piece.sections = entry["sections"].whole(1, 12);
  if (is({Form::sections})) piece.kind = read_boundary(file, entry["kind"]);
  if (is({Form::garden, Form::yard})) piece.boundary = read_boundary(file, entry["boundary"]);
  if (!is({Form::garden, Form::hamlet, Form::yard})) return piece;
  for (const Yaml& name : entry["buildings"].items()) {
    const Yaml& building = entry_named(file["buildings"], name);
    piece.buildings.push_back(
        {{building["length"].number(1, 12), building["breadth"].number(1, 12)}, read_tags(building)});
  }
  if (piece.buildings.empty()) entry["buildings"].fail("give at least one building");
  return piece;
}

Terrain read_terrain(const Yaml& file, const Yaml& row) {
  const auto piece = [&](const Yaml& name) { return read_piece(file, entry_named(file["pieces"], name)); };
  if (!row.is_map()) return {spaced(row.text()), {piece(row)}};
  row.allow_only({"chit", "pieces"});
  Terrain terrain{row["chit"].text(), mapped(row["pieces"].items(), piece)};
  if (terrain.pieces.empty()) row["pieces"].fail("give at least one piece");
  if (terrain.pieces.size() > 1 && find_by(terrain.pieces, &Piece::form, Form::river) != nullptr)
    row["pieces"].fail("a river goes last, so it cannot share a chit");
  return terrain;
}

RiverRules read_rivers(const Yaml& rivers) {
  const auto crossing = [](const Yaml& kind) {
    if (!Feature{.kind = kind.as<Kind>()}.is_crossing()) kind.fail("expected ford or bridge");
    return kind.as<Kind>();
  };
  return {.width = read_table<double>(rivers["width"], d6, [](const Yaml& width) { return width.number(0.5, 6); }),
          .widest_stream = rivers["widest_stream"].number(0.5, 6),
          .narrowest = rivers["narrowest"].number(0.3, 6),
          .least_radius = rivers["least_radius"].number(1, 12),
          .greatest_bend = rivers["greatest_bend"].number(30, 180),
          .channel_share = rivers["channel_share"].number(0.5, 1),
          .island_reach = rivers["island_reach"].number(8, 24),
          .island_breadth = rivers["island_breadth"].number(1, 8),
          .further_crossing = read_table<bool>(rivers["further_crossing"], d6, std::mem_fn(&Yaml::flag)),
          .crossing = read_table<Kind>(rivers["crossing"], d6, crossing),
          .cross_segments_without_chits = rivers["cross_segments_without_chits"].flag()};
}

BiddingHabits read_habits(const Yaml& bids) {
  const auto amount = [](const Yaml& value) { return value.number(-9, 9); };
  return {.with_no_map = amount(bids["with_no_map"]),
          .flat_and_open = amount(bids["flat_and_open"]),
          .hills = bids["hills"].for_every<Hills>(amount),
          .woods = bids["woods"].for_every<Woods>(amount),
          .desert = amount(bids["desert"]),
          .crowded = amount(bids["crowded"]),
          .whim = amount(bids["whim"])};
}

}  // namespace

Rules Rules::read(const Yaml& file) {
  const auto read_thickness = [](const Yaml& inches) { return inches.number(0.1, 2); };
  return {
      .segment_side = file["segment_side"].number(12, 72),
      .highest_bid = file["highest_bid"].whole(1, 9),
      .adjustment = read_table<double>(file["adjustment"], d6, [](const Yaml& change) { return change.number(-4, 4); }),
      .terrain = read_table<Terrain>(file["terrain"], d100, [&](const Yaml& row) { return read_terrain(file, row); }),
      .section = file["section"].number(1, 12),
      .thickness = file["thickness"].keyed_by<Kind>("kind of piece", read_thickness),
      .rampart_thickness = read_thickness(file["rampart_thickness"]),
      .rivers = read_rivers(file["rivers"]),
      .automatic_bids = read_habits(file["automatic_bids"])};
}

}  // namespace vedette::chaos
