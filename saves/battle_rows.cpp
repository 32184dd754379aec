#include "saves/battle_rows.hpp"

#include "saves/documents.hpp"

namespace vedette {
namespace {

const std::string& summary_columns() {
  static const std::string select =
      "SELECT id, turn, date, region, attacker, defender, state, verdict, deferred, victor, tour, incident, estimate "
      "FROM battles ";
  return select;
}

void read_summary(Row& row, BattleSummary& battle) {
  battle.id = BattleId{row.next<int>()};
  row.into(battle.turn, battle.date, battle.region, battle.attacker, battle.defender, battle.state, battle.verdict,
           battle.deferred, battle.victor, battle.tour, battle.incident, battle.estimate);
}

template <class Value>
void read_part(Database& database, BattleId battle, const std::string& part, Value& value) {
  value = from_document<Value>(
      database.one<std::string>("SELECT json FROM battle_parts WHERE battle = ? AND part = ?", number(battle), part));
}

// Names each part once, for writing and for reading.
template <class AnyBattle, class Visit>
void each_part(AnyBattle& battle, const Visit& visit) {
  visit("armies", battle.armies);
  visit("encounter", battle.encounter);
  visit("script", battle.script);
  visit("field", battle.field);
  visit("game", battle.game);
  visit("result", battle.result);
  visit("score", battle.score);
  visit("aftermath", battle.aftermath);
  visit("outcome", battle.outcome);
}

void write_answers(Database& database, int battle, const std::string& stage, const std::vector<Answer>& answers) {
  for (int position = 0; const Answer& answer : answers) {
    const Question& question = answer.question;
    database.put("rolls", battle, stage, ++position, question.key, question.who, answer.occurrence, question.text,
                 question.secret, answer.source, answer.asked, answer.dice, to_document(answer.numbers), answer.choice,
                 answer.points, answer.result);
  }
}

std::vector<Answer> read_answers(Database& database, int battle, const std::string& stage) {
  std::vector<Answer> answers;
  database.each(
      "SELECT key, who, occurrence, question, secret, source, asked, dice, choice, result, numbers, points "
      "FROM rolls WHERE battle = ? AND stage = ? ORDER BY position",
      [&](Row& row) {
        Answer& answer = answers.emplace_back();
        Question& question = answer.question;
        row.into(question.key, question.who, answer.occurrence, question.text, question.secret, answer.source,
                 answer.asked, answer.dice, answer.choice, answer.result, AsJson{answer.numbers}, answer.points);
      },
      battle, stage);
  return answers;
}

std::vector<Feature> read_features(Database& database, int battle) {
  std::vector<Feature> features;
  database.each(
      "SELECT id, kind, width, owner, parent, zone, buildings, name, rolled, stock, tags, points FROM features "
      "WHERE battle = ? ORDER BY position",
      [&](Row& row) {
        Feature& feature = features.emplace_back();
        row.into(feature.id, feature.kind, feature.width, feature.owner, feature.parent, feature.zone,
                 feature.buildings, feature.name, feature.rolled, feature.stock, AsJson{feature.tags}, feature.points);
        if (feature.points.size() < (feature.is_line() ? 2U : 3U))
          refuse("feature {} of battle {} has no shape", feature.id, battle);
      },
      battle);
  return features;
}

}  // namespace

// Rows that are deleted and put back the same leave nothing in the undo step.
void write_battle(Database& database, const Battle& battle) {
  const int id = number(battle.id);
  database.put("battles", id, battle.turn, battle.date, battle.region, battle.attacker, battle.defender, battle.state,
               battle.verdict, battle.deferred, battle.victor, battle.tour, battle.incident, battle.estimate);
  each_part(battle, [&](const std::string& part, const auto& value) {
    database.put("battle_parts", id, part, to_document(value));
  });
  database.run("DELETE FROM features WHERE battle = ?", id);
  database.run("DELETE FROM rolls WHERE battle = ?", id);
  write_answers(database, id, "setup", battle.script.answers);
  write_answers(database, id, "game", battle.game.script.answers);
  if (!battle.field) return;
  for (int position = 0; const Feature& feature : battle.field->features) {
    database.put("features", id, feature.id, position++, feature.kind, feature.points, feature.width,
                 to_document(feature.tags), feature.owner, feature.parent, feature.zone, feature.buildings,
                 feature.name, feature.rolled, feature.stock);
  }
}

std::optional<Battle> read_battle(Database& database, BattleId id) {
  std::optional<Battle> battle;
  database.each(summary_columns() + "WHERE id = ?", [&](Row& row) { read_summary(row, battle.emplace()); }, number(id));
  if (!battle) return battle;
  each_part(*battle, [&](const std::string& part, auto& value) { read_part(database, id, part, value); });
  battle->script.answers = read_answers(database, number(id), "setup");
  battle->game.script.answers = read_answers(database, number(id), "game");
  if (battle->field) battle->field->features = read_features(database, number(id));
  if (battle->field.has_value() == (battle->state == BattleState::contact))
    refuse("battle {} has lost its table", number(id));
  return battle;
}

std::vector<BattleId> open_battle_ids(Database& database) {
  std::vector<BattleId> ids;
  database.each("SELECT id FROM battles WHERE state <> 'done'",
                [&](Row& row) { ids.push_back(BattleId{row.next<int>()}); });
  return ids;
}

std::vector<BattleSummary> finished_battles(Database& database, int from_turn) {
  std::vector<BattleSummary> battles;
  database.each(
      summary_columns() + "WHERE turn >= ? AND state = 'done'",
      [&](Row& row) { read_summary(row, battles.emplace_back()); }, from_turn);
  return battles;
}

std::vector<BattleRecord> battle_records(Database& database) {
  std::vector<BattleRecord> records;
  database.each(summary_columns() + "WHERE state = 'done' ORDER BY id", [&](Row& row) {
    BattleRecord& record = records.emplace_back();
    read_summary(row, record);
    read_part(database, record.id, "outcome", record.outcome.emplace());
    read_part(database, record.id, "aftermath", record.aftermath);
    if (record.victor || !record.outcome->gave_ground) return;
    if (const Battle whole = read_battle(database, record.id).value(); whole.was_declined())
      record.declined_by = {whole.encounter.forces[*whole.outcome.gave_ground].side};
  });
  return records;
}

}  // namespace vedette
