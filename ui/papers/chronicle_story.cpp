#include "ui/papers/chronicle_story.hpp"

#include <numeric>

#include "base/text/prose.hpp"
#include "ui/papers/corrections.hpp"
#include "ui/words/events.hpp"

namespace vedette {
namespace {

// Much else may happen while a card waits, and its default is taken a day later.
void put_answers_after_their_cards(std::vector<Event>& news) {
  for (auto answer = news.begin(); answer != news.end(); ++answer) {
    const Fact* event = fact_in(answer->facts, "event");
    if (answer->what != What::chosen || event == nullptr) continue;
    const auto card = std::find_if(std::make_reverse_iterator(answer), news.rend(), [&](const Event& each) {
      return each.side == answer->side && each.kind == EventKind::story && has(each.facts, *event);
    });
    if (card == news.rend() || card->what != What::story) continue;
    answer->date = card->date;
    std::rotate(card.base(), answer, answer + 1);
  }
}

// It is told without the numbers of the rules, which the journal and the record of battles have.
std::string narration_of(Event entry, bool says_whose) {
  std::erase_if(entry.facts, [&](const Fact& fact) {
    return (fact.key == "anothers" && !says_whose) ||
           (entry.kind == EventKind::story && (fact.key == "effects" || fact.key == "asked")) ||
           (entry.what == What::taken && fact.key == "stability") ||
           (entry.what == What::result && (fact.key == "colonial" || fact.key == "native"));
  });
  return event_text(entry);
}

bool starts_a_paragraph(const Event& entry, const Event& last) {
  const Fact* event = fact_in(entry.facts, "event");
  if (entry.what == What::chosen && last.side == entry.side && event != nullptr && has(last.facts, *event))
    return false;
  const auto stands_apart = [](const Event& each) {
    return each.kind == EventKind::story || each.kind == EventKind::diplomacy;
  };
  return has(std::array{EventKind::result, EventKind::tour, EventKind::campaign}, entry.kind) || stands_apart(last) ||
         stands_apart(entry);
}

bool is_routine(const Event& entry) { return fact_in(entry.facts, "routine") != nullptr; }

// Of a result only the outcome is told, and not the dice. Of a region, only what all could see. Of the story, no
// bookkeeping: a bare choice is told only if it answers a tale.
bool is_worth_telling(const Event& entry, const Narration& wanted) {
  if (!has(wanted.kinds, entry.kind) ||
      has(std::array{What::income, What::events_stopped, What::leans, What::keeps_command}, entry.what))
    return false;
  if (entry.kind == EventKind::result || entry.kind == EventKind::region) return entry.is_public() || !entry.side;
  if (const Fact* event = fact_in(entry.facts, "event"); event != nullptr && has(wanted.left_out, event->text))
    return false;
  const bool needs_a_tale = entry.what == What::story || is_routine(entry);
  return !needs_a_tale || fact_in(entry.facts, "tale") != nullptr;
}

// With many sides, the envoys and the home life of those that nobody plays would crowd out the war.
int rank_in_the_telling(const View& view, const Event& entry, const std::vector<EventKind>& kinds) {
  const auto is_played = [&](const SideId& id) {
    return view.side(id) != nullptr && (view.viewer ? id == view.viewer : !view.side(id)->automatic);
  };
  const bool is_private = !entry.is_public() && (entry.kind == EventKind::story || entry.kind == EventKind::diplomacy);
  if (is_private && !is_played(entry.side) && !is_played(entry.enemy)) return count_of(kinds) + 1;
  return is_routine(entry) ? count_of(kinds) : static_cast<int>(std::ranges::find(kinds, entry.kind) - kinds.begin());
}

}  // namespace

std::vector<Line> narrated(const View& view, std::vector<Event> news, const Narration& wanted) {
  news = as_corrected(std::move(news));
  // A side's chronicle has what the world heard of its allies, and not their home life.
  std::erase_if(news, [&](const Event& entry) {
    return !is_worth_telling(entry, wanted) || (view.viewer && fact_in(entry.facts, "anothers") != nullptr);
  });
  put_answers_after_their_cards(news);
  std::vector<std::size_t> kept(news.size());
  std::iota(kept.begin(), kept.end(), 0);
  const auto ranks = mapped(news, [&](const Event& entry) { return rank_in_the_telling(view, entry, wanted.kinds); });
  std::ranges::stable_sort(kept, {}, [&](std::size_t i) { return ranks[i]; });
  kept.resize(std::min<std::size_t>(kept.size(), wanted.most));
  std::ranges::sort(kept, {}, [&](std::size_t i) { return std::pair(news[i].date, i); });
  std::vector<Line> lines;
  const Event* last = nullptr;
  for (const std::size_t i : kept) {
    const Event& entry = news[i];
    const bool is_a_new_day = last == nullptr || last->date != entry.date;
    const bool starts_afresh = is_a_new_day || starts_a_paragraph(entry, *last);
    if (is_a_new_day) lines.push_back({view.day(entry.date)});
    std::string& text = lines.back().text;
    if (!is_a_new_day) text += starts_afresh ? "\n" : " ";
    text += narration_of(entry, starts_afresh);
    last = &entry;
  }
  if (const int rest = count_of(news) - count_of(kept); rest > 0)
    lines.push_back({.note = fmt::format("The journal has {} more.", counted(rest, "entry", "entries"))});
  return lines;
}

}  // namespace vedette
