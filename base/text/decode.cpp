#include "base/text/decode.hpp"

#include <wx/convauto.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/refusal.hpp"
#include "base/text/limits.hpp"
#include "base/text/names.hpp"

namespace vedette {
namespace {

// Not by way of a wxString, which would hold a second copy at four bytes a letter.
std::string as_utf8(std::string_view bytes, std::string_view file) {
  if (bytes.empty() || bytes == "\uFEFF" || bytes == "\xFF\xFE") return {};  // as Notepad saves an empty page
  std::size_t letters = 0;
  const wxConvAuto reader(wxFONTENCODING_CP1252);
  const wxWCharBuffer wide = reader.cMB2WC(bytes.data(), bytes.size(), &letters);
  // Windows would make control characters of the five bytes that its own code page lacks.
  const bool is_foreign = reader.IsUsingFallbackEncoding() && bytes.find_first_of("\x81\x8D\x8F\x90\x9D") != bytes.npos;
  const std::size_t size =
      wide.data() == nullptr || is_foreign ? wxCONV_FAILED : wxConvUTF8.FromWChar(nullptr, 0, wide, letters);
  if (size == wxCONV_FAILED) refuse("{} is cut short, or is not a text file; if it should be, save it as UTF-8", file);
  limits::file.counting("MB of text").require(size, file);
  std::string text(size, '\0');
  wxConvUTF8.FromWChar(text.data(), size, wide, letters);
  return text;
}

}  // namespace

std::string decoded(std::string_view bytes, std::string_view file) {
  std::string whole = as_utf8(bytes, file);
  std::string_view text = whole;
  while (text.starts_with("\uFEFF")) text.remove_prefix(3);
  if (text.ends_with('\x1A')) text.remove_suffix(1);
  // Written over the same string, as it only shrinks.
  std::size_t kept = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '\r') {
      if (at + 1 == text.size() || text[at + 1] != '\n') whole[kept++] = '\n';
    } else if (static_cast<unsigned char>(letter) < ' ' && letter != '\n' && letter != '\t') {
      refuse("{} is not a text file; if it should be, save it as UTF-8", file);
    } else if (letter == '\xC2' && text.substr(at, 2) == "\u00a0") {
      whole[kept++] = ' ';
      ++at;
    } else {
      whole[kept++] = letter;
    }
  }
  whole.resize(kept);
  return whole;
}

std::optional<double> parse_number(std::string_view text) {
  std::string digits = trimmed(text);
  if (digits.starts_with("\u2212")) digits.replace(0, 3, "-");
  if (digits.starts_with('+')) digits.erase(0, 1);
  if (const auto comma = digits.find(','); comma != std::string::npos) {
    if (digits.size() - comma == 4 && !digits.starts_with("0,")) return std::nullopt;
    digits[comma] = '.';
  }
  double value = 0;
  const char* end = digits.data() + digits.size();
  const auto read = std::from_chars(digits.data(), end, value);
  if (read.ec != std::errc{} || read.ptr != end || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::optional<int> parse_whole(std::string_view text) {
  const auto value = parse_number(text);
  if (!value || *value != std::floor(*value) || std::abs(*value) > 2e9) return std::nullopt;
  // 1.000 is one in London and a thousand in Berlin.
  if (trimmed(text).ends_with(".000")) return std::nullopt;
  return static_cast<int>(*value);
}

std::vector<std::string> split(std::string_view text, std::string_view separators) {
  std::vector<std::string> pieces;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find_first_of(separators, at), text.size());
    if (end > at) pieces.emplace_back(text.substr(at, end - at));
    at = end + 1;
  }
  return pieces;
}

}  // namespace vedette
