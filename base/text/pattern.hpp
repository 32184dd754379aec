// Regular expressions, as Perl writes them. The one wrapper round GLib's, as std::regex is slow to compile.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct _GRegex;  // NOLINT(bugprone-reserved-identifier,readability-identifier-naming): GLib's name

namespace vedette {

class Pattern {
 public:
  // It matches bytes, unless it starts with (*UTF).
  explicit Pattern(const std::string& expression);

  // What was matched, and then each group, which is empty if it took no part.
  using Match = std::vector<std::string>;

  Match find(std::string_view text) const;  // empty if there is none
  std::vector<Match> find_all(std::string_view text) const;
  std::string replaced(std::string_view text, const std::function<std::string(const Match&)>& replacement) const;
  std::string replaced(std::string_view text, const std::string& replacement) const;

 private:
  std::shared_ptr<_GRegex> regex_;
};

}  // namespace vedette
