// The layout methods, and running one from the top.
#pragma once

#include <memory>

#include "battle/model/method.hpp"

namespace vedette {

const std::vector<Method>& methods();
const Method& method_named(std::string_view name);  // refuses an unknown one

// Agrees one of the options of the encounter's method. Refuses a key or a value that it does not have.
void agree_option(Encounter& encounter, const std::string& key, const std::string& value);
// The method's own table, or else the club's, or else `otherwise`.
TableSize usual_table(const Encounter& encounter, const BattleRules& rules, TableSize otherwise = {});

// The table before anything is put on it.
Battlefield bare_field(const Encounter& encounter, const BattleRules& rules);

struct SetupRun {
  std::shared_ptr<const Battlefield> field;  // the prompt's checks refer to it, and to the rules
  Script script;
  std::optional<Prompt> prompt;  // none when the set-up is finished
};

// Runs the set-up as far as the script and the automatic player can take it. With `finish`, that is the end.
SetupRun run_setup(const Encounter& encounter, const BattleRules& rules, Script script, bool finish = false);

}  // namespace vedette
