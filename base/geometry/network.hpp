// Cheapest ways through a network, for armies on the map and roads on the table. Boost.Graph stays behind it.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

namespace vedette {

class Network {
 public:
  // Each link joins two of the nodes 0 to `nodes` - 1, both ways.
  Network(int nodes, const std::vector<std::pair<int, int>>& links);

  // The cost, at least 1, of going along a link to the node `to`; or `barred`.
  using Cost = std::function<std::int64_t(int link, int to)>;
  static constexpr std::int64_t barred = -1;

  // The nodes from `start` to the nearest goal, both included; none if there is no way.
  // The search stops at the goal. Of two ways that cost the same, it takes the one by the lower node.
  std::vector<int> cheapest_way(int start, const std::function<bool(int)>& is_goal, const Cost& cost) const;

  // Offers the cheapest way to each node in turn, the nearest first, and gives the first that `serves`; or none.
  // `is_open` is for a test of a link that is slow: it is asked only if the link would be the best way yet to its node.
  std::vector<int> first_way(int start, const std::function<bool(const std::vector<int>&)>& serves, const Cost& cost,
                             const std::function<bool(int link)>& is_open) const;

  struct Reached {
    int node = 0;
    std::int64_t cost = 0;
    int from = 0;  // the node before it on its way; itself, for a start
  };
  // The nodes in order of their cost from the nearest of `starts`, as far as `most_cost` and up to `most_nodes`.
  std::vector<Reached> spread(const std::vector<int>& starts, const Cost& cost, std::int64_t most_cost,
                              int most_nodes) const;

 private:
  struct Graph;
  std::shared_ptr<const Graph> graph_;
};

}  // namespace vedette
