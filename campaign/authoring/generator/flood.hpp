// Spreading from several places at once, remembering which of them got where first, and by what way.
#pragma once

#include <cmath>
#include <limits>
#include <vector>

#include "base/geometry/network.hpp"
#include "base/lists.hpp"

namespace vedette::generation {

inline constexpr int nowhere = -1;

struct Flood {
  std::vector<int> source;  // of each node: its start's place in the list, or nowhere
  std::vector<int> from;
  std::vector<double> cost;
};

// `neighbours(node)` gives a list, in which each link is found from both ends. `cost(from, to)` is in km or the like.
template <class Neighbours, class Cost>
Flood flood(int nodes, const std::vector<int>& starts, const Neighbours& neighbours, const Cost& cost) {
  constexpr double fineness = 100;  // a network's costs are whole numbers
  std::vector<std::pair<int, int>> links;
  for (int node = 0; node < nodes; ++node) {
    for (const int next : neighbours(node)) {
      if (node < next) links.emplace_back(node, next);
    }
  }
  const auto price = [&](int link, int to) {
    return std::max<std::int64_t>(1, std::llround(fineness * cost(links[link].first + links[link].second - to, to)));
  };
  Flood out{std::vector(nodes, nowhere), std::vector(nodes, nowhere),
            std::vector(nodes, std::numeric_limits<double>::max())};
  for (int i = 0; i < count_of(starts); ++i) out.source[starts[i]] = i;
  for (const auto& [node, total, from] :
       Network(nodes, links).spread(starts, price, std::numeric_limits<std::int64_t>::max(), nodes)) {
    out.source[node] = out.source[from];
    out.from[node] = from == node ? nowhere : from;
    out.cost[node] = static_cast<double>(total) / fineness;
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
