#include "saves/migration/battles.hpp"

#include "saves/tables/battle_rows.hpp"
#include "saves/tables/documents.hpp"

namespace vedette {
namespace {

// Its row, with a key for each of its parts, and its rows of `features`, `setup_rolls` and `game_rolls`.
Stored old_battle(Database& old, const std::string& id) {
  Stored battle = rows_of(old, "SELECT * FROM battles WHERE id = ?", id)[0];
  if (battle.is_null()) return battle;
  as_flags(battle, {"deferred"});
  for (const Stored& part : rows_of(old, "SELECT part, json FROM battle_parts WHERE battle = ?", id))
    battle[part.at("part").get<std::string>()] = from_document<Stored>(part.at("json"));
  battle["features"] = rows_of(old, "SELECT * FROM features WHERE battle = ? ORDER BY position", id);
  for (Stored& feature : battle["features"]) as_documents(feature, {"tags"});
  battle["setup_rolls"] = battle["game_rolls"] = Stored::array();
  for (Stored& roll : rows_of(old, "SELECT * FROM rolls WHERE battle = ? ORDER BY position", id)) {
    as_flags(roll, {"secret", "asked"});
    as_documents(roll, {"numbers"});
    roll["question"] = {
        {"key", roll["key"]}, {"who", roll["who"]}, {"text", roll["question"]}, {"secret", roll["secret"]}};
    battle[roll["stage"] == "setup" ? "setup_rolls" : "game_rolls"].push_back(std::move(roll));
  }
  return battle;
}

}  // namespace

std::optional<Battle> battle_of_format_1(Database& old, const std::string& id) {
  const Stored stored = old_battle(old, id);
  if (stored.is_null()) return std::nullopt;
  Battle battle{stored.get<BattleSummary>()};
  each_document(battle, [&]<class Part>(const char* name, Part& part) { part = stored.value(name, part); });
  if (battle.field) stored.at("features").get_to(battle.field->features);
  stored.at("setup_rolls").get_to(battle.script.answers);
  stored.at("game_rolls").get_to(battle.game.script.answers);
  return battle;
}

KeptGround ground_of_format_1(const std::string& document) { return from_document<KeptGround>(document); }

}  // namespace vedette
