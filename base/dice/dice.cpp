#include "base/dice/dice.hpp"

#include "base/text/decode.hpp"
#include "base/text/limits.hpp"

namespace vedette {

std::string Dice::name() const { return count == 1 ? fmt::format("d{}", sides) : fmt::format("{}d{}", count, sides); }

Dice Dice::named(std::string_view name) {
  const auto numbers = split(name, "d");
  const int sides = numbers.empty() ? 0 : parse_whole(numbers.back()).value_or(0);
  if (sides < 2) refuse("\"{}\" is not a kind of dice", name);
  return {numbers.size() > 1 ? parse_whole(numbers.front()).value_or(1) : 1, sides,
          sides == d10.sides ? d10.lowest : 1};
}

std::vector<int> parse_faces(std::string_view text) {
  limits::list.counting("bytes").require(text.size(), "this roll");
  std::vector<int> faces;
  for (const std::string& piece : split(text, " ,+;\t")) {
    const auto face = parse_whole(piece);
    if (!face) refuse("\"{}\" is not a die's face; type the numbers rolled, such as 3 or 3 4", piece);
    faces.push_back(*face);
  }
  return faces;
}

std::map<int, const Yaml*> table_rows(const Yaml& table, Dice dice) {
  const int least = dice.count * dice.lowest;
  const int most = dice.count * dice.highest();
  std::map<int, const Yaml*> rows;
  for (const Yaml& row : table.items()) {
    if (row.items().size() != 2) row.fail("expected a row such as [1-3, result]");
    const std::string& roll = row.items()[0].text();
    const auto ends = split(roll, "-");
    const auto first = ends.empty() || ends.size() > 2 ? std::nullopt : parse_whole(ends.front());
    const auto last = first ? parse_whole(ends.back()) : std::nullopt;
    if (!first || !last || *first < least || *last > most || *first > *last) {
      row.fail("\"{}\" is not a roll of {}, which gives {} to {}", roll, dice.name(), least, most);
    }
    for (int total = *first; total <= *last; ++total) {
      if (!rows.emplace(total, &row.items()[1]).second) row.fail("a roll of {} is in the table twice", total);
    }
  }
  for (int total = least; total <= most; ++total) {
    if (!rows.contains(total)) table.fail("the table has no row for a roll of {}", total);
  }
  return rows;
}

}  // namespace vedette
