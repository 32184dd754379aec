// Zip archives that are held in memory.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

struct zip;  // NOLINT(readability-identifier-naming): libzip's name

namespace vedette {

inline bool is_zip(std::string_view bytes) {
  return bytes.starts_with("PK\x03\x04") || bytes.starts_with("PK\x05\x06");
}

// Each member refuses a damaged archive, and one that unpacks to too much in all.
class Zip {
 public:
  // `bytes` must outlive it. `file` is only for messages.
  Zip(std::string_view bytes, std::string file);

  bool has(const std::string& name) const;
  // Empty if there is none of that name, in any letter case.
  std::string entry(const std::string& name);
  // The first whose name ends so, or else the only one. Empty if there is neither.
  std::string entry_ending_in(std::string_view extension);

 private:
  std::string unpacked(std::uint64_t index);

  std::string file_;
  std::shared_ptr<::zip> archive_;
  std::size_t unpacked_bytes_ = 0;
};

}  // namespace vedette
