#include "campaign/model/event_file.hpp"

#include "base/text/date.hpp"
#include "base/text/decode.hpp"
#include "base/text/limits.hpp"
#include "base/text/prose.hpp"

namespace vedette {
namespace {

constexpr int largest_amount = 100'000;
constexpr Limit short_list{100, "entries in one list of an event"};

// Those of the shipped decks are looked at only for a name that is not the theatre's own.
std::string known_id(const std::string& typed, const EventNames& names, std::set<std::string> EventNames::* ids,
                     const char* complaint) {
  std::string id = story_id(typed);
  if ((names.*ids).contains(id)) return id;
  EventNames shipped{names.decks};
  for (const std::string& part : names.is_a_deck ? std::vector<std::string>{} : all_words<StoryPart>()) {
    for (const EventList::Entry& entry : names.decks.of(stored_word<StoryPart>(part)).entries())
      shipped.learn_from(entry.event);
  }
  if ((shipped.*ids).contains(id)) return id;
  refuse("{} \"{}\"{}", complaint, typed, suggestion(id, {(names.*ids).begin(), (names.*ids).end()}));
}

class EventReader {
 public:
  explicit EventReader(const EventNames& names) : names_(names) {}

  StoryEvent event(const Yaml& entry) const {
    entry.allow_only({"id",       "when",   "side",  "army",    "region",  "where", "if",
                      "unless",   "chance", "times", "wait",    "pile",    "hand",  "routine",
                      "headline", "news",   "text",  "effects", "choices", "won",   "lost"});
    StoryEvent event{.id = entry["id"].through(story_id),
                     .side = {value(entry, {"side", Parameter::Sort::side})},
                     .army = {value(entry, {"army", Parameter::Sort::army})},
                     .region = {value(entry, {"region", Parameter::Sort::region})},
                     .where = entry.maybe<Where>("where"),
                     .conditions = conditions(entry),
                     .chance = chance(entry),
                     .times = entry.whole_or("times", 0, 1, largest_amount),
                     .wait = entry.whole_or("wait", 0, 0, largest_amount),
                     .pile = entry.name_or("pile"),
                     .hand = entry.whole_or("hand", 0, 1, 100),
                     .routine = entry.flag_or("routine", false),
                     .headline = value(entry, {"headline", Parameter::Sort::text}),
                     .news = texts(entry, "news"),
                     .upshot = upshot(entry, "text"),
                     .won = inner_upshot(entry, "won"),
                     .lost = inner_upshot(entry, "lost")};
    if (event.side.text == the_enemy && !is_known(the_enemy, names_.sides))
      entry["side"].fail("name a side, or leave this out for each side");
    read_moment(entry["when"], event);
    for (const Yaml& item : items(entry, "choices")) {
      event.choices.push_back(choice(item));
      if (std::ranges::count(event.choices, event.choices.back().id, &CardChoice::id) > 1)
        item.fail("two choices have the id \"{}\"", event.choices.back().id);
    }
    if (!event.choices.empty() && event.upshot.told.empty()) entry.fail("an event with choices needs a text");
    return event;
  }

 private:
  // One value stands for a list of one.
  static std::span<const Yaml> items(const Yaml& entry, const char* key) {
    const Yaml* list = entry.find(key);
    if (list == nullptr || !list->is_list()) return {list, list != nullptr ? 1U : 0U};
    short_list.require(list->items().size(), *list);
    return list->items();
  }

  static int chance(const Yaml& entry) {
    const Yaml* given = entry.find("chance");
    if (given == nullptr) return 100;
    const auto percent = parse_whole(trimmed(given->text().substr(0, given->text().find('%'))));
    if (!percent || *percent < 0 || *percent > 100)
      given->fail("expected a percentage from 0 to 100, found \"{}\"", given->text());
    return *percent;
  }

  std::string checked(const Yaml& given, const Parameter& parameter) const {
    return given.through([&](const std::string& typed) { return names_.value(parameter, typed); });
  }

  std::string value(const Yaml& entry, const Parameter& parameter) const {
    const Yaml* given = parameter.is_needed ? &entry[parameter.key] : entry.find(parameter.key);
    return given != nullptr ? checked(*given, parameter) : "";
  }

  void read_moment(const Yaml& when, StoryEvent& event) const {
    if (!when.is_map() && when.text().find_first_of("0123456789") != std::string::npos) {
      event.when = Moment::date;
      event.at = checked(when, *parameter_of(Moment::date));
      return;
    }
    if (when.is_map() && when.entries().size() != 1) when.fail("expected one moment, such as {{date: 1884-03-08}}");
    if (when.is_map()) when.allow_only(all_words<Moment>());
    event.when = when.is_map() ? *find_word<Moment>(when.entries().front().key()) : when.as<Moment>();
    const auto parameter = parameter_of(event.when);
    if (!when.is_map() && parameter && parameter->is_needed)
      when.fail("say which, as in {{{}: ...}}", word(event.when));
    if (!when.is_map()) return;
    if (!parameter) when.fail("write it alone, as \"when: {}\"", word(event.when));
    event.at = checked(when.entries().front(), *parameter);
  }

  Clause clause(const Yaml& given, Use use) const {
    Clause clause{*find_word<Keyword>(given.key())};
    const std::vector<Parameter>& parameters = terms_of(clause.keyword, use)->parameters;
    if (given.is_map()) given.allow_only(mapped(parameters, &Parameter::key));
    for (const Parameter& parameter : parameters) {
      const bool is_alone = !given.is_map() && &parameter == parameters.data();
      if (!given.is_map() && !is_alone && parameter.is_needed)
        given.fail("this needs {}",
                   listed(mapped(filtered(parameters, std::mem_fn(&Parameter::is_needed)), &Parameter::key)));
      std::string text = is_alone ? checked(given, parameter) : (given.is_map() ? value(given, parameter) : "");
      if (!text.empty()) clause.values[parameter.key] = std::move(text);
    }
    return clause;
  }

  std::vector<Clause> clauses(const Yaml& entry, const char* key, Use use) const {
    static const std::array keywords{keywords_for(Use::condition), keywords_for(Use::effect)};
    std::vector<Clause> all;
    for (const Yaml& item : items(entry, key)) {
      item.allow_only(keywords.at(static_cast<std::size_t>(use)));
      for (const Yaml& given : item.entries()) all.push_back(clause(given, use));
    }
    return all;
  }

  std::vector<Clause> conditions(const Yaml& entry) const {
    auto all = clauses(entry, "if", Use::condition);
    for (Clause& each : clauses(entry, "unless", Use::condition)) all.emplace_back(std::move(each)).is_denied = true;
    return all;
  }

  std::vector<std::string> texts(const Yaml& entry, const char* key) const {
    return mapped(items(entry, key), [&](const Yaml& text) { return checked(text, {key, Parameter::Sort::text}); });
  }

  Upshot upshot(const Yaml& entry, const char* words) const {
    return {texts(entry, words), clauses(entry, "effects", Use::effect)};
  }

  Upshot inner_upshot(const Yaml& entry, const char* key) const {
    const Yaml* inner = entry.find(key);
    if (inner == nullptr) return {};
    inner->allow_only({"told", "effects"});
    return upshot(*inner, "told");
  }

  CardChoice choice(const Yaml& entry) const {
    using Sort = Parameter::Sort;
    entry.allow_only({"id", "text", "weight", "default", "price", "again", "pick", "where", "if", "unless", "chance",
                      "helped_by", "told", "effects", "otherwise"});
    return {.id = entry["id"].through(story_id),
            .text = value(entry, {"text", Sort::text, true}),
            .weight = entry.whole_or("weight", 1, 0, 1000),
            .is_default = entry.flag_or("default", false),
            .price = entry.whole_or("price", 0, 0, 1000),
            .again = entry.flag_or("again", false),
            .pick = find_word<CastRole>(value(entry, {"pick", Sort::word, false, roles_to_pick()})),
            .where = entry.maybe<Where>("where"),
            .conditions = conditions(entry),
            .chance = chance(entry),
            .helped_by = find_word<Keyword>(value(entry, {"helped_by", Sort::word, false, helpers_of_a_choice()})),
            .upshot = upshot(entry, "told"),
            .otherwise = inner_upshot(entry, "otherwise")};
  }

  const EventNames& names_;
};

// Before the events are read, as one may test a counter that a later one sets.
void find_counters(const Yaml& node, bool is_an_effect, std::set<std::string>& counters) {
  if (is_an_effect && folded(node.key()) == word(Keyword::counter)) {
    counters.insert((node.is_map() ? node["name"] : node).through(story_id));
    return;
  }
  if (!node.is_map() && !node.is_list()) return;
  for (const Yaml& part : node.is_map() ? node.entries() : node.items())
    find_counters(part, is_an_effect || folded(node.key()) == "effects", counters);
}

}  // namespace

const EventList& Decks::of(StoryPart part) const {
  if (part == StoryPart::events) return *no_events();
  const std::scoped_lock lock(reading_);
  auto& deck = decks_[part];
  if (!deck)
    deck = std::make_unique<const EventList>(read_events(read_file_(word(part))["events"].items(), {*this, true}));
  return *deck;
}

bool Decks::has(const std::string& event) const {
  return std::ranges::any_of(all_words<StoryPart>(), [&](const std::string& part) {
    return of(stored_word<StoryPart>(part)).find(event) != nullptr;
  });
}

const Yaml& Decks::words() const {
  const std::scoped_lock lock(reading_);
  if (!words_) words_ = read_file_("words");
  return *words_;
}

std::string story_id(const std::string& typed) {
  std::string id = folded(checked_name(typed));
  if (id.empty() || id.find_first_of(":,@#") != std::string::npos)
    refuse("\"{}\" will not do as an id; use letters, figures and hyphens", typed);
  return id;
}

std::vector<std::string> helpers_of_a_choice() {
  using enum Keyword;
  return mapped(std::array{leadership, stability, goodwill, spirits, intelligence, prowess}, word<Keyword>);
}

std::vector<std::string> roles_to_pick() {
  return filtered(all_words<CastRole>(), [](const std::string& role) {
    return stored_word<CastRole>(role) > CastRole::tour && stored_word<CastRole>(role) < CastRole::troops;
  });
}

void EventNames::learn_from(const StoryEvent& event) {
  events.insert(event.id);
  each_clause(event, [&](const Clause& clause, Use use) {
    if (use == Use::effect && clause.keyword == Keyword::counter) counters.insert(clause.text("name"));
  });
}

std::string EventNames::text(const std::string& typed) const {
  require_text(typed);
  for (const std::string& gap : gaps_in(typed)) {
    if (find_by(cast_gaps(), &std::pair<std::string, CastRole>::first, gap) != nullptr) continue;
    auto known = mapped(decks.words()["usual"].entries(), &Yaml::key);
    if (has(known, gap)) continue;
    for (const auto& [name, role] : cast_gaps()) known.push_back(name);
    refuse("there is nothing to put in {{{}}}{}", gap, suggestion(gap, known));
  }
  return joined(split(typed, " \t\r\n"), " ");
}

std::string EventNames::value(const Parameter& parameter, const std::string& typed) const {
  switch (parameter.sort) {
    case Parameter::Sort::number: {
      const auto amount = parse_whole(typed);
      const bool may_be_negative = has(std::array{"by", "to", "at_least", "at_most", "percent", "days"}, parameter.key);
      const int least = may_be_negative ? -largest_amount : 0;
      if (!amount || *amount < least || *amount > largest_amount)
        refuse("expected a whole number from {} to {}, found \"{}\"", least, largest_amount, typed);
      return std::to_string(*amount);
    }
    case Parameter::Sort::text: return text(typed);
    case Parameter::Sort::word:
      if (!has(parameter.words, folded(typed)))
        refuse("\"{}\" is not allowed here{}", typed, suggestion(typed, parameter.words));
      return folded(typed);
    case Parameter::Sort::date: return iso_date(parse_date(typed));
    case Parameter::Sort::region: return match_name(typed, regions, "region");
    case Parameter::Sort::side: return folded(typed) == the_enemy ? the_enemy : match_name(typed, sides, "side");
    case Parameter::Sort::army: return match_name(typed, armies, "army");
    case Parameter::Sort::counter: return known_id(typed, *this, &EventNames::counters, "no event sets the counter");
    case Parameter::Sort::event: return known_id(typed, *this, &EventNames::events, "there is no event");
    case Parameter::Sort::situation: break;
  }
  return is_a_deck ? folded(typed) : match_name(typed, situations, "situation");
}

std::vector<StoryEvent> read_events(const std::vector<Yaml>& entries, EventNames names) {
  for (const Yaml& entry : entries) {
    limits::long_list.counting("events").require(names.events.size() + 1, entry);
    if (!names.events.insert(entry["id"].through(story_id)).second) entry["id"].fail("another event has this id");
    find_counters(entry, false, names.counters);
  }
  const EventReader reader(names);
  return mapped(entries, [&](const Yaml& entry) { return reader.event(entry); });
}

}  // namespace vedette
