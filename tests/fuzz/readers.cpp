#include "tests/fuzz/readers.hpp"

#include "base/pictures/image.hpp"
#include "base/text/csv.hpp"
#include "base/text/decode.hpp"
#include "base/text/mime.hpp"
#include "campaign/authoring/theatre/armies.hpp"
#include "campaign/authoring/theatre/founding.hpp"
#include "campaign/authoring/theatre/geography.hpp"
#include "campaign/authoring/theatre/story.hpp"
#include "campaign/messages/message.hpp"
#include "saves/imports.hpp"
#include "tests/fuzz/samples.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/play.hpp"
#include "tests/support/random_play.hpp"
#include "tests/support/workbooks.hpp"
#include "ui/papers/gazette/gazette.hpp"
#include "ui/words/events.hpp"

namespace vedette::test {
namespace {

using Bytes = const std::string&;

Yaml yaml_in(Bytes bytes) { return Yaml::parse(bytes, "given.yaml"); }

const Play& battle_to_fight() {
  static const Play play = [] {
    Play attack = attack_on_long_vale();
    attack.set_up();
    return attack;
  }();
  return play;
}

// Most of a theatre, at a small part of the cost, as the rules are not read again.
void read_map_and_armies(Bytes bytes) {
  const Yaml theatre = yaml_in(bytes);
  World world = blank_world(rules(), "Drawn", 1);
  Directories names{{"side", {}}, {"region", theatre["regions"].items()}, {"army", theatre.items_of("armies")}};
  for (const Yaml& side : theatre.items_of("sides"))
    world.sides.push_back({.id = {names.sides.enter(side).id}, .names = "invented"});
  read_geography(theatre, names.sides, names.regions, world);
  read_armies(theatre, names, world);
}

// Those that are accepted must also play.
void read_some_events(Bytes bytes) {
  static const World start = world_from(two_valleys + std::string("story: false"));
  World world = start;
  world.settings.story = {StoryPart::events};
  world.saga.events = std::make_shared<const EventList>(read_events(yaml_in(bytes).items(), event_names(world)));
  for (int turn = 0; turn < 2 && !world.has_contact_waiting(); ++turn)
    world = vedette::apply(world, Actor::umpire(), EndTurn{}).world;
}

// One that is accepted must also play.
void read_a_habit(Bytes bytes) {
  static const World set_up = Play(one_off("glory", 4)).submit(SetUp{.battle = first_battle, .finish = true}).world;
  Play play(set_up);
  play.world.rules = house_rules(bytes);
  play.submit(ChooseOpponent{.battle = first_battle, .plays = solo::Plays::native, .habit = "mine"});
  for (int turn = 0; turn < 2; ++turn) play.submit(NextGameTurn{first_battle, true});
}

void read_maps(const std::vector<SourceFile>& files) {
  static const Yaml guesses = read_yaml(data_folder() / "imports.yaml");
  import_map(files, guesses, rules(), 1);
}

void read_one_map(Bytes bytes) { read_maps({{"given", bytes}}); }
void read_beside_cells(Bytes bytes) { read_maps({{"cells", samples::azgaar_cells}, {"given", bytes}}); }
void read_army_list(Bytes bytes) { load_army({"given", bytes}, *rules()); }

void read_replies(Bytes bytes) {
  static const World at_peace = world_from(two_valleys);
  for (const World* world : {&at_peace, &battle_to_fight().world})
    read_message(*world, decoded(bytes, "given"), {}, event_text);
}

// The first letter says which.
void read_typed(Bytes bytes) {
  const std::string text = bytes.substr(bytes.empty() ? 0 : 1);
  if (bytes.starts_with('D')) long_date(parse_date(text));
  if (bytes.starts_with('T')) parse_table_size(text).text();
  if (bytes.starts_with('F')) parse_faces(text);
  if (bytes.starts_with('P')) parse_piece_size(text);
  if (bytes.starts_with('L')) parse_length(text);
}

void read_a_landscape(const std::string& bytes) {
  Yaml files;
  files.add("mine", yaml_in(bytes));
  Landscapes::read(files);
}

std::vector<std::string> shipped_rules_as_house_rules() {
  return mapped(rules()->as_yaml().entries(), [](const Yaml& part) {
    Yaml book;
    book.add(part.key(), part);
    return book.emit();
  });
}

}  // namespace

bool FileReader::takes(const std::string& bytes) const {
  try {
    read(bytes);
    return true;
  } catch (const Refusal&) {
    return false;
  }
}

const std::vector<FileReader>& file_readers() {
  using namespace samples;
  static const std::vector<FileReader> readers{
      {"text",
       {"Caf\xE9 \x80\r\n", std::string("\xFF\xFEh\0=\xD8\0\xDE", 8), "\uFEFFÉ\u00a01,5"},
       [](Bytes bytes) { parse_whole(slug(folded(decoded(bytes, "given")))); }},
      {"typed",
       {"D1884-03-01", "DMarch 1st, 1884", "D25/03/1884", "T6x4ft", "T180 × 120 cm", "F3 4,5+6", "P10x7in", "L30cm"},
       read_typed},
      {"yaml", {yaml}, [](Bytes bytes) { yaml_in(bytes).emit(); }},
      {"csv",
       {army_sheet, "sep=|\na|\"b\n\"\"c\"|'=1\n# remark\n6\" gun|2\n"},
       [](Bytes bytes) { read_csv(bytes, "given"); }},
      {"picture", {red_png(), red_jpeg()}, [](Bytes bytes) { const Image image(bytes, "given"); }},
      {"gazette",
       {"The Times\nNo. 1\n\n# Victory\n## At last\nThe column has won.\n"},
       [](Bytes bytes) { gazette_text(read_gazette(bytes)); }},
      {"forces", {forces}, [](Bytes bytes) { read_forces(yaml_in(bytes), rules()->battle.elements); }},
      {"scenery", {scenery}, [](Bytes bytes) { scenery_text(read_scenery(yaml_in(bytes))); }},
      {"result", {result}, [](Bytes bytes) { read_result(yaml_in(bytes), battle_to_fight().battle().field.value()); }},
      {"house-rules", shipped_rules_as_house_rules(), [](Bytes bytes) { house_rules(bytes); }},
      {"habit", {own_habit}, read_a_habit},
      {"landscape", {shipped_rules()["landscapes"]["veld"].emit()}, read_a_landscape},
      {"theatre",
       {two_valleys + std::string(theatre_settings), drawn_map, three_kingdoms + std::string(their_story)},
       [](Bytes bytes) { world_from(bytes); }},
      {"events", {events}, read_some_events},
      {"theatre-map", {two_valleys, drawn_map}, read_map_and_armies},
      {"message", {orders, result_message, mail}, read_replies},
      {"mail",
       {"From: a@b.c\r\nMIME-Version: 1.0\r\nContent-Type: multipart/mixed; boundary=x\r\n\r\n--x\r\n"
        "Content-Type: text/html; charset=latin1\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n"
        "<p>Side: crown<br>Column: hold then march to Vale; if attacked, withdraw<p>To Clans: Caf=E9 "
        "&#38;\r\n--x--\r\n"},
       [](Bytes bytes) { read_replies(is_a_mail(bytes) ? text_of_mail(bytes, "given") : bytes); }},
      {"army-sheet", {army_sheet, "Rifles,40,2\nLancers,12,3\n"}, read_army_list},
      {"profiles",
       {army_sheet, "Unit,Quality,Notes\nRifles,Veteran,Footsore\n", roster},
       [](Bytes bytes) { load_profiles({"given", bytes}, *rules()); }},
      {"roster", {roster}, read_army_list},
      {"roster-json", {roster_json}, read_army_list},
      {"workbook", {xlsx_of({{"A", excel_rows}}, "<si><t>Unit</t></si>"), ods_of({{"A", open_rows}})}, read_army_list},
      {"workbook-rows",
       {excel_rows, open_rows},
       [](Bytes bytes) {
         read_army_list(bytes.starts_with("<row") ? xlsx_of({{"A", bytes}}, "<si><t>Unit</t></si>")
                                                  : ods_of({{"A", bytes}}));
       }},
      {"zip", {from_base64(zip_in_base64)}, read_army_list},
      {"region-sheet", {region_sheet, "Name,Longitude,Latitude\nPort,33,18\nVale,33.3,18\n"}, read_one_map},
      {"geojson", {geojson}, read_one_map},
      {"azgaar", {azgaar_json, azgaar_cells}, read_one_map},
      {"azgaar-csv", {azgaar_burgs, azgaar_military, azgaar_regiments}, read_beside_cells}};
  return readers;
}

}  // namespace vedette::test
