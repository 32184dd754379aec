#include "campaign/authoring/theatre/settings.hpp"

#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "campaign/rules/contact/encounters.hpp"

namespace vedette {
namespace {

void require_free_to_ally(const World& world, const Side& side) {
  for (const auto& [id, army] : world.armies) {
    const Battle* battle = army.side == side.id ? world.battle_of(id) : nullptr;
    if (battle != nullptr)
      refuse("{} cannot change {} alliance until battle {} is over", with_article(side.name),
             agreeing(side.name, "its", "their"), number(battle->id));
  }
}

void require_tours_opposed(const World& world) {
  for (const Tour& tour : world.tours) {
    if (!tour.ended && !world.hostile(tour.side, tour.pool.side))
      refuse("{} and {} cannot be allies while tour {} sets one against the other",
             with_article(world.side(tour.side).name), with_article(world.side(tour.pool.side).name), tour.id);
  }
}

}  // namespace

void carry_out(Change& change, const ChangeSide& command) {
  World& world = change.world;
  Side& side = world.side(command.side);
  Facts news;
  const auto set = [&]<class Value>(Value& field, const std::optional<Value>& value, const auto& text) {
    if (value && std::exchange(field, *value) != *value) news.push_back(text(*value));
  };
  const auto tidied = [](const std::optional<std::string>& text) {
    return text ? std::optional(checked_name(*text)) : std::nullopt;
  };
  auto alliance = tidied(command.alliance);
  for (const Side& other : world.sides) {
    if (alliance && folded(other.alliance) == folded(*alliance)) alliance = other.alliance;
  }
  if (alliance && alliance != side.alliance) require_free_to_ally(world, side);
  set(side.automatic, command.automatic,
      [](bool automatic) { return Fact("changes", What::automatic, {mark("on", automatic)}); });
  set(side.player, tidied(command.player),
      [](const std::string& name) { return Fact("changes", What::player, {only_if(!name.empty(), {"name", name})}); });
  set(side.alliance, alliance, [](const std::string& name) {
    return Fact("changes", What::alliance, {only_if(!name.empty(), {"name", name})});
  });
  Collection collection;
  for (const Owned& owned : command.collection.value_or(side.collection)) set_owned(collection, owned);
  // It is the club's housekeeping, and no news for the gazette.
  if (std::exchange(side.collection, collection) != collection) {
    const Fact owned("changes", What::collection,
                     {only_if(!collection.empty(), {"count", sum_of(collection, &Owned::figures)})});
    change.tell(side.id, What::side_changed, with_list({owned}, "side", std::array{side}));
  }
  for (auto& [id, battle] : world.battles) {
    if (!battle.field) battle.encounter.collections = collections_for(world, battle, battle.encounter);
  }
  require_tours_opposed(world);
  change.title = "Change " + with_article(side.name);
  if (!news.empty()) change.announce(What::side_changed, with_list(news, "side", std::array{side}));
  if (command.temperament && std::exchange(side.temperament, *command.temperament) != *command.temperament)
    change.tell(side.id, What::temperament_changed, {{"temperament", word(side.temperament)}});
}

void carry_out(Change& change, const ChangeSwitches& command) {
  Settings& settings = change.world.settings;
  if (command.figure_cap && *command.figure_cap != 0 && *command.figure_cap < least_figure_cap)
    refuse("a figure cap is at least {}, or 0 for none", least_figure_cap);
  std::map<bool, Facts, std::greater<>> flipped;
  const auto flip = [&](bool& rule, std::optional<bool> on, const char* name) {
    if (on && std::exchange(rule, *on) != *on) flipped[*on].emplace_back("rule", name);
  };
  flip(settings.fog, command.fog, "fog of war");
  flip(settings.supply, command.supply, "supply");
  flip(settings.couriers, command.couriers, "the courier service");
  flip(settings.recovery, command.recovery, "recovery");
  for (const auto& [part, wanted] : command.story) {
    constexpr std::array names{"the theatre's story",
                               "the story of tours",
                               "the rule for veterans and prisoners",
                               "the treasury",
                               "diplomacy",
                               "fantasy",
                               "the rule for incidents on the table"};
    bool is_on = settings.story.contains(part);
    flip(is_on, wanted, names.at(static_cast<std::size_t>(part)));
    is_on ? void(settings.story.insert(part)) : void(settings.story.erase(part));
  }
  Facts news;
  for (auto& [is_on, rules] : flipped) {
    rules.emplace_back("setting", is_on ? "on" : "off");
    news.emplace_back("changes", What::rule, rules);
  }
  if (command.events) change.world.saga.events = command.events;
  if (command.figure_cap && std::exchange(settings.figure_cap, *command.figure_cap) != *command.figure_cap)
    news.push_back(
        {"changes", What::figure_cap, {only_if(settings.figure_cap != 0, {"figures", settings.figure_cap})}});
  if (command.scoring && std::exchange(settings.scoring, *command.scoring) != *command.scoring)
    news.push_back({"changes", What::rule, {{"rule", "scoring"}, {"setting", word(settings.scoring)}}});
  // A battle that has not been set up follows the new rules.
  for (auto& [id, battle] : change.world.battles) {
    if (battle.field) continue;
    battle.encounter.figure_cap = settings.figure_cap;
    if (command.scoring && battle.tour == 0) battle.encounter.scoring = settings.scoring;
  }
  change.title = "Change the campaign's rules";
  if (!news.empty()) change.announce(What::rules_changed, news);
}

}  // namespace vedette
