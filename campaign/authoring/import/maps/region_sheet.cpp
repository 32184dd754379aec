#include "campaign/authoring/import/maps/region_sheet.hpp"

#include "base/text/decode.hpp"
#include "base/text/limits.hpp"
#include "base/text/prose.hpp"
#include "campaign/authoring/import/files/name_column.hpp"
#include "campaign/authoring/import/files/word_lists.hpp"
#include "campaign/authoring/shapes/shaping.hpp"

namespace vedette::importing {
namespace {

constexpr int most_neighbour_columns = 12;

std::string neighbour_key(int column) { return column == 0 ? "neighbours" : fmt::format("neighbour {}", column); }

std::optional<CsvTable> region_table(const SourceFile& file, const Guesses& guesses) {
  auto columns = sheet_columns(guesses["region_sheet"]["columns"]);
  const auto headings = find_by(columns, &CsvColumn::key, neighbour_key(0))->headings;
  for (int column = 1; column <= most_neighbour_columns; ++column) {
    columns.push_back({neighbour_key(column),
                       mapped(headings, [&](const std::string& each) { return each + std::to_string(column); })});
  }
  return CsvTable::find(file.bytes, file.name, columns);
}

class RegionSheet {
 public:
  RegionSheet(CsvTable table, const Guesses& guesses, Notes& notes)
      : table_(std::move(table)),
        guesses_(guesses),
        notes_(notes),
        in_degrees_(table_.has("longitude") || table_.has("latitude")) {}

  IncomingMap read() {
    gather_neighbours();
    const auto could_be_a_name = [this](const std::string& text) {
      return listed_.empty() || table_.has("id") ? !parse_number(text) : is_listed(text);
    };
    choose_name_column(table_, mapped(guesses_["region_sheet"]["columns"]["name"].items(), &Yaml::text),
                       could_be_a_name, notes_);
    note_what_is_unread(table_, notes_);
    if (!table_.titles().empty()) incoming_.name = table_.titles().front().cells.back();
    for (const CsvRow& row : table_.rows()) read_region(row);
    if (rows_.empty()) table_.fail(table_.header(), "", "there are no regions under this header");
    for (int region = 0; region < count_of(rows_); ++region) read_neighbours(region);
    place_regions();
    return std::move(incoming_);
  }

 private:
  void require(const Limit& limit, std::size_t count, const CsvRow& row) const {
    if (!limit.allows(count)) table_.fail(row, "", "{}", limit.passed());
  }

  // Unless they are in quotation marks, the neighbours in the last column run on into more cells.
  bool neighbours_run_on() const {
    return table_.has("neighbours") && table_.header().cells.back() == table_.heading("neighbours");
  }
  void gather_neighbours() {
    const auto gather = [this](const std::string& cell) {
      for (const std::string& name : split(cell, ";|,/\n\t")) listed_.insert(folded(trimmed(name)));
      if (!cell.empty()) listed_.insert(folded(cell));
    };
    for (const CsvRow& row : table_.rows()) {
      for (int column = 0; column <= most_neighbour_columns; ++column) gather(table_.text(row, neighbour_key(column)));
      for (std::size_t place = table_.header().cells.size(); neighbours_run_on() && place < row.cells.size(); ++place)
        gather(row.cells[place]);
    }
  }

  bool is_listed(const std::string& name) const { return listed_.contains(folded(name)); }

  // A region may be called anything, so long as it is somebody's neighbour or has a place of its own.
  bool is_a_total(const CsvRow& row, const std::string& name) const {
    const Yaml& totals = guesses_["armies"]["totals"];
    if (is_listed(name) || is_listed(table_.text(row, "id"))) return false;
    if (lists_words(totals, name) || lists_words(totals, row.cells.front())) return true;
    const bool is_placed = !table_.text(row, in_degrees_ ? "latitude" : "y").empty();
    const std::string& neighbours = table_.text(row, "neighbours");
    return has_listed_word(totals, name) && !is_placed && (neighbours.empty() || parse_number(neighbours));
  }

  bool says(const char* what, const std::string& text) const {
    return has(mapped(guesses_["region_sheet"][what].items(), [](const Yaml& each) { return folded(each.text()); }),
               folded(text));
  }

  bool flag_in(const CsvRow& row, const char* key) const {
    const std::string& text = table_.text(row, key);
    if (says("ticked", text) || folded(text) == key) return true;
    if (!text.empty() && !says("unticked", text)) table_.fail(row, key, "expected yes or no, found \"{}\"", text);
    return false;
  }

  template <Worded Enum>
  std::optional<Enum> word_in(const CsvRow& row, const char* key) const {
    const std::string& text = table_.text(row, key);
    if (text.empty()) return std::nullopt;
    if (says("unticked", text)) return Enum{};
    if (const auto value = find_word<Enum>(text)) return value;
    table_.fail(row, key, "\"{}\" is not allowed here{}", text, suggestion(text, all_words<Enum>()));
  }

  // Such as "Forest", "wooded hills" or "High hills, light woods".
  void read_terrain(const CsvRow& row, Region& region) {
    const auto words = split(slug(table_.text(row, "terrain")), "-");
    Cover cover;
    for (std::size_t at = 0; at < words.size(); ++at) {
      const Terrain* terrain = at + 1 < words.size() ? guesses_.terrain(words[at] + "-" + words[at + 1]) : nullptr;
      if (terrain != nullptr) {
        ++at;
      } else {
        terrain = guesses_.terrain(words[at]);
      }
      if (terrain != nullptr) {
        cover[terrain] = 1;
      } else if (words[at] != "and" && words[at] != "with") {
        notes_.skipped("Words that are no terrain known to Vedette",
                       fmt::format("\"{}\" on line {}", words[at], row.line));
      }
    }
    guesses_.paint(region, cover);
    if (const auto hills = word_in<Hills>(row, "hills")) region.hills = hills;
    if (const auto woods = word_in<Woods>(row, "woods")) region.woods = woods;
    if (const auto ground = word_in<Ground>(row, "ground")) region.ground = *ground;
  }

  std::optional<int> realm_in(const CsvRow& row, const char* key) {
    const std::string name = table_.name(row, key);
    if (name.empty() || says("nobody", name)) return std::nullopt;
    const auto [found, fresh] = realms_.emplace(slug(name), count_of(incoming_.realms));
    require(limits::sides, realms_.size(), row);
    if (fresh) incoming_.realms.push_back({name});
    return found->second;
  }

  std::optional<Point> place_in(const CsvRow& row) const {
    const char* across = in_degrees_ ? "longitude" : "x";
    const char* up = in_degrees_ ? "latitude" : "y";
    const auto x = table_.number(row, across, in_degrees_ ? -360 : -1e6, in_degrees_ ? 360 : 1e6);
    const auto y = table_.number(row, up, in_degrees_ ? -90 : -1e6, in_degrees_ ? 90 : 1e6);
    if (x.has_value() != y.has_value()) table_.fail(row, "", "this region has no {}", x ? up : across);
    return x ? std::optional(Point{*x, y.value()}) : std::nullopt;
  }

  void read_region(const CsvRow& row) {
    const std::string& id = table_.text(row, "id");
    Region region{.name = table_.name(row, "name"), .glory_region = GloryRegion::i};
    if (region.name.empty()) region.name = id;
    if (is_a_total(row, region.name)) return notes_.skipped("Totals", fmt::format("line {}", row.line));
    if (region.name.empty()) table_.fail(row, "name", "this region has no name");
    if (!neighbours_run_on()) table_.require_fit(row);
    require(limits::regions, rows_.size() + 1, row);
    const int index = count_of(rows_);
    const auto place = place_in(row);
    region.at = place.value_or(Point{});
    if (place && in_degrees_) region.glory_region = guesses_.glory_region_at(*place);
    read_terrain(row, region);
    const std::string city = table_.name(row, "city");
    if (!says("unticked", city)) region.city = says("ticked", city) ? region.name : city;
    region.fort = flag_in(row, "fort");
    region.port = flag_in(row, "port");
    const auto owner = realm_in(row, "owner");
    const auto home = table_.has("home") ? realm_in(row, "home") : owner;
    if (home) incoming_.realms[*home].regions.push_back(index);
    if (owner != home && !table_.text(row, "owner").empty()) incoming_.held_by[index] = owner;
    if (!id.empty() && !ids_.emplace(folded(id), index).second)
      table_.fail(row, "id", "another region has the id \"{}\"", id);
    names_[folded(region.name)].push_back(index);
    incoming_.regions.push_back(std::move(region));
    placed_.push_back(place.has_value());
    rows_.push_back(&row);
  }

  std::optional<int> region_called(const std::string& name, const CsvRow& row) const {
    const auto found = names_.find(folded(name));
    if (const auto by_id = ids_.find(folded(name)); by_id != ids_.end()) {
      if (found != names_.end() && !has(found->second, by_id->second))
        notes_.guessed("Neighbours that are one region's id and another's name are taken as ids", name);
      return by_id->second;
    }
    if (found == names_.end()) return std::nullopt;
    if (found->second.size() > 1)
      table_.fail(row, "", "more than one region is called \"{}\"; add a column headed Id, and name neighbours by that",
                  name);
    return found->second.front();
  }

  // Each sort of separator is tried only on what is not a name as it stands.
  void read_names(const std::string& text, int region, std::size_t attempt) {
    constexpr std::array separators{";|\n\t", ",", "/", " "};
    const CsvRow& row = *rows_[region];
    if (const auto other = region_called(text, row)) {
      if (*other == region) return notes_.skipped("Regions given as their own neighbours", text);
      named_.emplace(region, *other);
      incoming_.borders.insert(std::minmax(region, *other));
      require(limits::any_list.counting("borders"), incoming_.borders.size(), row);
      return;
    }
    if (text.empty() || says("nobody", text)) return;
    const auto is_id = [&](const std::string& part) { return ids_.contains(folded(part)); };
    if (attempt + 1 == separators.size() && !std::ranges::all_of(split(text, " "), is_id))
      table_.fail(row, "neighbours", "there is no region \"{}\"{}", text,
                  suggestion(text, mapped(incoming_.regions, &Region::name)));
    for (const std::string& part : split(text, separators.at(attempt))) read_names(trimmed(part), region, attempt + 1);
  }

  void read_neighbours(int region) {
    const CsvRow& row = *rows_[region];
    for (int column = 0; column <= most_neighbour_columns; ++column)
      read_names(table_.text(row, neighbour_key(column)), region, 0);
    for (std::size_t place = table_.header().cells.size(); neighbours_run_on() && place < row.cells.size(); ++place)
      read_names(row.cells[place], region, 0);
  }

  void bring_to_kilometres() {
    Points given;
    for (int region = 0; region < count_of(rows_); ++region) {
      if (placed_[region]) given.push_back(incoming_.regions[region].at);
    }
    if (given.empty()) return;
    double scale = 1;
    if (in_degrees_ && straddles_180(given)) {
      given = mapped(given, carried_past_180);
      for (Region& region : incoming_.regions) region.at = carried_past_180(region.at);
      notes_.repaired("The land on either side of 180 degrees is brought together");
    }
    if (in_degrees_) {
      incoming_.projection = Projection{rounded({bounds(given).centre()}).front()};
    } else if (const double spacing = std::max(bounds(given).width(), bounds(given).height()) / std::sqrt(given.size());
               given.size() > 1 && spacing < guesses_["region_sheet"]["grid"]["under"].number(0, 1000)) {
      scale = guesses_["region_sheet"]["grid"]["km"].number(1, 1000);
      notes_.guessed(
          fmt::format("X and Y are too close to be kilometres, so each step is taken as {} km, with Y north", scale));
    } else {
      notes_.guessed("X and Y are taken as kilometres, with Y north");
    }
    for (Region& region : incoming_.regions)
      region.at = rounded({incoming_.projection ? incoming_.projection->to_km(region.at) : region.at * scale}).front();
  }

  void require_distinct_places() const {
    std::map<std::pair<double, double>, const Region*> taken;
    for (int index = 0; index < count_of(rows_); ++index) {
      const Region& region = incoming_.regions[index];
      if (const auto [other, fresh] = taken.emplace(std::pair(region.at.x, region.at.y), &region); !fresh)
        table_.fail(*rows_[index], "", "{} is at the same place as {}", region.name, other->second->name);
    }
  }

  void place_regions() {
    std::vector<bool> has_a_place = placed_;
    for (const auto& [a, b] : incoming_.borders) has_a_place[a] = has_a_place[b] = true;
    if (const auto lost = std::find(has_a_place.begin(), has_a_place.end(), false);
        lost != has_a_place.end() && rows_.size() > 1)
      table_.fail(*rows_[lost - has_a_place.begin()], "",
                  "this region has neither coordinates nor neighbours, so it cannot be placed");
    bring_to_kilometres();
    if (has(placed_, false)) {
      arrange_regions(incoming_.regions, placed_, incoming_.borders);
      notes_.guessed("Regions with no coordinates are laid out beside their neighbours");
    }
    require_distinct_places();
    const RegionPairs touching = shape_regions(incoming_.regions, {}, {});
    for (int index = 0; index < count_of(rows_); ++index) {
      if (incoming_.regions[index].shape.empty())
        table_.fail(*rows_[index], "", "this region is too close to another to have any ground");
    }
    if (named_.empty()) {
      incoming_.borders = touching;
      notes_.guessed("Each region has the ground nearest to it, and borders those that it then touches");
    }
    const auto note_each = [&](const RegionPairs& pairs, const RegionPairs& unless_among, const char* text) {
      for (const auto& pair : pairs) {
        if (!unless_among.contains(pair))
          notes_.guessed(text, incoming_.regions[pair.first].name + " with " + incoming_.regions[pair.second].name);
      }
    };
    note_each(touching, incoming_.borders,
              "Regions that touch on the map but are not listed as neighbours have no way across");
    note_each(incoming_.borders, touching, "Neighbours that do not touch on the map still have their border");
    for (const auto& [from, to] : named_) {
      if (!named_.contains({to, from}))
        notes_.repaired("Borders that only one of their regions lists",
                        incoming_.regions[from].name + " to " + incoming_.regions[to].name);
    }
  }

  CsvTable table_;
  const Guesses& guesses_;
  Notes& notes_;
  bool in_degrees_;
  IncomingMap incoming_{.name = "Imported map"};
  std::vector<const CsvRow*> rows_;  // of each region
  std::vector<bool> placed_;
  std::set<std::string> listed_;  // all that are given as neighbours
  std::map<std::string, int> realms_;
  std::map<std::string, int> ids_;
  std::map<std::string, std::vector<int>> names_;
  std::set<std::pair<int, int>> named_;  // a region, and one that it lists
};

}  // namespace

bool is_region_sheet(const SourceFile& file, const Guesses& guesses) {
  const auto table = region_table(file, guesses);
  const auto is_there = [&](const char* key) { return table->has(key); };
  return table && std::ranges::any_of(std::array{"name", "id"}, is_there) &&
         std::ranges::any_of(std::array{"terrain", "neighbours", "neighbour 1", "longitude", "x"}, is_there);
}

IncomingMap map_of_sheet(const SourceFile& file, const Guesses& guesses, Notes& notes) {
  return RegionSheet(region_table(file, guesses).value(), guesses, notes).read();
}

}  // namespace vedette::importing
