#include "campaign/rules/tour/start_and_end.hpp"

#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "campaign/rules/forces/careers.hpp"
#include "campaign/rules/forces/muster.hpp"
#include "campaign/rules/forces/roster.hpp"
#include "campaign/rules/forces/veterans.hpp"
#include "campaign/rules/tour/report.hpp"

namespace vedette {
namespace {

void require_postable(const World& world, const Army& army) {
  const std::string& place = world.name_of(army.region);
  if (const Counting counting = world.campaign_rules().counting.in; counting != Counting::figures)
    refuse("a tour follows single men, and this campaign counts in {}", word(counting));
  if (army.tour != 0) refuse("{} is already serving in tour {}", army.name, army.tour);
  if (!world.map->region(army.region).fort) refuse("{} cannot be posted at {}, which has no fort", army.name, place);
  if (!world.holds(army.side, army.region)) refuse("the fort at {} is not in friendly hands", place);
  if (const Battle* battle = world.battle_of(army.id))
    refuse("{} must first fight battle {}", army.name, number(battle->id));
  for (const Tour& tour : world.tours) {
    if (tour.fort == army.region && !tour.ended)
      refuse("{} is posted at {} until {}", tour.garrison_name, place, world.day(tour.end()));
  }
}

std::vector<RegionId> district_for(const World& world, const Army& army, const std::vector<RegionId>& given) {
  const auto is_friendly = [&](const RegionId& id) { return world.holds(army.side, id); };
  std::vector<RegionId> district{army.region};
  for (const RegionId& region : given.empty() ? filtered(world.map->neighbours(army.region), is_friendly) : given) {
    if (!is_friendly(region))
      refuse("{} cannot be in the district, as it is not in friendly hands", world.name_of(region));
    if (!has(district, region)) district.push_back(region);
  }
  return district;
}

// The hostile side whose home is nearest.
SideId likeliest_enemy(const World& world, const Army& army) {
  const Point fort = world.map->region(army.region).at;
  std::map<SideId, double> nearest;
  for (const Side& side : world.sides) {
    if (world.hostile(side.id, army.side)) nearest[side.id] = std::numeric_limits<double>::max();
  }
  if (nearest.empty())
    refuse("{} no enemy for a garrison to guard against", with_verb(world.side(army.side).name, "has", "have"));
  for (const Region& region : world.map->regions()) {
    if (nearest.contains(region.home)) nearest[region.home] = std::min(nearest[region.home], distance(region.at, fort));
  }
  return std::ranges::min_element(nearest, {}, [](const auto& entry) { return entry.second; })->first;
}

Pool filled_in(const World& world, const Army& garrison, Pool pool) {
  const TourRules& rules = world.campaign_rules().tours;
  if (!pool.side) pool.side = likeliest_enemy(world, garrison);
  if (!world.hostile(pool.side, garrison.side))
    refuse("{} no enemy of {}", with_verb(world.side(pool.side).name, "is", "are"), with_article(garrison.name));
  const std::string& people = world.side(pool.side).name;
  if (pool.name.empty()) pool.name = "the " + (people.starts_with("The ") ? people.substr(4) : people);
  Chance chance = world.dice("pool").branch(garrison.region.text);
  if (pool.leader.name.empty()) pool.leader.name = invented_name(world, pool.side, chance);
  if (pool.at_first == 0)
    pool.at_first = pool.figures = std::max(1, share_of(garrison.figures(), rules.pool_for_each_figure));
  if (pool.points == 0)
    pool.points = std::max(0.1, std::round(10 * rules.pool_points_share * garrison.worth() / garrison.figures()) / 10);
  return pool;
}

// Most of the men march away, and the establishment is made up with new ones.
void change_the_garrison(Change& change, const Tour& last, Army& army, const NextTour& command) {
  World& world = change.world;
  const bool same_men = command.same_men;
  const auto kept = mapped(command.staying, [&](const std::string& text) { return man_named(army, text).name; });
  int left = 0;
  int came = 0;
  for (const Unit& posted : last.establishment) {
    if (find_by(army.units, &Unit::id, posted.id) == nullptr) {
      Unit& unit = army.units.emplace_back(posted);
      unit.figures = 0;
      unit.serial = {};
    }
  }
  for (Unit& unit : army.units) {
    const Unit* posted = find_by(last.establishment, &Unit::id, unit.id);
    heal(unit, unit.wounded);
    const auto may_go =
        filtered(mapped(unit.men, &Man::name), [&](const std::string& name) { return !has(kept, name); });
    const int usual = share_of(posted != nullptr ? unit.figures : 0, world.campaign_rules().tours.stay_on);
    const int staying = same_men ? unit.figures : std::max(usual, count_of(unit.men) - count_of(may_go));
    left += unit.figures - staying;
    strike_off(world, army, unit, unit.figures - staying, Health::departed, world.dice("rotation").branch(unit.id),
               may_go);
    const int coming = posted != nullptr ? std::max(0, posted->figures - unit.figures) : 0;
    enlist(world, army, unit, coming);
    if (!same_men) {
      // The name stays, but what it had learnt has marched away.
      unit.seasoning -= experience_of(unit, world.story_rules().veterans);
      unit.gains.clear();
    }
    came += coming;
  }
  std::erase_if(army.units, [](const Unit& unit) { return unit.figures == 0; });
  change.record(What::garrison_changed, army, {{"left", left}, {"came", came}});
  if (!same_men) replace_commander(change, army, What::hands_over, {}, world.dice("rotation"), world.date());
}

}  // namespace

void start_tour(Change& change, const PostGarrison& posting, Pool pool) {
  World& world = change.world;
  const TourRules& rules = world.campaign_rules().tours;
  Army& army = world.army(posting.army);
  require_postable(world, army);
  const int months = posting.months.value_or(rules.months);
  if (months < 1 || months > 120) refuse("a tour lasts from 1 to 120 months, not {}", months);
  if (posting.enemy) pool.side = posting.enemy;
  Tour tour{.id = count_of(world.tours) + 1,
            .fort = army.region,
            .side = army.side,
            .garrison = army.id,
            .garrison_name = army.name,
            .start = world.date(),
            .months = months,
            .district = district_for(world, army, posting.district),
            .pool = filled_in(world, army, std::move(pool))};
  if (army.commander.from_the_ranks) army.commander = next_commander(world, army, world.dice("posting"));
  world.give_serials(army);
  world.give_serial(tour.pool.leader);
  tour.commanders = {army.commander};
  tour.stability = {world.stability_in(tour.district, tour.side)};
  const bool is_named = army.strength() <= rules.most_named && !army.units.front().element;
  for (Unit& unit : army.units) {
    if (is_named) name_men(world, army, unit);
    Unit& posted = tour.establishment.emplace_back(unit);
    posted.figures += std::exchange(posted.wounded, 0);
    posted.returning = 0;
    posted.men.clear();
    posted.service.clear();
    posted.drafts.clear();
    posted.gains.clear();
  }
  army.tour = tour.id;
  army.orders = {OrderKind::garrison};
  change.title = fmt::format("Post {} at {}", army.name, world.name_of(army.region));
  change.record(What::tour_begins, army,
                with_list({{"tour", tour.id}, {"end", tour.end()}}, "district",
                          mapped(tour.district, [&](const RegionId& id) { return world.region(id); })));
  world.tours.push_back(std::move(tour));
}

void carry_out(Change& change, const PostGarrison& command) { start_tour(change, command); }

void carry_out(Change& change, const NextTour& command) {
  World& world = change.world;
  const Tour last = world.tour(command.tour);
  if (!last.ended) refuse("tour {} runs until {}", last.id, world.day(last.end()));
  if (!world.armies.contains(last.garrison) || world.army(last.garrison).region != last.fort)
    refuse("{} is no longer at {}; bring an army there and post it", last.garrison_name, world.name_of(last.fort));
  Army& army = world.army(last.garrison);
  require_postable(world, army);
  if (army.in_fort) refuse("no relief can reach {} while it is besieged", world.name_of(last.fort));
  change_the_garrison(change, last, army, command);
  Pool pool = last.pool;
  pool.figures += share_of(std::max(0, pool.at_first - pool.figures), world.campaign_rules().tours.pool_recovers);
  const auto district = filtered(last.district, [&](const RegionId& id) { return world.holds(army.side, id); });
  start_tour(change, {army.id, last.months, district}, pool);
}

void end_tour(Change& change, Tour& tour, TourState state) {
  World& world = change.world;
  tour.state = state;
  tour.ended = world.date();
  for (auto& [id, army] : world.armies) {
    if (army.tour != tour.id) continue;
    army.tour = 0;
    army.detached = false;
    for (Unit& unit : army.units) {
      for (Man& man : unit.men) {
        ++man.tours;
        tour.survivors.push_back(man);
      }
    }
  }
  tour.grade = marks_for(tour, world.campaign_rules()).grade;

  change.tell(tour.side, What::tour_ends,
              {{"tour", tour.id}, mark("lost", state == TourState::lost), {"grade", word(*tour.grade)}}, tour.fort);
  change.alerted.insert(tour.side);
}

}  // namespace vedette
