// How much Vedette reads of what people give it. Each limit is far above real use.
// docs/reference/limits.md states them.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace vedette {

class Yaml;

struct Limit {
  std::size_t most;
  const char* of;
  std::size_t unit = 1;

  bool allows(std::size_t count) const { return count <= most * unit; }
  constexpr Limit counting(const char* things) const { return {most, things, unit}; }
  std::string passed() const;  // more than 1,000 units, which is the limit

  // `where` is a file, or a place in one.
  void require(std::size_t count, std::string_view where) const;
  void require(std::size_t count, const Yaml& where) const;
};

namespace limits {

constexpr std::size_t megabyte = std::size_t{1} << 20U;

inline constexpr Limit file{64, "MB", megabyte};
inline constexpr Limit spreadsheet{32, "MB", megabyte};  // or roster, packed or unpacked
inline constexpr Limit prose{1, "MB of text", megabyte};
inline constexpr Limit text{20'000, "bytes in one value"};
inline constexpr Limit name{200, "bytes in a name or an id"};

// A small file can swell a hundredfold, so each reader reckons the room that its result will take.
inline constexpr Limit memory{250, "MB when it is read into memory", megabyte};
inline constexpr std::size_t deepest = 50;
inline constexpr const char* too_deep = "nested more than 50 deep, which is the limit";

// Things are counted against one of four numbers.
inline constexpr Limit list{1000, "entries in one list"};
inline constexpr Limit long_list{10'000, "entries in one list"};
inline constexpr Limit vast_list{100'000, "entries in one list"};
inline constexpr Limit any_list{1'000'000, "entries in one list"};

inline constexpr Limit sides = list.counting("sides");
inline constexpr Limit units = list.counting("units in one army");
inline constexpr Limit armies = long_list.counting("armies");
inline constexpr Limit regions = vast_list.counting("regions");
inline constexpr Limit all_units = vast_list.counting("units in all");

}  // namespace limits

// For what a person writes: a message of orders, or an issue of the gazette.
void require_short_prose(std::string_view text, std::string_view where);

// As `decoded`, for the same.
std::string decoded_prose(std::string_view bytes, std::string_view file);

}  // namespace vedette
