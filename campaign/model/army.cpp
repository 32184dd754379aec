#include "campaign/model/army.hpp"

#include "base/text/prose.hpp"

namespace vedette {

const OrderTerms& terms_of(OrderKind kind) {
  using enum OrderTerms::Destination;
  using enum OrderTerms::Place;
  static const std::map<OrderKind, OrderTerms> all{
      {OrderKind::hold, {"hold", none}},
      {OrderKind::march, {"march to", needed}},
      {OrderKind::patrol, {"patrol", needed}},
      {OrderKind::scout, {"scout from"}},
      {OrderKind::raid, {"raid", needed, enemy_land, false, true}},
      {OrderKind::fortify, {"fortify"}},
      {OrderKind::besiege, {"besiege", optional, enemy_fort}},
      {OrderKind::storm, {"storm the fort at", optional, enemy_fort, false, true}},
      {OrderKind::garrison, {"garrison", optional, own_fort}},
      {OrderKind::sally, {"sally from", none, any, true, true}},
      {OrderKind::support, {"support", army}},
      {OrderKind::ambush, {"lie in ambush at"}}};
  return all.at(kind);
}

std::string Man::title() const {
  constexpr std::array short_ranks{"Capt", "Lt", "C/Sgt", "Sgt", "Cpl", "Pte", "Gnr", "Guide", "Surgeon", "QM"};
  return std::string(short_ranks.at(static_cast<std::size_t>(rank))) + " " + name;
}

std::string Army::counted_figures(int count, Counting counting) const {
  return counted(count, !units.empty() && units.front().element ? "element" : one_of(counting));
}

Fact Army::counted_fact(int count) const {
  return {"figures", count, !units.empty() && units.front().element ? Fact::Sort::elements : Fact::Sort::figures};
}

const Unit& Army::unit_named(std::string_view text) const {
  const auto known = mapped(units, [](const Unit& unit) { return Named{unit.id, unit.name}; });
  return *find_by(units, &Unit::id, match_name(text, known, "unit of " + name + " called"));
}

void Army::move_to(const RegionId& next, Date day) {
  came_from = std::exchange(region, next);
  arrived = day;
  in_fort = false;
  days_dug = 0;
  call.reset();
  orders.days_marched = 0;
  if (!orders.route.empty() && orders.route.front() == region) orders.route.erase(orders.route.begin());
  if (is_to(OrderKind::march) || (is_to(OrderKind::raid) && orders.onward.empty())) orders.give_way_to(OrderKind::hold);
  if (orders.route.empty() && orders.kind != OrderKind::support) orders.partner = {};
  if (is_to(OrderKind::patrol)) orders.route = orders.onward;
}

}  // namespace vedette
