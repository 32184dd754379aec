// The one guard on every picture, paper and export that a user asks for.
#pragma once

#include "base/system/files.hpp"

namespace vedette {

// Refuses the name of a campaign, a backup, a file that the running command has read, or what is no plain file.
void require_replaceable(const Path& path);

// Writes the file whole, or refuses and leaves any earlier one as it was.
void write_output(const Path& path, std::string_view bytes);

}  // namespace vedette
