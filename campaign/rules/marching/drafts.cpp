#include "campaign/rules/marching/drafts.hpp"

#include "campaign/rules/forces/muster.hpp"
#include "campaign/rules/marching/supply.hpp"

namespace vedette {
namespace {

// What no draft is yet coming to fill.
int gap_in(const RecoveryRules& rules, const Unit& unit) {
  return rules.replaces(unit) ? std::max(0, unit.full - unit.strength() - sum_of(unit.drafts, &Draft::figures)) : 0;
}

// For each unit, a figure at a time to whichever is weakest, as far as the figures and the points go.
std::vector<int> shared_out(const RecoveryRules& rules, const Army& army, int figures, double points) {
  std::vector<int> sent(army.units.size());
  const auto gap = [&](std::size_t i) { return gap_in(rules, army.units[i]) - sent[i]; };
  for (; figures > 0; --figures) {
    std::optional<std::size_t> weakest;
    const auto share = [&](std::size_t i) { return static_cast<double>(gap(i)) / army.units[i].full; };
    for (std::size_t i = 0; i < sent.size(); ++i) {
      if (gap(i) > 0 && (!weakest || share(i) > share(*weakest))) weakest = i;
    }
    if (!weakest || army.units[*weakest].points > points) break;
    points -= army.units[*weakest].points;
    ++sent[*weakest];
  }
  return sent;
}

// With no figures yet. None if the line is cut.
std::optional<Draft> draft_for(const World& world, const Army& army) {
  const CampaignRules& rules = world.campaign_rules();
  const auto line =
      line_to(Country(world, army.side), army.region, world.date(), world.settings.supply ? Lines::open : Lines::all);
  if (!line) return std::nullopt;
  const double marching = std::min(std::ceil(line->km / rules.march.km_a_day.at(UnitType::infantry)), 10'000.0);
  const Date due = world.date() + Days(rules.recovery.muster_days + static_cast<int>(marching));
  return Draft{0, line->base, std::min(due, last_day_of_the_calendar)};
}

void despatch(Change& change, Army& army, Draft draft, const std::vector<int>& sent, What what) {
  for (std::size_t i = 0; i < sent.size(); ++i) {
    draft.figures = sent[i];
    if (sent[i] > 0) army.units[i].drafts.push_back(draft);
  }
  const int figures = sum_of(sent, std::identity{});
  change.record(what, army,
                {army.counted_fact(figures), {"base", change.world.region(draft.base)}, {"due", draft.due}});
}

// The latest word of help in a battle's aftermath, within which each amendment has put the one before it.
// Free text may be such a word.
const Fact* last_word_of_help(const Facts& aftermath) {
  for (const Fact& event : aftermath) {
    if (event.is(What::assisted) || event.is(What::draft_recalled) || event.sort == Fact::Sort::text) return &event;
    if (event.is(What::earlier_aftermath)) return last_word_of_help(event.parts);
  }
  return nullptr;
}

}  // namespace

void send_replacements(Change& change, Side& side, std::vector<Army*> armies) {
  const RecoveryRules& rules = change.world.campaign_rules().recovery;
  const auto gaps = [&](const Army* army) {
    return sum_of(army->units, [&](const Unit& unit) { return gap_in(rules, unit); });
  };
  // Nobody marches a handful up the line, unless that is much to a small army.
  const auto least = [&](const Army* army) {
    const int third = (sum_of(army->units, &Unit::full) + 2) / 3;
    return army->units.front().element ? 1 : std::clamp(third, 1, rules.least_draft);
  };
  const auto is_waiting = [](const Unit& unit) { return !unit.drafts.empty(); };
  std::erase_if(armies, [&](const Army* army) {
    return gaps(army) < least(army) || std::ranges::any_of(army->units, is_waiting);
  });
  std::ranges::stable_sort(armies, std::greater{}, [&](const Army* army) {
    return static_cast<double>(gaps(army)) / sum_of(army->units, &Unit::full);
  });
  for (Army* army : armies) {
    const auto sent = shared_out(rules, *army, gaps(army), side.replacements);
    // The side saves up for one, unless it can save no more.
    const bool is_enough = sum_of(sent, std::identity{}) >= (side.replacements < rules.most_waiting ? least(army) : 1);
    if (!is_enough && side.replacements == 0) return;
    const auto draft = draft_for(change.world, *army);
    if (!draft) continue;
    if (!is_enough) return;
    for (std::size_t i = 0; i < sent.size(); ++i) side.replacements -= sent[i] * army->units[i].points;
    side.replacements = std::max(0.0, side.replacements);
    despatch(change, *army, *draft, sent, What::draft_sent);
  }
}

void send_assistance(Change& change, Army& army, int most_figures) {
  World& world = change.world;
  const CampaignRules& rules = world.campaign_rules();
  Side& side = world.side(army.side);
  if (side.last_assisted && world.date() - *side.last_assisted < Days(rules.aftermath.assistance_days)) return;
  const auto sent = shared_out(rules.recovery, army, most_figures, std::numeric_limits<double>::max());
  const auto draft = sum_of(sent, std::identity{}) > 0 ? draft_for(world, army) : std::nullopt;
  if (!draft) return;
  side.last_assisted = world.date();
  despatch(change, army, *draft, sent, What::assisted);
}

bool may_have_brought_help(const Battle& battle) {
  const Fact* last = last_word_of_help(battle.aftermath);
  return last != nullptr && !last->is(What::draft_recalled);
}

bool recall_assistance(Change& change, Side& side, const Battle& after) {
  const Fact* sent = last_word_of_help(after.aftermath);
  if (sent == nullptr || !sent->is(What::assisted) || fact_in(sent->parts, "due") == nullptr) return false;
  const Date due = read_stored_date(fact_in(sent->parts, "due")->text);
  const int figures = static_cast<int>(fact_in(sent->parts, "figures")->number);
  int left = figures;
  for (auto& [id, army] : change.world.armies) {
    int recalled = 0;
    for (Unit& unit : army.units) {
      if (army.side != side.id || find_by(unit.service, &Service::battle, after.id) == nullptr) continue;
      // Its own replacements may be due on the same day, but were sent first.
      const auto draft = std::ranges::find(unit.drafts | std::views::reverse, due, &Draft::due);
      if (draft == unit.drafts.rend()) continue;
      const int turned = std::min(draft->figures, left - recalled);
      draft->figures -= turned;
      recalled += turned;
      std::erase_if(unit.drafts, [](const Draft& each) { return each.figures == 0; });
    }
    if (recalled > 0) change.record(What::draft_recalled, army, {army.counted_fact(recalled)});
    left -= recalled;
  }
  if (left < figures) side.last_assisted.reset();
  return left < figures;
}

void receive_drafts(Change& change, Army& army) {
  World& world = change.world;
  const auto is_due = [&](const Draft& draft) { return draft.due <= world.date(); };
  int joined = 0;
  for (Unit& unit : army.units) {
    // An amendment or an edit may have filled the gap meanwhile.
    const int figures = std::min(sum_of(filtered(unit.drafts, is_due), &Draft::figures), unit.full - unit.strength());
    std::erase_if(unit.drafts, is_due);
    if (figures <= 0) continue;
    enlist(world, army, unit, figures);
    joined += figures;
  }
  if (joined > 0) change.record(What::replacements, army, {army.counted_fact(joined)});
}

std::vector<Draft> drafts_for(const Army& army) {
  std::vector<Draft> all;
  for (const Unit& unit : army.units) {
    for (const Draft& draft : unit.drafts) {
      Draft* same = find_by(
          all, [](const Draft& each) { return std::pair(each.base, each.due); }, std::pair(draft.base, draft.due));
      (same != nullptr ? *same : all.emplace_back(Draft{0, draft.base, draft.due})).figures += draft.figures;
    }
  }
  return all;
}

}  // namespace vedette
