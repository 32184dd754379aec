#include "campaign/story/cards.hpp"

#include "base/text/articles.hpp"
#include "campaign/knowledge/heard.hpp"
#include "campaign/knowledge/view.hpp"
#include "campaign/story/casting.hpp"
#include "campaign/story/conditions.hpp"
#include "campaign/story/envoys.hpp"
#include "campaign/story/naming.hpp"
#include "campaign/story/promises.hpp"
#include "campaign/story/subjects.hpp"
#include "campaign/story/table_incidents.hpp"

namespace vedette {
namespace {

constexpr std::size_t most_targets = 32;
constexpr int most_answers_in_a_row = 8;

Chance card_dice(const World& world, const Decision& card) {
  return world.dice("card")
      .branch(card.id)
      .branch(card.cast.side.text)
      .branch(world.saga.counter("#" + card.event))
      .branch(funds_of(world, card.cast));
}

// Two cards may be dealt for one hero.
bool needs_an_absent_hero(const World& world, const CardChoice& choice, const Cast& cast) {
  const auto sends_him = [](const Clause& each) {
    return each.keyword == Keyword::quest && each.text("is") == "begun";
  };
  const auto is_his = [&](const auto& entry) { return entry.second.hero.serial == cast.leader; };
  return std::ranges::any_of(choice.upshot.effects, sends_him) && std::ranges::any_of(world.saga.quests, is_his);
}

bool is_open_to(const World& world, const CardChoice& choice, const Cast& cast) {
  const auto cannot_be_fought = [&](const Clause& effect) {
    const auto* next =
        effect.keyword == Keyword::then && !effect.gives("days") ? event_called(world, effect.text("event")) : nullptr;
    if (next == nullptr || !next->event.starts_a_fight()) return false;
    return cast.tour != 0 ? world.tour(cast.tour).pool.figures < world.campaign_rules().tours.smallest_band
                          : wants_a_foe(world, next->event.upshot.effects, cast);
  };
  return std::ranges::all_of(choice.conditions, [&](const Clause& each) { return is_met(world, each, cast); }) &&
         std::ranges::none_of(choice.upshot.effects, cannot_be_fought) &&
         !wants_a_foe(world, choice.upshot.effects, cast) && !needs_an_absent_hero(world, choice, cast);
}

// The cast without whatever the choice is to pick.
Cast before_the_pick(Cast cast, const CardChoice& choice) {
  if (choice.pick >= CastRole::village && choice.pick <= CastRole::region) cast.region = {};
  return cast;
}

std::vector<Cast> casts_for(const World& world, const CardChoice& choice, const Cast& cast) {
  std::vector<Cast> open;
  for (Cast& each : choice.pick ? candidates_for(world, *choice.pick, before_the_pick(cast, choice), choice.where)
                                : std::vector{cast}) {
    if (open.size() < most_targets && is_open_to(world, choice, each)) open.push_back(std::move(each));
  }
  return open;
}

int chance_of(const World& world, const CardChoice& choice, const Cast& cast) {
  if (!choice.helped_by || choice.chance == 100) return choice.chance;
  const std::map<Keyword, int> middling{
      {Keyword::leadership, 5}, {Keyword::stability, 5}, {Keyword::spirits, usual_spirits}, {Keyword::prowess, 3}};
  const int usual = middling.contains(*choice.helped_by) ? middling.at(*choice.helped_by) : 0;
  const int help = amount_of(world, {*choice.helped_by}, cast).value_or(usual) - usual;
  return std::clamp(choice.chance + (help * world.story_rules().help_percent), 5, 95);
}

std::optional<OfferedChoice> offer_of(const World& world, const CardChoice& choice, const Telling& telling) {
  const auto casts = casts_for(world, choice, telling.cast);
  if (casts.empty()) return std::nullopt;
  OfferedChoice offer{choice};
  offer.text = plain_words(tale_of(world, telling.cast, telling.names, choice.text));
  if (telling.cast.tour == 0 && !world.tells(StoryPart::treasury)) offer.price = 0;
  offer.chance = chance_of(world, choice, telling.cast);
  Telling unpicked = telling;
  unpicked.tale = {};
  unpicked.cast = choice.pick ? before_the_pick(telling.cast, choice) : telling.cast;
  offer.promise = effects_facts(world, unpicked, choice.upshot.effects);
  offer.risk = effects_facts(world, unpicked, choice.otherwise.effects);
  for (const Clause& effect : choice.upshot.effects) {
    const auto* next = effect.keyword == Keyword::then ? event_called(world, effect.text("event")) : nullptr;
    if (next != nullptr && !offer.promise.empty() && !effect.gives("days"))
      std::ranges::move(effects_facts(world, unpicked, next->event.won.effects), std::back_inserter(offer.stake));
  }
  // What it will lead to is not told, but it must not look like money for nothing.
  if (offer.promise.empty() && find_by(choice.upshot.effects, &Clause::keyword, Keyword::then) != nullptr)
    offer.promise = {{"effects", What::effect, {{"keyword", word(Keyword::then)}}}};
  if (choice.pick)
    offer.targets = mapped(casts, [&](const Cast& cast) { return target_in(world, *choice.pick, cast); });
  return offer;
}

// The one that is marked, or else the weightiest, of those that cost nothing. A card must have one.
void settle_the_default(std::vector<OfferedChoice>& choices) {
  if (find_by(choices, &CardChoice::price, 0) == nullptr) choices.push_back({{.id = "pass", .text = "Let it pass"}});
  const auto best = std::ranges::max_element(
      choices, {}, [](const CardChoice& each) { return std::tuple(each.price == 0, each.is_default, each.weight); });
  for (OfferedChoice& each : choices) each.is_default = &each == &*best;
}

bool can_afford(const World& world, const Decision& card, const CardChoice& choice) {
  return choice.price <= funds_of(world, card.cast);
}

// None if what was picked is no longer to be had.
std::optional<Telling> telling_for(const World& world, const Decision& card, const OfferedChoice& choice,
                                   const std::string& target) {
  Telling telling{card.event, card.when, card.cast, card.names};
  if (!choice.pick) return needs_an_absent_hero(world, choice, card.cast) ? std::nullopt : std::optional(telling);
  for (const Cast& cast : casts_for(world, choice, card.cast)) {
    if (target_in(world, *choice.pick, cast).id != target) continue;
    const Facts before = names_in(world, card.cast);
    telling.cast = cast;
    telling.names = filtered(names_in(world, cast), [&](const Fact& name) { return !has(before, name); });
    std::ranges::copy(card.names, std::back_inserter(telling.names));
    return telling;
  }
  return std::nullopt;
}

std::optional<Decision> the_card_again(const World& world, const Decision& card) {
  const EventList::Entry* entry = event_called(world, card.event);
  const PlayerId player = decider_of(world, card);
  const Player* away = player ? out_of_touch(world, world.player(player).actor()) : nullptr;
  if (entry == nullptr) return std::nullopt;
  const Telling telling{card.event, card.when, card.cast, card.names};
  return away != nullptr ? card_for(world_as_heard(world, *away), entry->event, telling, card.player)
                         : card_for(world, entry->event, telling, card.player);
}

enum class Answered { by_its_player, by_default, on_the_spot };

// Gives the card if it comes back.
std::optional<Decision> answer(Change& change, const Decision& card, const OfferedChoice& choice, const Target& target,
                               Answered how) {
  World& world = change.world;
  const bool by_default = how == Answered::by_default;
  const std::optional<Date> day = by_default ? std::optional(world.date() + Days(1)) : std::nullopt;
  if (card.proposal) {
    answer_terms(change, *card.proposal, choice.id == "accept", {}, day);
    return std::nullopt;
  }
  const Fact chosen{"choice", trimmed(choice.text + " " + in_a_sentence(target.name))};
  auto telling = telling_for(world, card, choice, target.id);
  if (!telling) {
    change.tell(card.cast.side, What::chosen, {chosen, mark("too-late", true), {"event", card.event}}, {}, day);
    return choice.again ? the_card_again(world, card) : std::nullopt;
  }
  const bool succeeds = card_dice(world, card).branch(choice.id).whole(1, 100) <= choice.chance;
  const Upshot& upshot = succeeds ? choice.upshot : choice.otherwise;
  (card.cast.tour != 0 ? world.tour(card.cast.tour).story.purse : world.side(card.cast.side).treasury) -= choice.price;
  // A default is taken a day later, when much else has been told.
  Fact asked = by_default && !card.routine ? card.text : Fact();
  if (asked != Fact()) asked.key = "asked";
  if (!card.routine || !upshot.told.empty() || !upshot.effects.empty())
    play_out(change, *telling, upshot, What::chosen,
             {chosen, mark("routine", card.routine), mark("failed", !succeeds),
              mark("by-default", by_default && !card.routine), asked, price_fact(world, card.cast, choice.price)},
             how == Answered::on_the_spot ? PlayerId{} : decider_of(world, card), day);
  return choice.again && !by_default ? the_card_again(world, card) : std::nullopt;
}

// Another side learns what is done to its own, but not why. A change of stability has an entry of its own.
void tell_those_it_touches(Change& change, const Telling& telling, const Upshot& upshot, std::optional<Date> day) {
  const World& world = change.world;
  for (Clause effect : telling.cast.side ? upshot.effects : std::vector<Clause>{}) {
    const SideId whose = side_touched(world, effect, telling.cast);
    if (!whose || world.allied(whose, telling.cast.side) || effect.keyword == Keyword::stability) continue;
    if (effect.gives("side")) effect.values["side"] = whose.text;
    Telling theirs = telling;
    theirs.cast.side = whose;
    Facts facts = effects_facts(world, theirs, {effect});
    if (facts.empty()) continue;
    facts.emplace_back("event", telling.event);
    const Army* army = effect.gives("army") ? army_meant(world, effect, {}) : nullptr;
    change.tell(whose, What::story, std::move(facts), army != nullptr ? army->region : RegionId{}, day);
  }
}

// A battle or an action has an entry of its own.
bool is_worth_an_entry(const Fact& fact) {
  if (!fact.is(What::effect)) return fact.key == "tale";
  const std::string& keyword = fact_in(fact.parts, "keyword")->text;
  return keyword != word(Keyword::battle) && keyword != word(Keyword::action);
}

// A routine card that is left with nothing to ask is withdrawn.
void close_choices_for_absent_heroes(World& world) {
  for (auto waiting = world.saga.decisions.begin(); waiting != world.saga.decisions.end();) {
    Decision& card = waiting->second;
    const auto is_closed = [&](const CardChoice& each) {
      return each.pick != CastRole::hero && needs_an_absent_hero(world, each, card.cast);
    };
    const bool has_lost_one = std::erase_if(card.choices, is_closed) > 0;
    if (has_lost_one) settle_the_default(card.choices);
    const bool is_spent = has_lost_one && card.routine && card.choices.size() == 1;
    waiting = is_spent ? world.saga.decisions.erase(waiting) : std::next(waiting);
  }
}

Target likeliest_of(const OfferedChoice& choice) { return choice.targets.empty() ? Target{} : choice.targets.front(); }

}  // namespace

void play_out(Change& change, Telling& telling, const Upshot& upshot, What what, Facts facts, const PlayerId& reader,
              std::optional<Date> day) {
  World& world = change.world;
  const Cast& cast = telling.cast;
  const bool is_on_a_table = telling.when == Moment::table;
  if (!upshot.told.empty()) {
    // Each list is gone through in turn, from a place of its own.
    Chance place = Chance(world.settings.seed).branch(upshot.told.front());
    const int times = upshot.told.size() > 1
                          ? world.saga.counters[fmt::format("#{}/{}", telling.event,
                                                            Chance(0).branch(upshot.told.front()).whole(0, 999'999))]++
                          : 0;
    telling.tale = tale_of(world, cast, telling.names, upshot.told[(times + place.whole(0, 999)) % upshot.told.size()]);
    facts.push_back(is_on_a_table ? as_history(telling.tale) : telling.tale);
    if (is_on_a_table) telling.tale = as_told_at_the_table(telling.tale);
    tell_the_table(world, cast, telling.event, telling.tale, what == What::chosen);
  }
  const auto outlasts_the_game = [](const Clause& each) {
    return each.keyword != Keyword::group && each.keyword != Keyword::alarm;
  };
  std::ranges::move(effects_facts(world, telling, filtered(upshot.effects, outlasts_the_game)),
                    std::back_inserter(facts));
  if (std::ranges::any_of(facts, is_worth_an_entry) || what == What::chosen) {
    facts.emplace_back("event", telling.event);
    const Army* army = army_meant(world, {}, cast);
    const RegionId place =
        world.map->contains(cast.region) && (cast.site == 0 || army == nullptr) ? cast.region : RegionId{};
    if (army != nullptr) facts.emplace_back("army", *army);
    if (!cast.side) {
      change.announce(what, std::move(facts), {}, day);
    } else if (reader && world.hears_by_courier(cast.side)) {
      const Date on = day.value_or(world.date());
      change.confide(world.player(reader).actor(), what, std::move(facts), world.player(reader).place, on, on).side =
          cast.side;
    } else {
      change.tell(cast.side, what, std::move(facts), place, day);
    }
  }
  tell_those_it_touches(change, telling, upshot, day);
  for (const Clause& effect : upshot.effects) bring_about(change, telling, effect);
}

std::optional<Decision> card_for(const World& knows, const StoryEvent& event, const Telling& telling,
                                 const PlayerId& player) {
  Decision card{.id = event.side ? event.id : telling.cast.side.text + "." + event.id,
                .event = event.id,
                .when = telling.when,
                .cast = telling.cast,
                .names = telling.names,
                .player = player,
                .routine = event.routine};
  const std::size_t words =
      event.routine ? static_cast<std::size_t>(knows.saga.counter("#" + event.id)) % event.upshot.told.size() : 0;
  card.text = tale_of(knows, card.cast, card.names, event.upshot.told.at(words));
  if (telling.when == Moment::table) card.text = as_told_at_the_table(card.text);
  for (const CardChoice& choice : event.choices) {
    if (auto offer = offer_of(knows, choice, telling)) card.choices.push_back(std::move(*offer));
  }
  if (event.hand > 0 && count_of(card.choices) > event.hand) {
    card_dice(knows, card).branch("hand").shuffle(card.choices);
    card.choices.resize(event.hand);
  }
  if (card.choices.empty()) return std::nullopt;
  settle_the_default(card.choices);
  const auto is_worth_asking = [&](const CardChoice& each) {
    return !each.is_default && can_afford(knows, card, each);
  };
  if (event.routine && telling.when != Moment::promotion && std::ranges::none_of(card.choices, is_worth_asking))
    return std::nullopt;
  return card;
}

void put_to_its_side(Change& change, Decision card) {
  auto& waiting = change.world.saga.decisions;
  const std::string stem = card.id;
  for (int copy = 2; waiting.contains(card.id); ++copy) card.id = fmt::format("{}-{}", stem, copy);
  change.alerted.insert(card.cast.side);
  waiting.emplace(std::string(card.id), std::move(card));
}

void answer_by_weight(Change& change, Decision card) {
  if (card.proposal) return judge_terms(change, *card.proposal);
  for (int answers = 0; answers < most_answers_in_a_row; ++answers) {
    const auto weight = [&](const CardChoice& each) { return can_afford(change.world, card, each) ? each.weight : 0; };
    int roll = card_dice(change.world, card).branch(answers).whole(0, std::max(0, sum_of(card.choices, weight) - 1));
    const auto chosen =
        std::ranges::find_if(card.choices, [&](const CardChoice& each) { return (roll -= weight(each)) < 0; });
    const OfferedChoice& choice =
        chosen != card.choices.end() ? *chosen : *find_by(card.choices, &CardChoice::is_default, true);
    auto next = answer(change, card, choice, likeliest_of(choice), Answered::on_the_spot);
    if (!next) return;
    card = std::move(*next);
  }
}

void take_defaults(Change& change, BattleId table) {
  auto& waiting = change.world.saga.decisions;
  for (const auto& [id, card] : std::map(waiting)) {
    if (card.cast.battle != table) continue;
    waiting.erase(id);
    const OfferedChoice& choice = *find_by(card.choices, &CardChoice::is_default, true);
    answer(change, card, choice, likeliest_of(choice),
           table == BattleId{} ? Answered::by_default : Answered::on_the_spot);
  }
}

void carry_out(Change& change, const Decide& command) {
  World& world = change.world;
  const auto found = world.saga.decisions.find(command.decision);
  if (found == world.saga.decisions.end() || found->second.cast.side != command.side)
    refuse("no decision \"{}\" is waiting for {}", command.decision, with_article(world.side(command.side).name));
  const Decision card = found->second;
  const auto named = [](const auto& each, const std::string& name) { return Named{each.id, name}; };
  const std::string id = match_name(
      command.choice, mapped(card.choices, [&](const CardChoice& each) { return named(each, each.text); }), "choice");
  const OfferedChoice& choice = *find_by(card.choices, &CardChoice::id, id);
  if (!can_afford(world, card, choice))
    refuse("that costs {}, and there is only {} to spend", choice.price, funds_of(world, card.cast));
  Target target = likeliest_of(choice);
  if (!command.target.empty()) {
    if (!choice.pick) refuse("there is nothing to pick for \"{}\"", choice.text);
    const auto known = mapped(choice.targets, [&](const Target& each) { return named(each, each.name); });
    target = *find_by(choice.targets, &Target::id,
                      match_name(command.target, known, word(*choice.pick) + " on offer called"));
  }
  if (card.proposal && choice.id == "accept") require_acceptable(world, *card.proposal);
  world.saga.decisions.erase(found);
  if (auto again = answer(change, card, choice, target, Answered::by_its_player))
    put_to_its_side(change, std::move(*again));
  close_choices_for_absent_heroes(world);
  change.title = "Decide: " + trimmed(choice.text + " " + in_a_sentence(target.name));
}

}  // namespace vedette
