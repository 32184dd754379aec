// A battlefield for a virtual tabletop: the ground and its scenery, with nothing on it that either side keeps secret.
#pragma once

#include "base/system/files.hpp"
#include "campaign/model/battle.hpp"

namespace vedette {

enum class TableFormat { universal_vtt, png };

inline constexpr int least_pixels_per_inch = 10;
int most_pixels_per_inch(const Table& table);
// 100, or the most that a large table allows.
int usual_pixels_per_inch(const Table& table);

// The picture's size. Refuses one that cannot be made, and says what can.
Point online_table_pixels(const Table& table, TableFormat format, int pixels_per_inch);

// In inches, with y up. A closed shape ends with its first point.
std::vector<Points> sight_blockers(const Battlefield& field);

bool names_a_universal_vtt(const Path& path);
// With no dot in it, as Foundry's importer cuts a name at the first.
std::string online_table_stem(const std::string& title);

// The bytes of a .dd2vtt or a .png, as `name` ends. Refuses a battle that is not yet set up.
std::string online_table_file(const Battle& battle, const Path& name, std::optional<int> pixels_per_inch);

}  // namespace vedette
