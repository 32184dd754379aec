#include "campaign/rules/aftermath/aftermath.hpp"

#include <span>

#include "base/text/articles.hpp"
#include "base/text/decode.hpp"
#include "base/text/prose.hpp"
#include "battle/scoring/checks.hpp"
#include "battle/scoring/short_form.hpp"
#include "battle/scoring/tasks.hpp"
#include "campaign/model/redating.hpp"
#include "campaign/rules/aftermath/levels.hpp"
#include "campaign/rules/aftermath/overruling.hpp"
#include "campaign/rules/aftermath/retreat.hpp"
#include "campaign/rules/contact/contact.hpp"
#include "campaign/rules/contact/encounters.hpp"
#include "campaign/rules/contact/occupation.hpp"
#include "campaign/rules/contact/preparation.hpp"
#include "campaign/rules/forces/careers.hpp"
#include "campaign/rules/forces/casualties.hpp"
#include "campaign/rules/forces/prisoners.hpp"
#include "campaign/rules/forces/regrouping.hpp"
#include "campaign/rules/forces/summons.hpp"
#include "campaign/rules/marching/drafts.hpp"
#include "campaign/rules/tour/incidents.hpp"

namespace vedette {
namespace {

class Aftermath {
 public:
  Aftermath(Change& change, Battle& battle)
      : change_(change),
        world_(change.world),
        rules_(*world_.rules),
        battle_(battle),
        field_(*battle.field),
        result_(*battle.result),
        score_(*battle.score) {}

  void apply() {
    keep_ground(world_, battle_);
    for (const BattleSide role : both_sides) {
      battle_.outcome.led[role] = armies(role).front()->commander;
      Side& side = world_.side({field_.forces[role].side});
      ++side.battles;
      side.victories += score_.victor == role ? 1 : 0;
      for (Army* army : armies(role)) {
        std::ranges::copy(attendants_in(battle_, role, *army), std::back_inserter(battle_.outcome.leaders));
        brought_[army->id] = army->figures();
        take_losses(change_, battle_, role, *army);
        army->last_fought = world_.turn;
      }
    }
    desert(change_, armies(glory::native), battle_.outcome.deserted = deserters_after(rules_, battle_));
    for (const BattleSide role : both_sides) {
      for (const Army* army : armies(role)) {
        // A detachment's wounded are carried home, if it has held the field.
        if (army->figures() == 0 && !(army->detached && result_.holds_field == role))
          lose(role, *army, What::destroyed);
      }
    }
    // If nobody holds the field the attack has failed, unless there is no defender left.
    const auto holder = holder_of(battle_);
    BattleSide loser = holder ? opponent(*holder) : field_.attacker;
    if (armies(opponent(loser)).empty()) loser = opponent(loser);
    battle_.outcome.gave_ground = loser;
    going_back_ = filtered(battle_.summoned, [this](const Summoned& was) { return goes_back(was); });
    for (Army* army : armies(loser)) leave_field(loser, *army);
    for (Army* army : armies(opponent(loser))) stand_down(*army);
    // A token force cannot keep a fort shut, so it has to go as well.
    if (std::ranges::any_of(armies(loser), &Army::in_fort) && is_token(rules_.campaign, armies(opponent(loser)))) {
      for (Army* army : armies(opponent(loser))) leave_field(opponent(loser), *army);
    }
    spoil_the_country();
    settle_region(opponent(loser));
    for (const BattleSide role : both_sides) reward_and_blame(role);
    for (const Summoned& was : going_back_) send_home(was);
  }

 private:
  // Those still on the map.
  std::vector<Army*> armies(BattleSide role) const {
    std::vector<Army*> found;
    for (const ArmyId& id : battle_.armies[role]) {
      if (world_.armies.contains(id)) found.push_back(&world_.armies.at(id));
    }
    return found;
  }

  void lose(BattleSide role, const Army& army, What how) {
    // It has no next turn in which to rally.
    for (Event& entry : change_.journal) {
      if (entry.what == What::elements_lost && fact_in(entry.facts, "army")->id == army.id.text)
        std::erase_if(entry.facts, [](const Fact& fact) { return fact.key == "roll"; });
    }
    lose_army(change_, battle_, army, how);
    close_records(world_, battle_, role, battle_.lost.back());
  }

  // Of those that the umpire brought: a part rejoins its army, and nobody is left to face an enemy who had no part in
  // it.
  bool goes_back(const Summoned& was) const {
    if (!world_.armies.contains(was.army) || !can_go_back(world_, was)) return false;
    if (army_to_rejoin(world_, was) != nullptr) return true;
    const auto stood_by = [&](const auto& entry) {
      const Army& other = entry.second;
      return other.region == battle_.region && !other.in_fort &&
             world_.hostile(other.side, world_.army(was.army).side) && !has(battle_.armies.first, other.id) &&
             !has(battle_.armies.second, other.id);
    };
    return was.region != battle_.region && std::ranges::any_of(world_.armies, stood_by);
  }

  void send_home(const Summoned& was) {
    if (!world_.armies.contains(was.army)) return;
    Army& army = world_.army(was.army);
    if (const auto ruling = ruling_on(battle_, {Consequence::retreat, army.id.text})) {
      if (*ruling != struck_out && army.region != RegionId{*ruling})
        fall_back(change_, army, {*ruling}, What::draws_off);
      return;
    }
    put_back(world_, was);
    Army* whole = army_to_rejoin(world_, was);
    change_.record(What::goes_back, army, {whole != nullptr ? Fact("whole", *whole) : Fact()});
    if (whole != nullptr) absorb(world_, *whole, was.army);
  }

  void shake(Army& army) {
    // A whole army is not shaken by what befell a few of its men.
    if (const Summoned* was = find_by(going_back_, &Summoned::army, army.id); was != nullptr && was->part_of) return;
    if (is_badly_beaten(rules_, brought_.at(army.id), army.figures()))
      vedette::shake(change_, battle_, army, world_.date());
  }

  bool succeeded_in(BattleSide role, Mission mission) const {
    const auto& state = score_.sides[role].mission;
    return state && (*field_.briefing.missions)[role] == mission && state->success;
  }

  // The map is as the turn left it, which may be weeks after the battle.
  bool was_cut_off_afterwards(const Army& army) const {
    return std::ranges::any_of(world_.armies, [&](const auto& entry) {
      const Army& other = entry.second;
      return other.region == army.came_from && world_.hostile(other.side, army.side) && other.arrived > battle_.date;
    });
  }

  void leave_field(BattleSide role, Army& army) {
    // A band melts into the hills, and a detachment goes back to its fort, when the tour comes to count them.
    army.detached = army.detached || world_.is_band(army);
    if (army.detached) return;
    if (const auto ruling = ruling_on(battle_, {Consequence::retreat, army.id.text})) {
      if (*ruling != struck_out) {
        fall_back(change_, army, {*ruling}, What::falls_back);
      } else {
        army.orders = {};
        change_.record(What::stands_its_ground, army);
      }
      return;
    }
    if (const Summoned* was = find_by(going_back_, &Summoned::army, army.id)) return put_back(world_, *was);
    const bool patrolled = result_.patrol_completed && patrol_of(field_) == role;
    if (patrolled && !army.orders.route.empty() && is_clear_to(world_, army, army.orders.route.front())) {
      army.move_to(RegionId(army.orders.route.front()), world_.date());
      change_.record(What::patrols_on, army, {mark("through", field_.briefing.situation.has_value())});
      return;
    }
    const bool freely = patrolled || succeeded_in(role, Mission::harass);
    if (can_reach_the_fort(world_, army, role != field_.attacker) && still_has_the_fort(battle_, role)) {
      shut_in(change_, army);
    } else if (const RegionId refuge = way_out(world_, army, freely || was_cut_off_afterwards(army))) {
      fall_back(change_, army, refuge, freely ? What::draws_off : What::falls_back);
    } else {
      lose(role, army, What::cornered);
    }
  }

  // Raiders who did what they came for have cut the line of supply, even if they were then driven off.
  void spoil_the_country() {
    const auto& situation = field_.briefing.situation;
    if (!situation || situation->prize != Prize::plunder || battle_.tour != 0 || battle_.in_elements()) return;
    if (score_.sides[situation->side].task_done && battle_.encounter.site->owner == opponent(situation->side) &&
        battle_.outcome.gave_ground == situation->side)
      world_.state_of(battle_.region).raided = world_.date();
  }

  void settle_region(BattleSide holder) {
    const auto taker = ruling_on(battle_, {Consequence::region});
    const auto winners = filtered(
        armies(holder), [&](const Army* army) { return !army->detached && (!taker || army->side.text == *taker); });
    if (winners.empty() && taker && *taker != struck_out)
      refuse("{} not hold the field, so cannot take the region", with_verb(world_.side({*taker}).name, "does", "do"));
    Outcome& outcome = battle_.outcome;
    const RegionState& state = world_.state_of(battle_.region);
    const int gain = std::max(0, stability_gain(rules_, battle_, holder));
    const int stability = state.stability;
    const bool taken = !winners.empty() && !world_.has_enemy_of(winners.front()->side, battle_.region) &&
                       occupy(change_, winners, world_.date(), gain);
    if (taken) outcome.stability_lost = stability;
    outcome.stability_before = taken ? rules_.campaign.stability_when_taken : state.stability;
    const auto ruling = ruling_on(battle_, {Consequence::stability});
    for (const BattleSide role : both_sides) {
      if (taken || !world_.friends_of({field_.forces[role].side}).include(state.owner)) continue;
      shift_stability(
          change_, battle_.region,
          ruling ? parse_whole(*ruling).value_or(stability) - stability : stability_gain(rules_, battle_, role));
    }
    outcome.stability = state.stability;
    outcome.owner = state.owner;
  }

  void reward_and_blame(BattleSide role) {
    const auto survivors = armies(role);
    if (survivors.empty()) return;
    for (Army* army : survivors) {
      if (score_.victor == role) award_honours(change_, battle_, *army);
      settle_attendants(change_, battle_, *army);
      if (battle_.outcome.gave_ground == role && score_.victor != role) shake(*army);
    }
    Army& army = *survivors.front();
    if (army.id == battle_.armies[role].front()) {
      settle_career(change_, battle_, role, army);
      battle_.outcome.left_in_command[role] = army.commander.serial;
    }
    if (army.in_fort || battle_.in_elements()) return;  // nobody can reach a fort
    if (role == glory::colonial) send_assistance(change_, army, help_after(rules_, battle_));
    if (role == glory::native) gain_recruits(change_, army, battle_.outcome.recruits = recruits_after(rules_, battle_));
  }

  Change& change_;
  World& world_;
  const Rulebook& rules_;
  Battle& battle_;
  const Battlefield& field_;
  const Result& result_;
  const Score& score_;
  std::vector<Summoned> going_back_;
  std::map<ArmyId, int> brought_;  // fit figures
};

Fact side_in(const World& world, const std::string& key, const Force& force) { return {key, world.side({force.side})}; }

Fact ending_of(const World& world, const Battlefield& field, const Score& score) {
  if (score.victor)
    return {"ending",
            What::victory,
            {{"level", titled(word(score.victory))}, side_in(world, "side", field.forces[*score.victor])}};
  if (!is_as_printed(field, score)) return {"ending", What::drawn};
  return {
      "ending",
      What::check,
      {side_in(world, "side", field.forces[glory::colonial]), side_in(world, "other", field.forces[glory::native])}};
}

std::string missions_text(const Battlefield& field, const Score& score) {
  if (!score.sides.first.mission) return {};
  const auto of = [&](BattleSide role) {
    const auto& mission = score.sides[role].mission;
    return fmt::format("{} {}", spaced(word((*field.briefing.missions)[role])),
                       mission && mission->success ? "succeeded" : "failed");
  };
  return capitalised(fmt::format("{}; {}", of(field.attacker), of(opponent(field.attacker))));
}

void settle(Change& change, Battle battle, const Result& result, const std::vector<Facts>& overruled) {
  World& world = change.world;
  score_result(world, battle, result);
  sort_named_men(world, battle);
  world.battles.erase(battle.id);
  change.title = "Result at " + world.name_of(battle.region);
  announce_result(change, What::result, battle);
  const std::size_t first_consequence = change.journal.size();
  if (!world.settings.one_off) Aftermath(change, battle).apply();
  take_prisoners(change, battle);
  for (const Facts& facts : overruled) change.record(What::overruled, battle, facts);
  close_battle(change, std::move(battle), first_consequence);
}

// A battle of this turn was fought days ago, whenever the club gets round to it.
void date_by_the_battle(Change& change, const Battle& battle, std::size_t first_consequence) {
  if (battle.turn != change.world.turn) return;
  for (std::size_t at = 0; at < change.journal.size(); ++at) {
    Event& entry = change.journal[at];
    if (at >= first_consequence || entry.battle == battle.id) redate(entry, battle.date);
  }
}

void credit_players(const World& world, Battle& battle) {
  for (const BattleSide role : both_sides) {
    auto& keys = role == battle.attacker_role() ? battle.attacked_by : battle.defended_by;
    for (const ArmyId& id : battle.armies[role]) {
      const Army* army = world.armies.contains(id) ? &world.army(id) : find_by(battle.lost, &Army::id, id);
      const Player* player = army != nullptr ? player_of(world.players, *army) : nullptr;
      if (player != nullptr && !has(keys, player->key())) keys.push_back(player->key());
    }
  }
}

}  // namespace

void score_result(const World& world, Battle& battle, const Result& given) {
  const Rulebook& rules = *world.rules;
  const Battlefield& field = battle.field.value();
  const Result& result = battle.result.emplace(with_losses_shared(field, given, battle.dice("shares")));
  require_possible(field, result, rules.battle);
  const Score& score = battle.score.emplace(score_battle(field, result, rules.battle));
  battle.ending = ending_of(world, field, score);
  battle.victor = {score.victor ? field.forces[*score.victor].side : ""};
  Outcome& outcome = battle.outcome;
  outcome.level = score.victory;
  outcome.difference = field.attacker == glory::colonial ? score.difference : 0 - score.difference;
  outcome.missions = missions_text(field, score);
  if (field.briefing.situation) outcome.situation = field.briefing.situation->name;
  outcome.attacker_lost = figures_lost(rules, battle, field.attacker);
  outcome.defender_lost = figures_lost(rules, battle, opponent(field.attacker));
}

void announce_result(Change& change, What what, const Battle& battle) {
  // A tour's incident has been named already.
  const std::string& situation = battle.outcome.situation;
  Facts facts{*battle.ending, only_if(!situation.empty() && battle.tour == 0, {"situation", situation})};
  const auto victor = battle.score->victor;
  facts.push_back(only_if(!battle.encounter.own.title.empty(), {"title", battle.encounter.own.title}));
  facts.push_back(mark("declared", battle.result->declared.has_value()));
  facts.push_back(mark("by-task", victor && !battle.result->declared && is_won_by_tasks(*battle.field) &&
                                      battle.result->holds_field == opponent(*victor)));
  for (const BattleSide role : both_sides) {
    const Fact points{
        word(role),
        What::score,
        {side_in(change.world, "side", battle.field->forces[role]), {"points", battle.score->sides[role].points()}}};
    facts.push_back(only_if(battle.field->scoring != Scoring::missions, points));
  }
  change.record(what, battle, facts).publish({"ending", "situation", "title"});
}

void stand_down(Army& army) {
  if (army.is_to(OrderKind::storm)) army.orders.give_way_to(OrderKind::besiege);
  if (army.is_to(OrderKind::sally)) army.orders = {OrderKind::garrison};
}

void record_result(Change& change, BattleId id, Result result) {
  World& world = change.world;
  // A club may have fought it on a table of its own.
  Battle battle = result.declared ? finish_set_up(change, id) : ready_battle(world, id);
  const auto overruled = take_rulings(world, battle, result, [&](const Result& so_far) {
    Change trial{world};
    settle(trial, battle, so_far, {});
    return trial.journal;
  });
  settle(change, std::move(battle), result, overruled);
}

void close_battle(Change& change, Battle battle, std::size_t first_entry) {
  World& world = change.world;
  battle.state = BattleState::done;
  if (battle.result && !world.settings.one_off) credit_players(world, battle);
  const std::size_t first_of_the_tour = change.journal.size();
  if (battle.tour != 0) note_incident(change, battle);
  for (std::size_t at = first_entry; at < change.journal.size(); ++at) {
    Event& entry = change.journal[at];
    battle.aftermath.push_back(entry.as_clause());
    // Both sides were there to see it, but not what it costs a garrison to stay at home.
    if (entry.side && (battle.result || at < first_of_the_tour))
      change.show(entry, world.allied(entry.side, battle.attacker) ? battle.defender : battle.attacker);
  }
  date_by_the_battle(change, battle, first_entry);
  // A third side may be waiting its turn.
  if (!world.battlegrounds().contains(battle.region)) make_contact(change, armies_by_region(world)[battle.region]);
  change.finished.push_back(std::move(battle));
}

}  // namespace vedette
