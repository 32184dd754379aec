#include "ui/papers/order_form.hpp"

#include "base/system/file_names.hpp"
#include "base/text/articles.hpp"
#include "base/text/decode.hpp"
#include "base/text/prose.hpp"
#include "battle/scoring/tasks.hpp"
#include "campaign/messages/phrases.hpp"
#include "campaign/rules/couriers/riding.hpp"
#include "ui/papers/page_map.hpp"
#include "ui/papers/story_parts.hpp"
#include "ui/reports/affairs_report.hpp"
#include "ui/reports/campaign_report.hpp"
#include "ui/words/cards.hpp"
#include "ui/words/events.hpp"

namespace vedette {
namespace {

// Things that the reader of a message must tell apart.
class Namesakes {
 public:
  void add(const Named& thing) {
    ++bearers_[folded(thing.name)];
    if (folded(thing.id) != folded(thing.name)) ++bearers_[folded(thing.id)];
  }
  Json values(const Named& thing) const {
    const int bearers = bearers_.at(folded(thing.name));
    return {{"name", bearers > 1 ? fmt::format("{} ({})", thing.name, thing.id) : thing.name},
            {"written", name_to_write(thing, bearers)}};
  }

 private:
  std::map<std::string, int> bearers_;
};

Namesakes sides_of(const View& view) {
  Namesakes sides;
  for (const Named& side : names_of(view.sides)) sides.add(side);
  return sides;
}

// A colon would end the address of a letter.
std::string name_of_player(const Player& player) {
  return has(player.name, ':') ? player.id.text : name_to_write({player.id.text, player.name}, 1);
}

Json table_values(const View& view, const Battle& battle, const Namesakes& sides) {
  const Battlefield& field = battle.field.value();
  Namesakes units;
  for (const BattleSide role : both_sides) {
    for (const Troops& unit : field.forces[role].units) units.add({unit.id, unit.name});
  }
  const auto unit_values = [&](const Troops& unit) {
    Json values = units.values({unit.id, unit.name});
    values["figures"] = unit.figures;
    return values;
  };
  const auto force = [&](BattleSide role) {
    const auto leader_values = [](const std::string& leader) { return Json{{"name", leader}}; };
    return Json{{"name", field.forces[role].name},
                {"units", mapped(field.forces[role].units, unit_values)},
                {"leaders", mapped(field.forces[role].leaders(), leader_values)}};
  };
  const auto feature = [](const Feature* each) { return Json{{"id", each->id}, {"name", capitalised(each->label())}}; };
  return {{"sides", mapped(both_sides,
                           [&](BattleSide role) {
                             return sides.values({field.forces[role].side, view.side({field.forces[role].side})->name});
                           })},
          {"forces", mapped(both_sides, force)},
          {"features", mapped(objectives_of(field), feature)},
          {"printed", field.scoring == Scoring::printed},
          {"patrol", patrol_of(field).has_value()}};
}

// The days over each open border, each way, with its length to settle a tie: four numbers to a row.
Json legs_for(const Country& country, const Army& army) {
  const Pace pace(country, army);
  Json legs = Json::array();
  for (int border = 0; border < count_of(country.map.survey().borders); ++border) {
    const Map::Link& link = country.map.link(border);
    for (const auto& [from, to] : {std::pair{link.a, link.b}, {link.b, link.a}}) {
      if (const auto leg = pace.over(border, to))
        legs.push_back({from, to, leg->days, std::lround(country.map.survey().borders[border].length)});
    }
  }
  return legs;
}

Json kinds_values(const View& view) {
  using enum OrderKind;
  const auto kind_values = [&](OrderKind kind) {
    const int lasts = kind == fortify ? view.rules->campaign.orders.days_to_dig : 0;
    return Json{{"word", word(kind)},
                {"goes", !takes_no_destination(kind)},
                {"stays", !needs_a_destination(kind)},
                {"ends", can_be_followed(kind)},
                {"lasts", kind == march || kind == fortify ? Json(lasts) : Json()}};
  };
  return mapped(std::array{march, hold, fortify, scout, ambush, garrison, besiege, storm, raid, patrol, sally},
                kind_values);
}

Json region_values(const View& view, const Country& country, int index, bool is_supplied, Json values) {
  const Region& region = view.map->regions()[index];
  const RegionState& state = view.regions[index];
  std::vector<std::string> facts{state.owner ? "Held by " + with_article(view.side(state.owner)->name)
                                             : "Held by nobody"};
  if (region.fort) facts.emplace_back(state.besieged ? "a fort, besieged" : "a fort");
  for (const QuestSite& site : view.sites) {
    if (site.region == region.id) facts.push_back(fmt::format("{}, a {}", site.name, word(site.kind)));
  }
  if (!is_supplied) facts.emplace_back("out of supply");
  const auto is_barred = [&](const std::string& kind) {
    return !obstacle_to(country, *find_word<OrderKind>(kind), region.id).empty();
  };
  values.update({{"at", on_the_page(region.at)},
                 {"rank", (region.city.empty() ? 0 : 2) + (region.fort ? 1 : 0)},
                 {"about", joined(facts, "; ")},
                 {"barred", filtered(all_words<OrderKind>(), is_barred)}});
  return values;
}

class ArmyValues {
 public:
  explicit ArmyValues(const Dossier& dossier)
      : dossier_(dossier), view_(dossier.view), country_(view_.country(view_.viewer)) {
    for (const ArmyView& army : view_.armies) names_.add({army.id.text, army.name});
    const Player* player = find_by(view_.players, &Player::id, view_.player);
    if (player != nullptr && player->place && view_.settings.couriers)
      rides_.emplace(country_, player->place, view_.date);
  }

  Json of(const ArmyView& army) {
    const auto index_of = [this](const RegionId& id) { return view_.map->index_of(id); };
    Json values = names_.values({army.id.text, army.name});
    values.update(
        {{"region", index_of(army.region)},
         {"route", mapped(army.orders.route, index_of)},
         {"colour", view_.side(army.side)->colour},
         {"figures", army.figures()},
         {"sort", view_.commands(army)
                      ? "own"
                      : (dossier_.is_friend(army.side) ? "friend" : (army.in_sight ? "enemy" : "old"))},
         {"about", fmt::format("{}{} at {}. {}.", army.seen ? "About " : "", view_.counted_in(army, army.figures()),
                               view_.name_of(army.region), doing(view_, army))}});
    if (view_.commands(army)) values["command"] = command_of(army);
    return values;
  }

  // Armies of one pace share a table.
  const Json& paces() const { return paces_; }

 private:
  Json command_of(const ArmyView& army) {
    const auto [pace, is_new] = tables_.try_emplace(Pace(country_, army).km_a_day(), paces_.size());
    if (is_new) paces_.push_back(legs_for(country_, army));
    const bool is_posted =
        std::ranges::any_of(view_.tours, [&](const Tour& tour) { return !tour.ended && tour.garrison == army.id; });
    return {{"pace", pace->second},
            {"marched", army.orders.days_marched},
            {"rider", rides_ ? rides_->whole_days_to(army.region).value_or(0) : 0},
            {"held", army.days_held(view_.date)},
            {"sure", !army.reported},
            {"shutIn", army.in_fort},
            {"posted", is_posted},
            {"called", army.call ? view_.name_of(army.call->region) : ""},
            {"condition", army.condition ? capitalised(in_words(condition_fact(*view_.map, *army.condition))) : ""}};
  }

  const Dossier& dossier_;
  const View& view_;
  Country country_;
  std::optional<Rides> rides_;
  Namesakes names_;
  std::map<double, std::size_t> tables_;
  Json paces_ = Json::array();
};

// His own side comes first. An enemy can be written to as well, under a flag of truce.
Json readers_values(const Dossier& dossier, const Namesakes& sides) {
  const View& view = dossier.view;
  auto people = filtered(view.people(), [&](const Actor& each) { return each != view.actor(); });
  std::ranges::stable_partition(people, [&](const Actor& each) { return dossier.is_friend(each.side); });
  return mapped(people, [&](const Actor& each) {
    const Player* player = find_by(view.players, &Player::id, each.player);
    if (player == nullptr) return sides.values({each.side.text, view.side(each.side)->name});
    return Json{{"name", player->full_name() + (dossier.is_friend(each.side) ? "" : ", " + view.side(each.side)->name)},
                {"written", name_of_player(*player)}};
  });
}

Json choice_values(const Decision& card, const OfferedChoice& choice) {
  const auto target_values = [](const Target& each) { return Json{{"written", each.id}, {"name", target_text(each)}}; };
  return {{"card", card.id},
          {"id", choice.id},
          {"control", choice.again && !choice.is_default ? "checkbox" : "radio"},
          {"words", choice_text(choice) + (choice.targets.empty() ? "" : "…")},
          {"cost", choice_cost(card, choice)},
          {"price", choice.price},
          {"default", choice.is_default},
          {"picks", !choice.targets.empty()},
          {"targets", mapped(choice.targets, target_values)}};
}

Json card_values(const View& view, const Decision& card) {
  return {{"legend", card_title(view, card)},
          {"text", card_text(card)},
          {"purse", card.cast.tour},
          {"funds", funds_for(view, card).value_or(0)},
          {"choices", mapped(card.choices, [&](const OfferedChoice& each) { return choice_values(card, each); })}};
}

}  // namespace

std::vector<std::string> message_heading(const Dossier& dossier) {
  const View& view = dossier.view;
  const Player* player = find_by(view.players, &Player::id, view.player);
  const std::string side = sides_of(view).values({view.viewer.text, dossier.side().name})["written"];
  return {player != nullptr ? "Player: " + name_of_player(*player) : "Side: " + side,
          fmt::format("Turn: {}", view.turn)};
}

Json order_form_values(const Dossier& dossier) {
  const View& view = dossier.view;
  const Country country = view.country(view.viewer);
  const Namesakes sides = sides_of(view);
  Namesakes places;
  for (const Named& place : names_of(view.map->regions())) places.add(place);
  const auto supplied = view.supply_of(view.viewer);
  Json regions = Json::array();
  for (int i = 0; const Region& region : view.map->regions()) {
    regions.push_back(region_values(view, country, i, supplied[i], places.values({region.id.text, region.name})));
    ++i;
  }
  ArmyValues armies(dossier);
  const Json counters = mapped(filtered(view.armies, std::not_fn(&Army::detached)),
                               [&](const ArmyView& army) { return armies.of(army); });

  Json contacts = Json::array();
  Json tables = Json::array();
  for (const Battle& battle : dossier.battles) {
    const std::string& place = view.name_of(battle.region);
    const std::string written = places.values({battle.region.text, place})["written"];
    Json values{{"place", place}, {"battle", view.by_courier ? "at " + written : std::to_string(number(battle.id))}};
    if (battle.state == BattleState::contact) contacts.push_back(values);
    if (battle.state != BattleState::ready) continue;
    values.update(table_values(view, battle, sides));
    tables.push_back(values);
  }
  std::vector<std::string> heading{"Vedette orders", "Campaign: " + joined(split(view.settings.name, "\n"), " ")};
  std::ranges::copy(message_heading(dossier), std::back_inserter(heading));
  const std::string title =
      fmt::format("{}: orders of {} for turn {}", view.settings.name, dossier.name_in_a_sentence(), view.turn);
  return {{"turn",
           {{"heading", heading},
            {"date", iso_date(view.date)},
            {"months", view.settings.calendar.months},
            {"days", (view.settings.date_of(view.turn + 1) - view.date).count()},
            {"address", view.settings.umpires_address},
            {"subject", title},
            {"file", file_name_from(fmt::format("{} orders, turn {}", dossier.name(), view.turn)) + ".txt"},
            {"kinds", kinds_values(view)},
            {"regions", regions},
            {"armies", counters},
            {"paces", armies.paces()}}},
          {"readers", readers_values(dossier, sides)},
          {"cards", mapped(view.decisions, [&](const Decision& card) { return card_values(view, card); })},
          {"contacts", contacts},
          {"tables", tables}};
}

}  // namespace vedette
