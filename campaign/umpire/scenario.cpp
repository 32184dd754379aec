#include "campaign/umpire/scenario.hpp"

#include "base/text/decode.hpp"

namespace vedette {
namespace {

void describe(Form& form, Encounter& encounter) {
  OwnScenario& own = encounter.own;
  form.optional_name("title", "Title", own.title);
  form.paragraph("story", "Story", own.story);
  for (const BattleSide role : both_sides) {
    const Force& force = encounter.forces[role];
    form.paragraph("mission." + force.side, "Mission: " + force.name, own.missions[role]);
  }
  form.paragraph("special", "Special rules", own.special);
  form.field({"turns", "Game length, in turns", own.turns > 0 ? std::to_string(own.turns) : ""},
             [&](const std::string& typed) {
               const auto turns = typed.empty() ? 0 : parse_whole(typed);
               if (!turns || *turns < 0 || *turns > most_game_turns)
                 refuse("expected a whole number from 1 to {}, found \"{}\"", most_game_turns, typed);
               own.turns = *turns;
             });
  for (const BattleSide role : both_sides) {
    const Force& force = encounter.forces[role];
    form.paragraph("notes." + force.side, "Secret notes: " + force.name, encounter.notes[role]);
  }
}

// A side may be given by its name or its role, as well as by its id.
Values with_ids_of_sides(Values values, const Encounter& encounter) {
  for (auto& [key, value] : values) {
    if (const auto dot = key.find('.'); dot != std::string::npos)
      key =
          key.substr(0, dot + 1) + encounter.forces[side_named({.forces = encounter.forces}, key.substr(dot + 1))].side;
  }
  return values;
}

void give_to(Battlefield& field, const OwnScenario& own) {
  if (field.briefing.situation) field.briefing.situation->run_for(own.turns);
  field.own = own;
}

}  // namespace

std::vector<Property> scenario_properties(Battle battle) {
  Form form;
  describe(form, battle.encounter);
  return form.properties();
}

Deed make(Change& /*unused*/, Battle& battle, const WriteScenario& edit) {
  const Encounter before = battle.encounter;
  Form form(with_ids_of_sides(edit.values, before));
  describe(form, battle.encounter);
  form.finish();
  const Encounter& now = battle.encounter;
  for (auto* field : {&battle.field, &battle.kept_table}) {
    if (*field) give_to(**field, now.own);
  }
  if (now.own != before.own)
    return {now.own.title.empty() ? "write the scenario" : fmt::format("write the scenario \"{}\"", now.own.title)};
  // That one side has been told something is itself a secret.
  return {"write secret notes", side_with_more(PerSide<bool>{now.notes.first != before.notes.first,
                                                             now.notes.second != before.notes.second})};
}

}  // namespace vedette
