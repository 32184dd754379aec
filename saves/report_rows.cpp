#include "saves/report_rows.hpp"

#include "base/pictures/image.hpp"
#include "base/system/file_names.hpp"
#include "saves/migration/old_rows.hpp"

namespace vedette {
namespace {

std::vector<std::string> first_column(Database& database, const std::string& query) {
  std::vector<std::string> values;
  database.each(query, [&](Row& row) { values.push_back(row.next<std::string>()); });
  return values;
}

Path photograph_in(const Path& folder, const std::string& digest) {
  return folder / path_from(file_name_from(digest) + ".jpg");
}

}  // namespace

void write_report(Database& database, BattleId battle, const BattleReport& report) {
  database.run("DELETE FROM report_photographs WHERE battle = ?", battle);
  if (report.empty()) return database.run("DELETE FROM reports WHERE battle = ?", battle);
  database.put("reports", battle, report.text);
  for (int position = 0; const Photograph& each : report.photographs)
    database.put("report_photographs", battle, ++position, each.digest, each.caption, each.width, each.height);
}

void keep_photographs(Database& database, int step, const std::map<BattleId, BattleReport>& reports) {
  for (const auto& [battle, report] : reports) {
    for (const Photograph& each : report.photographs) {
      if (each.jpeg)
        database.run(
            "INSERT INTO photographs VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET jpeg = excluded.jpeg WHERE "
            "length(jpeg) = 0",
            each.digest, step, Blob{*each.jpeg});
    }
  }
}

BattleReport read_report(Database& database, BattleId battle) {
  BattleReport report{database.one<std::string>("SELECT text FROM reports WHERE battle = ?", battle)};
  database.each(
      "SELECT digest, caption, width, height, jpeg FROM report_photographs LEFT JOIN photographs USING (digest) WHERE "
      "battle = ? ORDER BY position",
      [&](Row& row) {
        Photograph& each = report.photographs.emplace_back();
        Blob jpeg;
        row.into(each.digest, each.caption, each.width, each.height, jpeg);
        if (each.width < 1 || each.height < 1) refuse("a photograph of battle {} has no size", number(battle));
        if (!jpeg.bytes.empty()) each.jpeg = std::make_shared<const std::string>(std::move(jpeg.bytes));
      },
      battle);
  return report;
}

std::vector<BattleId> reported_battles(Database& database) {
  std::vector<BattleId> ids;
  database.each("SELECT battle FROM reports ORDER BY battle", [&](Row& row) { ids.push_back(row.next<BattleId>()); });
  return ids;
}

void copy_but_for_photographs(const Path& campaign, Database& copy, const Path& folder) {
  copy.run("PRAGMA foreign_keys = OFF");
  copy.run("ATTACH ? AS whole", text_of(in_full(campaign)));
  // It only reads the campaign, and so keeps nobody from beginning to write to it.
  Transaction transaction(copy, Transaction::Mode::read);
  for (const std::string& definition : first_column(
           copy, "SELECT sql FROM whole.sqlite_schema WHERE sql NOT NULL AND name NOT LIKE 'sqlite%' ORDER BY rowid"))
    copy.run(definition);
  for (const std::string& table : first_column(
           copy, "SELECT name FROM main.sqlite_schema WHERE type = 'table' ORDER BY name = 'sqlite_sequence'")) {
    copy.run(fmt::format("DELETE FROM main.{}", sql_name(table)));
    copy.run(fmt::format("INSERT INTO main.{0} SELECT {1} FROM whole.{0}", sql_name(table),
                         table == "photographs" ? "digest, step, x''" : "*"));
    if (table != "photographs") continue;
    for (const std::string& digest : first_column(copy, "SELECT digest FROM main.photographs")) {
      std::error_code ignored;
      if (std::filesystem::exists(photograph_in(folder, digest), ignored)) continue;
      const Blob jpeg = copy.one<Blob>("SELECT jpeg FROM whole.photographs WHERE digest = ?", digest);
      if (jpeg.bytes.empty()) continue;
      std::filesystem::create_directory(folder, ignored);
      write_file(photograph_in(folder, digest), jpeg.bytes);
    }
  }
  for (const char* mark : {"application_id", "user_version"})
    copy.run(fmt::format("PRAGMA main.{} = {}", mark, copy.one<int>(fmt::format("PRAGMA whole.{}", mark))));
  transaction.commit();
}

void take_back_photographs(Database& copy, const Path& folder) {
  if (!copy.sqlite().tableExists("photographs")) return;
  Transaction transaction(copy, Transaction::Mode::write);
  for (const std::string& digest : first_column(copy, "SELECT digest FROM photographs WHERE length(jpeg) = 0")) {
    std::error_code ignored;
    if (!std::filesystem::exists(photograph_in(folder, digest), ignored)) continue;
    const Blob jpeg{read_file(photograph_in(folder, digest))};
    if (digest_of(jpeg.bytes) == digest) copy.run("UPDATE photographs SET jpeg = ? WHERE digest = ?", jpeg, digest);
  }
  transaction.commit();
}

}  // namespace vedette
