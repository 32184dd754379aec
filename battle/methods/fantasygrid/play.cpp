#include "battle/methods/fantasygrid/play.hpp"

#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "battle/methods/fantasygrid/areas.hpp"
#include "battle/methods/fantasygrid/fight.hpp"
#include "battle/methods/fantasygrid/moves.hpp"
#include "battle/methods/fantasygrid/pieces.hpp"
#include "battle/methods/fantasygrid/rivers.hpp"

namespace vedette::fantasygrid {
namespace {

// Each deed gives its title.
class Umpire {
 public:
  Umpire(Setup& setup, Game& game) : setup_(setup), field_(setup.field), board_(*board_of(setup.field)), game_(game) {}

  std::string operator()(const SetTerrain& deed) {
    const std::string place = place_of(deed.area);
    const Terrain before = terrain_in(board_, deed.area);
    if (before == deed.terrain) refuse("{} is {} already", place, spaced(word(before)));
    remove_piece(field_, deed.area);
    if (deed.terrain == Terrain::river) board_.terrain[static_cast<std::size_t>(deed.area)] = Terrain::river;
    if (before == Terrain::river || deed.terrain == Terrain::river) redraw_rivers(setup_);
    std::erase_if(game_.tally.features, [&](const auto& held) { return field_.feature(held.first) == nullptr; });
    if (deed.terrain != Terrain::open && deed.terrain != Terrain::river)
      put_terrain(setup_, deed.area, deed.terrain, is_fortified(deed.terrain) ? builder_of(deed.area) : std::nullopt);
    for (Counter& unit : board_.counters) unit.token = unit.token && unit.area != deed.area;
    return told("{} becomes {}", place, spaced(word(deed.terrain)));
  }

  std::string operator()(const Move& deed) {
    Counter& unit = standing(deed.counter);
    const std::string from = place_of(unit.area);
    const std::string to = place_of(deed.area);
    if (unit.area == deed.area) refuse("{} is in {} already", name(unit), to);
    if (game_.turn == 0) {
      if (holder_of(board_, deed.area) == opponent(unit.side))
        refuse("{} cannot deploy in the enemy's {}; start the game to attack it", name(unit),
               word(terrain_in(board_, deed.area)));
      unit.area = deed.area;
      unit.token = false;
      return told("{} deploys in {}", name(unit), to);
    }
    const bool had_token = unit.token;
    enter_area(board_, unit, deed.area);
    board_.last_moved[unit.side] = game_.turn;
    const char* token = unit.token == had_token ? "" : (had_token ? ", and loses its token" : ", and gains a token");
    return told("{} moves from {} to {}{}", name(unit), from, to, token);
  }

  std::string operator()(const SetScouted& deed) {
    const std::string place = place_of(deed.area);
    std::set<int>& scouted = board_.scouted[deed.side];
    if (scouted.contains(deed.area) == deed.scouted)
      refuse("{} {} {}", place, deed.scouted ? "is already scouted by" : "has no scouted token of",
             with_article(setup_.name(deed.side)));
    if (deed.scouted) {
      scouted.insert(deed.area);
    } else {
      scouted.erase(deed.area);
    }
    return told("{} is {}scouted by {}", place, deed.scouted ? "" : "no longer ", with_article(setup_.name(deed.side)));
  }

  std::string operator()(const SetToken& deed) {
    Counter& unit = standing(deed.counter);
    if (unit.token == deed.held) refuse("{} has {}", name(unit), deed.held ? "a token already" : "no token");
    if (deed.held && (unit.arm != Arm::monster || terrain_in(board_, unit.area) != Terrain::hill))
      refuse("only a monster on a hill can hold a token");
    unit.token = deed.held;
    return told("{} {}", name(unit), deed.held ? "is given a token" : "spends its token");
  }

  std::string operator()(const SetLost& deed) {
    Counter& unit = counter_numbered(board_, deed.counter);
    if (unit.lost == deed.lost) refuse("{} is {}", name(unit), deed.lost ? "lost already" : "still on the board");
    unit.lost = deed.lost;
    return deed.lost ? told("{} is lost", name(unit)) : told("{} is back in {}", name(unit), place_of(unit.area));
  }

  std::string operator()(const Fight& deed) {
    fight_out(field_, *setup_.rules.fantasygrid, deed, setup_.dice.decoration("fights"));
    return fmt::format("{} attacks {}", name(counter_numbered(board_, deed.attacker)),
                       name(counter_numbered(board_, deed.target)));
  }

  // Brings the tally up to date with what has changed since `before`.
  void take_stock(const Board& before) {
    for (const Counter& unit : board_.counters) {
      if (unit.lost != counter_numbered(before, unit.id).lost) tally(unit);
    }
    for (const int area : settle_holders(board_)) {
      const BattleSide taker = *holder_of(board_, area);
      board_.log.back() += fmt::format(" The {} in {} is taken by {}.", word(terrain_in(board_, area)), place_of(area),
                                       with_article(setup_.name(taker)));
      const Feature* works = piece_in(field_, area);
      if (!has(objectives_of(field_), works)) continue;
      game_.tally.features.erase(works->id);
      if (works->owner != taker) game_.tally.features[works->id] = held_by(taker);
    }
  }

 private:
  std::string name(const Counter& unit) const { return counter_name(field_, unit); }

  std::string place_of(int area) const {
    if (area < 0 || area >= count_of(board_.terrain)) refuse("that area is not on the board");
    return area_name(board_, area);
  }

  Counter& standing(int id) {
    Counter& unit = counter_numbered(board_, id);
    if (unit.lost) refuse("{} has been lost", name(unit));
    return unit;
  }

  // Whoever came first to the area, or else the side in whose half it lies.
  std::optional<BattleSide> builder_of(int area) const {
    if (const auto present = counters_in(board_, area); !present.empty())
      return std::ranges::min(present, {}, &Counter::arrived).side;
    for (const BattleSide side : both_sides) {
      if (rows_from_home(field_, side, area) < board_.rows / 2) return side;
    }
    return std::nullopt;
  }

  template <class... Args>
  std::string told(fmt::format_string<Args...> text, Args&&... args) {
    std::string title = fmt::format(text, std::forward<Args>(args)...);
    board_.log.push_back(title + ".");
    return title;
  }

  // The players may have kept the tally by hand as well, so it never goes beyond what the unit has.
  void tally(const Counter& unit) {
    Losses& losses = game_.tally.losses[unit.unit];
    const int elements = troops_of(field_, unit).figures;
    if (unit.lost && losses.total() < elements) ++losses.unsorted;
    for (int* part : {&losses.unsorted, &losses.captured, &losses.wounded, &losses.killed}) {
      if (unit.lost || *part == 0) continue;
      --*part;
      break;
    }
    if (losses.total() == 0) game_.tally.losses.erase(unit.unit);
  }

  Setup& setup_;
  Battlefield& field_;
  Board& board_;
  Game& game_;
};

}  // namespace

std::string play(Battlefield& field, Game& game, const Encounter& encounter, const BattleRules& rules,
                 const Deed& deed) {
  Runner dice(Chance(encounter.seed).branch(encounter.identity), {});
  Setup setup{encounter, rules, dice, field};
  const Board before = *board_of(field);
  Umpire umpire(setup, game);
  std::string title = std::visit(umpire, deed);
  umpire.take_stock(before);
  return title;
}

}  // namespace vedette::fantasygrid
