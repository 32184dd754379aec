#include "tests/ui/cli/shell.hpp"

#include <glib.h>

#include <catch2/catch.hpp>

#include "tests/ui/cli/process.hpp"

namespace vedette::test {

Outcome Shell::run(const std::string& arguments, const std::string& input) const {
  char** words = nullptr;
  int count = 0;
  g_shell_parse_argv(arguments.c_str(), &count, &words, nullptr);
  const std::unique_ptr<char*, decltype(&g_strfreev)> owned(words, g_strfreev);
  return Process(folder(), std::vector<std::string>(words, words + count), {}, input).wait();
}

std::string Shell::done(const std::string& arguments, const std::string& input) const {
  const Outcome outcome = run(arguments, input);
  INFO("vedette " << arguments << ": " << outcome.error);
  REQUIRE(outcome.status == 0);
  return outcome.out;
}

std::string Shell::refused(const std::string& arguments) const {
  const auto campaign = [&] { return std::filesystem::exists(folder_ / "c.vedette") ? read("c.vedette") : ""; };
  const std::string before = campaign();
  const Outcome outcome = run(arguments);
  INFO("vedette " << arguments << ": " << outcome.error);
  CHECK(outcome.status == 1);
  const bool unchanged = campaign() == before;
  CHECK(unchanged);
  return outcome.error;
}

void Shell::march_to_contact() const {
  done("new c.vedette --theatre valleys.yaml --seed 5");
  done("order c.vedette 'river COLUMN' march long vale");
  done("turn c.vedette");
}

}  // namespace vedette::test
