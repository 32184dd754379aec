#include "ui/papers/order_form.hpp"

#include "base/system/file_names.hpp"
#include "base/text/decode.hpp"
#include "base/text/prose.hpp"
#include "battle/scoring/tasks.hpp"
#include "campaign/messages/phrases.hpp"
#include "ui/reports/campaign_report.hpp"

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

// A dozen of the others, or a page for a great host would be all lists. Any other can still be typed.
std::vector<Named> nearest_to(const View& view, const Army& army, const auto& armies) {
  constexpr std::size_t most = 12;
  std::multimap<double, Named> by_distance;
  for (const Army& other : armies) {
    if (other.id != army.id)
      by_distance.emplace(distance(view.map->region(army.region).at, view.map->region(other.region).at),
                          Named{other.id.text, other.name});
  }
  auto nearest = mapped(by_distance, [](const auto& entry) { return entry.second; });
  nearest.resize(std::min(nearest.size(), most));
  return nearest;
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
  return {{"number", number(battle.id)},
          {"place", view.name_of(battle.region)},
          {"sides", mapped(both_sides,
                           [&](BattleSide role) {
                             return sides.values({field.forces[role].side, view.side({field.forces[role].side})->name});
                           })},
          {"forces", mapped(both_sides, force)},
          {"features", mapped(objectives_of(field), feature)},
          {"printed", field.scoring == Scoring::printed},
          {"patrol", patrol_of(field).has_value()}};
}

}  // namespace

Json order_form_values(const Dossier& dossier) {
  const View& view = dossier.view;
  Namesakes regions;
  Namesakes armies;
  Namesakes sides;
  auto places = names_of(view.map->regions());
  std::ranges::stable_sort(places, {}, &Named::name);
  for (const Named& place : places) regions.add(place);
  const auto own = dossier.armies_to_order();
  for (const Army& army : own) armies.add({army.id.text, army.name});
  for (const Named& side : names_of(view.sides)) sides.add(side);
  const auto army_values = [&](const ArmyView& army) {
    Json values = armies.values({army.id.text, army.name});
    values["doing"] = fmt::format("At {}. {}.", view.name_of(army.region), doing(view, army));
    values["partners"] = mapped(nearest_to(view, army, own), [&](const Named& other) { return armies.values(other); });
    values["shut_in"] = army.in_fort;
    values["near"] = mapped(view.map->neighbours(army.region),
                            [&](const RegionId& id) { return regions.values({id.text, view.name_of(id)}); });
    return values;
  };
  Json contacts = Json::array();
  Json tables = Json::array();
  for (const Battle& battle : dossier.battles) {
    if (battle.state == BattleState::ready) tables.push_back(table_values(view, battle, sides));
    if (battle.state == BattleState::contact)
      contacts.push_back({{"number", number(battle.id)}, {"place", view.name_of(battle.region)}});
  }
  return {{"campaign", joined(split(view.settings.name, "\n"), " ")},
          {"side", sides.values({view.viewer.text, dossier.side().name})["written"]},
          {"turn", view.turn},
          {"file", file_name_from(fmt::format("{} orders, turn {}", dossier.side().name, view.turn)) + ".txt"},
          {"armies", mapped(own, army_values)},
          {"regions", mapped(places, [&](const Named& place) { return regions.values(place); })},
          {"contacts", contacts},
          {"tables", tables}};
}

}  // namespace vedette
