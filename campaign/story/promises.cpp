#include "campaign/story/promises.hpp"

#include "base/text/prose.hpp"
#include "campaign/story/naming.hpp"
#include "campaign/story/numbers.hpp"
#include "campaign/story/subjects.hpp"

namespace vedette {
namespace {

Fact value_fact(const World& world, const Parameter& parameter, const std::string& value) {
  const Army* army = parameter.sort == Parameter::Sort::army ? army_anywhere(world, {value}) : nullptr;
  const Side* side = parameter.sort == Parameter::Sort::side ? find_by(world.sides, &Side::id, SideId{value}) : nullptr;
  if (army != nullptr) return {parameter.key, *army};
  if (side != nullptr) return {parameter.key, *side};
  if (parameter.sort == Parameter::Sort::region && world.map->contains({value}))
    return {parameter.key, world.region({value})};
  if (parameter.sort == Parameter::Sort::date) return {parameter.key, read_stored_date(value)};
  return {parameter.key, parameter.sort == Parameter::Sort::word ? spaced(value) : value};
}

// A word is a mark as well, and a number has its size and its sign apart.
Facts parts_of(const World& world, const Clause& clause, Use use) {
  Facts parts{
      {"keyword", word(clause.keyword)}, mark("condition", use == Use::condition), mark("denied", clause.is_denied)};
  for (const Parameter& parameter : terms_of(clause.keyword, use)->parameters) {
    const std::string& value = clause.text(parameter.key);
    if (value.empty()) continue;
    if (parameter.sort == Parameter::Sort::word) parts.push_back(mark("is-" + value, true));
    if (parameter.sort != Parameter::Sort::number) {
      parts.push_back(value_fact(world, parameter, value));
      continue;
    }
    const int number = clause.number(parameter.key);
    parts.insert(parts.end(),
                 {{parameter.key, parameter.key == "days" ? std::abs(number) : number},
                  {"signed-" + parameter.key, fmt::format("{}{}", number < 0 ? "−" : "+", std::abs(number))},
                  mark("less-" + parameter.key, number < 0)});
  }
  return parts;
}

Fact as_written(const World& world, const Clause& clause, Use use) {
  return {"effects", What::effect, parts_of(world, clause, use)};
}

int number_held(const World& world, const SideId& side, const SideId& captor) {
  return sum_of(world.saga.captives, [&](const auto& entry) {
    return entry.second.side == side && entry.second.captor == captor ? std::max(1, entry.second.count()) : 0;
  });
}

// With its numbers as they would be today, if they are the side's to know. None if it would do nothing, or is not for
// the side to know.
std::optional<Clause> as_it_would_be(const World& world, const Telling& telling, Clause effect) {
  using enum Keyword;
  const Cast& cast = telling.cast;
  for (const char* key : {"side", "with"}) {
    if (effect.text(key) == the_enemy && cast.enemy) effect.values[key] = cast.enemy.text;
  }
  if (effect.keyword == then) {
    const EventList::Entry* next = event_called(world, effect.text("event"));
    const bool is_a_fight =
        next != nullptr && next->event.starts_a_fight() && !effect.gives("days") && !effect.gives("chance");
    return is_a_fight ? std::optional(Clause{cast.tour != 0 ? action : battle}) : std::nullopt;
  }
  if (has(std::array{counter, remember, aim, site, group, alarm}, effect.keyword) ||
      (effect.keyword == reveal && !world.settings.fog) || (effect.keyword == action && !telling.tale.parts.empty()))
    return std::nullopt;
  if (const SideId whose = side_touched(world, effect, cast);
      whose && world.settings.fog && !(cast.side && world.allied(whose, cast.side))) {
    if (changes_a_number(effect) && !effect.gives("to")) effect.values.try_emplace("by", "1");
    return effect.keyword == treasury && !world.tells(StoryPart::treasury) ? std::nullopt : std::optional(effect);
  }
  if (changes_a_number(effect)) {
    const int by = change_in(world, effect, cast).value_or(effect.number("by", 1));
    effect.values.erase("to");
    effect.values["by"] = std::to_string(by);
    if (by == 0) return std::nullopt;
  }
  const Army* army = army_meant(world, effect, cast);
  if (army != nullptr && has(std::array{lose, gain, heal}, effect.keyword)) {
    if (figures_for(world, *army, effect) == 0) return std::nullopt;
    effect.values["figures"] = std::to_string(figures_for(world, *army, effect));
  }
  return effect;
}

}  // namespace

Facts effects_facts(const World& world, const Telling& telling, const std::vector<Clause>& effects) {
  Facts facts;
  const Cast& cast = telling.cast;
  for (const Clause& written : effects) {
    const auto effect = as_it_would_be(world, telling, written);
    if (!effect) continue;
    Facts parts = parts_of(world, *effect, Use::effect);
    for (Fact& part : parts) {
      if (part.sort == Fact::Sort::text && has(part.text, '{'))
        part.text = plain_words(tale_of(world, cast, telling.names, part.text));
    }
    const Army* army = army_meant(world, *effect, cast);
    const SideId side = side_meant(world, *effect, cast);
    if (army != nullptr && effect->gives("figures") && effect->keyword != Keyword::raise) {
      Fact count = army->counted_fact(effect->number("figures"));
      count.key = "count";
      parts.push_back(cast.tour != 0 && army->has_named_men() ? Fact("count", counted(count.number, "man", "men"))
                                                              : count);
    }
    if (effect->keyword == Keyword::free && effect->text("by") == "exchange" && cast.enemy)
      parts.insert(parts.end(), {{"ours", number_held(world, cast.side, cast.enemy)},
                                 {"theirs", number_held(world, cast.enemy, cast.side)}});
    if (effect->keyword == Keyword::treasury && side) parts.emplace_back("coin", world.side(side).coin());
    if (effect->keyword == Keyword::stability && !effect->gives("region") && world.map->contains(cast.region))
      parts.emplace_back("region", world.region(cast.region));
    facts.emplace_back("effects", What::effect, std::move(parts));
  }
  return facts;
}

Fact price_fact(const World& world, const Cast& cast, int price) {
  if (price == 0) return {};
  return {"effects",
          What::effect,
          {{"keyword", "price"}, {"price", price}, only_if(cast.tour == 0, {"coin", world.side(cast.side).coin()})}};
}

std::vector<EventSummary> events_in_play(const World& world) {
  std::vector<EventSummary> all;
  const auto facts = [&](const std::vector<Clause>& clauses, Use use) {
    return mapped(clauses, [&](const Clause& clause) { return as_written(world, clause, use); });
  };
  for (const StoryPart part : world.settings.story) {
    const EventList& list = part == StoryPart::events ? *world.saga.events : world.rules->decks->of(part);
    for (const EventList::Entry& entry : list.entries()) {
      const StoryEvent& event = entry.event;
      if (event_called(world, event.id) != &entry || event.when == Moment::never) continue;
      all.push_back({event, part, world.saga.counter("#" + event.id), facts(event.conditions, Use::condition),
                     facts(event.upshot.effects, Use::effect), mapped(event.choices, [&](const CardChoice& choice) {
                       return facts(choice.upshot.effects, Use::effect);
                     })});
    }
  }
  return all;
}

}  // namespace vedette
