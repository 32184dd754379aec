#include "campaign/rules/forces/careers.hpp"

#include "base/text/prose.hpp"
#include "campaign/rules/forces/casualties.hpp"
#include "campaign/rules/forces/roster.hpp"

namespace vedette {
namespace {

Chance career_dice(const Battle& battle, const Army& army) { return battle.dice("career").branch(army.id.text); }

// None unless the whole of the unit that he is with has been lost.
std::optional<Fate> fate_of_his_element(const Rulebook& rules, const Battle& battle, BattleSide role) {
  const Troops* unit = fallen_bodyguard(battle.field->forces[role], *battle.result);
  if (unit == nullptr) return std::nullopt;
  const Losses losses = losses_behind(rules, battle, role, *unit);
  return losses.wounded > 0 ? Fate::wounded : (losses.captured > 0 ? Fate::captured : Fate::killed);
}

Fate roll_fate(const AftermathRules& rules, const Battle& battle, BattleSide role, const Army& army) {
  if (battle.in_elements()) return Fate::unhurt;  // a general falls on the table, or not at all
  const Force& force = battle.field->forces[role];
  const int lost = sum_of(force.units, [&](const Troops& unit) { return battle.result->losses_of(unit.id).total(); });
  const double share = static_cast<double>(lost) / force.figures();
  Chance chance = career_dice(battle, army);
  if (share < rules.commander_safe_below || !chance.happens(share * rules.commander_risk)) return Fate::unhurt;
  std::vector fates{Fate::wounded, Fate::killed};
  if (battle.result->holds_field == opponent(role)) fates.push_back(Fate::captured);
  return chance.one_of(fates);
}

// For a battle that the colonial side has not won.
bool is_blamed(Scoring scoring, const Score& score) {
  if (scoring == Scoring::printed) return true;
  return scoring == Scoring::scaled ? score.difference < 0 : score.victor.has_value();
}

void judge_commander(Change& change, const Battle& battle, Army& army) {
  const Score& score = battle.score.value();
  const Scoring scoring = battle.field->scoring;
  const int most_reviews = change.world.campaign_rules().aftermath.reviews_to_relieve;
  const Chance chance = career_dice(battle, army).branch("successor");
  Commander& commander = army.commander;
  if (score.level == Level::defeat) {
    if (is_blamed(scoring, score)) replace_commander(change, army, What::relieved, {}, chance);
  } else if (score.level != Level::tactical || scoring != Scoring::printed) {
    if (std::exchange(commander.reviews, 0) > 0)
      change.record(What::review_ends, army, {{"commander", commander.name}});
  } else if (++commander.reviews >= most_reviews) {
    replace_commander(change, army, What::relieved, {{"reviews", most_reviews}}, chance);
  } else {
    change.record(What::reviewed, army,
                  {{"commander", commander.name}, {"reviews", commander.reviews}, {"most", most_reviews}});
  }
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
      successors.empty() || army.in_fort || world.is_band(army) ? army.leaders : successors;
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

void replace_commander(Change& change, Army& army, What end, Facts facts, Chance chance) {
  World& world = change.world;
  Commander next = next_commander(world, army, chance);
  world.give_serial(next);
  const Fact why{"end", end, std::move(facts)};
  change.record(What::succeeded, army, {{"commander", army.commander.name}, why, {"next", next.name}});
  end_career(world, army, std::exchange(army.commander, next), why, world.date());
}

void settle_career(Change& change, const Battle& battle, BattleSide role, Army& army) {
  if (army.commander.from_the_ranks) return;
  ++army.commander.battles;
  army.commander.victories += battle.score->victor == role ? 1 : 0;
  const Rulebook& rules = *change.world.rules;
  const Fate fate = battle.result->commanders[role].value_or(
      fate_of_his_element(rules, battle, role).value_or(roll_fate(rules.campaign.aftermath, battle, role, army)));
  if (fate != Fate::unhurt) {
    replace_commander(change, army, What::struck, {{"fate", word(fate)}},
                      career_dice(battle, army).branch("successor"));
  } else if (role == glory::colonial && !battle.in_elements() && battle.tour == 0) {
    judge_commander(change, battle, army);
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
  mention_men(change, battle, army);
  // Nobody puts a skirmish on the colours.
  if (army.detached) return;
  const Honour honour{battle.id, battle.region, static_cast<int>(std::chrono::year_month_day(battle.date).year())};
  for (Unit& unit : army.units) {
    if (unit.figures > 0 && !has(unit.honours, honour)) unit.honours.push_back(honour);
  }
}

}  // namespace vedette
