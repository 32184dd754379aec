#include "campaign/authoring/theatre/story.hpp"

#include "base/text/articles.hpp"
#include "base/text/limits.hpp"
#include "base/text/prose.hpp"
#include "campaign/authoring/theatre/editable_fields.hpp"
#include "campaign/rules/diplomacy/treaties.hpp"

namespace vedette {
namespace {

void read_switches(const Yaml* story, Settings& settings) {
  settings.story = usual_story();
  if (story == nullptr) return;
  if (!story->is_map()) {
    if (!story->flag()) settings.story.clear();
    return;
  }
  story->allow_only(all_words<StoryPart>());
  for (const Yaml& entry : story->entries()) {
    const StoryPart part = *find_word<StoryPart>(entry.key());
    entry.flag() ? void(settings.story.insert(part)) : void(settings.story.erase(part));
  }
}

Calendar read_calendar(const Yaml& entry) {
  entry.allow_only({"months", "era"});
  const auto months = mapped(entry.items_of("months"), &Yaml::name);
  return {entry.at_this_line([&] { return checked_months(months); }), entry.name_or("era")};
}

void read_levies(const Yaml& entry, const World& world, Side& side) {
  limits::list.require(entry.items_of("levies").size(), entry);
  for (const Yaml& item : entry.items_of("levies")) {
    Levy levy{read_troops(item, world.rules->battle.elements, {"needs"})};
    if (const auto needs = item.maybe<RegionTrait>("needs")) levy.needs = word(*needs);
    if (levy.id.empty()) levy.id = slug(levy.name).empty() ? "levy" : slug(levy.name);
    if (!side.levies.emplace(levy.id, levy).second) item.fail("another levy has the id \"{}\"", levy.id);
  }
}

void read_treaties(const Yaml& entry, const Directories& names, World& world, const SideId& id) {
  const auto agree = [&](const Yaml& at, const SideId& other, const Treaty& treaty) {
    if (world.allied(id, other))
      at.fail("{} no treaty with {}", with_verb(world.side(id).name, "needs", "need"),
              id == other ? agreeing(world.side(id).name, "itself", "themselves") : "an ally");
    write_treaty(world, id, other, treaty);
  };
  for (const Relation relation : {Relation::peace, Relation::passage}) {
    const Yaml* list = entry.find(word(relation));
    for (const Yaml& other :
         list == nullptr ? std::span<const Yaml>{} : (list->is_list() ? list->items() : std::span(list, 1)))
      agree(other, {names.sides.id_of(other)}, {relation});
  }
  for (const Yaml& truce : entry.entries_of("truce")) {
    const SideId other{truce.at_this_line([&] { return match_name(truce.key(), names_of(world.sides), "side"); })};
    agree(truce, other, {Relation::truce, truce.through(parse_date)});
  }
}

void read_overlord(const Yaml& entry, const Directories& names, World& world, const SideId& id) {
  Side& lord = world.side({names.sides.id_of(entry)});
  if (lord.id == id || lord.overlord || find_by(world.sides, &Side::overlord, id) != nullptr)
    entry.fail("an overlord cannot be a vassal himself");
  if (lord.alliance.empty()) lord.alliance = fitted_name("The Realm of ", with_article(lord.name));
  world.side(id).alliance = lord.alliance;
  world.side(id).overlord = lord.id;
}

QuestSite read_site(const Yaml& entry, const Directories& names) {
  entry.allow_only(with_editable_keys<QuestSite>({"name", "region", "kind", "guardians", "element", "relic", "gift"}));
  QuestSite site{.name = entry["name"].name(),
                 .region = {names.regions.id_of(entry["region"])},
                 .kind = entry.maybe<SiteKind>("kind").value_or(SiteKind::ruin),
                 .guardians = entry.name_or("guardians"),
                 .element = entry.maybe<Element>("element").value_or(Element::horde),
                 .relic = entry.name_or("relic"),
                 .gift = entry.text_or("gift")};
  read_editable(entry, site);
  return site;
}

}  // namespace

std::vector<std::string> checked_months(const std::vector<std::string>& months) {
  if (!months.empty() && (months.size() != 12 || has(months, "")))
    refuse("a calendar has twelve months, and not {}", months.size());
  return mapped(months, checked_name);
}

EventNames event_names(const World& world) {
  EventNames names{*world.rules->decks, false, names_of(world.map->regions()), names_of(world.sides)};
  for (const auto& [id, army] : world.armies) names.armies.push_back({id.text, army.name});
  for (const Side& side : world.sides) std::ranges::copy(names_of(side.expected), std::back_inserter(names.armies));
  for (const SituationRule& rule : world.rules->battle.situations.all) names.situations.push_back({rule.id, rule.name});
  for (const EventList::Entry& entry : world.saga.events->entries()) names.learn_from(entry.event);
  return names;
}

void read_story(const Yaml& theatre, const Directories& names, World& world) {
  read_switches(theatre.find("story"), world.settings);
  if (const Yaml* calendar = theatre.find("calendar")) world.settings.calendar = read_calendar(*calendar);
  for (std::size_t i = 0; i < world.sides.size(); ++i) {
    const Yaml& entry = theatre["sides"].items()[i];
    if (!entry.is_map()) continue;
    Side& side = world.sides[i];
    side.treasury = entry.whole_or("treasury", 0, 0, 1000);
    side.currency = entry.name_or("currency");
    side.minor = entry.flag_or("minor", false);
    read_levies(entry, world, side);
    read_treaties(entry, names, world, side.id);
    if (const Yaml* lord = entry.find("overlord")) read_overlord(*lord, names, world, side.id);
  }
  tidy_treaties(world);
  limits::list.require(theatre.items_of("sites").size(), theatre);
  for (const Yaml& entry : theatre.items_of("sites"))
    world.saga.sites[++world.saga.last_number] = read_site(entry, names);
  if (theatre.items_of("events").empty()) return;
  auto events = read_events(theatre.items_of("events"), event_names(world));
  for (std::size_t i = 0; i < events.size(); ++i) {
    const auto army = world.armies.find(events[i].army);
    if (events[i].side && army != world.armies.end() && army->second.side != events[i].side)
      theatre["events"].items()[i]["army"].fail("{} is not an army of {}; an effect on it can name it instead",
                                                army->second.name, with_article(world.side(events[i].side).name));
  }
  world.saga.events = std::make_shared<const EventList>(std::move(events));
}

}  // namespace vedette
