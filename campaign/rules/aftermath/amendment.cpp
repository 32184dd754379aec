#include "campaign/rules/aftermath/amendment.hpp"

#include <span>

#include "base/text/prose.hpp"
#include "battle/briefing/fielding.hpp"
#include "campaign/model/consequence.hpp"
#include "campaign/rules/aftermath/aftermath.hpp"
#include "campaign/rules/aftermath/levels.hpp"
#include "campaign/rules/aftermath/restoration.hpp"
#include "campaign/rules/aftermath/tallies.hpp"
#include "campaign/rules/contact/encounters.hpp"
#include "campaign/rules/contact/occupation.hpp"
#include "campaign/rules/forces/careers.hpp"
#include "campaign/rules/forces/casualties.hpp"
#include "campaign/rules/forces/prisoners.hpp"
#include "campaign/rules/marching/drafts.hpp"
#include "campaign/rules/tour/incidents.hpp"

namespace vedette {
namespace {

bool has_ended_his_career(const Side& side, Serial leader) {
  return find_by(side.careers, [](const Career& each) { return each.commander.serial; }, leader) != nullptr;
}

class Amendment {
 public:
  Amendment(Change& change, const Battle& was, Battle& now)
      : change_(change), world_(change.world), rules_(*world_.rules), was_(was), now_(now) {}

  void apply() {
    std::set<ArmyId> back_on_the_field = recall_the_victors(change_, was_, now_);
    restored_ = touched_ = restore_armies(change_, was_, now_);
    back_on_the_field.insert(restored_.begin(), restored_.end());
    for (const BattleSide role : both_sides) {
      for (const Troops& fielded : units_of_its_armies(now_.field->forces[role])) amend_losses(role, fielded);
      amend_laurels(role);
      amend_career(role);
    }
    for (const Attendant& each : was_.outcome.leaders) amend_attendant(each);
    amend_native_strength();
    const auto kept = world_.grounds.find(now_.region);
    if (kept != world_.grounds.end() && kept->second.battle == number(now_.id)) keep_ground(world_, now_);
    if (now_.tour != 0) amend_incident(change_, was_, now_);
    for (const ArmyId& id : touched_) settle(id);
    bool is_put_right = was_.result->holds_field == now_.result->holds_field && holder_of(was_) == holder_of(now_);
    for (const ArmyId& id : back_on_the_field) {
      if (world_.armies.contains(id)) is_put_right = resettle(change_, now_, world_.army(id));
    }
    amend_stability();
    for (const BattleSide role : both_sides) amend_shaking(role);
    reopen_objectives(change_, was_, now_);
    if (!is_put_right) cannot(What::the_field, {{"region", world_.region(now_.region)}});
    amend_draft();
    if (world_.verdict && was_.victor != now_.victor) cannot(What::the_verdict);
  }

 private:
  void cannot(What part, Facts facts = {}) {
    change_.record(What::not_amended, now_, {{"part", part, std::move(facts)}});
  }

  using Parts = std::vector<std::pair<Army*, Unit*>>;

  // Wherever its men are now. What is left in the army that fought comes first, and then the elder units.
  Parts parts_behind(BattleSide role, const Troops& fielded) {
    Parts parts;
    for (auto& [id, army] : world_.armies) {
      for (Unit& unit : army.units) {
        if (has(unit.service, Service{now_.id, fielded.id})) parts.emplace_back(&army, &unit);
      }
    }
    std::ranges::sort(parts, {}, [&](const auto& part) {
      return std::pair(!has(now_.armies[role], part.first->id), part.second->serial);
    });
    return parts;
  }

  void give_back(const Parts& parts, Health health, int figures) {
    if (health != Health::wounded) {
      const auto [army, unit] = parts.front();
      const Ledger& ledger = world_.side(army->side).ledger;
      restore(world_, *army, *unit, std::min(figures, health == Health::killed ? ledger.killed : ledger.missing),
              health);
      touched_.insert(army->id);
      return;
    }
    // Those of the wounded who have recovered are fit already.
    for (const auto& [army, unit] : parts) {
      const int mended = std::min(figures, unit->wounded);
      heal(*unit, mended);
      figures -= mended;
      if (mended > 0) touched_.insert(army->id);
    }
  }

  void take_more(const Parts& parts, Health health, int figures) {
    for (const auto& [army, unit] : parts) {
      const int struck = std::min(figures, unit->figures);
      strike_off(world_, *army, *unit, struck, health, world_.dice("amendment").branch(unit->id));
      if (health == Health::wounded && unit->element) unit->returning += struck;
      figures -= struck;
      if (struck > 0) touched_.insert(army->id);
    }
    if (figures > 0)
      refuse("{} has since lost too many figures to have lost these as well: it is {} short",
             parts.front().second->name, figures);
  }

  // A band has gone home, so only its side's ledger is left to correct.
  void amend_band(const Losses& before, const Losses& after) {
    Ledger& ledger = world_.side({now_.field->forces[glory::native].side}).ledger;
    const int killed = std::clamp(after.killed - before.killed, -ledger.killed, ledger.departed);
    const int missing = std::clamp(after.captured - before.captured, -ledger.missing, ledger.departed - killed);
    ledger.killed += killed;
    ledger.missing += missing;
    ledger.departed -= killed + missing;
  }

  void amend_losses(BattleSide role, const Troops& fielded) {
    const Losses before = losses_behind(rules_, was_, role, fielded);
    const Losses after = losses_behind(rules_, now_, role, fielded);
    if (before == after) return;
    if (now_.tour != 0 && role == glory::native) return amend_band(before, after);
    const Parts parts = parts_behind(role, fielded);
    if (parts.empty()) return cannot(What::the_losses, {{"unit", fielded.name}});
    const std::array kinds{std::pair(Health::killed, after.killed - before.killed),
                           std::pair(Health::missing, after.captured - before.captured),
                           std::pair(Health::wounded, after.wounded - before.wounded)};
    for (const auto& [health, more] : kinds) {
      if (more < 0) give_back(parts, health, -more);
    }
    for (const auto& [health, more] : kinds) {
      if (more > 0) take_more(parts, health, more);
    }
    change_.record(What::losses_amended, *parts.front().first,
                   {{"unit", parts.front().second->name},
                    mark("namesakes", has(fielded.id, '.')),
                    {"killed", after.killed},
                    {"wounded", after.wounded},
                    {"missing", after.captured},
                    {"was-killed", before.killed},
                    {"was-wounded", before.wounded},
                    {"was-missing", before.captured}});
  }

  // The army that now has the first of the role's units that is still in the field.
  Army* leading(BattleSide role) {
    for (const Troops& fielded : now_.field->forces[role].units) {
      if (const Parts parts = parts_behind(role, fielded); !parts.empty()) return parts.front().first;
    }
    return nullptr;
  }

  void amend_laurels(BattleSide role) {
    const bool has_won = now_.score->victor == role;
    const int more = (has_won ? 1 : 0) - (was_.score->victor == role ? 1 : 0);
    world_.side({now_.field->forces[role].side}).victories += more;
    // Nobody puts a skirmish on the colours.
    if (now_.tour != 0 && !has(now_.armies[role], world_.tour(now_.tour).garrison)) return;
    for (auto& [id, army] : world_.armies) {
      const auto was_there = [&](const Unit& unit) {
        return find_by(unit.service, &Service::battle, now_.id) != nullptr;
      };
      if (std::ranges::none_of(army.units, was_there) || role_of(now_, army) != role) continue;
      if (has_won && (more > 0 || restored_.contains(id))) award_honours(change_, now_, army);
      for (Unit& unit : army.units) {
        const bool is_unearned = !has_won || (!was_there(unit) && !has(now_.armies[role], id));
        std::erase_if(unit.honours, [&](const Honour& honour) { return is_unearned && honour.battle == now_.id; });
      }
    }
  }

  // The commander is put back as he was and judged again, unless his army has fought since.
  void amend_career(BattleSide role) {
    const auto& led = was_.outcome.led[role];
    if (!led || led->from_the_ranks) return;
    // If his army was lost, he was never judged.
    const bool was_judged = was_.outcome.left_in_command[role] != Serial{};
    const Serial left = was_judged ? was_.outcome.left_in_command[role] : led->serial;
    auto* found = find_by(world_.armies, [](const auto& each) { return each.second.commander.serial; }, left);
    Army* army = found != nullptr && !world_.is_band(found->second) ? &found->second : nullptr;
    if (army != nullptr ? army->figures() == 0 : now_.tour != 0) return;
    const auto judged = [&](const Battle& battle) {
      Change trial{world_};
      Army again =
          army != nullptr
              ? *army
              : Army{.id = now_.armies[role].front(), .side = {now_.field->forces[role].side}, .region = now_.region};
      again.commander = *led;
      settle_career(trial, battle, role, again);
      return std::pair(again.commander, trial.journal);
    };
    if ((was_judged || army == nullptr) && judged(was_) == judged(now_)) return;
    const bool stayed = left == led->serial;
    if (army == nullptr || army->commander.battles != (stayed ? led->battles + (was_judged ? 1 : 0) : 0))
      return cannot(What::the_career, {{"commander", led->name}});
    Side& side = world_.side(army->side);
    // One who was taken, and has since been freed, has gone his own way.
    if (!stayed && !has_ended_his_career(side, led->serial) && !has(rules_.campaign.aftermath.successors, led->name))
      return cannot(What::the_career, {{"commander", led->name}});
    if (!stayed && !has(rules_.campaign.aftermath.successors, army->commander.name))
      side.successors.insert(side.successors.begin(), army->commander);
    std::erase_if(side.careers, [&](const Career& career) { return career.commander.serial == led->serial; });
    const std::string name = stayed ? army->commander.name : led->name;
    const Boons gains = stayed ? army->commander.gains : led->gains;
    army->commander = *led;
    army->commander.name = name;
    army->commander.gains = gains;
    settle_career(change_, now_, role, *army);
    now_.outcome.left_in_command[role] = army->commander.serial;
    if (was_judged && army->commander.serial == led->serial && (!stayed || army->commander.reviews == 0))
      change_.record(stayed ? What::keeps_command : What::regains_command, *army, {{"commander", name}});
    touched_.insert(army->id);
  }

  void amend_attendant(const Attendant& attendant) {
    const Serial serial = attendant.leader.serial;
    const Fate before = fate_of(rules_, was_, attendant);
    const Fate after = fate_of(rules_, now_, attendant);
    const int won = now_.score->victor == attendant.role ? 1 : 0;
    const int more = won - (was_.score->victor == attendant.role ? 1 : 0);
    for (auto& [id, army] : world_.armies) {
      Commander* leader = leader_in(army, serial);
      if (leader == nullptr) continue;
      // One who has come back with his army is as he was before the battle.
      const bool is_back = restored_.contains(id);
      leader->battles += is_back ? 1 : 0;
      leader->victories += is_back ? won : more;
      if (after == Fate::unhurt || (after == before && !is_back)) return;
      strike_down(change_, now_, army, serial, after);
      touched_.insert(id);
      return;
    }
    for (Side& side : world_.sides) {
      Career* career = find_by(side.careers, [](const Career& each) { return each.commander.serial; }, serial);
      if (career == nullptr) continue;
      career->commander.victories += more;
      if (after == before) return;
      const auto army = world_.armies.find(attendant.army);
      const bool fell_there = before != Fate::unhurt && career->end.is(What::struck);
      if (!fell_there || (after == Fate::unhurt && (army == world_.armies.end() || army->second.side != side.id)))
        return cannot(What::the_career, {{"commander", attendant.leader.name}});
      if (after == Fate::unhurt) return bring_back(attendant, side, Commander(career->commander), army->second);
      career->end = {"end", What::struck, {{"fate", word(after)}}};
    }
  }

  // He has his command again, unless his successor has fought since.
  void bring_back(const Attendant& attendant, Side& side, const Commander& leader, Army& army) {
    std::erase_if(side.careers, [&](const Career& each) { return each.commander.serial == leader.serial; });
    touched_.insert(army.id);
    if (!attendant.commands || army.last_fought > now_.turn) {
      army.leaders.push_back(leader);
      change_.record(What::leader_returns, army, {{"leader", leader.name}});
      return;
    }
    const Commander successor = std::exchange(army.commander, leader);
    const auto was_there = [&](const Attendant& each) { return each.leader.serial == successor.serial; };
    auto& waiting = std::ranges::any_of(was_.outcome.leaders, was_there) ? army.leaders : side.successors;
    if (!has(rules_.campaign.aftermath.successors, successor.name)) waiting.insert(waiting.begin(), successor);
    change_.record(What::regains_command, army, {{"commander", leader.name}});
  }

  // Unless it has fought since.
  void amend_shaking(BattleSide role) {
    const bool is_beaten = stays_on_the_field(now_) != role && now_.score->victor != role;
    for (const ArmyTally& after : tallies_after(world_, now_, role)) {
      const auto found = world_.armies.find(after.army);
      if (found == world_.armies.end() || found->second.last_fought != now_.turn) continue;
      Army& army = found->second;
      if (!is_beaten || !is_badly_beaten(rules_, after.brought, after.left)) {
        army.shaken_until.reset();
      } else if (!army.is_shaken(world_.date())) {
        shake(change_, now_, army, world_.settings.date_of(now_.turn));
      }
    }
  }

  // Unit by unit, so that each is left as the right result would have left it.
  void amend_native_strength() {
    now_.outcome.deserted = deserters_after(rules_, now_);
    now_.outcome.recruits = recruits_after(rules_, now_);
    if (now_.tour != 0) return;
    std::map<std::string, Followers> more;
    for (const auto& [battle, sign] : {std::pair(&was_, -1), std::pair(&std::as_const(now_), 1)}) {
      for (const ArmyTally& tally : tallies_after(world_, *battle, glory::native)) {
        for (const auto& [id, own] : tally.units) {
          more[id].deserters += sign * own.deserters;
          more[id].recruits += sign * own.recruits;
        }
      }
    }
    std::map<ArmyId, Followers> made;
    bool is_any_gone = false;
    for (const auto& [id, wanted] : more) {
      if (wanted.deserters == 0 && wanted.recruits == 0) continue;
      const Parts parts = parts_behind(glory::native, {.id = id});
      is_any_gone = is_any_gone || parts.empty();
      if (!parts.empty()) amend_followers(*parts.front().first, *parts.front().second, wanted, made);
    }
    for (const auto& [id, all] : made) {
      const Army& army = world_.army(id);
      if (all.deserters > 0) change_.record(What::deserters, army, {{"figures", all.deserters, Fact::Sort::figures}});
      if (all.deserters < 0) change_.record(What::deserters_return, army, {{"count", -all.deserters}});
      if (all.recruits != 0)
        change_.record(all.recruits > 0 ? What::recruits : What::recruits_leave, army,
                       {{"count", std::abs(all.recruits)}});
      touched_.insert(id);
    }
    if (is_any_gone) cannot(What::the_deserters);
  }

  void amend_followers(Army& army, Unit& unit, const Followers& more, std::map<ArmyId, Followers>& made) {
    Ledger& ledger = world_.side(army.side).ledger;
    const int stayed = std::clamp(-more.deserters, 0, ledger.departed);
    const int came = std::max(0, more.recruits);
    restore(world_, army, unit, stayed, Health::departed);
    enlist(world_, army, unit, came);
    const int went = std::clamp(more.deserters, 0, unit.figures);
    const int never_came = std::clamp(-more.recruits, 0, std::min(unit.figures - went, ledger.arrived));
    strike_off(world_, army, unit, went + never_came, Health::departed, world_.dice("amendment").branch(unit.id));
    ledger.departed -= never_came;
    ledger.arrived -= never_came;
    made[army.id].deserters += went - stayed;
    made[army.id].recruits += came - never_came;
  }

  void amend_stability() {
    if (ruling_on(now_, {Consequence::stability})) return;
    Outcome& outcome = now_.outcome;
    const int left_at = outcome.stability;
    for (const BattleSide role : both_sides) {
      if (!world_.friends_of({now_.field->forces[role].side}).include(outcome.owner)) continue;
      const int gain = stability_gain(rules_, now_, role);
      outcome.stability =
          std::clamp(outcome.stability_before + (now_.encounter.site->owner == role ? gain : std::max(0, gain)), 0,
                     most_stability);
    }
    const int more = outcome.stability - left_at;
    if (more == 0) return;
    if (world_.state_of(now_.region).owner == outcome.owner) return shift_stability(change_, now_.region, more);
    cannot(What::the_stability, {{"region", world_.region(now_.region)}});
  }

  void amend_draft() {
    const int due = help_after(rules_, now_);
    if (due == help_after(rules_, was_)) return;
    Side& side = world_.side({now_.field->forces[glory::colonial].side});
    if (due > 0) {
      if (Army* army = leading(glory::colonial); army != nullptr && !army->in_fort)
        send_assistance(change_, *army, due);
    } else if (may_have_brought_help(was_) && !recall_assistance(change_, side, was_)) {
      cannot(What::the_draft, {{"side", side}});
    }
  }

  // A battle that an amended army is waiting to fight is given its new strength.
  void settle(const ArmyId& id) {
    Army& army = world_.army(id);
    const Battle* waiting = world_.battle_of(id);
    if (waiting == nullptr && army.figures() == 0 && !army.detached)
      return lose_army(change_, now_, army, What::destroyed);
    if (waiting == nullptr) return;
    Battle& battle = world_.open_battle(waiting->id);
    for (const BattleSide role : both_sides) {
      const Force force = force_of(world_, battle, role);
      if (army.figures() == 0 || !refit(battle, role, force))
        refuse("{} is set up for battle {}, and this would spoil its table; amend the result once that battle is over",
               army.name, number(battle.id));
      battle.encounter.forces[role] = force;
    }
  }

  // A finished table can take a unit with more or fewer figures, if they stand for themselves and it is still there.
  static bool refit(Battle& battle, BattleSide role, const Force& force) {
    const std::vector<Troops>& before = battle.encounter.forces[role].units;
    if (!battle.field || force.units == before) return true;
    std::vector<Troops>& fielded = battle.field->forces[role].units;
    const auto is_short = [&](const Troops& unit) {
      return unit.figures < battle.game.tally.losses_of(unit.id).total();
    };
    if (battle.state != BattleState::ready || battle.in_elements() || fielded != before ||
        mapped(force.units, &Troops::id) != mapped(before, &Troops::id) || std::ranges::any_of(force.units, is_short))
      return false;
    fielded = force.units;
    return true;
  }

  Change& change_;
  World& world_;
  const Rulebook& rules_;
  const Battle& was_;
  Battle& now_;
  std::set<ArmyId> touched_;
  std::set<ArmyId> restored_;
};

}  // namespace

void carry_out(Change& change, const AmendResult& command) {
  World& world = change.world;
  const Battle& was = *command.battle;
  if (was.state != BattleState::done) refuse("battle {} has no result to amend yet", number(was.id));
  if (!was.result) refuse("battle {} was not fought, so it has no result to amend", number(was.id));
  if (was.encounter.forces.first.counting != world.campaign_rules().counting.in && !world.settings.one_off)
    refuse("battle {} was counted in {}, and the campaign no longer is", number(was.id),
           word(was.encounter.forces.first.counting));
  Result result = command.result;
  if (!result.consequences.empty() && result.consequences != was.result->consequences)
    refuse(
        "an amendment keeps the consequences that were struck out or changed, and cannot overrule others; undo the "
        "result, or edit the theatre");
  result.consequences = was.result->consequences;
  Battle now = was;
  score_result(world, now, result);
  if (now.result == was.result) refuse("that is the result that battle {} has already", number(was.id));
  now.outcome.amended = true;
  change.title = "Amend the result at " + world.name_of(now.region);
  const std::size_t first_entry = change.journal.size();
  announce_result(change, What::amended, now);
  if (!world.settings.one_off) Amendment(change, was, now).apply();
  take_prisoners(change, now);
  std::erase_if(world.saga.captives, [&](const auto& entry) {
    const Captive& captive = entry.second;
    return captive.leader && !has_ended_his_career(world.side(captive.side), captive.leader->serial);
  });
  if (now.tour != 0 && was.victor != now.victor &&
      !find_by(world.tour(now.tour).incidents, &Incident::battle, now.id)->name.empty())
    change.record(What::not_amended, now, {{"part", What::the_story}});
  if (now.result->named != was.result->named) change.record(What::not_amended, now, {{"part", What::the_men}});
  // What now holds is read first.
  now.aftermath = mapped(std::span(change.journal).subspan(first_entry), &Event::as_clause);
  Facts earlier = was.aftermath;
  for (Fact& event : earlier) event.key = "events";
  if (!earlier.empty()) now.aftermath.emplace_back("event", What::earlier_aftermath, earlier);
  change.finished.push_back(std::move(now));
}

}  // namespace vedette
