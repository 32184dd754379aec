#include "ui/papers/gazette/public_record.hpp"

namespace vedette {
namespace {

// The journal keeps its news as sentences, so they are read back here. One that is not recognised, perhaps because a
// side has since been renamed, is a notice, and is printed as it stands.
class NewsReader {
 public:
  explicit NewsReader(const View& view) : view_(view) {
    for (const BattleSummary& battle : view.battles) unreported_[battle.region].push_back(battle);
  }

  PublicEvent read(const JournalEntry& entry) {
    const PublicEvent notice{.date = entry.date, .region = entry.region, .text = entry.text};
    PublicEvent event = notice;
    text_ = entry.text;
    if (entry.kind == EntryKind::result) read_result(event, entry.turn);
    if (entry.kind == EntryKind::region) read_region(event);
    if (entry.kind == EntryKind::siege) read_siege(event);
    if (entry.kind == EntryKind::campaign) read_campaign(event);
    return event.what == Happening::notice ? notice : event;
  }

 private:
  bool says(const std::string& words) const { return text_.find(words) != std::string::npos; }

  // The side whose name stands between these words; the longest, as one name may be part of another.
  SideId side_between(const std::string& before, const std::string& after) const {
    const Side* found = nullptr;
    for (const Side& side : view_.sides) {
      if (says(fmt::format("{}{}{}", before, side.name, after)) &&
          (found == nullptr || side.name.size() > found->name.size()))
        found = &side;
    }
    return found != nullptr ? found->id : SideId{};
  }

  bool is_by(PublicEvent& event, Happening what, const std::string& before, const std::string& after) const {
    const SideId side = side_between(before, after);
    if (side) std::tie(event.what, event.side) = std::pair(what, side);
    return static_cast<bool>(side);
  }

  // A tour can have two in one place and month, fought in either order.
  std::optional<BattleSummary> take_battle(const RegionId& region, int turn) {
    auto& battles = unreported_[region];
    const auto may_be = [&](const BattleSummary& each) { return each.state == BattleState::done && each.turn <= turn; };
    auto found = std::ranges::find_if(battles, [&](const BattleSummary& each) {
      return may_be(each) && each.turn == turn && says(": " + each.verdict + ".");
    });
    if (found == battles.end()) found = std::ranges::find_if(battles, may_be);
    if (found == battles.end()) return std::nullopt;
    BattleSummary battle = std::move(*found);
    battles.erase(found);
    return battle;
  }

  void read_result(PublicEvent& event, int turn) {
    if (const std::string mark = " is amended. "; text_.starts_with("Battle ") && says(mark)) {
      event.what = Happening::amended;
      event.text = text_.substr(text_.find(mark) + mark.size());
      return;
    }
    event.battle = take_battle(event.region, turn);
    if (!event.battle) return;
    event.date = event.battle->date;
    event.crushing = says(": Decisive victory for ") || says(": Strategic victory for ");
    if (text_.ends_with(": Indecisive.")) {
      event.what = Happening::drawn;
    } else if (says(": Defeat for ")) {
      is_by(event, Happening::check, ": Defeat for ", ", though");
    } else if (says(" is declined by ")) {
      is_by(event, Happening::declined, " is declined by ", ".");
    } else if (!is_by(event, Happening::victory, " victory for ", ".") && event.battle->victor) {
      event.what = Happening::victory;  // under an earlier name
      event.side = event.battle->victor;
    }
    if (event.side)
      event.other = event.side == event.battle->attacker ? event.battle->defender : event.battle->attacker;
  }

  void read_region(PublicEvent& event) const {
    if (is_by(event, Happening::raided, " is raided by ", ".") || !says(" is taken ")) return;
    is_by(event, Happening::taken, " by ", ".");
    event.other = side_between(" is taken from ", " by ");
    if (says(" is taken from ") && !event.other) event.what = Happening::notice;
  }

  void read_siege(PublicEvent& event) const {
    event.what = says(" is besieged by ") ? Happening::besieged : Happening::siege_over;
    event.side = side_between(" is besieged by ", ".");
  }

  void read_campaign(PublicEvent& event) const {
    if (view_.verdict && text_ == view_.verdict->text) {
      event.what = Happening::verdict;
      event.side = view_.verdict->winner;
    } else if (is_by(event, Happening::objective_met, "Objective met by ", ": ") ||
               is_by(event, Happening::objective_missed, "Objective missed by ", ": ")) {
      const std::string lead_in = fmt::format(" by {}: ", view_.side(event.side)->name);
      event.text = text_.substr(text_.find(lead_in) + lead_in.size());
      if (event.text.ends_with('.')) event.text.pop_back();
    }
  }

  const View& view_;
  std::map<RegionId, std::vector<BattleSummary>> unreported_;
  std::string text_;
};

// A battle is reported as expected in every issue from its own turn until the one that has its result.
void add_battles_awaited(PublicRecord& record, const std::map<BattleId, int>& reported_in) {
  for (const BattleSummary& battle : record.view.battles) {
    int until = battle.state == BattleState::done ? battle.turn : record.view.turn + 1;
    if (reported_in.contains(battle.id)) until = reported_in.at(battle.id);
    for (int turn = battle.turn; turn < until; ++turn)
      record.events[turn].push_back(
          {.what = Happening::facing, .date = battle.date, .region = battle.region, .battle = battle});
  }
}

}  // namespace

PublicRecord public_record(const Seat& seat) {
  const Seat outsider = seat.in_public();
  if (outsider.view().settings.one_off) refuse("{} holds a single battle, and has no gazette", text_of(seat.path()));
  PublicRecord record{outsider.view()};
  const View& view = record.view;
  NewsReader reader(view);
  std::map<BattleId, int> reported_in;
  std::set<RegionId> had_siege_news;
  for (const JournalEntry& entry : outsider.journal(std::numeric_limits<int>::max())) {
    PublicEvent event = reader.read(entry);
    // Contacts come from the list of battles, and the first issue has its own way to say that the campaign begins.
    const bool is_the_opening = entry.kind == EntryKind::campaign && event.what == Happening::notice &&
                                entry.turn == 1 && entry.text.ends_with(" begins.");
    if (entry.kind == EntryKind::contact || is_the_opening) continue;
    // The editor may have removed the region.
    if (event.region && find_by(view.map->regions(), &Region::id, event.region) == nullptr)
      event = {.date = entry.date, .text = entry.text};
    const int turn = entry.turn + (entry.date > view.settings.date_of(entry.turn) ? 1 : 0);
    if (event.battle) reported_in[event.battle->id] = turn;
    if (entry.kind == EntryKind::siege && had_siege_news.insert(event.region).second &&
        event.what == Happening::siege_over)
      record.besieged_at_first.insert(event.region);
    record.events[turn].push_back(std::move(event));
  }
  add_battles_awaited(record, reported_in);
  for (const Region& region : view.map->regions()) {
    if (view.state_of(region.id).besieged && !had_siege_news.contains(region.id))
      record.besieged_at_first.insert(region.id);
  }
  for (const Standing& standing : outsider.standings())
    record.regions_held[standing.turn][standing.side] = standing.regions;
  for (const SideView& side : view.sides) record.regions_held[view.turn][side.id] = side.regions;
  return record;
}

}  // namespace vedette
