// The manual that is installed with the app: the README, and the pages that it lists.
#pragma once

#include <string>
#include <vector>

#include "base/system/files.hpp"

namespace vedette::desktop {

struct ManualPage {
  Path path;
  std::string title;
  std::string markdown;
};

// In the README's order.
std::vector<ManualPage> read_manual();

// In the plain HTML that wxWidgets can show. Each heading has the anchor that GitHub would give it.
// `band` is the colour behind a table's titles and a block of code.
std::string manual_html(const std::string& markdown, const std::string& band);

}  // namespace vedette::desktop
