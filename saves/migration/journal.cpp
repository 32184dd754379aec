#include "saves/migration/journal.hpp"

#include "base/text/prose.hpp"
#include "saves/tables/documents.hpp"

namespace vedette {
namespace {

// "Berber's" still names Berber.
std::vector<std::string> words_of_old_entry(std::string text) {
  std::ranges::replace(text, '\'', ' ');
  return split(slug(text), "-");
}

// The public word of a deed, from which the gazette is drafted.
class OldNews {
 public:
  OldNews(std::string news, const World& world, const std::vector<Side>& sides, Event& event)
      : news_(std::move(news)), world_(world), sides_(sides), event_(event) {}

  void read(std::vector<Battle>& ended) {
    if (event_.kind == EventKind::result) read_result(ended);
    if (event_.kind == EventKind::campaign) read_campaign();
    if (event_.kind == EventKind::siege && !is_by(What::besieged, " is besieged by ", "."))
      event_.what = says(" is besieged by ") ? What::besieged : What::siege_over;
    if (event_.kind != EventKind::region || is_by(What::raided, " is raided by ", ".")) return;
    const Side* from = side_between(" is taken from ", " by ");
    if (from != nullptr) add({"from", *from});
    if (from != nullptr || !says(" is taken from ")) is_by(What::taken, " by ", ".");
  }

 private:
  bool says(const std::string& words) const { return news_.find(words) != std::string::npos; }
  void add(Fact fact) { event_.facts.emplace_back(std::move(fact)).is_public = true; }

  // The longest, as one name may be part of another.
  const Side* side_between(const std::string& before, const std::string& after) const {
    const Side* found = nullptr;
    for (const Side& side : sides_) {
      if (says(fmt::format("{}{}{}", before, side.name, after)) &&
          (found == nullptr || side.name.size() > found->name.size()))
        found = &side;
    }
    return found;
  }

  const Side* is_by(What what, const std::string& before, const std::string& after) {
    const Side* side = side_between(before, after);
    if (side == nullptr) return side;
    event_.what = what;
    add({"side", *side});
    return side;
  }

  // A tour can have two in one place and month, fought in either order.
  void read_result(std::vector<Battle>& ended) {
    const bool is_amended = news_.starts_with("Battle ") && says(" is amended. ");
    const auto battle = std::ranges::min_element(ended, {}, [&](const Battle& each) {
      const Fact* level = fact_in(each.ending->parts, "level");
      const Fact* side = fact_in(each.ending->parts, "side");
      return std::tuple(each.region != event_.region, each.was_declined() != says(" is declined by "),
                        side == nullptr ? !says("Indecisive") : !says(side->text),
                        level != nullptr && !says(level->text));
    });
    if (battle == ended.end() || battle->region != event_.region) return;
    event_.what = is_amended ? What::amended : (battle->was_declined() ? What::declined : What::result);
    const bool is_known = is_amended || battle->victor || battle->ending->is(What::drawn) ||
                          side_between(": Defeat for ", ", though") != nullptr ||
                          side_between(" is declined by ", ".") != nullptr;
    if (!is_known) event_.what = What::note;
    event_.battle = battle->id;
    add(*battle->ending);
    ended.erase(battle);
  }

  void read_campaign() {
    if (world_.verdict && news_ == world_.verdict->facts.front().text) {
      event_.what = What::verdict;
      if (world_.verdict->winner) add({"side", world_.side(world_.verdict->winner)});
    } else if (event_.turn == 1 && news_.ends_with(" begins.")) {
      event_.what = What::begins;
    }
    for (const auto& [what, lead] :
         {std::pair(What::objective_met, "Objective met by "), {What::objective_missed, "Objective missed by "}}) {
      if (const Side* side = news_.starts_with(lead) ? is_by(what, lead, ": ") : nullptr)
        add({"objective", news_.substr(fmt::format("{}{}: ", lead, side->name).size())});
    }
  }

  std::string news_;
  const World& world_;
  const std::vector<Side>& sides_;
  Event& event_;
};

}  // namespace

void OldJournal::learn_of(Fact named) {
  named.key = "about";
  named_[joined(words_of_old_entry(named.text), "-")] = named;
}

// The longest name counts: "Khartoum Garrison" is no mention of Khartoum.
void OldJournal::add_mentions(Event& event, const std::string& text, bool is_public) const {
  const auto words = words_of_old_entry(text);
  for (std::size_t at = 0, next = 0; at < words.size(); at = std::max(at + 1, next)) {
    const Fact* longest = nullptr;
    std::string name;
    for (std::size_t last = at; last < words.size(); ++last, name += '-') {
      const auto found = named_.lower_bound(name += words[last]);
      if (found == named_.end() || !found->first.starts_with(name)) break;
      if (found->first == name) std::tie(longest, next) = std::pair(&found->second, last + 1);
    }
    if (longest == nullptr || (is_public && longest->sort == Fact::Sort::army)) continue;
    if (find_by(event.facts, &Fact::id, longest->id) == nullptr)
      event.facts.emplace_back(*longest).is_public = is_public;
  }
}

Event OldJournal::event_of(const Stored& row, const World& world, std::vector<Battle>& ended) const {
  auto event = row.get<Event>();
  const std::string news = row.at("news");
  if (!news.empty()) {
    OldNews(news, world, latest_, event).read(ended);
    add_mentions(event, news, true);
    event.facts.emplace_back("news", news).is_public = true;
    event.witnesses.push_back({{}, event.date, Known::outline});
  }
  if (row.at("text") != news) event.facts.emplace_back("words", row.at("text").get<std::string>());
  if (!row.at("army").is_null()) event.facts.emplace_back("army", Army{.id = row.at("army").get<ArmyId>()});
  add_mentions(event, row.at("text"), false);
  find_witnesses(event, world);
  return event;
}

void OldJournal::find_witnesses(Event& event, const World& world) {
  std::erase_if(event.witnesses, [](const Witness& witness) { return static_cast<bool>(witness.side); });
  for (const Side& side : world.sides) {
    const Friends friends = world.friends_of(side.id);
    if (friends.include(event.side) || friends.include(event.enemy)) event.witnesses.push_back({side.id, event.date});
  }
}

}  // namespace vedette
