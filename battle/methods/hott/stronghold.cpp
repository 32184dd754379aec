#include "battle/methods/hott/stronghold.hpp"

#include "base/geometry/lines.hpp"
#include "battle/ground/siting.hpp"
#include "battle/ground/supply.hpp"
#include "battle/methods/hott/areas.hpp"

namespace vedette::hott {
namespace {

// Where the defender's stronghold may stand.
class Footing {
 public:
  // If `cramped`, it may stand on anything but the waterway.
  Footing(const Board& board, Points outline, bool cramped)
      : board_(board),
        edge_(board.field.edge_of(board.defender())),
        rim_(board.field.table, edge_),
        baseline_(board.baseline(edge_)),
        outline_(std::move(outline)),
        cramped_(cramped) {}

  // Slid straight back or forward until it touches the edge or the shore.
  Points backed_up(const Points& rough) const {
    const Points outline = laid_like(outline_, rough);
    double slide = -1e9;
    for (const Point at : outline) slide = std::max(slide, baseline_depth(at) - rim_.depth(at));
    for (const Point at : baseline_) {
      const Point far = rim_.in * (board_.field.table.width + board_.field.table.depth);
      for (const Station& side : crossings({at - far, at + far}, closed(outline)))
        slide = std::max(slide, rim_.depth(at) - rim_.depth(side.at));
    }
    return rounded(moved(outline, rim_.in * (slide + (board_.waterway_edge() == edge_ ? 0.03 : 0))));
  }

  Fault fault_in(const Points& outline) const {
    if (!is_same_piece(outline_, outline)) return "the stronghold keeps its size and shape";
    if (!board_.field.table.box().grown(0.006).holds(bounds(outline))) return "it must be wholly on the board";
    if (Shape::outline(outline).distance(Shape::line(baseline_)) > 0.1)
      return "the stronghold stands on the defender's edge, or on the shore if that is water";
    for (const Feature& other : board_.field.features) {
      const bool solid = other.is_piece() || other.is_crossing() || (other.is_line() && other.parent == 0);
      if ((cramped_ ? other.kind == Kind::waterway : solid) && other.gap_to(outline, 0) <= 0)
        return fmt::format("the stronghold may not stand on {}", other.label());
    }
    return std::nullopt;
  }

  // Towards the middle of the edge, where the army can cover it, and with some room round it.
  Points best_site(Chance chance) const {
    const double wanted = rim_.span * chance.between(0.3, 0.7);
    const Points facing = turned(outline_, {}, angle_of(rim_.in) - (pi / 2));
    const double radius = greatest_width(outline_) / 2;
    std::vector<std::pair<double, Point>> places;
    for (const Point at : resampled(baseline_, rim_.span / 96)) {
      const Point centre = at + rim_.in * (bounds(outline_).height() / 2);
      double room = radius + board_.inches(100);
      for (const Feature& other : board_.field.features) {
        const bool counts = other.is_line() || (other.is_piece() && other.kind != Kind::waterway);
        if (counts && bounds(other.points).grown(room + other.width).holds(centre))
          room = std::min(room, other.gap_to(centre));
      }
      // A besieger keeps it well away from the garrison.
      const auto is_hostile = [&](const Feature& post) {
        return post.is_piece() && post.owner == board_.field.attacker;
      };
      const double peril = nearness(board_.field, centre, board_.inches(board_.rules.deployment), is_hostile);
      places.emplace_back(
          (5 * room) - std::abs(rim_.along(at) - wanted) - (board_.field.briefing.situation ? 40 * peril : 0), centre);
    }
    std::ranges::stable_sort(places, std::greater{}, &std::pair<double, Point>::first);
    for (const auto& [liking, centre] : places) {
      Points site = backed_up(moved(facing, centre));
      if (!fault_in(site)) return site;
    }
    return {};
  }

 private:
  double baseline_depth(Point at) const {
    const auto met = crossings({rim_.at(rim_.along(at), -1), rim_.at(rim_.along(at), 1000)}, baseline_);
    return met.empty() ? 0 : rim_.depth(met.front().at);
  }

  Board board_;
  Edge edge_;
  EdgeLine rim_;
  Points baseline_;
  Points outline_;
  bool cramped_;
};

}  // namespace

void place_stronghold(Setup& setup) {
  const Board board(setup);
  const Point size{board.inches(board.rules.stronghold_frontage), board.inches(board.rules.stronghold_depth)};
  Feature wanted{.kind = Kind::stronghold, .owner = board.defender()};
  // An invader who is attacked has built no castle.
  if (setup.encounter.site && setup.encounter.site->owner == opponent(board.defender())) wanted.like = "camp";
  std::vector<Feature> offers = pieces_on_offer(setup, wanted, {size.y, size.x});
  // There is always a stronghold, so with no model that fits it is improvised.
  if (setup.field.scenery) offers.push_back(wanted);
  for (Feature& stronghold : offers) {
    const Point true_size = stronghold.stock == 0 ? size : bounds(stronghold.points).high * 2;
    for (const bool cramped : {false, true}) {
      const Footing footing(board, rectangle({}, true_size.x, true_size.y, 0), cramped);
      const Points site = footing.best_site(setup.dice.decoration("stronghold"));
      if (site.empty()) continue;
      const Placement placement{
          Placement::Form::card, word(Kind::stronghold), 0,
          [footing](const Points& outline) { return citing(rule_book, footing.fault_in(outline)); },
          [footing](const Points& rough) { return footing.backed_up(rough); }};
      stronghold.points = setup.dice.place(Setup::ask("place-stronghold", board.defender(), "Place your stronghold"),
                                           placement, [&](Chance& /*unused*/) { return Points(site); });
      const std::string label = setup.field.add(stronghold).label();
      setup.dice.note(label);
      if (cramped) setup.log("The defender's edge has no clear ground, so {} stands on other terrain.", label);
      return;
    }
  }
  setup.field.discarded.push_back({Kind::stronghold, "no room on the defender's edge"});
}

}  // namespace vedette::hott
