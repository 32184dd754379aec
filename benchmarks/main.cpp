// benchmarks [Google Benchmark's options]. docs/developers/speed.md says what each measures.
#include <benchmark/benchmark.h>

#include <iostream>

#include "benchmarks/fresh_process.hpp"

int main(int count, char** arguments) try {
  using namespace vedette;
  if (count == 4 && std::string_view(arguments[1]) == "--job")
    run_job(parse_word<Job>(arguments[2], "job"), path_from(arguments[3]));
  benchmark::Initialize(&count, arguments);
  if (benchmark::ReportUnrecognizedArguments(count, arguments)) return 2;
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
  return 0;
} catch (const std::exception& fault) {
  std::cerr << fault.what() << '\n';
  return 1;
}
