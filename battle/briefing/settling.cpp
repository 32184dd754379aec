#include "battle/briefing/settling.hpp"

#include "battle/briefing/figure_cap.hpp"
#include "battle/briefing/latecomers.hpp"
#include "battle/briefing/rulings.hpp"
#include "battle/briefing/scene.hpp"

namespace vedette {
namespace {

// A side is outmatched only if it is so both in fact and for all that the enemy can see. Otherwise the briefing would
// either be untrue or betray a contingent on its way.
double odds_to_go_by(const PerSide<Force>& forces) {
  const double real = uncapped_worth(forces.first) / uncapped_worth(forces.second);
  const double known = uncapped_worth(forces.first.as_known()) / uncapped_worth(forces.second.as_known());
  return std::clamp(1.0, std::min(real, known), std::max(real, known));
}

std::optional<Situation> fixed_situation(const Setup& setup) {
  const SituationRules& rules = setup.rules.situations;
  const double odds = odds_to_go_by(setup.field.forces);
  if (const std::string* ruled = setup.ruling({Topic::situation})) {
    const auto [id, side] = situation_chosen(*ruled);
    return rules.named(id, side, odds);
  }
  const Scene* scene = scene_of(setup.encounter);
  return scene != nullptr ? std::optional(rules.named(scene->situation, scene->side, odds)) : std::nullopt;
}

PerSide<Circumstances> circumstances_of(const Setup& setup) {
  PerSide<Circumstances> all = setup.encounter.site->circumstances;
  const BattleSide attacker = setup.encounter.attacker;
  all[attacker].insert(Circumstance::attacking);
  all[opponent(attacker)].insert(Circumstance::defending);
  if (const auto surprise = setup.field.briefing.surprise) all[*surprise].insert(Circumstance::with_surprise);
  // Ice is no obstacle.
  if (setup.frozen()) all[opponent(attacker)].erase(Circumstance::behind_a_river);
  return all;
}

std::optional<BattleSide> lying_in_wait(const Setup& setup) {
  if (const auto fixed = fixed_situation(setup)) return fixed->who_starts(Start::hidden);
  for (const BattleSide side : {opponent(setup.encounter.attacker), setup.encounter.attacker}) {
    if (setup.encounter.site->circumstances[side].contains(Circumstance::in_ambush)) return side;
  }
  return std::nullopt;
}

bool is_between_elements(const Setup& setup) {
  const auto has_only_elements = [&](BattleSide side) {
    return std::ranges::all_of(setup.encounter.forces[side].units,
                               [](const Troops& unit) { return unit.element.has_value(); });
  };
  return setup.field.scoring == Scoring::elements && std::ranges::all_of(both_sides, has_only_elements);
}

// Such armies have their own rules of play, and deploy from the edges unless they have something to hold.
void keep_to_the_edges(Situation& situation) {
  situation.special.clear();
  for (const BattleSide side : both_sides) {
    Start& start = situation.parts[side].start;
    if (start == Start::road || start == Start::column || start == Start::midfield) start = Start::edge;
    if (start == Start::hidden) start = Start::all_round;
  }
}

LineSource source_of_situation(const Setup& setup) {
  if (setup.ruling({Topic::situation}) != nullptr) return {Basis::umpire};
  return {scene_of(setup.encounter) != nullptr ? Basis::incident : Basis::circumstances};
}

void brief_situation(Setup& setup) {
  Battlefield& field = setup.field;
  Situation& situation = field.briefing.situation.emplace(situation_for(setup));
  situation.run_for(field.own.turns);
  if (situation.defender) field.attacker = opponent(*situation.defender);
  if (field.scoring == Scoring::elements) {
    // An army of elements breaks or stands, and is never asked to get away.
    for (const BattleSide side : both_sides) situation.parts[side].way_out.reset();
  }
  for (const BattleSide side : both_sides) {
    // Nobody builds works while he is on the march, or while he is trying not to be seen.
    if (has(std::array{Start::road, Start::column, Start::hidden, Start::all_round}, situation.parts[side].start))
      field.forces[side].fortifications = field.forces[side].fieldworks = 0;
  }
  if (is_between_elements(setup)) keep_to_the_edges(situation);
  const LineSource source = source_of_situation(setup);
  if (source.basis == Basis::incident) situation.story.clear();
  auto& lines = field.briefing.lines;
  lines.insert(lines.begin() + (field.is_scene() ? 1 : 0), {.topic = Topic::situation,
                                                            .side = situation.side,
                                                            .source = source,
                                                            .choice = situation_choice(situation.id, situation.side)});
}

std::pair<BattleSide, Basis> who_deploys_first(const Battlefield& field) {
  const Briefing& briefing = field.briefing;
  const BattleSide defender = opponent(field.attacker);
  if (!briefing.situation) return {defender, Basis::defending};
  if (const auto holder = briefing.situation->holder()) return {*holder, Basis::situation};
  for (const Start start : {Start::column, Start::midfield}) {
    if (const auto side = briefing.situation->who_starts(start)) return {*side, Basis::situation};
  }
  if (briefing.surprise) return {opponent(*briefing.surprise), Basis::surprised};
  if (briefing.scouting && field.tells_of_glory()) return {opponent(*briefing.scouting), Basis::outscouted};
  return {defender, Basis::defending};
}

}  // namespace

Situation situation_for(const Setup& setup) {
  if (auto fixed = fixed_situation(setup)) return *std::move(fixed);
  return setup.rules.situations.of(circumstances_of(setup), odds_to_go_by(setup.field.forces),
                                   setup.encounter.attacker);
}

void settle_situation(Setup& setup, const std::function<Scouts()>& send_scouts) {
  if (!setup.encounter.site || !setup.reaches("The situation")) return;
  rate_advantages(setup, send_scouts, lying_in_wait(setup));
  if (!setup.field.briefing.situation) brief_situation(setup);
  time_latecomers(setup);
}

BattleSide first_to_deploy(const Battlefield& field) { return who_deploys_first(field).first; }

void brief_order_of_play(Setup& setup) {
  Briefing& briefing = setup.field.briefing;
  if (!briefing.situation || setup.has_briefed(Topic::deploys_first)) return;
  const auto [first, why] = who_deploys_first(setup.field);
  setup.brief({.topic = Topic::deploys_first, .side = first, .source = {why}});
  const auto moves_first = [&](std::optional<BattleSide> side, Basis basis) {
    if (!side || briefing.first_move) return;
    briefing.first_move = side;
    setup.brief({.topic = Topic::first_move, .side = side, .source = {basis}});
  };
  moves_first(briefing.situation->moves_first, Basis::situation);
  moves_first(briefing.surprise, Basis::has_surprise);
  moves_first(briefing.command, Basis::has_command);
}

}  // namespace vedette
