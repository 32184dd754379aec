#include "saves/tables/battle_rows.hpp"

#include "saves/tables/tables.hpp"

namespace vedette {
namespace {

template <class Value>
void read_part(Database& database, BattleId battle, const std::string& part, Value& value) {
  value = from_document<Value>(
      database.one<std::string>("SELECT json FROM battle_parts WHERE battle = ? AND part = ?", number(battle), part));
}

void write_answers(Database& database, int battle, const std::string& stage, const std::vector<Answer>& answers) {
  for (int position = 0; const Answer& answer : answers) {
    const Question& question = answer.question;
    database.put("rolls", battle, stage, ++position, question.key, question.who, answer.occurrence, question.text.words,
                 to_document(question.text.lengths), question.secret, answer.source, answer.asked, answer.dice,
                 to_document(answer.numbers), answer.choice, answer.points, answer.result);
  }
}

std::vector<Answer> read_answers(Database& database, int battle, const std::string& stage) {
  std::vector<Answer> answers;
  database.each(
      "SELECT key, who, occurrence, question, secret, source, asked, dice, choice, result, points, numbers, lengths "
      "FROM rolls WHERE battle = ? AND stage = ? ORDER BY position",
      [&](Row& row) {
        Answer& answer = answers.emplace_back();
        Question& question = answer.question;
        row.into(question.key, question.who, answer.occurrence, question.text.words, question.secret, answer.source,
                 answer.asked, answer.dice, answer.choice, answer.result, answer.points);
        answer.numbers = from_document<std::vector<int>>(row.next<std::string>());
        question.text.lengths = from_document<decltype(Phrase::lengths)>(row.next<std::string>());
      },
      battle, stage);
  return answers;
}

std::vector<Feature> read_features(Database& database, int battle) {
  std::vector<Feature> features;
  database.each(
      "SELECT id, kind, width, owner, parent, zone, buildings, name, rolled, stock, style, local, worth, points, tags "
      "FROM "
      "features "
      "WHERE battle = ? ORDER BY position",
      [&](Row& row) {
        Feature& feature = features.emplace_back();
        row.into(feature.id, feature.kind, feature.width, feature.owner, feature.parent, feature.zone,
                 feature.buildings, feature.name, feature.rolled, feature.stock, feature.like, feature.local,
                 feature.worth, feature.points);
        feature.tags = from_document<std::set<Tag>>(row.next<std::string>());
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
  const auto declined = [&] {
    const auto& by = battle.outcome.gave_ground;
    return by ? "Declined by " + battle.encounter.forces[*by].name : "Called off";
  };
  tables().battles.write(
      database, {}, nullptr,
      {battle, battle.score ? verdict_text(*battle.field, *battle.score) : (battle.was_declined() ? declined() : "")});
  each_document(battle, [&](const std::string& part, const auto& value) {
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
                 feature.name, feature.rolled, feature.stock, feature.like, feature.local, feature.worth);
  }
}

std::optional<Battle> read_battle(Database& database, BattleId id) {
  const auto summaries = tables().battles.read(database, "id = ?", id);
  if (summaries.empty()) return std::nullopt;
  std::optional<Battle> battle = Battle{summaries.front()};
  each_document(*battle, [&](const std::string& part, auto& value) { read_part(database, id, part, value); });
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
  // By way of the index of turns, which the order of ids would otherwise pass over.
  const auto rows =
      tables().battles.read(database, "id IN (SELECT id FROM battles WHERE turn >= ? AND state = 'done')", from_turn);
  return {rows.begin(), rows.end()};
}

std::vector<BattleRecord> battle_records(Database& database) {
  std::vector<BattleRecord> records;
  for (const BattleSummary& summary : finished_battles(database, 0)) {
    BattleRecord& record = records.emplace_back(BattleRecord{summary});
    read_part(database, record.id, "outcome", record.outcome.emplace());
    read_part(database, record.id, "aftermath", record.aftermath);
    read_part(database, record.id, "is_staged", record.is_staged);
    if (record.ending && record.ending->is(What::battle_declined)) record.declined_by = {record.ending->parts.at(0).id};
  }
  return records;
}

}  // namespace vedette
