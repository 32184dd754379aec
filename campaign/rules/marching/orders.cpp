#include "campaign/rules/marching/orders.hpp"

#include "base/text/prose.hpp"

namespace vedette {
namespace {

void require_possible(const Country& country, const Army& army, const Order& order, const Orders& orders) {
  const std::string& here = country.name_of(army.region);
  const RegionId& goal = orders.route.empty() ? army.region : orders.route.back();
  if (needs_a_destination(order.kind) && order.places.empty())
    refuse("say where {} is to {}", army.name, word(order.kind));
  if (needs_a_destination(order.kind) && orders.route.empty())
    refuse("{} is already at {}; order it to hold to stop it there", army.name, here);
  if (takes_no_destination(order.kind) && !orders.route.empty())
    refuse("an army can {} only where it stands; order {} to march to {}", word(order.kind), army.name,
           country.name_of(goal));
  if (terms_of(order.kind).from_a_siege && !army.in_fort)
    refuse("{} is not shut in a fort, so it cannot {}", army.name, word(order.kind));
  const bool outside_a_siege = !army.in_fort && country.regions[country.map.index_of(army.region)].besieged;
  if (order.kind == OrderKind::storm && orders.route.empty() && !outside_a_siege)
    refuse("no enemy is shut in a fort at {} for {} to storm", here, army.name);
  if (const std::string obstacle = obstacle_to(country, order.kind, goal); !obstacle.empty())
    refuse("{} cannot {} {}: {}", army.name, word(order.kind), country.name_of(goal), obstacle);
}

// None for a march that is all on foot.
std::vector<std::string> means_used(const Pace& pace, RegionId from, const std::vector<RegionId>& route) {
  std::vector<std::string> means;
  for (const RegionId& to : route) {
    const auto leg = pace.between(std::exchange(from, to), to);
    if (leg && leg->by != Conveyance::foot && !has(means, word(leg->by))) means.push_back(word(leg->by));
  }
  return means;
}

}  // namespace

std::string obstacle_to(const Country& country, OrderKind kind, const RegionId& place) {
  using enum OrderTerms::Place;
  const int index = country.map.index_of(place);
  const OrderTerms::Place needed = terms_of(kind).place;
  if ((needed == enemy_fort || needed == own_fort) && !country.map.regions()[index].fort) return "it has no fort";
  if (needed == own_fort && !country.holds(index)) return "its fort is not in friendly hands";
  if (needed == enemy_fort && country.holds(index)) return "its fort is in friendly hands";
  if (needed == enemy_land && !country.friends.oppose(country.regions[index].owner))
    return "the enemy does not hold it";
  return {};
}

MarchPlan plan_order(const Country& country, const Army& army, const Order& order, Date today) {
  const Pace pace(country, army);
  Orders orders{.kind = order.kind, .reason = order.reason};
  RegionId reached = army.region;
  const auto go_on = [&](std::vector<RegionId>& route, const RegionId& place) {
    if (place != reached)
      std::ranges::copy(pace.way(std::exchange(reached, place), place, order.avoiding), std::back_inserter(route));
  };
  for (const RegionId& place : order.places) go_on(orders.route, place);
  require_possible(country, army, order, orders);
  if (order.kind == OrderKind::patrol) {
    go_on(orders.route, army.region);
    orders.onward = orders.route;
  } else if (order.kind == OrderKind::raid) {
    if (reached == army.region) refuse("a raid cannot end where it starts");
    go_on(orders.onward, army.region);
  }
  if (!orders.route.empty() && !army.orders.route.empty() && orders.route.front() == army.orders.route.front())
    orders.days_marched = army.orders.days_marched;
  return {orders, today + Days(pace.days_to_go(orders))};
}

Facts orders_facts(const Map& map, const Army& army) {
  const Orders& orders = army.orders;
  const bool is_homeward = orders.kind == OrderKind::raid && orders.onward.empty();
  Facts facts{{"doing", is_homeward ? "return from its raid to" : terms_of(orders.kind).doing}};
  for (const RegionId& place : orders.kind == OrderKind::patrol ? orders.onward : std::vector{army.destination()}) {
    if (const Fact to("to", map.region(place)); !has(facts, to)) facts.push_back(to);
  }
  return facts;
}

std::string orders_text(const Map& map, const Army& army) {
  const auto words = mapped(orders_facts(map, army), &Fact::text);
  return words.front() + " " + listed({words.begin() + 1, words.end()});
}

void carry_out(Change& change, const Order& order) {
  World& world = change.world;
  Army& army = world.army(order.army);
  if (army.detached) refuse("{} is out on an incident of the tour, and takes no orders", army.name);
  const Country country(world, army.side);
  const MarchPlan plan = plan_order(country, army, order, world.date());
  if (world.is_posted(army) && !plan.orders.route.empty()) {
    refuse("{} is posted at {} until {}; split off a part of it to send out", army.name, world.name_of(army.region),
           long_date(world.tour(army.tour).end()));
  }
  // An automatic side thinks again every turn, and the journal has only its changes of mind.
  const bool is_news = !order.reason || army.orders.kind != plan.orders.kind || army.orders.route != plan.orders.route;
  army.orders = plan.orders;
  const std::string text = orders_text(*world.map, army);
  // Whoever plays against the app is shown the title, and may not know where its army is.
  const bool is_hidden = world.settings.fog && world.side(army.side).automatic;
  change.title = fmt::format("{}: {}", army.name, is_hidden ? word(order.kind) : text);
  if (!is_news) return;
  const bool arrives = !plan.orders.route.empty() && order.kind != OrderKind::patrol;
  Facts facts = with_list(orders_facts(*world.map, army), "means",
                          means_used(Pace(country, army), army.region, army.orders.route));
  facts.insert(
      facts.end(),
      {{"order", word(order.kind)}, arrives ? Fact("arrival", plan.arrival) : Fact(), order.reason.value_or(Fact())});
  change.record(What::ordered, army, facts);
}

}  // namespace vedette
