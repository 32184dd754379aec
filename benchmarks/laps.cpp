#include "benchmarks/laps.hpp"

#include <algorithm>
#include <chrono>
#include <ctime>

namespace vedette {

double median_of(std::vector<double> times) {
  std::ranges::sort(times);
  return (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
}

double Laps::time(const std::function<void()>& work) {
  const std::clock_t cpu_start = std::clock();
  const auto start = std::chrono::steady_clock::now();
  work();
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  cpu_ms_.push_back(1000.0 * static_cast<double>(std::clock() - cpu_start) / CLOCKS_PER_SEC);
  wall_ms_.push_back(1000 * taken.count());
  return taken.count();
}

void Laps::report(benchmark::State& state) const {
  state.counters["median_ms"] = median_of(wall_ms_);
  state.counters["worst_ms"] = std::ranges::max(wall_ms_);
  state.counters["cpu_ms"] = median_of(cpu_ms_);
}

void Laps::report_beside(benchmark::State& state, const std::string& name, const Laps& other) const {
  report(state);
  state.counters[name + "_ms"] = median_of(other.wall_ms_);
  state.counters["ratio"] = median_of(wall_ms_) / median_of(other.wall_ms_);
}

}  // namespace vedette
