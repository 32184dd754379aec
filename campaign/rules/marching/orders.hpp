// Giving orders: what each kind needs, and how it reads.
#pragma once

#include "campaign/model/commands.hpp"
#include "campaign/rules/marching/marching.hpp"

namespace vedette {

struct MarchPlan {
  Orders orders;
  Date arrival;
};

// Refuses an impossible order. An army that keeps its next region keeps the days marched towards it.
MarchPlan plan_order(const Country& country, const Army& army, const Order& order, Date today);

// Why that cannot be done at the place; empty if it can.
std::string obstacle_to(const Country& country, OrderKind kind, const RegionId& place);

// "march to Korti", "besiege Berber"
std::string orders_text(const Map& map, const Army& army, const Army* partner = nullptr);
// The same, as the facts `doing`, `to` and `with`.
Facts orders_facts(const Map& map, const Army& army, const Army* partner);

// The army that its orders name, while that is in the field and a friend; otherwise null.
const Army* partner_of(const World& world, const Army& army);

// Whether it comes to an end, so that another can follow it.
bool can_be_followed(OrderKind kind);
// Each as a clause.
Fact sequel_fact(const std::string& key, const Map& map, const Sequel& order);
Fact condition_fact(const Map& map, const Condition& condition);

// As it reaches the army on that day.
void give_order(Change& change, const Order& order, Date day);
inline void carry_out(Change& change, const Order& order) { give_order(change, order, change.world.date()); }
void carry_out(Change& change, const Instruct& command);

}  // namespace vedette
