#include "campaign/rules/aftermath/amendment.hpp"

#include <span>

#include "base/text/prose.hpp"
#include "campaign/rules/aftermath/aftermath.hpp"
#include "campaign/rules/contact/encounters.hpp"
#include "campaign/rules/forces/careers.hpp"
#include "campaign/rules/forces/casualties.hpp"
#include "campaign/rules/tour/incidents.hpp"

namespace vedette {
namespace {

class Amendment {
 public:
  Amendment(Change& change, const Battle& was, Battle& now)
      : change_(change), world_(change.world), rules_(*world_.rules), was_(was), now_(now) {}

  void apply() {
    for (const Role role : both_roles) {
      for (const Troops& fielded : now_.field->forces[role].units) amend_losses(role, fielded);
      amend_laurels(role);
      amend_career(role);
    }
    amend_native_strength();
    amend_stability();
    const auto kept = world_.grounds.find(now_.region);
    if (kept != world_.grounds.end() && kept->second.battle == number(now_.id)) keep_ground(world_, now_);
    if (now_.tour != 0) amend_incident(change_, was_, now_);
    if (was_.result->holds_field != now_.result->holds_field ||
        (was_.score->victor != now_.score->victor && now_.in_elements()))
      cannot("who fell back from the field, and who holds " + world_.name_of(now_.region));
    const auto calls_for_help = [&](const Battle& battle) {
      return stability_gain(rules_, battle, Role::colonial) < 0;
    };
    if (calls_for_help(was_) != calls_for_help(now_) && now_.tour == 0 && !now_.in_elements() &&
        rules_.campaign.aftermath.assistance_figures > 0)
      cannot(fmt::format("whether {} was sent a draft to help", now_.field->forces[glory::colonial].name));
    if (world_.verdict && was_.victor != now_.victor) cannot("the verdict on the campaign");
    for (const ArmyId& id : touched_) settle(id);
  }

 private:
  void cannot(const std::string& what) {
    change_.record(EntryKind::umpire, fmt::format("The amendment cannot change {}.", what), now_);
  }

  using Parts = std::vector<std::pair<Army*, Unit*>>;

  // A unit may since have been split, or gone over to another army of its side.
  Parts parts_behind(Role role, const Troops& fielded) {
    Parts parts;
    for (auto& [id, army] : world_.armies) {
      // The id of a band or a detachment is used again for the next.
      const bool was_there = has(now_.armies[role], id) && !army.detached;
      if (world_.is_band(army) || (!was_there && army.side.text != now_.field->forces[role].side)) continue;
      for (Unit& unit : army.units) {
        const auto is_it = [&](const ArmyId& then) {
          return troops_id(now_.encounter, Army{.id = then}, unit) == fielded.id;
        };
        const bool is_own = was_there ? is_it(id) : std::ranges::any_of(now_.armies[role], is_it);
        if (is_own && unit.name == fielded.name) parts.emplace(was_there ? parts.begin() : parts.end(), &army, &unit);
      }
    }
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

  void amend_losses(Role role, const Troops& fielded) {
    const Losses before = losses_behind(rules_, was_, role, fielded);
    const Losses after = losses_behind(rules_, now_, role, fielded);
    if (before == after) return;
    if (now_.tour != 0 && role == Role::native) return amend_band(before, after);
    const Parts parts = parts_behind(role, fielded);
    if (parts.empty()) return cannot(fmt::format("the losses of {}, which is no longer in the field", fielded.name));
    const std::array kinds{std::pair(Health::killed, after.killed - before.killed),
                           std::pair(Health::missing, after.captured - before.captured),
                           std::pair(Health::wounded, after.wounded - before.wounded)};
    for (const auto& [health, more] : kinds) {
      if (more < 0) give_back(parts, health, -more);
    }
    for (const auto& [health, more] : kinds) {
      if (more > 0) take_more(parts, health, more);
    }
    change_.record(
        EntryKind::losses,
        fmt::format("{} lost {} killed, {} wounded and {} missing, not {}, {} and {}.", fielded.name, after.killed,
                    after.wounded, after.captured, before.killed, before.wounded, before.captured),
        *parts.front().first);
  }

  Army* leading(Role role) {
    const auto found = world_.armies.find(now_.armies[role].front());
    return found == world_.armies.end() || found->second.detached || world_.is_band(found->second) ? nullptr
                                                                                                   : &found->second;
  }

  void amend_laurels(Role role) {
    const int more = (now_.score->victor == role ? 1 : 0) - (was_.score->victor == role ? 1 : 0);
    world_.side({now_.field->forces[role].side}).victories += more;
    for (const ArmyId& id : now_.armies[role]) {
      if (more == 0 || !world_.armies.contains(id) || world_.army(id).detached) continue;
      if (more > 0) award_honours(change_, now_, world_.army(id));
      for (Unit& unit : world_.army(id).units) {
        if (more < 0) std::erase(unit.honours, honour_for(world_, now_));
      }
    }
  }

  // The commander is put back as he was and judged again, unless his army has fought since.
  void amend_career(Role role) {
    const auto& led = was_.outcome.led[role];
    Army* army = leading(role);
    if (!led || led->from_the_ranks || (now_.tour != 0 && army == nullptr)) return;
    const auto judged = [&](const Battle& battle) {
      Change trial{world_};
      Army again =
          army != nullptr
              ? *army
              : Army{.id = now_.armies[role].front(), .side = {now_.field->forces[role].side}, .region = now_.region};
      again.commander = *led;
      settle_career(trial, battle, role, again);
      return std::pair(again.commander, mapped(trial.journal, &JournalEntry::text));
    };
    if (judged(was_) == judged(now_)) return;
    const bool stayed = was_.outcome.left_in_command[role] == led->name;
    if (army == nullptr || army->commander.name != was_.outcome.left_in_command[role] ||
        army->commander.battles != (stayed ? led->battles + 1 : 0))
      return cannot(fmt::format("the career of {}, which has moved on", led->name));
    Side& side = world_.side(army->side);
    if (!stayed && !has(rules_.campaign.aftermath.successors, army->commander.name))
      side.successors.insert(side.successors.begin(), army->commander);
    std::erase_if(side.careers, [&](const Career& career) {
      return career.commander.name == led->name && career.army == army->name;
    });
    army->commander = *led;
    settle_career(change_, now_, role, *army);
    now_.outcome.left_in_command[role] = army->commander.name;
    if (army->commander.name == led->name && (!stayed || army->commander.reviews == 0))
      change_.record(
          EntryKind::career,
          fmt::format("{} {} command of {}.", led->name, stayed ? "keeps" : "is restored to the", army->name), *army);
    touched_.insert(army->id);
  }

  void amend_native_strength() {
    now_.outcome.deserted = deserters_after(rules_, now_);
    now_.outcome.recruits = recruits_after(rules_, now_);
    const int recruits = now_.outcome.recruits - was_.outcome.recruits;
    const int deserters = now_.outcome.deserted - was_.outcome.deserted;
    Army* army = leading(Role::native);
    if ((recruits == 0 && deserters == 0) || now_.tour != 0) return;
    if (army == nullptr) return cannot("the deserters and recruits of an army that is no longer in the field");
    Ledger& ledger = world_.side(army->side).ledger;
    const int stayed = std::clamp(-deserters, 0, ledger.departed);
    restore(world_, *army, *std::ranges::max_element(army->units, {}, &Unit::full), stayed, Health::departed);
    gain_recruits(change_, *army, std::max(0, recruits));
    desert(change_, *army, std::clamp(deserters, 0, army->figures()));
    const int never_came = std::clamp(-recruits, 0, std::min(army->figures(), ledger.arrived));
    thin_out(world_, *army, never_came, Health::departed);
    ledger.departed -= never_came;
    ledger.arrived -= never_came;
    if (stayed > 0)
      change_.record(EntryKind::losses, fmt::format("{} gets back {}.", army->name, counted(stayed, "deserter")),
                     *army);
    if (never_came > 0)
      change_.record(EntryKind::losses, fmt::format("{} gives up {}.", army->name, counted(never_came, "recruit")),
                     *army);
    touched_.insert(army->id);
  }

  void amend_stability() {
    for (const Role role : both_roles) {
      if (!world_.friends_of({now_.field->forces[role].side}).include(was_.outcome.owner)) continue;
      const int gain = stability_gain(rules_, now_, role);
      now_.outcome.stability =
          std::clamp(was_.outcome.stability_before + (now_.encounter.site->owner == role ? gain : std::max(0, gain)), 0,
                     most_stability);
    }
    const int more = now_.outcome.stability - was_.outcome.stability;
    if (more == 0) return;
    if (world_.state_of(now_.region).owner == was_.outcome.owner) return shift_stability(change_, now_.region, more);
    cannot(fmt::format("the stability of {}, which has changed hands since", world_.name_of(now_.region)));
  }

  // A battle that an amended army is waiting to fight is given its new strength.
  void settle(const ArmyId& id) {
    const Army& army = world_.army(id);
    const Battle* waiting = world_.battle_of(id);
    if (waiting == nullptr && army.figures() == 0 && !army.detached) disband(change_, id, "is destroyed");
    if (waiting == nullptr) return;
    Battle& battle = world_.open_battle(waiting->id);
    for (const Role role : both_roles) {
      const Force force = force_of(world_, battle, role);
      if (army.figures() == 0 || !refit(battle, role, force))
        refuse("{} is set up for battle {}, and this would spoil its table; amend the result once that battle is over",
               army.name, number(battle.id));
      battle.encounter.forces[role] = force;
    }
  }

  // A finished table can take a unit with more or fewer figures, if they stand for themselves and it is still there.
  static bool refit(Battle& battle, Role role, const Force& force) {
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
};

}  // namespace

void carry_out(Change& change, const AmendResult& command) {
  World& world = change.world;
  const Battle& was = *command.battle;
  if (was.state != BattleState::done) refuse("battle {} has no result to amend yet", number(was.id));
  if (!was.result) refuse("battle {} was declined, so it has no result to amend", number(was.id));
  if (command.result == was.result) refuse("that is the result that battle {} has already", number(was.id));
  Battle now = was;
  score_result(*world.rules, now, command.result);
  now.outcome.amended = true;
  change.title = "Amend the result at " + world.name_of(now.region);
  const std::size_t first_entry = change.journal.size();
  change
      .record(EntryKind::result, fmt::format("Battle {} is amended. {}", number(now.id), result_text(world, now)), now)
      .news = fmt::format("Battle {} is amended. {}: {}.", number(now.id), world.name_of(now.region), now.verdict);
  if (!world.settings.one_off) Amendment(change, was, now).apply();
  if (now.result->named != was.result->named)
    change.record(EntryKind::umpire, "The amendment cannot change which men were hit.", now);
  // What now holds is read first.
  now.aftermath = mapped(std::span(change.journal).subspan(first_entry), &JournalEntry::text);
  if (!was.aftermath.empty()) now.aftermath.push_back("Before the amendment: " + joined(was.aftermath, " "));
  change.finished.push_back(std::move(now));
}

}  // namespace vedette
