// The built program, run as a script would run it.
#pragma once

#include <nlohmann/json.hpp>

#include "tests/support/fixtures.hpp"

namespace vedette::test {

struct Outcome {
  int status = 0;
  std::string out;
  std::string error;
};

// A folder that holds the Two Valleys theatre as valleys.yaml.
class Shell {
 public:
  Shell() { write("valleys.yaml", two_valleys); }

  // The arguments are quoted as for a Unix shell, on every system.
  Outcome run(const std::string& arguments, const std::string& input = {}) const;
  // What it printed. The test fails unless the command was done.
  std::string done(const std::string& arguments, const std::string& input = {}) const;
  // Its message. The test fails unless the command was refused and left c.vedette as it was.
  std::string refused(const std::string& arguments) const;
  nlohmann::json json(const std::string& arguments) const { return nlohmann::json::parse(done(arguments + " --json")); }

  // Makes c.vedette, in which the column has marched into Long Vale.
  void march_to_contact() const;

  const Path& folder() const { return folder_.path(); }
  void write(const std::string& name, const std::string& text) const { write_file(folder_ / name, text); }
  std::string read(const std::string& name) const { return read_file(folder_ / name); }

 private:
  ScratchFolder folder_;
};

}  // namespace vedette::test
