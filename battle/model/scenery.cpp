#include "battle/model/scenery.hpp"

#include "base/lists.hpp"
#include "base/text/decode.hpp"
#include "base/text/limits.hpp"
#include "base/text/pattern.hpp"
#include "base/text/prose.hpp"
#include "base/text/yaml_scalars.hpp"
#include "battle/model/ground_rules.hpp"

namespace vedette {
namespace {

constexpr double least_length = 0.1;

// The number, and the inches in its unit if it has one.
std::optional<std::pair<double, std::optional<double>>> split_length(const std::string& text) {
  static const Pattern form(R"(^-?([\d.,]+)-?(ft|feet|foot|'|′|in|inch|inches|"|″|”|cm|mm|m)?-?$)");
  const auto part = form.find(text);
  const auto number = part.empty() ? std::nullopt : parse_number(part[1]);
  if (!number) return std::nullopt;
  return std::pair(*number, part[2].empty() ? std::nullopt : std::optional(inches_in(part[2])));
}

double within_reason(double inches, double most, std::string_view text) {
  if (inches < least_length || inches > most || trimmed(text).starts_with('-'))
    refuse("\"{}\" is not between {}\" and {}\"", text, figure(least_length), figure(most));
  return std::round(inches * 100) / 100;
}

// A list is as likely to say "hills" as "hill", or "forest" as "wood".
Kind read_kind(const Yaml& entry) {
  static const std::map<std::string, Kind> other_names{
      {"forest", Kind::wood}, {"tree", Kind::wood},        {"marsh", Kind::swamp},       {"bog", Kind::swamp},
      {"lake", Kind::pond},   {"house", Kind::building},   {"hut", Kind::building},      {"castle", Kind::fort},
      {"ruin", Kind::ruins},  {"railway", Kind::railroad}, {"rough-ground", Kind::rough}};
  const std::string text = folded(entry.text());
  for (const std::string ending : {"", "s", "es"}) {
    if (!text.ends_with(ending)) continue;
    const std::string name = text.substr(0, text.size() - ending.size());
    if (const auto kind = find_word<Kind>(name)) {
      if (Feature{.kind = *kind}.is_marker()) entry.fail("{} is the umpire's marker, and needs no model", name);
      return *kind;
    }
    if (other_names.contains(name)) return other_names.at(name);
  }
  return entry.as<Kind>();
}

Stock read_stock(const Yaml& entry) {
  Stock stock{
      .kind = read_kind(entry["kind"]), .name = entry.name_or("name"), .count = entry.whole_or("count", 1, 0, 1000)};
  if (comes_in_lengths(stock.kind)) {
    entry.allow_only({"kind", "name", "count", "length", "width"});
    stock.length = entry["length"].through(parse_length);
    if (const Yaml* width = entry.find("width")) {
      stock.breadth = width->through(parse_length);
      if (stock.breadth > 8) width->fail("a {} may be 8\" wide at most", word(stock.kind));
    }
  } else {
    entry.allow_only({"kind", "name", "count", "size", "tags"});
    const Point size = entry["size"].through(parse_piece_size);
    stock.length = size.x;
    stock.breadth = size.y;
    stock.tags = read_tags(entry);
  }
  return stock;
}

}  // namespace

std::string Stock::label() const {
  const std::string what = name.empty() ? capitalised(Feature{.kind = kind, .tags = tags}.description()) : name;
  return comes_in_lengths(kind) ? what : fmt::format("{}, {} × {}″", what, figure(length), figure(breadth));
}

bool comes_in_lengths(Kind kind) {
  return has(std::array{Kind::river, Kind::stream, Kind::road, Kind::railroad, Kind::wall, Kind::hedge, Kind::ditch},
             kind);
}

double parse_length(std::string_view text) {
  const auto length = split_length(folded(text.substr(0, 40)));
  if (!length) refuse("\"{}\" is not a length; write it as 12in, 3ft or 30cm", text);
  return within_reason(length->first * length->second.value_or(1), 3600, text);
}

Point parse_piece_size(std::string_view text) {
  static const Pattern times(R"(x|×|\*|by)");
  const std::string typed = times.replaced(folded(text.substr(0, 60)), "|");
  const auto cut = typed.find('|');
  const auto first = split_length(typed.substr(0, cut));
  const auto second = first && cut != std::string::npos ? split_length(typed.substr(cut + 1)) : first;
  if (!second) refuse("\"{}\" is not a size; write it as 10x7in or 25x18cm", text);
  const double unit = second->second.value_or(1);
  const double one = within_reason(first->first * first->second.value_or(unit), 360, text);
  const double other = within_reason(second->first * unit, 360, text);
  return {std::max(one, other), std::min(one, other)};
}

Scenery read_scenery(const Yaml& file) {
  file.allow_only({"name", "table", "pieces"});
  limits::list.require(file["pieces"].items().size(), file["pieces"]);
  Scenery scenery{.name = file.name_or("name"), .pieces = mapped(file["pieces"].items(), read_stock)};
  if (const Yaml* table = file.find("table")) scenery.table = table->through(parse_table_size);
  return scenery;
}

std::string scenery_text(const Scenery& scenery) {
  std::string text = scenery.name.empty() ? "" : "name: " + yaml_scalar(scenery.name) + "\n";
  if (scenery.table)
    text += fmt::format("table: {}x{}in\n", figure(scenery.table->width), figure(scenery.table->depth));
  text += scenery.pieces.empty() ? "pieces: []\n" : "pieces:\n";
  for (const Stock& stock : scenery.pieces) {
    std::vector<std::string> keys{"kind: " + word(stock.kind)};
    if (!comes_in_lengths(stock.kind)) {
      keys.push_back(fmt::format("size: {}x{}in", figure(stock.length), figure(stock.breadth)));
    } else {
      keys.push_back(fmt::format("length: {}in", figure(stock.length)));
      if (stock.breadth > 0) keys.push_back(fmt::format("width: {}in", figure(stock.breadth)));
    }
    keys.push_back(fmt::format("count: {}", stock.count));
    if (!stock.name.empty()) keys.push_back("name: " + yaml_scalar(stock.name));
    if (!stock.tags.empty()) keys.push_back("tags: [" + joined(mapped(stock.tags, word<Tag>), ", ") + "]");
    text += "  - {" + joined(keys, ", ") + "}\n";
  }
  return text;
}

}  // namespace vedette
