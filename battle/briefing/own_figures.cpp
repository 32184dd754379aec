#include "battle/briefing/own_figures.hpp"

#include "base/text/prose.hpp"

namespace vedette {
namespace {

// An army's last men of a type, with less than this share of a unit, go on the table as they are.
constexpr double nearly_a_unit = 0.75;
constexpr double step_of_scale = 1.02;

// One army's troops of one type.
struct Arm {
  UnitType type = UnitType::infantry;
  std::vector<std::string> units;
  int figures = 0;
  std::optional<Owned> models;  // none if the collection has nothing that would do
  int table_units = 0;
  bool is_short = false;
};

std::vector<Arm> arms_of(const Force& force, const std::function<bool(const Contingent&)>& wanted) {
  std::map<std::pair<const Contingent*, UnitType>, Arm> arms;
  for (const Troops& unit : force.units) {
    if (!wanted(force.contingent_of(unit))) continue;
    Arm& arm = arms[{&force.contingent_of(unit), unit.type}];
    arm.type = unit.type;
    arm.units.push_back(unit.id);
    arm.figures += unit.figures;
  }
  return mapped(arms, [](const auto& each) { return each.second; });
}

int units_at(double scale, const Arm& arm, const Owned& models) {
  return std::max(1, static_cast<int>(std::lround(arm.figures / (scale * models.unit))));
}

// Each type has the first call on its own figures. Gives whether a greater scale could do any better.
bool find_models(std::vector<Arm>& arms, Collection left, const BriefingRules& rules, double scale) {
  const auto take = [&](Arm& arm, UnitType type) {
    Owned* owned = find_by(left, &Owned::type, type);
    if (owned == nullptr || (arm.models && !arm.is_short)) return;
    const int units = units_at(scale, arm, *owned);
    const bool is_short = units > owned->units();
    if (is_short && arm.models) return;
    arm.models = *owned;
    arm.table_units = units;
    arm.is_short = is_short;
    if (!is_short) owned->figures -= units * owned->unit;
  };
  for (Arm& arm : arms) take(arm, arm.type);
  for (Arm& arm : arms) {
    for (const UnitType type : rules.stand_ins.at(arm.type)) take(arm, type);
  }
  return std::ranges::any_of(arms, [&](const Arm& arm) {
    const auto could_shrink = [&](const Arm& other) {
      return other.table_units > 1 &&
             (other.models->type == arm.type || has(rules.stand_ins.at(arm.type), other.models->type));
    };
    return arm.is_short && std::ranges::any_of(arms, could_shrink);
  });
}

// Every unit that is worth one has one, the largest first. Then each goes to whichever has most men to each.
std::vector<int> share_out(const std::vector<Troops*>& units, int table_units) {
  std::vector<int> shares(units.size());
  for (; table_units > 0; --table_units) {
    const auto claim = [&](std::size_t i) { return units[i]->figures / (shares[i] == 0 ? 0.7 : shares[i] + 0.5); };
    std::size_t next = 0;
    for (std::size_t i = 1; i < units.size(); ++i) next = claim(i) > claim(next) ? i : next;
    ++shares[next];
  }
  return shares;
}

void field_arm(Force& force, const Arm& arm, double scale) {
  const auto units = mapped(arm.units, [&](const std::string& id) { return find_by(force.units, &Troops::id, id); });
  const auto put = [](Troops& unit, int figures) {
    unit.per_element = static_cast<double>(unit.figures) / figures;
    unit.figures = figures;
  };
  if (!arm.models) {
    for (Troops* unit : units) {
      put(*unit, std::max(1, static_cast<int>(std::lround(unit->figures / scale))));
      unit->models.are_short = true;
    }
    return;
  }
  const int size = arm.models->unit;
  const auto shares = share_out(units, arm.table_units);
  std::vector<std::vector<Troops*>> parts(units.size());
  auto men = mapped(units, &Troops::figures);
  for (std::size_t i = 0; i < units.size(); ++i) {
    if (shares[i] > 0) continue;
    // Like goes with like, and then to the weakest.
    const auto fill = [&](std::size_t host) {
      return std::tuple(shares[host] == 0, std::abs(units[host]->points - units[i]->points),
                        1.0 * men[host] / std::max(shares[host], 1));
    };
    std::size_t weakest = 0;
    for (std::size_t host = 1; host < units.size(); ++host) weakest = fill(host) < fill(weakest) ? host : weakest;
    parts[weakest].push_back(units[i]);
    men[weakest] += men[i];
  }
  for (std::size_t i = 0; i < units.size(); ++i) {
    if (shares[i] == 0) continue;
    Troops& host = *units[i];
    const int figures = men[i] < nearly_a_unit * size ? men[i] : shares[i] * size;
    const auto stand_in = arm.models->type != arm.type ? std::optional(arm.models->type) : std::nullopt;
    host.models = {size, stand_in, arm.is_short};
    put(host, figures);
    for (Troops* part : parts[i]) {
      put(*part, figures);
      part->models.counted_with = host.id;
    }
  }
}

}  // namespace

double scale_to_fit(const Force& force, const Collection& owned, const BriefingRules& rules, double scale) {
  const auto arms = arms_of(force, [](const Contingent& each) { return !each.is_hidden(); });
  for (auto tried = arms; find_models(tried, owned, rules, scale); tried = arms) scale *= step_of_scale;
  return scale;
}

void field_from(const Collection& owned, const BriefingRules& rules, double scale, Force& force,
                const std::function<bool(const Contingent&)>& wanted) {
  Collection left = owned;
  for (const Troops& unit : force.units) {
    Owned* used = find_by(left, &Owned::type, unit.models.stand_in.value_or(unit.type));
    if (used != nullptr && unit.models.in_units_of > 0 && !unit.models.are_short)
      used->figures = std::max(0, used->figures - unit.figures);
  }
  auto arms = arms_of(force, wanted);
  find_models(arms, left, rules, scale);
  for (const Arm& arm : arms) field_arm(force, arm, scale);
  const auto is_joined = [](const Troops& unit) { return !unit.models.counted_with.empty(); };
  std::ranges::copy_if(force.units, std::back_inserter(force.joined), is_joined);
  std::erase_if(force.units, is_joined);
}

}  // namespace vedette
