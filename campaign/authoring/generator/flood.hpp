// Spreading from several places at once, remembering which of them got where first, and by what way.
#pragma once

#include <limits>
#include <queue>
#include <vector>

#include "base/lists.hpp"

namespace vedette::generation {

inline constexpr int nowhere = -1;

struct Flood {
  std::vector<int> source;  // of each node: its start's place in the list, or nowhere
  std::vector<int> from;
  std::vector<double> cost;
};

// `ways(node, go)` calls `go(next, cost)` for each way out of the node. Ties go to the lower node.
template <class Ways>
Flood flood(int nodes, const std::vector<int>& starts, const Ways& ways) {
  Flood out{std::vector(nodes, nowhere), std::vector(nodes, nowhere),
            std::vector(nodes, std::numeric_limits<double>::max())};
  using Step = std::pair<double, int>;
  std::priority_queue<Step, std::vector<Step>, std::greater<>> open;
  for (int i = 0; i < count_of(starts); ++i) {
    out.source[starts[i]] = i;
    out.cost[starts[i]] = 0;
    open.emplace(0, starts[i]);
  }
  while (!open.empty()) {
    const Step here = open.top();
    open.pop();
    if (here.first > out.cost[here.second]) continue;
    ways(here.second, [&](int next, double cost) {
      if (here.first + cost >= out.cost[next]) return;
      out.cost[next] = here.first + cost;
      out.source[next] = out.source[here.second];
      out.from[next] = here.second;
      open.emplace(out.cost[next], next);
    });
  }
  return out;
}

// The nodes in order of their scores, highest first.
template <class Score>
std::vector<int> best_first(const std::vector<int>& nodes, const Score& score) {
  auto scored = mapped(nodes, [&](int node) { return std::pair<double, int>(-score(node), node); });
  std::ranges::sort(scored);
  return mapped(scored, &std::pair<double, int>::second);
}

}  // namespace vedette::generation
