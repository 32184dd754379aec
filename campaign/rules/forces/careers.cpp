#include "campaign/rules/forces/careers.hpp"

#include "base/text/prose.hpp"
#include "campaign/model/consequence.hpp"
#include "campaign/rules/forces/casualties.hpp"
#include "campaign/rules/forces/roster.hpp"

namespace vedette {
namespace {

Chance career_dice(const Battle& battle, const Army& army) { return battle.dice("career").branch(army.id.text); }

// His element's, if all of it has been lost; else as the dice give it, by the share of `units` that has been lost.
Fate fate_on_the_field(const Rulebook& rules, const Battle& battle, BattleSide role, const Troops* lost_with,
                       const std::vector<Troops>& units, Chance chance) {
  if (lost_with != nullptr) {
    const Losses losses = losses_behind(rules, battle, role, *lost_with);
    return losses.wounded > 0 ? Fate::wounded : (losses.captured > 0 ? Fate::captured : Fate::killed);
  }
  if (battle.in_elements() || units.empty()) return Fate::unhurt;  // a general falls on the table, or not at all
  const AftermathRules& aftermath = rules.campaign.aftermath;
  const int lost = sum_of(units, [&](const Troops& unit) { return battle.result->losses_of(unit.id).total(); });
  const double share = static_cast<double>(lost) / sum_of(units, &Troops::figures);
  if (share < aftermath.commander_safe_below || !chance.happens(share * aftermath.commander_risk)) return Fate::unhurt;
  std::vector fates{Fate::wounded, Fate::killed};
  if (battle.result->holds_field == opponent(role)) fates.push_back(Fate::captured);
  return chance.one_of(fates);
}

enum class Judgement { cleared, unchanged, reviewed, relieved };

// GLORY's table dismisses a man for anything short of victory. Otherwise it takes a heavy defeat at fair odds.
Judgement judgement_on(const Battle& battle) {
  const Score& score = battle.score.value();
  if (const auto ruling = ruling_on(battle, {Consequence::command})) {
    if (*ruling == struck_out) return Judgement::unchanged;
    return *ruling == "review" ? Judgement::reviewed : Judgement::relieved;
  }
  if (is_as_printed(*battle.field, score)) {
    if (score.level == Level::defeat) return Judgement::relieved;
    return score.level == Level::tactical ? Judgement::reviewed : Judgement::cleared;
  }
  if (score.victor != glory::native) return score.victor ? Judgement::cleared : Judgement::unchanged;
  const auto& situation = battle.field->briefing.situation;
  const bool has_an_excuse =
      (situation && situation->weaker == glory::colonial) || battle.result->holds_field == glory::colonial;
  return score.victory == Level::tactical || has_an_excuse ? Judgement::reviewed : Judgement::relieved;
}

void judge_commander(Change& change, const Battle& battle, Army& army) {
  const int most_reviews = change.world.campaign_rules().aftermath.reviews_to_relieve;
  const Chance chance = career_dice(battle, army).branch("successor");
  Commander& commander = army.commander;
  const Judgement judgement = judgement_on(battle);
  if (judgement == Judgement::cleared && std::exchange(commander.reviews, 0) > 0)
    change.record(What::review_ends, army, {{"commander", commander.name}});
  // No order reaches a man who is shut in a fort, and nobody could take his place.
  if (judgement < Judgement::reviewed || army.in_fort) return;
  if (has(change.world.campaign_rules().aftermath.successors, commander.name)) return;  // he has no name to lose
  if (judgement == Judgement::relieved) return replace_commander(change, army, What::relieved, {}, chance, battle.date);
  ++commander.reviews;
  if (commander.reviews >= most_reviews && !ruling_on(battle, {Consequence::command}))
    return replace_commander(change, army, What::relieved, {{"reviews", most_reviews}}, chance, battle.date);
  change.record(What::reviewed, army,
                {{"commander", commander.name}, {"reviews", commander.reviews}, {"most", most_reviews}});
}

void mention_men(Change& change, const Battle& battle, Army& army) {
  std::vector<Man*> men;
  for (Unit& unit : army.units) {
    for (Man& man : unit.men) {
      if (man.health == Health::fit) men.push_back(&man);
    }
  }
  career_dice(battle, army).branch("mentions").shuffle(men);
  if (battle.score->victory == Level::strategic)
    std::ranges::stable_partition(men, [&](const Man* man) { return man->title() == army.commander.name; });
  men.resize(std::min<std::size_t>(men.size(), battle.score->victory == Level::strategic ? 2 : 1));
  for (Man* man : men) ++man->mentions;
  if (!men.empty()) change.record(What::mentioned, army, with_list({}, "men", mapped(men, &Man::title)));
}

}  // namespace

Commander next_commander(World& world, Army& army, Chance chance) {
  const AftermathRules& rules = world.campaign_rules().aftermath;
  std::vector<Commander>& successors = world.side(army.side).successors;
  std::vector<Commander>& waiting =
      successors.empty() || army.in_fort || army.is_a_party || world.is_band(army) ? army.leaders : successors;
  if (!waiting.empty()) {
    Commander next = waiting.front();
    waiting.erase(waiting.begin());
    return next;
  }
  if (world.is_band(army)) return {invented_name(world, army.side, chance)};
  const auto last = std::ranges::find(rules.successors, army.commander.name);
  return {last == rules.successors.end() || last + 1 == rules.successors.end() ? rules.successors.front() : *(last + 1),
          chance.whole(rules.successor_leadership.least, rules.successor_leadership.most)};
}

void end_career(World& world, const Army& army, const Commander& commander, const Fact& end, Date day) {
  if (!commander.from_the_ranks && !world.is_band(army))
    world.side(army.side).careers.push_back({commander, {"army", army}, day, end});
}

void replace_commander(Change& change, Army& army, What end, Facts facts, Chance chance, Date day) {
  World& world = change.world;
  Commander next = next_commander(world, army, chance);
  world.give_serial(next);
  const Fact why{"end", end, std::move(facts)};
  change.record(What::succeeded, army, {{"commander", army.commander.name}, why, {"next", next.name}});
  end_career(world, army, std::exchange(army.commander, next), why, day);
}

void settle_career(Change& change, const Battle& battle, BattleSide role, Army& army) {
  if (army.commander.from_the_ranks) return;
  ++army.commander.battles;
  army.commander.victories += battle.score->victor == role ? 1 : 0;
  const Rulebook& rules = *change.world.rules;
  const Force& force = battle.field->forces[role];
  const Fate fate = battle.result->commanders[role].value_or(fate_on_the_field(
      rules, battle, role, fallen_bodyguard(force, *battle.result), force.units, career_dice(battle, army)));
  if (fate != Fate::unhurt) {
    replace_commander(change, army, What::struck, {{"fate", word(fate)}}, career_dice(battle, army).branch("successor"),
                      battle.date);
  } else if (role == glory::colonial && !battle.in_elements() && battle.tour == 0) {
    judge_commander(change, battle, army);
  }
}

std::vector<Attendant> attendants_in(const Battle& battle, BattleSide role, const Army& army) {
  std::vector<Attendant> all;
  const auto add = [&](const Commander& leader, bool commands) {
    const Unit* with = find_by(army.units, &Unit::serial, leader.element);
    if (!leader.from_the_ranks)
      all.push_back({leader, role, army.id, commands, with != nullptr ? troops_id(battle.encounter, army, *with) : ""});
  };
  for (const Commander& leader : army.leaders) add(leader, false);
  if (army.id != battle.armies[role].front()) add(army.commander, true);
  return all;
}

Fate fate_of(const Rulebook& rules, const Battle& battle, const Attendant& attendant) {
  const Result& result = battle.result.value();
  if (const auto given = result.leaders.find(attendant.leader.name); given != result.leaders.end())
    return given->second;
  const Force& force = battle.field->forces[attendant.role];
  const Troops* with = find_by(force.units, &Troops::id, attendant.unit);
  const bool is_lost = with != nullptr && result.losses_of(with->id).total() >= with->figures;
  const auto own =
      filtered(force.units, [&](const Troops& unit) { return force.contingent_of(unit).army == attendant.army.text; });
  return fate_on_the_field(rules, battle, attendant.role, is_lost ? with : nullptr, own,
                           battle.dice("leader").branch(attendant.leader.name));
}

Commander* leader_in(Army& army, Serial serial) {
  return army.commander.serial == serial ? &army.commander : find_by(army.leaders, &Commander::serial, serial);
}

void strike_down(Change& change, const Battle& battle, Army& army, Serial serial, Fate fate) {
  if (army.commander.serial == serial)
    return replace_commander(change, army, What::struck, {{"fate", word(fate)}},
                             career_dice(battle, army).branch("successor"), battle.date);
  const Commander leader = *leader_in(army, serial);
  std::erase(army.leaders, leader);
  const Fact end{"end", What::struck, {{"fate", word(fate)}}};
  change.record(What::leader_struck, army, {{"leader", leader.name}, end});
  end_career(change.world, army, leader, end, battle.date);
}

void settle_attendants(Change& change, const Battle& battle, Army& army) {
  for (const Attendant& each : battle.outcome.leaders) {
    Commander* leader = leader_in(army, each.leader.serial);
    if (leader == nullptr) continue;
    ++leader->battles;
    leader->victories += battle.score->victor == each.role ? 1 : 0;
    const Fate fate = fate_of(*change.world.rules, battle, each);
    if (fate != Fate::unhurt) strike_down(change, battle, army, each.leader.serial, fate);
  }
}

void mend_leaders(Change& change, Side& side, const std::vector<Army*>& armies) {
  const CampaignRules& rules = change.world.campaign_rules();
  const auto rejoins = [&](const Career& career) {
    const bool is_mended = career.end.is(What::struck) &&
                           fact_in(career.end.parts, "fate")->text == word(Fate::wounded) &&
                           change.world.date() - career.until >= Days(rules.recovery.leader_days);
    const auto own = std::ranges::find_if(
        armies, [&](const Army* each) { return static_cast<double>(each->serial) == career.army.number; });
    const auto is_nameless = [&](const Commander& each) { return has(rules.aftermath.successors, each.name); };
    if (rules.recovery.leader_days == 0 || !is_mended || own == armies.end() || is_nameless(career.commander))
      return false;
    Army& army = **own;
    change.record(What::leader_mends, army, {{"leader", career.commander.name}});
    if (is_nameless(army.commander)) {
      army.commander = career.commander;
    } else {
      army.leaders.push_back(career.commander);
    }
    return true;
  };
  std::erase_if(side.careers, rejoins);
}

void close_records(World& world, const Battle& battle, BattleSide role, const Army& lost) {
  for (Career& career : world.side(lost.side).careers) {
    Commander& leader = career.commander;
    if (leader.serial != lost.commander.serial && find_by(lost.leaders, &Commander::serial, leader.serial) == nullptr)
      continue;
    career.until = battle.date;
    ++leader.battles;
    leader.victories += battle.score->victor == role ? 1 : 0;
    const Result& result = *battle.result;
    const bool led = leader.serial == battle.outcome.led[role]->serial;
    const auto given =
        led ? result.commanders[role]
            : (result.leaders.contains(leader.name) ? std::optional(result.leaders.at(leader.name)) : std::nullopt);
    if (given == Fate::killed || given == Fate::captured) career.end = {"end", What::struck, {{"fate", word(*given)}}};
  }
}

std::vector<std::string> honours_of(const Map& map, const Unit& unit) {
  std::vector<std::string> texts;
  for (const Honour& honour : unit.honours) {
    const std::string text = fmt::format("{} {}", map.region(honour.place).name, honour.year);
    if (!has(texts, text)) texts.push_back(text);
  }
  return texts;
}

void award_honours(Change& change, const Battle& battle, Army& army) {
  if (!ruling_on(battle, {Consequence::honours})) mention_men(change, battle, army);
  // Nobody puts a skirmish on the colours.
  if (army.detached) return;
  const Honour honour{battle.id, battle.region, static_cast<int>(std::chrono::year_month_day(battle.date).year())};
  for (Unit& unit : army.units) {
    if (unit.figures > 0 && !has(unit.honours, honour)) unit.honours.push_back(honour);
  }
}

}  // namespace vedette
