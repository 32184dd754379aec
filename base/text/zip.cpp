#include "base/text/zip.hpp"

#include <zip.h>

#include <array>
#include <memory>

#include "base/text/limits.hpp"
#include "base/text/names.hpp"

namespace vedette {

Zip::Zip(std::string_view bytes, std::string file) : file_(std::move(file)) {
  // Opening one takes memory for each of its entries.
  limits::spreadsheet.require(bytes.size(), file_);
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  zip_t* archive = source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr;
  if (archive == nullptr) {
    zip_source_free(source);
    refuse("{} is a zip file that is damaged or cut short", file_);
  }
  archive_.reset(archive, zip_discard);
}

bool Zip::has(const std::string& name) const {
  return zip_name_locate(archive_.get(), name.c_str(), ZIP_FL_NOCASE) >= 0;
}

std::string Zip::entry(const std::string& name) {
  const zip_int64_t index = zip_name_locate(archive_.get(), name.c_str(), ZIP_FL_NOCASE);
  return index < 0 ? "" : unpacked(static_cast<std::uint64_t>(index));
}

std::string Zip::entry_ending_in(std::string_view extension) {
  const auto entries = static_cast<zip_uint64_t>(zip_get_num_entries(archive_.get(), 0));
  for (zip_uint64_t index = 0; index < entries; ++index) {
    const char* name = zip_get_name(archive_.get(), index, 0);
    // macOS adds a shadow of each file.
    if (name != nullptr && folded(name).ends_with(extension) && !std::string_view(name).starts_with("__MACOSX"))
      return unpacked(index);
  }
  return entries == 1 ? unpacked(0) : "";
}

std::string Zip::unpacked(std::uint64_t index) {
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> entry(zip_fopen_index(archive_.get(), index, 0), zip_fclose);
  if (!entry) refuse("{} cannot be unpacked: {}", file_, zip_strerror(archive_.get()));
  // The size that an archive claims cannot be trusted.
  std::string content;
  std::array<char, 65'536> block{};
  for (zip_int64_t size = 1; size > 0;) {
    size = zip_fread(entry.get(), block.data(), block.size());
    if (size < 0) refuse("{} is damaged: {}", file_, zip_file_strerror(entry.get()));
    content.append(block.data(), static_cast<std::size_t>(size));
    unpacked_bytes_ += static_cast<std::size_t>(size);
    if (!limits::spreadsheet.allows(unpacked_bytes_)) refuse("{} unpacks to {}", file_, limits::spreadsheet.passed());
  }
  return content;
}

}  // namespace vedette
