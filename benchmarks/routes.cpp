// An army's search for its way over 10,000 regions, beside Boost.Graph's own on the same borders.
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>

#include "benchmarks/campaigns.hpp"
#include "campaign/rules/marching/marching.hpp"

namespace vedette {
namespace {

struct BareArc {
  long days = 0;
};
using BareGraph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, BareArc>;

// Its days are worked out beforehand, which an army's cannot be, as they change with who holds what.
BareGraph bare_graph(const Map& map, const Pace& pace) {
  std::vector<std::pair<int, int>> ends;
  std::vector<BareArc> arcs;
  for (int border = 0; border < count_of(map.survey().borders); ++border) {
    const Map::Link& link = map.link(border);
    for (const int to : {link.a, link.b}) {
      if (pace.days_over(border, to) == Network::barred) continue;
      ends.emplace_back(link.a + link.b - to, to);
      arcs.push_back({pace.days_over(border, to)});
    }
  }
  return {boost::edges_are_unsorted_multi_pass, ends.begin(), ends.end(), arcs.begin(), map.regions().size()};
}

struct StopAtGoal : boost::default_dijkstra_visitor {
  struct Found {};
  std::size_t goal;

  void examine_vertex(std::size_t node, const BareGraph& /*graph*/) const {
    if (node == goal) throw Found{};
  }
};

void search_bare(const BareGraph& graph, std::size_t start, std::size_t goal) {
  std::vector<long> days(num_vertices(graph));
  std::vector<std::size_t> came_by(num_vertices(graph));
  const auto by_node = [&](auto& values) {
    return boost::make_iterator_property_map(values.begin(), get(boost::vertex_index, graph));
  };
  try {
    boost::dijkstra_shortest_paths(graph, start,
                                   boost::weight_map(get(&BareArc::days, graph))
                                       .distance_map(by_node(days))
                                       .predecessor_map(by_node(came_by))
                                       .visitor(StopAtGoal{{}, goal}));
  } catch (const StopAtGoal::Found&) {
    benchmark::DoNotOptimize(days[goal]);
  }
}

void route_beside_boost(benchmark::State& state) {
  const World& world = generated_world(10'000);
  const auto& regions = world.map->regions();
  const Army& army = world.armies.begin()->second;
  const Country country(world, army.side);
  const Pace pace(country, army);
  const BareGraph graph = bare_graph(*world.map, pace);
  Chance chance(1);
  Laps ours;
  Laps theirs;
  while (state.KeepRunning()) {
    const int start = chance.whole(0, count_of(regions) - 1);
    const int goal = chance.whole(0, count_of(regions) - 1);
    state.SetIterationTime(
        ours.time([&] { benchmark::DoNotOptimize(pace.way(regions[start].id, regions[goal].id, {})); }));
    theirs.time([&] { search_bare(graph, start, goal); });
  }
  ours.report_beside(state, "boost", theirs);
}

BENCHMARK(route_beside_boost)->Apply(in_laps<200>);

}  // namespace
}  // namespace vedette
