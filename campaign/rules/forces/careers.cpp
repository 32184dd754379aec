#include "campaign/rules/forces/careers.hpp"

#include "base/text/prose.hpp"
#include "campaign/rules/forces/roster.hpp"

namespace vedette {
namespace {

Chance career_dice(const Battle& battle, const Army& army) { return battle.dice("career").branch(army.id.text); }

Fate roll_fate(const AftermathRules& rules, const Battle& battle, Role role, const Army& army) {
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
    if (is_blamed(scoring, score)) replace_commander(change, army, "is relieved of command", chance);
  } else if (score.level != Level::tactical || scoring != Scoring::printed) {
    if (std::exchange(commander.reviews, 0) > 0)
      change.record(EntryKind::career, commander.name + " is no longer under review.", army);
  } else if (++commander.reviews >= most_reviews) {
    replace_commander(change, army, fmt::format("is relieved of command after {} reviews in a row", most_reviews),
                      chance);
  } else {
    change.record(EntryKind::career,
                  fmt::format("{} is under review ({} of {}).", commander.name, commander.reviews, most_reviews), army);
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
  if (!men.empty())
    change.record(EntryKind::career, fmt::format("Mentioned in despatches: {}.", listed(mapped(men, &Man::title))),
                  army);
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

void replace_commander(Change& change, Army& army, const std::string& why, Chance chance) {
  World& world = change.world;
  const Commander next = next_commander(world, army, chance);
  change.record(EntryKind::career,
                fmt::format("{} {}. {} takes command of {}.", army.commander.name, why, next.name, army.name), army);
  if (!world.is_band(army)) world.side(army.side).careers.push_back({army.commander, army.name, world.date(), why});
  army.commander = next;
}

void settle_career(Change& change, const Battle& battle, Role role, Army& army) {
  if (army.commander.from_the_ranks) return;
  ++army.commander.battles;
  army.commander.victories += battle.score->victor == role ? 1 : 0;
  const Fate fate =
      battle.result->commanders[role].value_or(roll_fate(change.world.campaign_rules().aftermath, battle, role, army));
  if (fate != Fate::unhurt) {
    replace_commander(change, army, "is " + word(fate), career_dice(battle, army).branch("successor"));
  } else if (role == Role::colonial && !battle.in_elements() && battle.tour == 0) {
    judge_commander(change, battle, army);
  }
}

std::string honour_for(const World& world, const Battle& battle) {
  return fmt::format("{} {}", world.name_of(battle.region),
                     static_cast<int>(std::chrono::year_month_day(battle.date).year()));
}

void award_honours(Change& change, const Battle& battle, Army& army) {
  mention_men(change, battle, army);
  // Nobody puts a skirmish on the colours.
  if (army.detached) return;
  const std::string honour = honour_for(change.world, battle);
  for (Unit& unit : army.units) {
    if (unit.figures > 0 && !has(unit.honours, honour)) unit.honours.push_back(honour);
  }
}

}  // namespace vedette
