#include "battle/methods/mwan/roads.hpp"

#include "base/geometry/lines.hpp"
#include "battle/ground/courses.hpp"
#include "battle/ground/laying.hpp"
#include "battle/ground/road_finding.hpp"

namespace vedette::mwan {
namespace {

// Villages and roads that are linked already.
using Cluster = std::vector<Feature>;

bool touch(const Feature& a, const Feature& b) {
  return bounds(a.points).grown(1).meets(bounds(b.points)) && a.shape().distance(b.shape()) <= (a.width + b.width) / 2;
}

std::vector<Cluster> clusters_of(const Battlefield& field) {
  std::vector<Cluster> clusters;
  for (const Feature& feature : field.features) {
    if (feature.kind != Kind::road && !feature.is_settlement()) continue;
    Cluster joined{feature};
    std::erase_if(clusters, [&](const Cluster& cluster) {
      if (std::ranges::none_of(cluster, [&](const Feature& member) { return touch(member, feature); })) return false;
      joined.insert(joined.end(), cluster.begin(), cluster.end());
      return true;
    });
    clusters.push_back(joined);
  }
  return clusters;
}

// Where a new road could join: anywhere on a road that is clear of water, or the middle of a village that has none.
Points junctions_of(const Battlefield& field, const Cluster& cluster) {
  Points places;
  const auto waters = field.all(&Feature::is_watercourse);
  for (const Feature& road : cluster) {
    if (!road.is_line()) continue;
    for (const Point at : resampled(road.points, 3)) {
      const bool dry = std::ranges::all_of(waters, [&](const Feature* water) { return water->gap_to(at) > 2.5; });
      if (dry && field.table.box().grown(-2).holds(at)) places.push_back(at);
    }
  }
  return rounded(places.empty() ? mapped(cluster, &Feature::centre) : places);
}

std::pair<Point, Point> closest_pair(const Points& some, const Points& others) {
  std::pair best{some.front(), others.front()};
  for (const Point a : some) {
    for (const Point b : others) {
      if (distance(a, b) < distance(best.first, best.second)) best = {a, b};
    }
  }
  return best;
}

bool reaches(const Cluster& cluster, Point end) {
  return std::ranges::any_of(cluster, [&](const Feature& member) { return member.gap_to(end) <= 0; });
}

// A road that meets another on its way has arrived.
Points ended_at_road(const Cluster& cluster, Points line) {
  for (const Feature& road : cluster) {
    if (!road.is_line()) continue;
    const auto near = std::find_if(line.begin() + 1, line.end(), [&](Point at) { return road.gap_to(at) < 0.6; });
    if (near == line.end()) continue;
    *near = rounded({nearest_station(road.points, *near).at}).front();
    line.erase(near + 1, line.end());
  }
  return line;
}

// Whether the club had enough road.
bool lay_road(Setup& setup, const Question& question, const Points& stops, const Cluster& goal, const LineRule& rule) {
  Feature road = line_of(setup, Kind::road);
  road.points = ended_at_road(
      goal, find_road(setup.field, road, stops, setup.dice.decoration("road").branch(count_of(setup.field.features))));
  if (!owns_enough(setup, road)) return false;
  road.points = ask_course(setup, question, road, "MWAN", rule);
  lay(setup, road);
  return true;
}

void link_villages(Setup& setup) {
  const Battlefield& field = setup.field;
  const auto has_village = [](const Cluster& cluster) { return std::ranges::any_of(cluster, &Feature::is_settlement); };
  for (auto clusters = clusters_of(field); clusters.size() > 1 && std::ranges::any_of(clusters, has_village);
       clusters = clusters_of(field)) {
    const auto junctions = mapped(clusters, [&](const Cluster& cluster) { return junctions_of(field, cluster); });
    std::size_t from = 0;
    std::size_t to = 1;
    auto shortest = closest_pair(junctions[from], junctions[to]);
    for (std::size_t a = 0; a < clusters.size(); ++a) {
      for (std::size_t b = a + 1; b < clusters.size(); ++b) {
        const auto pair = closest_pair(junctions[a], junctions[b]);
        if (distance(pair.first, pair.second) < distance(shortest.first, shortest.second))
          std::tie(from, to, shortest) = std::tuple(a, b, pair);
      }
    }
    if (clusters[from].size() > clusters[to].size()) {
      std::swap(from, to);
      std::swap(shortest.first, shortest.second);
    }
    const BattleSide side = field.whose_half(shortest.first);
    const bool laid = lay_road(setup, Setup::ask("lay-village-road", side, "Lay a road to link the villages"),
                               {shortest.first, shortest.second}, clusters[to],
                               [a = clusters[from], b = clusters[to]](const Points& course) {
                                 return reaches(a, course.front()) && reaches(b, course.back())
                                            ? Fault()
                                            : "this road must still link the same two places";
                               });
    if (!laid) return;
  }
}

void lay_exit(Setup& setup, BattleSide side) {
  const Battlefield& field = setup.field;
  const Edge edge = field.edge_of(side);
  Chance chance = setup.dice.decoration("road-exit").branch(word(side));
  Cluster network;
  for (const Cluster& cluster : clusters_of(field)) network.insert(network.end(), cluster.begin(), cluster.end());
  const Point inland = std::ranges::min(junctions_of(field, network), {}, [&](Point at) {
    return field.table.distance_from(edge, at) + (0.3 * std::abs(at.x - (field.table.width / 2)));
  });
  const Point abreast =
      on_edge(field.table.box(), edge, std::clamp((inland.x + chance.between(-7, 7)) / field.table.width, 0.12, 0.88));
  lay_road(setup, Setup::ask("lay-exit-road", side, "Lay the road that leaves by your side of the table"),
           {clear_exit(field, abreast), inland}, network, [&field, edge, network](const Points& course) -> Fault {
             if (exit_edge(field, course.front()) != edge) return "this road must leave by your own side of the table";
             if (field.table.edge_at(course.back())) return "only one road leaves by each side of the table";
             return reaches(network, course.back()) ? Fault() : "this road must join a village or another road";
           });
}

// With nothing to link, one road joins the two sides.
void lay_through_road(Setup& setup) {
  const Battlefield& field = setup.field;
  Chance chance = setup.dice.decoration("through-road");
  const double share = chance.between(0.35, 0.65);
  const Points stops = mapped(both_sides, [&](BattleSide side) {
    return clear_exit(field, on_edge(field.table.box(), field.edge_of(side), share + chance.between(-0.17, 0.17)));
  });
  const LineRule rule = [&field](const Points& course) {
    const bool joins_them = exit_edge(field, course.front()) == field.edge_of(BattleSide::first) &&
                            exit_edge(field, course.back()) == field.edge_of(BattleSide::second);
    return joins_them ? Fault() : "this road must run from one player's side of the table to the other's";
  };
  Feature road = line_of(setup, Kind::road);
  road.points = find_road(field, road, stops, chance);
  if (!owns_enough(setup, road)) return;
  road.points = ask_course(setup, Setup::ask("lay-through-road", BattleSide::first, "Lay the road across the table"),
                           road, "MWAN", rule);
  road.points = ask_other_half(setup, "lay-through-road-half", BattleSide::second, road, "MWAN", rule);
  lay(setup, road);
}

}  // namespace

std::optional<Point> road_exit_of(const Battlefield& field, BattleSide side) {
  for (const Feature* road : field.all(Kind::road)) {
    for (const Point end : {road->points.front(), road->points.back()}) {
      if (exit_edge(field, end) == field.edge_of(side)) return end;
    }
  }
  return std::nullopt;
}

void lay_roads(Setup& setup) {
  if (clusters_of(setup.field).empty()) lay_through_road(setup);
  if (clusters_of(setup.field).empty()) return;
  link_villages(setup);
  for (const BattleSide side : both_sides) {
    if (!road_exit_of(setup.field, side)) lay_exit(setup, side);
  }
}

}  // namespace vedette::mwan
