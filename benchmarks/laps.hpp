// The times of one piece of work, done again and again. Targets are medians, which Google Benchmark gives only over
// whole runs.
#pragma once

#include <benchmark/benchmark.h>

#include <functional>
#include <string>
#include <vector>

namespace vedette {

double median_of(std::vector<double> times);

class Laps {
 public:
  // Gives the seconds that it took.
  double time(const std::function<void()>& work);

  // As the counters median_ms, worst_ms and cpu_ms. The last is a median too, and leaves out waiting for the disk.
  void report(benchmark::State& state) const;
  // The same, with the other's median as NAME_ms, and this one's over it as `ratio`.
  void report_beside(benchmark::State& state, const std::string& name, const Laps& other) const;

 private:
  std::vector<double> wall_ms_;
  std::vector<double> cpu_ms_;
};

// For a benchmark that gives each iteration's time itself.
template <int laps>
void in_laps(benchmark::internal::Benchmark* benchmark) {
  benchmark->Iterations(laps)->UseManualTime()->Unit(benchmark::kMillisecond);
}

}  // namespace vedette
