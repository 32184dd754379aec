// Which regions, or cells, hang together.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace vedette {

// The connected groups of the nodes that `belong`, largest first. `neighbours(node)` gives a list.
template <class Neighbours, class Test>
std::vector<std::vector<int>> clusters(int nodes, const Neighbours& neighbours, const Test& belongs) {
  std::vector<std::vector<int>> groups;
  std::vector<bool> seen(nodes);
  for (int first = 0; first < nodes; ++first) {
    if (seen[first] || !belongs(first)) continue;
    seen[first] = true;
    std::vector<int>& group = groups.emplace_back(1, first);
    for (std::size_t i = 0; i < group.size(); ++i) {
      for (const int next : neighbours(group[i])) {
        if (seen[next] || !belongs(next)) continue;
        seen[next] = true;
        group.push_back(next);
      }
    }
  }
  std::ranges::stable_sort(groups, std::greater{}, &std::vector<int>::size);
  return groups;
}

}  // namespace vedette
