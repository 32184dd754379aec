#include "campaign/messages/result_lines.hpp"

#include <ranges>

#include "base/text/articles.hpp"
#include "base/text/decode.hpp"
#include "base/text/prose.hpp"
#include "battle/scoring/checks.hpp"
#include "battle/scoring/tasks.hpp"
#include "campaign/messages/phrases.hpp"

namespace vedette {
namespace {

std::string in_figures(const std::string& word) {
  static const auto numbers = split("no one two three four five six seven eight nine ten eleven twelve", " ");
  const auto found = std::ranges::find(numbers, folded(word));
  return found == numbers.end() ? word : std::to_string(found - numbers.begin());
}

// "12", "lost 12", "none", "wiped out" or "3 killed, 4 wounded and 1 captured"
Losses losses_in(const std::string& text, int figures) {
  Losses losses;
  if (is_among(slug(text), "none nil no-losses no-casualties unhurt unharmed lost-none lost-nobody")) return losses;
  if (is_among(slug(text), "all lost-all all-lost wiped-out destroyed")) return {.unsorted = figures};
  const std::map<std::string, int*> counts{{"lost", &losses.unsorted},   {"casualties", &losses.unsorted},
                                           {"killed", &losses.killed},   {"dead", &losses.killed},
                                           {"wounded", &losses.wounded}, {"captured", &losses.captured}};
  for (const std::string& item : items_listed(text, [](const std::string& /*unused*/) { return false; })) {
    auto words = filtered(mapped(split(item, " "), in_figures), [](const std::string& each) {
      return !is_among(slug(each), "men man figures figure elements element");
    });
    // "lost 3 of 20"
    if (words.size() > 2 && words.back() == std::to_string(figures) && folded(words[words.size() - 2]) == "of")
      words.resize(words.size() - 2);
    // "lost 3 killed"
    if (words.size() == 3 && folded(words.front()) == "lost") words.erase(words.begin());
    if (words.empty()) words.push_back(item);
    if (words.size() == 1) words.emplace_back("lost");
    if (!parse_whole(words.front())) std::ranges::reverse(words);
    const auto count = parse_whole(words.front());
    if (words.size() != 2 || !count || *count < 0 || *count > 1'000'000 || !counts.contains(folded(words.back())))
      refuse("write losses as \"lost 12\", or \"3 killed, 4 wounded, 1 captured\", not \"{}\"", item);
    int& own = *counts.at(folded(words.back()));
    if (std::exchange(own, *count) != 0) refuse("\"{}\" is given twice", words.back());
  }
  if (losses.unsorted > 0 && losses.unsorted < losses.total())
    refuse("give either how many are lost, or how they were lost");
  return losses;
}

bool is_a_leaders_whole_name(const Battlefield& field, const std::string& name) {
  return std::ranges::any_of(leaders_called(field, name),
                             [&](const auto& leader) { return folded(leader.second) == folded(name); });
}

// The 7 of "We played 7 turns", "The game lasted seven turns" or "7 turns were played".
std::optional<std::string> turns_told_in(const std::string& line) {
  std::vector<std::string> rest;
  for (const std::string& each : split(slug(line), "-")) {
    if (!is_among(each, "we the it game battle played lasted ended after for were was in all turns turn"))
      rest.push_back(each);
  }
  const bool tells = rest.size() == 1 && parse_whole(in_figures(rest.front())) && has_any_word(line, "turns turn") &&
                     has_any_word(line, "played lasted ended");
  return tells ? std::optional(rest.front()) : std::nullopt;
}

}  // namespace

ResultLines::ResultLines(Battlefield field, std::string sender) : field_(std::move(field)), sender_(std::move(sender)) {
  for (const BattleSide role : both_sides) {
    for (const Troops& unit : field_.forces[role].units) units_.push_back({unit.id, unit.name});
  }
}

std::string ResultLines::read(const std::string& line) {
  const auto ways = partings(line, {":"});
  if (ways.empty()) return read_sentence(line);
  if (is_among(slug(line), "losses casualties")) return "the losses follow";
  if (ways.back().second.empty()) refuse("write a line of a result as a name, a colon and what became of it");
  const bool is_a_count = parse_whole(ways.back().second) || after_words(ways.back().second, "lost");
  if (is_a_count && is_known(ways.back().first, units_)) return read_losses_of(ways.back().first, ways.back().second);
  const auto& [key, value] = ways.front();
  if (has(std::array{"field", "holds-field", "holds-the-field"}, folded(key))) return read_field(value);
  if (is_among(slug(key), "turns turns-played game-turns")) return read_turns(value);
  if (is_among(slug(key), "patrol got-through")) return read_patrol(value);
  if (const auto which = after_words(key, "feature")) return read_feature(*which, value);
  const auto& [name, fate] = ways.back();
  if (const auto side = after_words(name, "commander of")) return read_commander(*side, fate);
  // A general's element may bear his name.
  const bool is_a_unit = is_known(name, units_);
  if (find_word<Fate>(fate) && (!is_a_unit || is_a_leaders_whole_name(field_, name))) {
    if (const auto meaning = read_leader(name, fate)) return *meaning;
  }
  if (is_a_unit || !find_word<Fate>(fate)) return read_losses_of(name, fate);
  if (!result_.named.emplace(name, *find_word<Fate>(fate)).second) refuse("the fate of {} is given twice", name);
  return fmt::format("{} is {}", name, folded(fate));
}

bool ResultLines::may_be_meant(const std::string& line, bool figures_count) const {
  const auto names_it = [&](BattleSide role) { return has_any_word(line, slug(field_.forces[role].name)); };
  const bool has_a_count =
      parse_whole(last_word(line)) || (has(line, ':') && line.find_first_of("0123456789") != std::string::npos);
  const auto is_named = [&](const Feature* feature) { return has_any_word(line, slug(feature->description())); };
  // Under such a heading, the counts would not be losses.
  const bool tells_of_survivors = has_any_word(line, "survivors surviving survived remaining") ||
                                  (has_any_word(line, "left strength strengths") && split(line, " ").size() <= 4);
  const bool adds_to_a_count =
      has_any_word(line, "more another") && line.find_first_of("0123456789") != std::string::npos;
  return (figures_count && (has_a_count || adds_to_a_count || std::ranges::any_of(objectives_of(field_), is_named))) ||
         tells_of_survivors || turns_told_in(line) ||
         has_any_word(line.substr(0, has(line, ':') ? line.find(':') : 0), "turns through") ||
         std::ranges::any_of(both_sides, names_it) ||
         has_any_word(
             line,
             "field feature patrol commander lost losses casualties killed dead wounded captured destroyed wiped") ||
         is_known(line.substr(0, line.find(':')), units_);
}

// "The Rifles lost 3", or "The Crown holds the field"
std::string ResultLines::read_sentence(const std::string& line) {
  if (const auto turns = turns_told_in(line)) return read_turns(*turns);
  const auto sides =
      mapped(both_sides, [&](BattleSide role) { return Named{field_.forces[role].side, field_.forces[role].name}; });
  for (const auto& [subject, rest] : std::views::reverse(partings(line, {" "}))) {
    const std::string state = after_any(rest, "were was are is").value_or(rest);
    for (const std::string& name : {subject, after_words(subject, "the").value_or(subject)}) {
      const std::string side = folded(name) == "we" ? sender_ : name;
      if (is_known(side, sides) && is_among(slug(rest), "holds-the-field hold-the-field held-the-field"))
        return read_field(side);
      if (is_known(side, sides) && slug(rest) == "got-through") {
        if (const auto patrol = patrol_of(field_); patrol && patrol != side_named(field_, side))
          refuse("it was {} that had to get through", with_article(field_.forces[*patrol].name));
        return read_patrol("yes");
      }
      if (find_word<Fate>(state) && is_a_leaders_whole_name(field_, name)) return read_leader(name, state).value();
      if (is_known(name, units_)) {
        const std::string deed = after_any(rest, "had took").value_or(state);
        if (!after_any(deed, "killed wounded captured").value_or("").empty() || (deed != rest && parse_whole(deed)))
          refuse("this may not be what {0} lost; write that as \"{0}: 3 killed, 4 wounded\"", name);
        return read_losses_of(name, deed);
      }
      if (folded(name) == "patrol") return read_patrol(state);
      if (const auto meaning = find_word<Fate>(state) ? read_leader(name, state) : std::nullopt) return *meaning;
    }
  }
  refuse("write a line of a result as a name, a colon and what became of it");
}

// By his whole name or its end. Nothing, if it is no leader's.
std::optional<std::string> ResultLines::read_leader(const std::string& name, const std::string& fate) {
  const auto called_so = leaders_called(field_, name);
  if (called_so.empty()) return std::nullopt;
  if (called_so.size() > 1)
    refuse("\"{}\" could be {}", name, listed(mapped(called_so, [](const auto& each) { return each.second; }), "or"));
  const auto& [role, leader] = called_so.front();
  const Force& force = field_.forces[role];
  if (leader == force.leaders().front()) return read_commander(force.side, fate);
  if (result_.fate_of(field_, role, leader)) refuse("the fate of {} is given twice", leader);
  result_.set_fate(field_, role, leader, parse_word<Fate>(fate, "such fate as"));
  return fmt::format("{} of {} is {}", leader, with_article(force.name), folded(fate));
}

std::string ResultLines::read_turns(const std::string& value) {
  const auto turns = parse_whole(in_figures(value));
  if (!turns || *turns < 1) refuse("give the number of game turns that were played, not \"{}\"", value);
  check_result(field_, {.turns = *turns});
  if (std::exchange(result_.turns, *turns) != 0) refuse("the turns are given twice");
  return counted(*turns, "turn was", "turns were") + " played";
}

std::vector<std::string> ResultLines::doubts(const BattleRules& rules) const {
  return objections_to(field_, result_, rules).doubts;
}

std::string ResultLines::holder_name(Hold hold) const {
  return hold == Hold::none ? "neither side" : with_article(field_.forces[holder_of(hold).value()].name);
}

std::string ResultLines::read_field(const std::string& value) {
  const Hold holder = hold_named(field_, value);
  if (holder == Hold::destroyed) refuse("the field is held by a side, or by none");
  if (std::exchange(field_is_given_, true)) refuse("the field is given twice");
  result_.holds_field = holder_of(holder);
  return "the field is held by " + holder_name(holder);
}

std::string ResultLines::read_feature(const std::string& which, const std::string& value) {
  const auto id = parse_whole(which.substr(0, which.find_first_of(",( ")));
  if (!id) refuse("give a feature by its number on the plan, not \"{}\"", which);
  const Hold hold = hold_named(field_, value);
  check_result(field_, {.features = {{*id, hold}}});
  if (!result_.features.emplace(*id, hold).second) refuse("feature {} is given twice", *id);
  return field_.feature(*id)->label() +
         (hold == Hold::destroyed ? " is destroyed" : " is held by " + holder_name(hold));
}

std::string ResultLines::read_patrol(const std::string& value) {
  result_.patrol_completed = slug(value) == "completed" || slug(value) == "yes";
  if (!result_.patrol_completed && slug(value) != "not-completed" && slug(value) != "no")
    refuse("a patrol is \"completed\" or \"not completed\", not \"{}\"", value);
  return result_.patrol_completed ? "the patrol is completed" : "the patrol is not completed";
}

std::string ResultLines::read_commander(const std::string& side, const std::string& value) {
  const BattleSide role = side_named(field_, side);
  if (std::exchange(result_.commanders[role], parse_word<Fate>(value, "such fate as")))
    refuse("this commander's fate is given twice");
  return fmt::format("the commander of {} is {}", with_article(field_.forces[role].name), folded(value));
}

std::string ResultLines::read_losses_of(const std::string& name, const std::string& value) {
  // The result slip puts the id in brackets after a name that two units share.
  const std::size_t bracket = name.ends_with(']') && !is_known(name, units_) ? name.rfind('[') : std::string::npos;
  const std::string unit =
      unit_named(field_, bracket == std::string::npos ? name : name.substr(bracket + 1, name.size() - bracket - 2));
  const BattleSide role =
      find_by(field_.forces[glory::colonial].units, &Troops::id, unit) != nullptr ? glory::colonial : glory::native;
  const Troops& troops = *find_by(field_.forces[role].units, &Troops::id, unit);
  const Losses losses = losses_in(value, troops.figures);
  check_result(field_, {.losses = {{unit, losses}}});
  if (!result_.losses.emplace(unit, losses).second) refuse("the losses of {} are given twice", name);
  return fmt::format("{} of {} loses {} of its {}", troops.name, with_article(field_.forces[role].name), losses.total(),
                     troops.figures);
}

const Result& ResultLines::result() const {
  if (!field_is_given_)
    refuse("say who holds the field, with a line such as \"Field: {}\"", field_.forces[glory::colonial].name);
  return result_;
}

}  // namespace vedette
