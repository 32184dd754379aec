#include "campaign/rules/marching/orders.hpp"

#include "base/text/articles.hpp"
#include "base/text/prose.hpp"

namespace vedette {
namespace {

void require_possible(const Country& country, const Army& army, const Order& order, const Orders& orders, Date today) {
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
  const bool before_a_fort =
      !army.in_fort && country.friends.oppose(country.regions[country.map.index_of(army.region)].owner);
  if (order.kind == OrderKind::storm && orders.route.empty() && !before_a_fort)
    refuse("no enemy is shut in a fort at {} for {} to storm", here, army.name);
  if (terms_of(order.kind).attacks && army.is_shaken(today))
    refuse("{} has been badly beaten, and will not {} for {}", army.name, word(order.kind),
           counted(static_cast<double>((*army.shaken_until - today).count()), "more day"));
  if (order.kind == OrderKind::support && (!order.partner || !order.places.empty()))
    refuse("say which army {} is to support", army.name);
  if (order.kind == OrderKind::support && army.in_fort)
    refuse("{} is shut in a fort, so it can support nobody", army.name);
  if (order.partner && order.kind != OrderKind::support && (orders.route.empty() || order.kind == OrderKind::patrol))
    refuse("{} can arrive together with another army only if it is marching to one place", army.name);
  if (order.partner == army.id) refuse("name an army other than {} itself", army.name);
  if (const std::string obstacle = obstacle_to(country, order.kind, goal); !obstacle.empty())
    refuse("{} cannot {} {}: {}", army.name, word(order.kind), country.name_of(goal), obstacle);
}

// Whose the fort or the land will be by then cannot be known, so only the way there is tried. Gives where it ends.
RegionId require_possible_later(const Country& country, Army army, const Sequel& order) {
  const std::string kind = word(order.kind);
  if (needs_a_destination(order.kind) && order.places.empty()) refuse("say where {} is then to {}", army.name, kind);
  if (order.kind == OrderKind::sally || (order.kind == OrderKind::support && !order.partner))
    refuse("{} cannot be told beforehand to {}", army.name, kind);
  const RegionId start = army.region;
  army.orders = {};
  for (const RegionId& place : order.places) {
    if (place != army.region) Pace(country, army).way(army.region, place, order.avoiding);
    army.region = place;
  }
  const bool needs_a_fort = terms_of(order.kind).place >= OrderTerms::Place::enemy_fort;
  if (needs_a_fort && !country.map.region(army.region).fort)
    refuse("{} cannot {} {}: it has no fort", army.name, kind, country.name_of(army.region));
  return order.kind == OrderKind::raid ? start : army.region;
}

void require_possible_run(const Country& country, Army army, const Order& order) {
  constexpr std::size_t longest_run = 8;
  if (order.then.size() >= longest_run) refuse("a run has at most {} orders", longest_run);
  if (order.kind != OrderKind::raid && !order.places.empty()) army.region = order.places.back();
  OrderKind last = order.kind;
  for (const Sequel& next : order.then) {
    if (!can_be_followed(last))
      refuse("an order to {} stands until it is changed, so no other can follow it", word(last));
    army.region = require_possible_later(country, army, next);
    last = next.kind;
  }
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
  const SideId& owner = country.regions[index].owner;
  if (needed == enemy_fort && owner && !country.friends.oppose(owner)) return "there is no war with its holders";
  if (needed == enemy_land && !country.friends.oppose(country.regions[index].owner))
    return "the enemy does not hold it";
  return {};
}

MarchPlan plan_order(const Country& country, const Army& army, const Order& order, Date today) {
  const Pace pace(country, army);
  Orders orders{.kind = order.kind, .reason = order.reason, .partner = order.partner, .then = order.then};
  RegionId reached = army.region;
  const auto go_on = [&](std::vector<RegionId>& route, const RegionId& place) {
    if (place != reached)
      std::ranges::copy(pace.way(std::exchange(reached, place), place, order.avoiding), std::back_inserter(route));
  };
  for (const RegionId& place : order.places) go_on(orders.route, place);
  require_possible(country, army, order, orders, today);
  if (!order.then.empty()) require_possible_run(country, army, order);
  if (order.kind == OrderKind::patrol) {
    go_on(orders.route, army.region);
    orders.onward = orders.route;
  } else if (order.kind == OrderKind::raid) {
    if (reached == army.region) refuse("a raid cannot end where it starts");
    go_on(orders.onward, army.region);
  }
  if (!orders.route.empty() && !army.orders.route.empty() && orders.route.front() == army.orders.route.front())
    orders.days_marched = army.orders.days_marched;
  return {orders, today + Days(pace.days_to_go(orders) + (orders.route.empty() ? 0 : army.days_held(today)))};
}

Facts orders_facts(const Map& map, const Army& army, const Army* partner) {
  const Orders& orders = army.orders;
  const bool is_homeward = orders.kind == OrderKind::raid && orders.onward.empty();
  Facts facts{{"doing", is_homeward ? "return from its raid to" : terms_of(orders.kind).doing}};
  if (orders.kind == OrderKind::support)
    return {facts.front(), partner != nullptr ? Fact("to", *partner) : Fact("to", "its partner")};
  for (const RegionId& place : orders.kind == OrderKind::patrol ? orders.onward : std::vector{army.destination()}) {
    if (const Fact to("to", map.region(place)); !has(facts, to)) facts.push_back(to);
  }
  if (partner != nullptr) facts.emplace_back("with", *partner);
  return facts;
}

std::string orders_text(const Map& map, const Army& army, const Army* partner) {
  const Facts facts = orders_facts(map, army, partner);
  const auto places = mapped(filtered(facts, [](const Fact& fact) { return fact.key == "to"; }), &Fact::text);
  const Fact* with = fact_in(facts, "with");
  return facts.front().text + " " + listed(places) + (with != nullptr ? ", together with " + with->text : "");
}

const Army* partner_of(const World& world, const Army& army) {
  const auto found = world.armies.find(army.orders.partner);
  if (found == world.armies.end() || found->second.detached || !world.allied(found->second.side, army.side))
    return nullptr;
  return &found->second;
}

bool can_be_followed(OrderKind kind) {
  using enum OrderKind;
  return has(std::array{march, scout, raid, fortify, besiege, storm}, kind);
}

Fact sequel_fact(const std::string& key, const Map& map, const Sequel& order) {
  if (order.kind == OrderKind::support) return {key, What::step, {{"doing", "support"}, {"to", "its partner"}}};
  if (order.places.empty())
    return {key, What::step, {{"doing", order.kind == OrderKind::ambush ? "lie in ambush" : word(order.kind)}}};
  const auto places = order.kind == OrderKind::patrol ? order.places : std::vector{order.places.back()};
  return {key, What::step,
          with_list({{"doing", terms_of(order.kind).doing}}, "to",
                    mapped(places, [&](const RegionId& id) { return map.region(id); }))};
}

Fact condition_fact(const Map& map, const Condition& condition) {
  using enum What;
  constexpr std::array clauses{when_attacked, when_outnumbered, when_enemy_near, when_cut_off, when_called};
  return {"condition",
          clauses.at(static_cast<std::size_t>(condition.when)),
          {mark("twice", condition.odds == 2), mark("once", condition.odds == 1),
           only_if(condition.odds > 0, {"odds", condition.odds}),
           condition.takes_an_order() ? sequel_fact("order", map, condition.order) : Fact()}};
}

void carry_out(Change& change, const Instruct& command) {
  World& world = change.world;
  Army& army = world.army(command.army);
  const auto& condition = command.condition;
  if (condition && (condition->odds < 0 || condition->odds > 100)) refuse("the odds must be from 0 to 100");
  if (condition && condition->takes_an_order())
    require_possible_later(Country(world, army.side), army, condition->order);
  change.title = army.name + ": its standing condition";
  if (std::exchange(army.condition, condition) != condition)
    change.record(What::instructed, army, {condition ? condition_fact(*world.map, *condition) : Fact()});
}

void give_order(Change& change, const Order& order, Date day) {
  World& world = change.world;
  Army& army = world.army(order.army);
  if (army.detached) refuse("{} is out on an incident of the tour, and takes no orders", army.name);
  const Country country(world, army.side);
  const MarchPlan plan = plan_order(country, army, order, day);
  if (world.is_posted(army) && (!plan.orders.route.empty() || order.kind == OrderKind::support)) {
    refuse("{} is posted at {} until {}; split off a part of it to send out", army.name, world.name_of(army.region),
           world.day(world.tour(army.tour).end()));
  }
  const Army* partner = partner_of(world, {.side = army.side, .orders = plan.orders});
  // The same words whether or not the enemy has an army of that name.
  if (order.partner && partner == nullptr)
    refuse("{} is no army in the field of {} or an ally", order.partner.text, with_article(world.side(army.side).name));
  // An automatic side thinks again every turn, and the journal has only its changes of mind.
  const bool is_news = !order.reason || army.orders.kind != plan.orders.kind ||
                       (order.kind == OrderKind::support ? army.orders.partner != order.partner
                                                         : army.orders.route != plan.orders.route);
  // A supporting army finds its own way, day by day.
  const Orders was = std::exchange(army.orders, plan.orders);
  if (order.kind == OrderKind::support)
    std::tie(army.orders.route, army.orders.days_marched) = std::tie(was.route, was.days_marched);
  const std::string text = orders_text(*world.map, army, partner);
  // Whoever plays against the app is shown the title, and may not know where its army is.
  const bool is_hidden = world.settings.fog && world.side(army.side).automatic;
  change.title = fmt::format("{}: {}", army.name, is_hidden ? word(order.kind) : text);
  if (!is_news) return;
  const bool arrives = !plan.orders.route.empty() && order.kind != OrderKind::patrol && partner == nullptr;
  Facts facts = with_list(orders_facts(*world.map, army, partner), "means",
                          means_used(Pace(country, army), army.region, plan.orders.route));
  facts.insert(
      facts.end(),
      {{"order", word(order.kind)}, arrives ? Fact("arrival", plan.arrival) : Fact(), order.reason.value_or(Fact())});
  for (const Sequel& next : order.then) facts.push_back(sequel_fact("then", *world.map, next));
  change.record(What::ordered, army, facts, day);
}

}  // namespace vedette
