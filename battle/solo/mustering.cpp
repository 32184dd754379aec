#include "battle/solo/mustering.hpp"

#include "battle/methods/mwan/state.hpp"

namespace vedette::solo {
namespace {

enum class Branch { guns, mounted, light, foot };

Branch branch_of(const Troops& unit) {
  switch (unit.type) {
    case UnitType::artillery: return Branch::guns;
    case UnitType::light_infantry: return Branch::light;
    case UnitType::infantry: return Branch::foot;
    default: return Branch::mounted;
  }
}

// The `place`th of those that come on together stands to one side of the last.
Point entry_for(const Position& at, BattleSide side, const Arrival& arrival, int place) {
  const Table& table = at.field.table;
  const Point facing = at.goal() != nullptr ? at.goal()->centre() : table.box().centre();
  const Point entry = arrival.entry.value_or(table.abreast_on(at.field.edge_of(side), facing));
  const Point in = inward(table.nearest_edge(entry));
  const int along = ((place + 1) / 2) * (place % 2 == 0 ? 1 : -1);
  return at.going.footing_near(table.box().grown(-1).nearest(entry + left_of(in) * (4.0 * along)));
}

Job job_of_latecomers(Aim aim) {
  if (aim == Aim::through) return Job::escort;
  if (aim == Aim::delay) return Job::delay;
  return aim == Aim::raid ? Job::plunder : Job::advance;
}

}  // namespace

std::optional<Arrival> arrival_of(const Battlefield& field, BattleSide side, const Troops& unit) {
  const Contingent& contingent = field.forces[side].contingent_of(unit);
  if (contingent.arrives > 0) return Arrival{contingent.arrives, contingent.entry};
  if (contingent.is_late()) return std::nullopt;
  const mwan::State& cards = mwan::state_of(field);
  for (const mwan::CommandCard& command : cards.commands) {
    if (command.side != side || command.state == mwan::CommandCard::State::placed || !has(command.units, unit.id))
      continue;
    for (const mwan::ArrivalNews& news : cards.arrivals) {
      if (news.entered && news.side == side && has(news.commands, command.number))
        return Arrival{news.turn, news.entry, news.flanking};
    }
    return std::nullopt;
  }
  return Arrival{};
}

std::vector<Troops> there_at_the_start(const Battlefield& field, BattleSide side) {
  return filtered(field.forces[side].units, [&](const Troops& unit) {
    const auto arrival = arrival_of(field, side, unit);
    return arrival && arrival->turn == 0;
  });
}

std::vector<std::vector<Troops>> grouped(const std::vector<Troops>& units, int most) {
  struct Share {
    std::vector<Troops> units;
    int groups = 1;
  };
  std::map<Branch, Share> shares;
  for (const Troops& unit : units) shares[branch_of(unit)].units.push_back(unit);
  const auto need = [](const auto& entry) {
    const Share& share = entry.second;
    return share.groups < count_of(share.units) ? sum_of(share.units, &Troops::worth) / share.groups : -1;
  };
  for (int made = count_of(shares); made < std::min(most, count_of(units)); ++made)
    ++std::ranges::max_element(shares, {}, need)->second.groups;
  std::vector<std::vector<Troops>> groups;
  for (const auto& [branch, share] : shares) {
    const auto cut = [&, &own = share](int part) {
      return own.units.begin() + (part * count_of(own.units) / own.groups);
    };
    for (int part = 0; part < share.groups; ++part) groups.emplace_back(cut(part), cut(part + 1));
  }
  return groups;
}

void muster_latecomers(Position& position) {
  State& state = position.state;
  const Battlefield& field = position.field;
  const auto& own = field.forces[state.side].units;
  std::set<std::string> placed;
  for (Group& group : state.groups) {
    const auto is_struck_off = [&](const std::string& id) { return find_by(own, &Troops::id, id) == nullptr; };
    if (std::erase_if(group.units, is_struck_off) > 0 && group.units.empty()) group.presence = Presence::withdrawn;
    placed.insert(group.units.begin(), group.units.end());
  }
  for (const Marker& marker : state.markers) placed.insert(marker.unit);

  for (const BattleSide side : both_sides) {
    std::map<std::pair<double, double>, std::pair<Arrival, std::vector<Troops>>> by_entry;
    for (const Troops& unit : field.forces[side].units) {
      const auto arrival = placed.contains(unit.id) ? std::nullopt : arrival_of(field, side, unit);
      if (!arrival || arrival->turn > position.game.turn) continue;
      const Point entry = arrival->entry.value_or(Point{-1, -1});
      by_entry.try_emplace({entry.x, entry.y}, *arrival, std::vector<Troops>{}).first->second.second.push_back(unit);
    }
    for (const auto& [entry, party] : by_entry) {
      const auto& [arrival, units] = party;
      int place = 0;
      if (side != state.side) {
        for (const Troops& unit : units)
          state.markers.push_back({unit.id, entry_for(position, side, arrival, place++)});
        continue;
      }
      for (const std::vector<Troops>& troops : grouped(units, 1 + (position.rules.most_groups / 2))) {
        const Point at = entry_for(position, side, arrival, place++);
        state.groups.push_back({.at = at,
                                .presence = Presence::to_come,
                                .units = mapped(troops, &Troops::id),
                                .job = job_of_latecomers(position.aim),
                                .holds_its_fire = !arrival.may_fight});
      }
    }
  }
}

}  // namespace vedette::solo
