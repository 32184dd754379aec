#include "battle/briefing/advantages.hpp"

#include "base/text/prose.hpp"
#include "battle/briefing/rulings.hpp"

namespace vedette::mwan {
namespace {

struct Verdict {
  std::optional<Role> holder;
  std::string why;
  bool rolled = false;
};

std::optional<Role> rate(Setup& setup, const std::string& key, const std::function<Verdict()>& decide) {
  const std::string* ruled = setup.ruling(key);
  const Verdict verdict = ruled != nullptr ? Verdict{find_word<Role>(*ruled), umpires_choice} : decide();
  setup.brief({.key = key,
               .label = capitalised(key),
               .value = verdict.holder ? setup.name(*verdict.holder) : "Neither side",
               .source = verdict.why,
               .choice = verdict.holder ? word(*verdict.holder) : neither_side,
               .roll = verdict.rolled ? key : ""});
  return verdict.holder;
}

Verdict roll_command(Setup& setup) {
  PerRole<int> total;
  PerRole<std::string> working;
  for (const Role role : both_roles) {
    const Force& force = setup.field.forces[role];
    const int face = setup.dice.roll(Setup::ask("command", role, "Command"), d6);
    total[role] = face + force.leadership;
    setup.dice.note(fmt::format("{} with leadership {}", total[role], force.leadership));
    working[role] = fmt::format("{} {}+{}", force.leaders.front(), force.leadership, face);
  }
  const std::string why = fmt::format("leadership and a d6: {}, {}", working.colonial, working.native);
  if (total.colonial == total.native)
    return {setup.roll_off("command", "Command, after a tie"), why + ", then a roll-off", true};
  return {total.colonial > total.native ? Role::colonial : Role::native, why, true};
}

int scouting_points(const Rules& rules, const Force& force, const std::vector<std::string>& dispatched) {
  return (force.at_home ? rules.scouting_at_home : 0) + sum_of(force.units, [&](const Troops& unit) {
           return rules.scouting_points.at(unit.type) * (has(dispatched, unit.id) ? rules.scouting_mission_factor : 1);
         });
}

// The automatic player sends scouts only if a few would outscout the enemy as he stands.
std::vector<int> scouts_worth_sending(const Setup& setup, Role role, const std::vector<Troops>& light) {
  const Force& own = setup.field.forces[role];
  const int to_beat = scouting_points(setup.rules.mwan, setup.field.forces[opponent(role)], {});
  std::vector<int> groups(light.size());
  std::vector<std::string> sent;
  for (std::size_t i = 0; scouting_points(setup.rules.mwan, own, sent) <= to_beat; ++i) {
    if (i == light.size() || 3 * (sent.size() + 1) > own.units.size()) return std::vector<int>(light.size());
    sent.push_back(light[i].id);
    groups[i] = 1;
  }
  return groups;
}

std::vector<std::string> dispatch_scouts(Setup& setup, Role role) {
  const auto worth = [&](const Troops& unit) { return setup.rules.mwan.scouting_points.at(unit.type); };
  auto light = filtered(setup.field.forces[role].units, [&](const Troops& unit) { return worth(unit) > 0; });
  if (light.empty()) return {};
  std::ranges::stable_sort(light, std::greater{}, worth);
  const auto groups = setup.dice.share(
      Setup::ask_secretly("scouts", role,
                          "Send any light troops scouting: they count double, but arrive as reinforcements"),
      {mapped(light, &Troops::name), {"Stays with the army", "Goes scouting"}}, [&](Chance& chance) {
        // Now and then he keeps them, or two such players would always cancel each other out.
        return chance.happens(0.6) ? scouts_worth_sending(setup, role, light) : std::vector<int>(light.size());
      });
  std::vector<std::string> sent;
  for (std::size_t i = 0; i < light.size(); ++i) {
    if (groups[i] == 1) sent.push_back(light[i].id);
  }
  setup.dice.note(counted(count_of(sent), "unit") + " sent");
  return sent;
}

Verdict compare_scouting(const Setup& setup, const PerRole<std::vector<std::string>>& scouts) {
  PerRole<int> points;
  std::vector<std::string> working;
  for (const Role role : both_roles) {
    const Force& force = setup.field.forces[role];
    points[role] = scouting_points(setup.rules.mwan, force, scouts[role]);
    working.push_back(fmt::format("{} {}{}", force.name, points[role], force.at_home ? " (at home)" : ""));
  }
  const std::string why = "scouting points: " + joined(working, ", ");
  if (points.colonial == points.native) return {std::nullopt, why};
  return {points.colonial > points.native ? Role::colonial : Role::native, why};
}

// Only a side that already has both command and scouting can gain surprise.
Verdict roll_surprise(Setup& setup) {
  const Briefing& held = setup.field.briefing;
  if (!held.command || held.scouting != held.command) return {std::nullopt, "no side has both command and scouting"};
  const SurpriseRule& rule = setup.rules.mwan.surprise;
  const Role eligible = *held.command;
  const auto roll = [&](Role role) {
    const bool bonus = setup.field.forces[role].at_home && (role == eligible || rule.bonus_for_either_side);
    const int total = setup.dice.roll(Setup::ask("surprise", role, "Surprise"), d6) + (bonus ? rule.home_bonus : 0);
    if (bonus) setup.dice.note(fmt::format("{} at home", total));
    return total;
  };
  const int own = roll(eligible);
  const int other = roll(opponent(eligible));
  return {own - other >= rule.margin ? std::optional(eligible) : std::nullopt,
          fmt::format("a d6 each: {} {} to {}, needing a lead of {}", setup.name(eligible), own, other, rule.margin),
          true};
}

}  // namespace

void rate_advantages(Setup& setup, bool scouts_may_go) {
  Battlefield& field = setup.field;
  field.phase = "Command, scouting and surprise";
  field.briefing.command = rate(setup, "command", [&] { return roll_command(setup); });

  PerRole<std::vector<std::string>> scouts;
  for (const Role role : both_roles) {
    if (scouts_may_go) scouts[role] = dispatch_scouts(setup, role);
  }
  // Only now do the cards appear, as the scouts are declared together.
  for (const Role role : both_roles) {
    if (!scouts[role].empty()) field.commands.push_back({role, 0, CommandCard::State::scouting, scouts[role]});
  }
  field.briefing.scouting = rate(setup, "scouting", [&] { return compare_scouting(setup, scouts); });
  field.briefing.surprise = rate(setup, "surprise", [&] { return roll_surprise(setup); });
}

}  // namespace vedette::mwan
