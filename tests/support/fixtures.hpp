// What the tests of every layer start from.
#pragma once

#include "saves/library.hpp"

namespace vedette::test {

// Windows has no read-only folders and no arguments but Unicode ones, and an open file stays where it is. A test that
// cannot be staged there at all is marked [posix].
constexpr bool on_windows = Path::preferred_separator == '\\';

// The shipped rules.
const std::shared_ptr<const Rulebook>& rules();

// The shipped rules, changed as a theatre's `rules` key would change them.
std::shared_ptr<const Rulebook> house_rules(const std::string& yaml);

World world_from(const std::string& theatre_yaml, Seed seed = 1);

// A river runs north to south through Long Vale, which the clans hold. The crown's column is a short march to the west.
extern const char* const two_valleys;

// A new folder that is removed with all that is in it. Its name has spaces and other scripts, as a user's may.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const Path& path() const { return path_; }
  Path operator/(const std::string& name) const { return path_ / path_from(name); }

 private:
  Path path_;
};

// The count in VEDETTE_SEEDS, or else `usual`.
int seeds_to_try(int usual);

}  // namespace vedette::test
