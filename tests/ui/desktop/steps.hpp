// Things that many evenings do, each of several clicks.
#pragma once

#include "tests/ui/desktop/user.hpp"

namespace vedette::test {

std::vector<Path> files_ending(const Path& folder, const std::string& extension);

void resolve_all_by_dice(User& player);
// Quits, opens the campaign again, and checks that nothing is lost.
void reopen(User& player);
// Drops them on the window as a file, and applies them. All must be understood.
void take_replies(User& player, const std::string& messages);
// From the Set-up page, under the name that is suggested. Gives the PDF.
Path save_the_battle_pack(User& player);

// Drops an island of four provinces in a row, as Azgaar's generator exports it. Two states share it.
void drop_an_azgaar_island(User& player);

}  // namespace vedette::test
