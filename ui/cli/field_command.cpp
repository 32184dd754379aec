// `vedette field`: a battle with no campaign.
#include "battle/play/methods.hpp"
#include "saves/outputs.hpp"
#include "saves/theatre.hpp"
#include "ui/cli/program.hpp"
#include "ui/papers/battle_sheet.hpp"
#include "ui/papers/online_table.hpp"
#include "ui/reports/json.hpp"
#include "ui/reports/setup_report.hpp"

namespace vedette::cli {
namespace {

struct FieldArguments : TableArguments {
  std::string method;
  std::string season = "spring";
  std::string scoring = "printed";
  std::string name = "Quick battle";
  std::optional<std::string> seed;
  std::optional<std::string> region;
  std::optional<std::string> landscape;
  std::optional<std::string> forces;
  std::optional<std::string> rules;
  std::optional<std::string> solo;
  std::optional<int> ppi;
  std::string out;
  std::string save;
  int count = 1;
  bool objectives = false;
  bool mountains = false;
  bool bare = false;
  bool json = false;
  Measure measure = Measure::inches;
};

Encounter encounter_from(const FieldArguments& given, const std::vector<GivenRoll>& rolls, const BattleRules& rules) {
  const auto is_glorys = [](const GivenRoll& roll) {
    return roll.key == "force-ratio" || roll.key == "geography" || roll.key == "weather";
  };
  const Method& method = method_named(given.method);
  Encounter encounter{
      .method = method.id,
      .seed = seed_from(given.seed),
      .region = given.region ? parse_word<GloryRegion>(*given.region, "GLORY region") : Encounter{}.region,
      .season = parse_word<Season>(given.season, "season"),
      .mountains = given.mountains,
      .objectives = given.objectives,
      .conditions = given.region || std::ranges::any_of(rolls, is_glorys),
      .substitutes = given.substitutes,
      .scoring = parse_word<Scoring>(given.scoring, "way of scoring"),
      .forces = given.forces ? load_forces(path_from(*given.forces)) : usual_forces(method.id),
      .scenery = given.read_scenery_file()};
  if (given.landscape) {
    const Landscape& landscape = rules.landscapes->named(*given.landscape);
    encounter.landscape = landscape.id;
    if (!given.region) encounter.region = landscape.column;
  }
  for (const auto& [key, value] : given.method_options()) agree_option(encounter, key, value);
  if (given.solo) encounter.solo.plays = side_for_the_app(encounter, *given.solo);
  encounter.table = given.table ? parse_table_size(*given.table) : usual_table(encounter, rules);
  return encounter;
}

// With --count, each picture's name gets its seed.
std::string picture_name(const FieldArguments& given, Seed seed) {
  const Path path = path_from(given.out);
  if (given.count == 1) return given.out;
  return text_of(path.parent_path() /
                 path_from(fmt::format("{}-{}{}", text_of(path.stem()), seed, text_of(path.extension()))));
}

void lay_out_fields(const FieldArguments& given) {
  const auto rolls = parse_rolls(given.rolls);
  const auto rules = given.rules ? load_rules(path_from(*given.rules)) : load_rules();
  const bool online = given.ppi || names_a_universal_vtt(path_from(given.out));
  if (!given.out.empty() && !online) require_picture_name(path_from(given.out));
  if (!given.save.empty() && given.count > 1)
    throw CLI::ValidationError("--save keeps one battle, so it cannot go with --count");
  Encounter encounter = encounter_from(given, rolls, rules->battle);
  if (!given.save.empty() && !given.out.empty() &&
      std::filesystem::weakly_canonical(path_from(given.save)) ==
          std::filesystem::weakly_canonical(path_from(given.out)))
    refuse("{} cannot be both the saved battle and its picture", given.save);
  // Before anything is written, so that a refusal leaves nothing behind.
  for (int made = 0; made < given.count && !given.out.empty(); ++made)
    require_replaceable(path_from(picture_name(given, encounter.seed + made)));
  for (int made = 0; made < given.count; ++made, ++encounter.seed) {
    const Theatre theatre = Theatre::single_battle(encounter, rules, checked_name(given.name),
                                                   given.bare ? std::nullopt : std::optional(rolls));
    const Battle battle = theatre.battle_in_sight();
    const Battle shown = measured_in(given.measure, battle);
    const Backdrop backdrop = backdrop_of(theatre.view(), battle, {});
    const std::string picture = picture_name(given, encounter.seed);
    const std::string table = online ? online_table_file(battle, path_from(picture), given.ppi) : "";
    if (!given.save.empty()) theatre.start_campaign(path_from(given.save));
    try {
      if (online) write_output(path_from(picture), table);
      if (!online && !given.out.empty()) write_sheet(battle_sheet(theatre.view(), shown, backdrop), path_from(picture));
    } catch (const Refusal&) {
      if (!given.save.empty()) std::filesystem::remove(path_from(given.save));
      throw;
    }
    if (!given.save.empty() && !given.json) std::cout << "Saved as battle 1 of " << given.save << '\n';
    if (!given.out.empty() && !given.json) std::cout << "Wrote " << picture << '\n';
    if (given.json) std::cout << battlefield_json(battle, field_of(battle, rules->battle)) << '\n';
    if (given.json || !given.out.empty() || !given.save.empty()) continue;
    const auto [beside, below] = sheet_reports(shown, rules->battle, backdrop);
    std::cout << (made > 0 ? "\n" : "") << plain_text(battle_heading(theatre.view(), battle), beside + below);
  }
}

}  // namespace

void add_field_command(CLI::App& program) {
  const auto given = std::make_shared<FieldArguments>();
  CLI::App& field = add_command(
      program, "field", "Lay out a battle with no campaign",
      {"field --method mwan --out tonight.pdf", "field --method glory --region F --roll weather=4 --table 180x120cm",
       "field --method glory --landscape veld --out veld.png", "field --method mwan --seed 1 --count 100 --json",
       "field --method mwan --save tonight.vedette --bare", "field --method mwan --out tonight.dd2vtt",
       "field --method hott --out cloth.png --ppi 70"});
  field.add_option("--method", given->method, method_names())->required()->type_name("M");
  given->add_to(field);
  field.add_option("--seed", given->seed, "The same seed gives the same table, within one release")->type_name("N");
  field.add_option("--region", given->region, "GLORY's column for geography and weather; the landscape's, or F")
      ->type_name("A..J");
  field
      .add_option("--landscape", given->landscape, "The country, such as veld or frontier; one that suits unless given")
      ->type_name("NAME");
  field.add_flag("--objectives", given->objectives, "Add GLORY's major features and missions to another method");
  field.add_option("--forces", given->forces, "A forces file, in place of the usual two forces")->type_name("FILE");
  field.add_option("--season", given->season, "spring (the usual), summer, autumn or winter")->type_name("S");
  field.add_option("--scoring", given->scoring, "printed (the usual), scaled, missions or elements")->type_name("S");
  field.add_flag("--mountains", given->mountains, "Mountainous country, with MWAN's larger hills");
  field.add_option("--rules", given->rules, "A file of house rules")->type_name("FILE");
  field.add_option("--solo", given->solo, "The app plays this side on the table: colonial or native")
      ->type_name("SIDE");
  field.add_option("--name", given->name, "The title of the sheet")->type_name("TEXT");
  field.add_option("--count", given->count, "This many tables, from the seeds N, N+1 and so on")
      ->check(CLI::Range(1, 100'000'000).description(""))
      ->type_name("K");
  field.add_flag("--json", given->json, "For scripts: one line for each table");
  add_centimetres_flag(field, given->measure);
  auto* out = field.add_option("--out", given->out, "A .png, .svg or .pdf sheet, or a .dd2vtt for an online table")
                  ->type_name("PICTURE");
  field.add_option("--ppi", given->ppi, "Pixels to the inch of a .dd2vtt; or of a .png, which is then the bare table")
      ->needs(out)
      ->type_name("N");
  auto* save =
      field.add_option("--save", given->save, "Keep it as battle 1 of a new file, for the app or \"vedette battle\"")
          ->type_name("FILE");
  field.add_flag("--bare", given->bare, "Save it with an empty table, to set up step by step")
      ->needs(save)
      ->excludes("--roll");
  field.callback([given] { lay_out_fields(*given); });
}

}  // namespace vedette::cli
