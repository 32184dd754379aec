#include "base/geometry/network.hpp"

#include <algorithm>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>
#include <boost/graph/two_bit_color_map.hpp>
#include <boost/property_map/function_property_map.hpp>
#include <limits>
#include <span>

#include "base/progress.hpp"

namespace vedette {

struct NetworkLink {
  int number = 0;
};

namespace {

using Sparse = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, NetworkLink, boost::no_property,
                                                  std::uint32_t, std::uint32_t>;
using Node = Sparse::vertex_descriptor;
using Arc = Sparse::edge_descriptor;

// Dearer than any real way, yet safe to add up.
constexpr std::int64_t out_of_reach = std::numeric_limits<std::int64_t>::max() / 4;

// Boost.Graph's only way to end a search early is to throw.
struct SearchOver {
  Node at;
};

// The costs of the ways out of the node that a search has reached. Working them out is most of a search, and is quicker
// done together than among Boost.Graph's own steps, which also ask for each more than once.
class WaysOut {
 public:
  WaysOut(const Network::Cost& cost, const std::vector<std::int64_t>& cost_to) : cost_(cost), cost_to_(cost_to) {}

  void leave(Node node, const Sparse& graph) {
    const auto [first, last] = out_edges(node, graph);
    first_ = first == last ? 0 : get(boost::edge_index, graph, *first);
    const std::size_t count = out_degree(node, graph);
    weights_.resize(std::max(weights_.size(), count));
    onward_.resize(weights_.size());
    // No cost could improve the way to a node that is no farther off than this one. Half are, at random, so they are
    // sifted out with no branch for the processor to guess.
    std::size_t onward = 0;
    for (auto arc = first; arc != last; ++arc) {
      weights_[arc->idx - first_] = 1;
      onward_[onward] = *arc;
      onward += cost_to_[target(*arc, graph)] > cost_to_[node] ? 1 : 0;
    }
    for (const Arc arc : std::span(onward_).first(onward)) {
      const std::int64_t price = cost_(graph[arc].number, static_cast<int>(target(arc, graph)));
      weights_[arc.idx - first_] = price == Network::barred ? out_of_reach : price;
    }
  }

  std::int64_t weight_of(Arc arc) const { return weights_[arc.idx - first_]; }
  auto weights() const {
    return boost::make_function_property_map<Arc>([this](Arc arc) { return weight_of(arc); });
  }

 private:
  const Network::Cost& cost_;
  const std::vector<std::int64_t>& cost_to_;
  std::uint32_t first_ = 0;
  std::vector<std::int64_t> weights_;
  std::vector<Arc> onward_;
};

struct GoalSeeker : boost::default_dijkstra_visitor {
  const std::function<bool(int)>* is_goal;
  const std::vector<std::int64_t>* cost_to;
  std::vector<Node>* came_by;
  WaysOut* ways;

  void examine_vertex(Node node, const Sparse& graph) const {
    if ((*cost_to)[node] >= out_of_reach || (*is_goal)(static_cast<int>(node))) throw SearchOver{node};
    ways->leave(node, graph);
  }

  void edge_not_relaxed(Arc arc, const Sparse& graph) const {
    const Node from = source(arc, graph);
    const Node to = target(arc, graph);
    if ((*cost_to)[from] + ways->weight_of(arc) == (*cost_to)[to] && ways->weight_of(arc) > 0)
      (*came_by)[to] = std::min((*came_by)[to], from);
  }
};

struct Surveyor : boost::default_dijkstra_visitor {
  const std::vector<std::int64_t>* cost_to;
  const std::vector<Node>* came_by;
  std::vector<Network::Reached>* reached;
  std::int64_t most_cost;
  std::size_t most_nodes;
  WaysOut* ways;

  void examine_vertex(Node node, const Sparse& graph) const {
    const std::int64_t cost = (*cost_to)[node];
    // Nodes that tie with the last are kept too, so that the heap's order never decides.
    if (cost > most_cost || (reached->size() >= most_nodes && cost > reached->back().cost)) throw SearchOver{node};
    reached->push_back({static_cast<int>(node), cost, static_cast<int>((*came_by)[node])});
    ways->leave(node, graph);
  }
};

struct WaySearch {
  const Sparse& graph;
  int start;
  std::vector<std::int64_t> cost_to;
  std::vector<Node> came_by;

  WaySearch(const Sparse& sparse, int from)
      : graph(sparse), start(from), cost_to(num_vertices(graph)), came_by(num_vertices(graph)) {}

  std::vector<int> way_to(int node) const {
    std::vector<int> way{node};
    while (way.back() != start) way.push_back(static_cast<int>(came_by[static_cast<Node>(way.back())]));
    std::ranges::reverse(way);
    return way;
  }

  // Flattened, as the call for each weight would add a fifth to the search.
  [[gnu::flatten]] std::vector<int> run(const std::function<bool(int)>& is_goal, const Network::Cost& cost) {
    checkpoint();
    WaysOut ways(cost, cost_to);
    try {
      boost::dijkstra_shortest_paths_no_color_map(graph, static_cast<Node>(start),
                                                  boost::weight_map(ways.weights())
                                                      .distance_map(cost_to.data())
                                                      .predecessor_map(came_by.data())
                                                      .visitor(GoalSeeker{{}, &is_goal, &cost_to, &came_by, &ways}));
    } catch (const SearchOver& over) {
      if (cost_to[over.at] < out_of_reach) return way_to(static_cast<int>(over.at));
    }
    return {};
  }
};

}  // namespace

struct Network::Graph {
  Sparse sparse;
};

Network::Network(int nodes, const std::vector<std::pair<int, int>>& links) {
  std::vector<std::pair<int, int>> arcs;
  std::vector<NetworkLink> numbers;
  arcs.reserve(2 * links.size());
  numbers.reserve(2 * links.size());
  for (int number = 0; const auto& [a, b] : links) {
    arcs.emplace_back(a, b);
    arcs.emplace_back(b, a);
    numbers.insert(numbers.end(), 2, NetworkLink{number++});
  }
  graph_ = std::make_shared<const Graph>(Graph{Sparse(boost::edges_are_unsorted_multi_pass, arcs.begin(), arcs.end(),
                                                      numbers.begin(), static_cast<Node>(nodes))});
}

std::vector<int> Network::cheapest_way(int start, const std::function<bool(int)>& is_goal, const Cost& cost) const {
  return WaySearch(graph_->sparse, start).run(is_goal, cost);
}

std::vector<int> Network::first_way(int start, const std::function<bool(const std::vector<int>&)>& serves,
                                    const Cost& cost, const std::function<bool(int)>& is_open) const {
  WaySearch search(graph_->sparse, start);
  int from = start;
  const auto is_goal = [&](int node) {
    from = node;
    return serves(search.way_to(node));
  };
  return search.run(is_goal, [&](int link, int to) {
    const std::int64_t price = cost(link, to);
    return price != barred && search.cost_to[from] + price <= search.cost_to[to] && is_open(link) ? price : barred;
  });
}

[[gnu::flatten]] std::vector<Network::Reached> Network::spread(const std::vector<int>& starts, const Cost& cost,
                                                               std::int64_t most_cost, int most_nodes) const {
  checkpoint();
  const Sparse& graph = graph_->sparse;
  // Most spreads reach few of the nodes, so Boost.Graph's own start, node by node, would take longer than the search.
  std::vector<std::int64_t> cost_to(num_vertices(graph), out_of_reach);
  std::vector<Node> came_by(num_vertices(graph));
  const boost::two_bit_color_map colours(num_vertices(graph), get(boost::vertex_index, graph));
  std::vector<Node> sources(starts.begin(), starts.end());
  for (const Node start : sources) {
    cost_to[start] = 0;
    came_by[start] = start;
  }
  std::vector<Reached> reached;
  WaysOut ways(cost, cost_to);
  const auto by_node = [&](auto& values) {
    return boost::make_iterator_property_map(values.begin(), get(boost::vertex_index, graph));
  };
  try {
    boost::dijkstra_shortest_paths_no_init(graph, sources.begin(), sources.end(), by_node(came_by), by_node(cost_to),
                                           ways.weights(), get(boost::vertex_index, graph), std::less<>(),
                                           std::plus<>(), std::int64_t{0},
                                           Surveyor{{},
                                                    &cost_to,
                                                    &came_by,
                                                    &reached,
                                                    std::min(most_cost, out_of_reach - 1),
                                                    static_cast<std::size_t>(std::max(most_nodes, 1)),
                                                    &ways},
                                           colours);
  } catch (const SearchOver&) {  // NOLINT(bugprone-empty-catch): it has gone far enough
  }
  std::ranges::sort(reached, {}, [](const Reached& each) { return std::pair(each.cost, each.node); });
  return reached;
}

}  // namespace vedette
