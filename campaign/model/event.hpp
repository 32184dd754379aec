// History, as facts. A rule says what happened and to whom; ui/words makes the sentence, with the names of the day.
#pragma once

#include "base/text/date.hpp"
#include "campaign/model/ids.hpp"

namespace vedette {

// The headings under which events are filed, reported and searched.
WORDED_ENUM(EventKind, campaign, order, march, region, contact, setup, umpire, result, losses, career, supply, siege,
            sighting, tour, story, diplomacy, letter, rumour)

// What happened. Each has its wording in data/templates/journal.yaml, where its facts can be seen.
// clang-format off
WORDED_ENUM(What,
  // A paragraph for each kind, in the order above. See `kind_of`.
  begins, objective_met, objective_missed, objective_reopened, verdict, verdict_withdrawn,

  ordered, split, merged, detachment_chosen, odds_weighed, instructed, handed_over,

  arrives, passes, halts, loses_its_way, sallies, waits_at_border, watches, meets_on_border, raid_fails, patrols_on,
  falls_back, draws_off, withdraws, shuts_itself_in, waits_for_partner, comes_up, hangs_back, gives_way,
  moved_by_umpire, stands_its_ground, goes_back, cannot_obey, obeys_condition, goes_on, hears_a_call, call_too_late, marches_out,
  weather_bound,

  taken, given_back, raided, stability_rises, stability_falls, turned_back, too_few, slips_away,

  contact, incident, deferred, ambush_found, villages_defended,

  set_up,

  note, edit, ruling, dispute, side_changed, temperament_changed, rules_changed, not_amended, overruled,
  player_changed,

  result, declined, amended, dice_decide, called_off,

  figures_lost, elements_lost, roll_call, stragglers, deserters, disbanded, rallies, wounded_return, recruits, assisted,
  replacements, reinforced, held_back, raised_again, band_leaves, band_tires, band_flees, losses_amended,
  deserters_return, recruits_leave, army_restored, recalled, draft_sent, draft_recalled, guns_lost, shaken,

  succeeded, reviewed, review_ends, quarter_judged, keeps_command, regains_command, mentioned, promoted,
  leader_struck, leader_returns, leader_mends,

  cut_off, starving, supplied,

  besieged, siege_over, provisions_low, cannot_besiege,

  sighted,

  tour_begins, tour_ends, garrison_changed, quiet_month, patrol_recalled, new_leader,
  story, chosen, tidings, events_stopped, income, prisoners_taken, prisoners_freed, hero_returns, monsters_ravage,
  monsters_gone, trait_gained,
  terms_offered, terms_agreed, terms_refused, war_declared, word_broken, truce_ends, leans,
  letter, letter_sent, word, note_to_umpire, order_sent, intercepted, rider_lost, aim_met, aim_missed, road_changed,
  planted,
  rumour,

  // The rest are clauses of events. First, how a battle, an army or a command ended.
  victory, check, drawn, battle_declined, battle_called_off,
  destroyed, cornered, starved_out, starved, stranded, overrun, struck,
  relieved, hands_over, lost_with_army,
  // Objectives and the verdict.
  to_hold, to_take, to_relieve, to_hold_regions, to_calm, to_break, to_win_tour, decided, time_is_up, no_enemy_left,
  // What an amendment cannot change.
  the_field, the_draft, the_verdict, the_losses, the_career, the_deserters, the_stability, the_men, the_tour,
  the_story,
  // An automatic side's reasons.
  is_posted, guards_objective, is_starving, is_too_weak, must_rest, outnumbers_besiegers, has_no_provisions,
  is_outnumbered, to_support, is_exposed, finds_no_prey, is_restless, waits_for_troops, to_gather, to_lift_siege,
  to_drive_out, can_storm, can_starve, has_good_odds, to_shut_in, to_win_back, to_seize, can_spoil, enemy_is_near,
  enemy_may_come, to_scout, to_hunt, to_waylay, to_rejoin, is_shaken, to_keep,
  // Orders that are still to be carried out, and what is on the road.
  step, when_attacked, when_outnumbered, when_enemy_near, when_cut_off, when_called, do_order, do_split, do_merge,
  do_instruct, do_hand_over, a_letter, an_order, a_report, a_rumour, a_word, a_call, a_capture,
  // Rumours.
  talk_of_battle, talk_of_fall, talk_of_siege, talk_of_relief, talk_of_raid, talk,
  // An event's own text, an effect of it, a set of terms, and an automatic side's reason for its answer to them.
  tale, effect, terms, motive,
  // Others.
  score, toll, quarter, promotion, way_closed, partner_turned, partner_gone, automatic, player, alliance, rule,
  figure_cap, earlier_aftermath, collection)
// clang-format on

EventKind kind_of(What what);

struct Fact;
using Facts = std::vector<Fact>;

// One argument of an event. Several with the same key are a list.
struct Fact {
  enum class Sort { text, number, figures, elements, date, side, region, army, clause };

  std::string key;
  Sort sort = Sort::text;
  std::string text;   // or a name, a date as it is stored, a clause's word, or what its figures are counted as
  std::string id;     // of a side, a region or an army; or a date in the words of a calendar that is not the usual
  double number = 0;  // or an army's serial
  Facts parts;        // of a clause
  bool is_public = false;

  Fact() = default;
  Fact(std::string its_key, std::string words);
  Fact(std::string its_key, int count, Sort counted_as = Sort::number);
  Fact(std::string its_key, double amount);
  Fact(std::string its_key, Date date);
  Fact(std::string its_key, const Side& side);
  Fact(std::string its_key, const Region& region);
  Fact(std::string its_key, const Army& army);
  Fact(std::string its_key, What clause, Facts its_parts = {});
  bool operator==(const Fact&) const;

  // Words each date in it.
  void date_by(const Calendar& calendar);
  bool is(What clause) const { return sort == Sort::clause && text == word(clause); }
};

constexpr auto words_for(Fact::Sort /*unused*/) {
  return std::array{"text", "number", "figures", "elements", "date", "side", "region", "army", "clause"};
}

// Each gives nothing unless it is so. A mark has no value: the wording only asks whether it is there.
inline Fact only_if(bool so, Fact fact) { return so ? std::move(fact) : Fact(); }
inline Fact mark(std::string key, bool so) { return only_if(so, {std::move(key), ""}); }

// Adds each of the values under one key.
template <class Values>
Facts with_list(Facts facts, const std::string& key, const Values& values) {
  for (const auto& value : values) facts.emplace_back(key, value);
  return facts;
}

inline const Fact* fact_in(const Facts& facts, const std::string& key) { return find_by(facts, &Fact::key, key); }

// Of the sides, regions or armies that are named, in clauses too. Each comes once.
std::vector<std::string> ids_in(const Facts& facts, Fact::Sort sort);

WORDED_ENUM(Known, outline, whole)

// Who learned of an event, when, and how much of it. The outline is its public facts.
struct Witness {
  SideId side;  // none for everybody
  Date date;
  Known known = Known::whole;
  PlayerId player;  // if it is he alone, and not his side
  bool operator==(const Witness&) const = default;
  FIELDS(side, date, known, player)
};

struct Event {
  int turn = 0;
  Date date;
  What what = What::note;
  EventKind kind = EventKind::umpire;
  SideId side;   // whose affair it is
  SideId enemy;  // that was there to see it
  RegionId region;
  std::optional<BattleId> battle;
  Facts facts;
  std::vector<Witness> witnesses;  // the umpire knows everything
  // Not 0 if word of it goes by courier. A player then knows of it only once he is a witness himself.
  int tidings = 0;

  bool operator==(const Event&) const = default;
  FIELDS(turn, date, what, kind, side, enemy, region, battle, facts, witnesses, tidings)

  // Everybody learns of it at once: its place, its battle and the facts under these keys.
  void publish(const std::vector<std::string>& keys);
  bool is_public() const { return find_by(witnesses, &Witness::side, SideId{}) != nullptr; }
  // For its witnesses alone, even with no fog of war.
  bool is_private() const { return kind >= EventKind::letter; }
  bool ends_a_battle() const { return what == What::result || what == What::declined || what == What::amended; }
  Fact as_clause() const { return {"event", what, facts}; }
};

}  // namespace vedette
