#include "campaign/authoring/import/armies/battlescribe.hpp"

#include "base/text/decode.hpp"
#include "base/text/limits.hpp"
#include "base/text/prose.hpp"
#include "campaign/authoring/import/armies/roster_entry.hpp"
#include "campaign/authoring/import/armies/unit_words.hpp"
#include "campaign/authoring/import/files/json_file.hpp"
#include "campaign/authoring/import/files/word_lists.hpp"
#include "campaign/authoring/import/files/xml_file.hpp"

namespace vedette {
namespace {

using importing::items_in, importing::JsonParser, importing::JsonPath, importing::JsonValue, importing::member,
    importing::text_in;

constexpr double most_selected = 1'000'000;
constexpr int most_named = 30;  // under one heading of a profile

// A roster has the same lists and values, by the same names, in both of its forms.
struct XmlRoster {
  using Node = pugi::xml_node;
  const SourceFile& file;

  std::string place_of(const Node& node) const {
    return fmt::format("{}:{}", file.name, line_at(file.bytes, node.offset_debug()));
  }
  static std::string value_of(const Node& node, const char* key) { return node.attribute(key).value(); }
  static std::string text_of(const Node& node) { return std::string(node.child_value()) + value_of(node, "value"); }
  // Such as each <cost> of its <costs>.
  static std::vector<Node> members_of(const Node& node, const char* list) {
    std::vector<Node> found;
    for (const Node& child : node.children()) {
      if (local_name(child) == list) found.insert(found.end(), child.begin(), child.end());
    }
    std::erase_if(found, [](const Node& each) { return each.type() != pugi::node_element; });
    return found;
  }
};

struct JsonRoster {
  using Node = const JsonValue*;
  const SourceFile& file;

  std::string place_of(Node node) const { return fmt::format("{}, at \"{:.80}\"", file.name, value_of(node, "name")); }
  static std::string value_of(Node node, const char* key) {
    const JsonValue& value = member(*node, key);
    return value.is_string() ? value.get<std::string>() : text_in(value);
  }
  static std::string text_of(Node node) { return value_of(node, "$text") + value_of(node, "value"); }
  static std::vector<Node> members_of(Node node, const char* list) {
    return mapped(items_in(member(*node, list)), [](const JsonValue& each) { return &each; });
  }
};

template <class Format>
class RosterReader {
 public:
  using Node = Format::Node;

  RosterReader(const SourceFile& file, const Yaml& hints, Notes& notes) : format_{file}, hints_(hints), notes_(notes) {}

  std::vector<Troops> read(const Node& roster) {
    choose_currency(roster);
    read_forces_in(roster, 0);
    const bool is_priced =
        std::ranges::any_of(entries_, [](const auto& entry) { return entry.second.all_points() > 0; });
    for (const auto& [node, selection] : entries_) read_unit(node, selection, is_priced);
    return std::move(units_);
  }

 private:
  [[noreturn]] void fail(const Node& node, const std::string& why) const {
    refuse("{}: {}", format_.place_of(node), why);
  }

  void require(const Limit& limit, std::size_t count, const Node& node) const {
    if (!limit.allows(count)) fail(node, limit.passed());
  }

  std::vector<Node> members_of(const Node& node, const char* list) const {
    auto found = Format::members_of(node, list);
    require(limits::list, found.size(), node);
    return found;
  }

  std::string text_at(const Node& node, const char* attribute) const {
    const std::string text = Format::value_of(node, attribute);
    require(limits::text, text.size(), node);
    return trimmed(text);
  }

  double number_at(const Node& node, const char* attribute, double usual, double least) const {
    const std::string text = text_at(node, attribute);
    const auto number = text.empty() ? usual : parse_number(text);
    if (!number || *number < least || *number > most_selected)
      fail(node, fmt::format("{}: \"{}\" will not do for its {}", text_at(node, "name"), text, attribute));
    return *number;
  }

  // A game that has no points is priced in its first cost.
  void choose_currency(const Node& roster) {
    const auto costs = filtered(members_of(roster, "costs"),
                                [&](const Node& cost) { return number_at(cost, "value", 0, -most_selected) > 0; });
    if (costs.empty() || std::ranges::any_of(costs, [&](const Node& cost) { return is_in_points(cost); })) return;
    currency_ = text_at(costs.front(), "name");
    notes_.guessed("Points are taken from the cost called " + currency_);
  }

  bool is_in_points(const Node& cost) const {
    const std::string name = text_at(cost, "name");
    return currency_.empty() ? lists_words(hints_["costs"], name) : name == currency_;
  }

  Selection selection_at(const Node& node, std::size_t depth) const {
    if (depth > limits::deepest) fail(node, limits::too_deep);
    Selection selection{text_at(node, "name"), folded(text_at(node, "type")),
                        std::round(number_at(node, "number", 1, 0))};
    for (const Node& cost : members_of(node, "costs")) {
      if (is_in_points(cost)) selection.points += number_at(cost, "value", 0, -most_selected);
    }
    for (const Node& profile : members_of(node, "profiles")) {
      const std::string sort = text_at(profile, "typeName") + text_at(profile, "profileTypeName");
      if (selection.profile.empty() && lists_words(hints_["profiles"], sort))
        selection.profile = text_at(profile, "name");
    }
    for (const Node& part : members_of(node, "selections")) selection.parts.push_back(selection_at(part, depth + 1));
    return selection;
  }

  UnitType type_at(const Node& node) {
    std::string words = text_at(node, "name");
    for (const Node& category : members_of(node, "categories")) words += " and " + text_at(category, "name");
    const UnitType type = type_hinted(words, hints_).value_or(UnitType::infantry);
    if (type != UnitType::infantry) notes_.guessed("Taken as " + spaced(word(type)), text_at(node, "name"));
    return type;
  }

  // Every profile and rule that is anywhere in the entry, nearest the top first.
  void gather(const Node& node, const char* list, std::vector<Node>& found) const {
    std::ranges::copy(members_of(node, list), std::back_inserter(found));
    for (const Node& part : members_of(node, "selections")) gather(part, list, found);
  }

  // The statistics of its figures, and then by name its weapons, its other profiles and its rules. Their wording is
  // the publisher's, and is left in the roster.
  Profile profile_at(const Node& node) const {
    std::vector<Node> profiles;
    std::vector<Node> rules;
    gather(node, "profiles", profiles);
    gather(node, "rules", rules);
    Profile profile;
    std::vector<std::pair<std::string, std::vector<std::string>>> named;
    const auto name_under = [&](const std::string& heading, const Node& each) {
      auto* known = find_by(named, [](const auto& list) { return list.first; }, heading);
      auto& names = (known != nullptr ? *known : named.emplace_back(heading, std::vector<std::string>{})).second;
      if (!heading.empty() && count_of(names) < most_named && !has(names, text_at(each, "name")))
        names.push_back(text_at(each, "name"));
    };
    for (const Node& each : profiles) {
      const std::string sort = text_at(each, "typeName") + text_at(each, "profileTypeName");
      if (!lists_words(hints_["profiles"], sort)) {
        name_under(sort, each);
      } else if (profile.empty()) {
        for (const Node& statistic : members_of(each, "characteristics")) {
          if (!text_at(statistic, "name").empty())
            set_trait(profile, text_at(statistic, "name"), Format::text_of(statistic));
        }
      }
    }
    for (const Node& rule : rules) name_under("Special rules", rule);
    for (const auto& [heading, names] : named) {
      if (!names.empty()) set_trait(profile, heading, joined(names, ", "));
    }
    return profile;
  }

  void read_unit(const Node& node, const Selection& selection, bool is_priced) {
    const auto [figures, is_a_guess] = headcount_of(selection, hints_);
    const double points = selection.all_points();
    // An army's own rules and choices are often kept in a "unit" that costs nothing and has no statistics.
    if (figures == 0 || (is_a_guess && is_priced && points <= 0 && selection.profile.empty())) {
      return notes_.skipped(
          "Entries with no figures",
          points > 0 ? fmt::format("{} ({})", selection.name, counted(points, "point")) : selection.name);
    }
    if (figures > most_selected) fail(node, selection.name + " has more figures than any table could hold");
    Troops unit{.name = text_at(node, "customName"), .type = type_at(node), .figures = static_cast<int>(figures)};
    if (unit.name.empty()) unit.name = selection.name.empty() ? titled(word(unit.type)) : selection.name;
    try {
      unit.name = checked_name(unit.name);
      unit.profile = profile_at(node);
    } catch (const Refusal& refusal) {
      fail(node, refusal.what());
    }
    if (points > 0) {
      unit.points = points_each(points, unit.figures);
    } else {
      notes_.guessed("With no points given, each figure is worth 1", unit.name);
    }
    notes_.guessed("A roster does not always say what is a figure, so check the counts");
    if (is_a_guess) notes_.guessed("Units whose size the roster does not give are taken as one figure each", unit.name);
    units_.push_back(std::move(unit));
    require(limits::units, units_.size(), node);
  }

  void read_forces_in(const Node& node, std::size_t depth) {
    if (depth > limits::deepest) fail(node, limits::too_deep);
    for (const Node& force : members_of(node, "forces")) {
      for (const Node& selection : members_of(force, "selections"))
        entries_.emplace_back(selection, selection_at(selection, 0));
      read_forces_in(force, depth + 1);
    }
  }

  Format format_;
  const Yaml& hints_;
  Notes& notes_;
  std::string currency_;
  std::vector<std::pair<Node, Selection>> entries_;
  std::vector<Troops> units_;
};

}  // namespace

std::vector<Troops> read_xml_roster(const SourceFile& file, const Yaml& hints, Notes& notes) {
  const auto document = parse_xml(file.bytes, file.name, pugi::parse_doctype);
  const pugi::xml_node roster = document.document_element();
  if (local_name(roster) != "roster")
    refuse("{} is XML, but not a roster of BattleScribe or New Recruit: it starts with <{:.80}>", file.name,
           roster.name());
  for (const pugi::xml_node& node : document.children()) {
    if (node.type() == pugi::node_doctype) notes.skipped("The DOCTYPE, with any entities and addresses in it");
  }
  return RosterReader<XmlRoster>(file, hints, notes).read(roster);
}

std::vector<Troops> read_json_roster(const SourceFile& file, const Yaml& hints, Notes& notes) {
  const auto is_unread = [](const JsonPath& keys) { return keys.back() == "description"; };
  const JsonValue document = JsonParser(is_unread).parse(file.bytes, file.name);
  const JsonValue& roster = member(document, "roster").is_object() ? member(document, "roster") : document;
  if (!member(roster, "forces").is_array())
    refuse("{} is JSON, but not a roster of New Recruit: it has no list of \"forces\"", file.name);
  return RosterReader<JsonRoster>(file, hints, notes).read(&roster);
}

}  // namespace vedette
