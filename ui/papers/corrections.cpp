#include "ui/papers/corrections.hpp"

#include <ranges>

namespace vedette {
namespace {

struct Correction {
  What what;
  std::vector<What> takes_back;
  std::vector<const char*> of_the_same;  // facts
};

const std::vector<Correction>& corrections() {
  using enum What;
  static const std::vector<Correction> all{
      {amended, {result}, {"battle"}},
      {objective_reopened, {objective_met, objective_missed}, {"side", "objective"}},
      {verdict_withdrawn, {verdict}, {}},
      {given_back, {taken}, {"region"}},
      {army_restored, {disbanded}, {"army"}},
      {regains_command, {succeeded}, {"commander"}},
      {leader_returns, {leader_struck}, {"leader"}}};
  return all;
}

bool is_taken_back_by(const Event& earlier, const Event& later, const Correction& correction) {
  return has(correction.takes_back, earlier.what) && std::ranges::all_of(correction.of_the_same, [&](const char* key) {
           const Fact* was = fact_in(earlier.facts, key);
           const Fact* is = fact_in(later.facts, key);
           return was != nullptr && is != nullptr && *was == *is;
         });
}

}  // namespace

std::vector<Event> as_corrected(std::vector<Event> news) {
  std::vector<Event> told;
  for (Event& entry : news) {
    const Correction* correction = find_by(corrections(), &Correction::what, entry.what);
    const auto is_wrong = [&](const Event& earlier) { return is_taken_back_by(earlier, entry, *correction); };
    const auto wrong = correction != nullptr ? std::ranges::find_if(told | std::views::reverse, is_wrong) : told.rend();
    if (wrong == told.rend()) {
      told.push_back(std::move(entry));
    } else if (entry.what == What::amended) {
      wrong->facts = std::move(entry.facts);
    } else {
      told.erase(std::next(wrong).base());
    }
  }
  return told;
}

}  // namespace vedette
