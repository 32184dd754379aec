// Names that every system will take for a file.
#pragma once

#include <string>
#include <string_view>

namespace vedette {

// Users' text as one harmless part of a path, the same on every system.
std::string file_name_from(std::string_view text);

// Why Windows cannot have a file of this name, or nothing if it can.
std::string windows_objection_to(std::string_view name);

}  // namespace vedette
