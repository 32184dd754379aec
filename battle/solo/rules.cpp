#include "battle/solo/rules.hpp"

#include "base/dice/dice.hpp"

namespace vedette::solo {
namespace {

template <Worded Enum>
std::vector<Enum> words_in(const Yaml& entry, const char* key) {
  return mapped(entry.items_of(key), &Yaml::as<Enum>);
}

double read_moves(const Yaml& moves) { return moves.number(0.25, 20); }

PlanRule read_plan(const std::string& id, const Yaml& entry) {
  entry.allow_only({"id", "name", "told", "for", "needs", "suits", "prey", "not_before", "jobs", "decoys"});
  PlanRule plan{.id = folded(id),
                .name = entry["name"].name(),
                .told = entry["told"].text(),
                .aims = words_in<Aim>(entry, "for"),
                .needs = entry.maybe<Needs>("needs").value_or(Needs::nothing),
                .suits = entry.maybe<Temperament>("suits").value_or(Temperament::steady),
                .prey = entry.maybe<Prey>("prey").value_or(Prey::nearest),
                .not_before = entry.whole_or("not_before", 0, 0, 20),
                .jobs = words_in<Job>(entry, "jobs"),
                .decoys = words_in<Job>(entry, "decoys")};
  const auto has_no_marker = [](Job job) { return job == Job::hide || job == Job::flank_march; };
  if (plan.jobs.empty() || has_no_marker(plan.jobs.front()))
    entry.fail("give some jobs, of which the first has a blind on the table");
  if (std::ranges::any_of(plan.decoys, has_no_marker)) entry["decoys"].fail("a dummy must be on the table");
  if (plan.decoys.empty()) plan.decoys = filtered(plan.jobs, std::not_fn(has_no_marker));
  return plan;
}

Habit read_habit(const std::string& id, const Yaml& entry, const std::vector<PlanRule>& plans) {
  entry.allow_only({"id", "name", "says", "pace", "charge", "range", "all_shoot", "volleys", "elements", "favours",
                    "knows", "reactions"});
  const auto known = mapped(plans, [](const PlanRule& plan) { return Named{plan.id, plan.name}; });
  const auto plan_id = [&](const Yaml& item) {
    return item.through([&](const std::string& text) { return match_name(text, known, "plan called"); });
  };
  Habit habit{.id = folded(id),
              .name = entry["name"].name(),
              .says = entry["says"].text(),
              .pace = read_moves(entry["pace"]),
              .charge = entry["charge"].number(1, 20),
              .range = read_moves(entry["range"]),
              .all_shoot = entry.flag_or("all_shoot", false),
              .volleys = entry.whole_or("volleys", 0, 0, 20),
              .elements = words_in<Element>(entry, "elements"),
              .favours = mapped(entry.items_of("favours"), plan_id),
              .knows = mapped(entry.items_of("knows"), plan_id)};
  const auto tested = filtered(all_words<Mishap>(), [](const std::string& each) { return each != "routed"; });
  entry["reactions"].allow_only(tested);
  for (const std::string& mishap : tested) {
    const Yaml& row = entry["reactions"][mishap];
    if (count_of(row.items()) != d6.sides) row.fail("give a reaction for each of the six faces of a d6");
    habit.reactions[*find_word<Mishap>(mishap)] = mapped(row.items(), &Yaml::as<Reaction>);
  }
  return habit;
}

double read_paces(const Yaml& entry) { return entry.number(100, 2400); }

SlowStart read_slow_start(const Yaml& entry) {
  entry.allow_only({"situation", "for", "percent", "groups_a_turn", "no_charge"});
  const std::string whom = entry["for"].through([](const std::string& text) {
    return match_name(text, {{"side", "side"}, {"enemy", "enemy"}, {"both", "both"}}, "such party as");
  });
  return {folded(entry["situation"].text()),
          whom != "enemy",
          whom != "side",
          mapped(entry.items_of("percent"), [](const Yaml& share) { return share.whole(0, 100); }),
          entry.whole_or("groups_a_turn", 0, 1, 100),
          entry.flag_or("no_charge", false)};
}

}  // namespace

Rules Rules::read(const Yaml& file) {
  const Yaml& move = file["move"];
  const Yaml& blinds = file["blinds"];
  const Yaml& moves = file["moves"];
  Rules rules{
      .move_inches = move["inches"].number(1, 48),
      .full_table = move["full_table"].number(24, 360),
      .move_paces = move["paces"].number(100, 1200),
      .base_paces = move["base_paces"].number(50, 400),
      .most_groups = blinds["most_groups"].whole(1, 20),
      .most_groups_of_elements = blinds["most_groups_of_elements"].whole(1, 20),
      .dummies = blinds["dummies"].whole(0, 10),
      .scouting_for_one_fewer = blinds["scouting_for_one_fewer"].whole(1, 100),
      .seen_in_the_open = read_moves(blinds["seen_in_the_open"]),
      .seen_in_cover = read_moves(blinds["seen_in_cover"]),
      .mounted_pace = read_moves(moves["mounted"]),
      .gun_pace = read_moves(moves["guns"]),
      .column_pace = read_moves(moves["column"]),
      .gun_range = read_moves(moves["gun_range"]),
      .bad_going = moves["bad_going"].number(0.25, 1),
      .keeps_off = moves["keeps_off"].number(0.25, 0.75),
      .volley = read_moves(moves["volley"]),
      .leash = read_moves(moves["leash"]),
      .favoured = file["favoured"].whole(1, 100),
      .own_temper_percent = file["own_temper_percent"].whole(0, 100),
      .garrison_waits_for = file["garrison_waits_for"].whole(1, 20),
      .longest_game = file["longest_game"].whole(1, 100),
      .longest_board_game = file["longest_board_game"].whole(1, 100),
      .incident_percent = file["incident_percent"].whole(0, 100),
      .spent_percent = file["spent_percent"].number(1, 100),
      .fights_on = file["fights_on"].for_every<Temperament>([](const Yaml& more) { return more.number(0, 100); }),
      .element_moves = file["elements"]["moves"].for_every<Element>(read_paces),
      .late_elements = words_in<Element>(file["elements"], "come_late"),
      .hidden_elements = words_in<Element>(file["elements"], "lie_hidden"),
      .slow_starts = mapped(file.items_of("slow_starts"), read_slow_start)};
  for (const Yaml& entry : file["elements"]["ranges"].entries())
    rules.element_ranges[parse_word<Element>(entry.key(), "element")] = read_paces(entry);
  for (const Yaml& entry : file["plans"].entries()) rules.plans.push_back(read_plan(entry.key(), entry));
  for (const Yaml& entry : file.items_of("own_plans")) rules.plans.push_back(read_plan(entry["id"].name(), entry));
  for (const Yaml& entry : file["habits"].entries())
    rules.habits.push_back(read_habit(entry.key(), entry, rules.plans));
  for (const Yaml& entry : file.items_of("own_habits")) {
    if (find_by(rules.habits, &Habit::id, folded(entry["id"].name())) != nullptr)
      entry["id"].fail("another habit has this id; change that one under \"habits\"");
    rules.habits.push_back(read_habit(entry["id"].name(), entry, rules.plans));
  }
  for (const std::string& aim : all_words<Aim>()) {
    const auto will_do = [&](const PlanRule& plan) {
      return plan.needs == Needs::nothing && has(plan.aims, *find_word<Aim>(aim));
    };
    if (std::ranges::none_of(rules.plans, will_do))
      file["plans"].fail("some plan for the aim \"{}\" must need nothing of the ground", aim);
  }
  return rules;
}

const Habit& Rules::habit(const std::string& id) const {
  const Habit* found = find_by(habits, &Habit::id, id);
  return found != nullptr ? *found : habits.front();
}

const Habit& Rules::habit_named(std::string_view name) const {
  return habit(match_name(name, mapped(habits, [](const Habit& each) { return Named{each.id, each.name}; }), "habit"));
}

}  // namespace vedette::solo
