#include "battle/methods/mwan/terrain_actions.hpp"

#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "battle/briefing/geography.hpp"
#include "battle/ground/crossings.hpp"
#include "battle/ground/generalship.hpp"
#include "battle/ground/placing.hpp"
#include "battle/ground/supply.hpp"
#include "battle/methods/mwan/state.hpp"
#include "battle/methods/mwan/zones.hpp"

namespace vedette::mwan {
namespace {

Feature choose_movable(Setup& setup, const Question& question, const std::function<double(const Feature*)>& keenness) {
  const auto pieces = movable_pieces(setup.field);
  const auto option_for = [](const Feature* piece) {
    return Option{std::to_string(piece->id), capitalised(fmt::format("{}, in zone {}", piece->label(), piece->zone)),
                  piece->points};
  };
  return *setup.pick(question, pieces, option_for,
                     [&](Chance& /*unused*/) { return std::ranges::max(pieces, {}, keenness); });
}

}  // namespace

std::vector<const Feature*> movable_pieces(const Battlefield& field) {
  return field.all([](const Feature& piece) {
    constexpr std::array ordinary{Kind::hill, Kind::wood, Kind::rough, Kind::field};
    return piece.is_piece() && has(ordinary, piece.kind) && !piece.is(Tag::major) && !piece.is(Tag::from_map) &&
           !piece.is(Tag::kept);
  });
}

bool move_piece(Setup& setup, BattleSide side) {
  Battlefield& field = setup.field;
  const Feature piece = choose_movable(setup, Setup::ask("move-which-piece", side, "Which piece do you move?"),
                                       [&](const Feature* each) { return nuisance(field, side, *each); });
  Limits limits = limits_for(setup, piece.kind);
  limits.moving = piece.id;
  limits.across = own_size(piece.points);
  if (piece.is(Tag::heavy)) limits.cards = state_of(field).cards();
  limits.zones = filtered(field.table.all_zones(),
                          [&](int zone) { return zone == piece.zone || zones_adjacent(setup, zone, piece.zone); });
  const Question question =
      Setup::ask("move-piece", side, fmt::format("Move {} within its zone or to an adjacent one", piece.label()));
  const Points outline =
      ask_site(setup, question, piece, limits, {[&](Point at) { return liking_for_cover(field, side, at); }});
  if (outline.empty()) return false;
  Feature& shifted = *field.feature(piece.id);
  shifted.points = outline;
  shifted.zone = home_zone(field.table, outline);
  setup.log("{} moved {} {} zone {}.", with_article(setup.name(side)), piece.label(),
            shifted.zone == piece.zone ? "within" : "to", shifted.zone);
  return true;
}

bool remove_piece(Setup& setup, BattleSide side) {
  const Feature piece = choose_movable(setup, Setup::ask("remove-which-piece", side, "Which piece do you remove?"),
                                       [&](const Feature* each) { return nuisance(setup.field, side, *each); });
  std::erase(setup.field.features, piece);
  setup.log("{} removed a {} from zone {}.", with_article(setup.name(side)), piece.description(), piece.zone);
  return true;
}

bool add_piece(Setup& setup, BattleSide side) {
  const Battlefield& field = setup.field;
  std::vector<Option> options{{"hill", "A hill"}, {"wood", "A wood"}};
  if (const int left = villages_left(setup); left > 0)
    options.push_back({"village", fmt::format("A village ({} left)", left)});
  std::erase_if(options,
                [&](const Option& option) { return pieces_left(setup, parse_word<Kind>(option.id, "piece")) == 0; });
  if (options.empty()) return false;
  const std::string chosen =
      setup.dice.choose(Setup::ask("add-which-piece", side, "What do you place?"), options, [&](Chance& chance) {
        const bool likes_the_last =
            options.back().id == "village" || (field.briefing.terrain->woods != Woods::open && chance.happens(0.4));
        return likes_the_last ? options.back().id : options.front().id;
      });
  Feature piece{.kind = parse_word<Kind>(chosen, "piece"), .tags = {Tag::added}};
  if (piece.kind == Kind::hill && setup.encounter.mountains) piece.tags.insert(Tag::two_contour);
  if (setup.encounter.site || setup.encounter.objectives) glory::dress(setup, piece);
  Limits limits = limits_for(setup, piece.kind);
  limits.zones = field.table.all_zones();
  const Liking liking = [&](Point at) {
    return liking_for_cover(field, side, at) + natural_liking(field, piece.kind, at);
  };
  const int id = place_piece(setup, Setup::ask("add-" + chosen, side, "Place the " + piece.description()), piece,
                             limits, {liking});
  if (id == 0) return false;
  setup.log("{} placed {} in zone {}.", with_article(setup.name(side)), field.feature(id)->label(),
            field.feature(id)->zone);
  return true;
}

bool add_ford(Setup& setup, BattleSide side) {
  // Finding a ford does not hold it.
  const int id = place_ford(setup, Setup::ask("add-ford", side, "Place the ford"), std::nullopt, {},
                            [&](Point at) { return liking_for_ford(setup.field, side, at); });
  if (id == 0) return false;
  setup.log("{} placed ford {}.", with_article(setup.name(side)), id);
  return true;
}

int fortifications_left(const Battlefield& field, BattleSide side) {
  const auto is_his = [&](const Feature& each) {
    return each.kind == Kind::fortification && each.owner == side && each.parent == 0 && !each.is(Tag::added);
  };
  return field.forces[side].fortifications - count_of(field.all(is_his));
}

bool add_fortifications(Setup& setup, BattleSide side, int placed) {
  const Battlefield& field = setup.field;
  Limits limits = limits_for(setup, Kind::fortification);
  limits.zone_limit = 0;
  limits.from_pieces = 0.25;
  limits.zones = field.table.zones_along(field.edge_of(side));
  limits.wholly_in = field.half_of(side);
  const auto goes_on = [&](int left) {
    return left > 0 &&
           setup.agrees(Setup::ask("more-fortifications", side, fmt::format("You have {} more. Go on?", left)),
                        "Place another now", "Keep the rest for a later action", 1);
  };
  for (; placed == 0 || goes_on(fortifications_left(field, side)); ++placed) {
    const int id =
        place_piece(setup, Setup::ask("add-fortification", side, "Place a fortification in one of your own zones"),
                    {.kind = Kind::fortification, .owner = side}, limits,
                    {[&](Point at) { return liking_for_works(field, side, at); }});
    if (id == 0) break;
  }
  if (placed > 0) setup.log("{} placed {}.", with_article(setup.name(side)), counted(placed, "fortification"));
  return placed > 0;
}

}  // namespace vedette::mwan
