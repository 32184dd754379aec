#include <catch2/catch.hpp>

#include "base/text/prose.hpp"
#include "base/text/yaml_scalars.hpp"
#include "saves/imports.hpp"
#include "tests/support/fixtures.hpp"

namespace vedette::test::importing_armies {
namespace {

using Catch::Contains;

ImportedArmy army_in(const std::string& bytes, PointsAre points = PointsAre::per_figure) {
  return load_army({"list", bytes}, *rules(), {points});
}

// Such as "Rifles 40 infantry 2; Scouts 12 light-cavalry 3".
std::string units_in(const std::string& bytes, PointsAre points = PointsAre::per_figure) {
  const auto line = [](const Troops& unit) {
    return fmt::format("{} {} {} {}", unit.name, unit.figures, unit.element ? word(*unit.element) : word(unit.type),
                       unit.points);
  };
  return joined(mapped(army_in(bytes, points).units, line), "; ");
}

std::string notes_on(const std::string& bytes) { return joined(mapped(army_in(bytes).notes, &ImportNote::text), "\n"); }

std::string entry(const std::string& name, const std::string& type, int number, int points,
                  const std::string& parts = {}, const std::string& profile = {}) {
  return fmt::format(R"(<selection name="{}" type="{}" number="{}"><selections>{}</selections><profiles>{}</profiles>
                        <costs><cost name=" PL" value="7"/><cost name=" Points" value="{}.0"/></costs></selection>)",
                     name, type, number, parts,
                     profile.empty() ? "" : R"(<profile typeName="Unit" name=")" + profile + "\"/>", points);
}

std::string roster(const std::string& entries, const std::string& inner_force = {}) {
  return R"(<roster xmlns="http://www.battlescribe.net/schema/rosterSchema"><forces><force><selections>)" + entries +
         "</selections><forces><force><selections>" + inner_force +
         "</selections></force></forces></force></forces></roster>";
}

}  // namespace

TEST_CASE("an army list reads the same however its columns are headed, parted and ordered") {
  const std::string list = GENERATE("Unit,Figures,Type,Points\nRifles,40,infantry,2\nScouts,12,light-cavalry,2.5\n",
                                    "\xEF\xBB\xBFRiver Column;;;\r\n;;;\r\nTROOP TYPE; Name ;Head Count;Pts "
                                    "each\r\nInfantry;Rifles;40;2\r\n\r\nLight Cavalry;Scouts;12;2,5\r\n",
                                    "Regiment\tFigs\tArm\tTotal points\tNotes\nFoot\n# "
                                    "painted\nRifles\t40\tLine\t80\nScouts\t12\tLt. Cav\t30\tnew\nTotal\t52\t\t110",
                                    "Rifles\t40\tInfantry\t2\nScouts\t12\tLight cavalry\t2.5");
  CHECK(units_in(list) == "Rifles 40 infantry 2; Scouts 12 light-cavalry 2.5");
}

TEST_CASE("a name is the same in UTF-8, with a mark, and in Windows-1252") {
  const std::string list = GENERATE("Unit,Figs\nLégion étrangère,20", "\uFEFFUnit,Figs\nLégion étrangère,20",
                                    "Unit,Figs\nL\xE9gion \xE9trang\xE8re,20");
  CHECK(army_in(list).units.at(0).name == "Légion étrangère");
}

TEST_CASE("units with one name each get an id of their own") {
  CHECK(mapped(army_in("Unit,Figs\nSpears,20\nSpears,30\n***,5").units, &Troops::id) ==
        std::vector<std::string>{"spears", "spears-2", "unit"});
}

TEST_CASE("whatever an army list leaves open is guessed aloud") {
  const std::string list =
      "Unit,Strength,Cost,Painted\nHorse Artillery,4,20,yes\n17th Lancers,12,36,no\nCooks,0,0\nBearers";
  CHECK(units_in(list) == "Horse Artillery 4 artillery 20; 17th Lancers 12 cavalry 36");
  CHECK(units_in(list, PointsAre::per_unit) == "Horse Artillery 4 artillery 5; 17th Lancers 12 cavalry 3");
  CHECK_THAT(notes_on(list), Contains("\"Cost\" is taken as for each figure") &&
                                 Contains("Taken as cavalry: 17th Lancers") &&
                                 Contains("line 4 (Cooks) and line 5 (Bearers)") && Contains("profile: Painted"));
}

TEST_CASE("elements are counted and priced as elements") {
  CHECK(units_in("Unit,Element,Elements\nGuard,Blades,3\nWyrm,Dragon,1") == "Guard 3 blade 2; Wyrm 1 dragon 4");
  CHECK(units_in("Unit;Type;Qty;AP\nSkeletons;Hordes;8;1\nTrolls;Behemoth;1;4") ==
        "Skeletons 8 horde 1; Trolls 1 behemoth 4");
  CHECK_THAT(notes_on("Unit;Type;Qty\nSkeletons;Hordes;8\nTrolls;Behemoth;1"), Contains("\"Type\" to Element"));
  CHECK_THROWS_WITH(army_in("Unit,Elements\nGuard,3"), Contains("list:2: Elements: say in a column headed Element"));
}

TEST_CASE("an army list that is broken or ambiguous is refused by its line") {
  CHECK_THROWS_WITH(army_in("Unit,Figs\nRifles,20\nSpears,twenty"), Contains("list:3: Figs") && Contains("twenty"));
  CHECK_THROWS_WITH(army_in("Unit;Figs\nSpears;1.200"), Contains("list:2") && Contains("ambiguous"));
  CHECK_THROWS_WITH(army_in("Unit,Figs\nRifles,20\nSmith, Jones,20"),
                    Contains("list:3") && Contains("quotation marks"));
  CHECK_THROWS_WITH(army_in("Unit,Figs\n\"Rifles,20"), Contains("list:2") && Contains("cut short"));
  CHECK_THROWS_WITH(army_in("Unit,Type\nRifles,infantry"), Contains("head one Figures"));
  CHECK_THROWS_WITH(army_in("Dear Sir,\nI enclose my army."), Contains("list is not an army list"));
  CHECK_THROWS_WITH(army_in("Unit,Figs\n"), Contains("no units"));
}

TEST_CASE("totals and subtotals are no units, whatever they are called") {
  const std::string total = GENERATE("1st Brigade total,48,", "Total infantry,48,1", "Sub-total:,48,",
                                     "Zwischensumme,48,", "1st Brigade,48,", "All foot,48,", "Total infantry,47,");
  const std::string foot = "1st Foot,24,1\n2nd Foot,24,1\n";
  for (const std::string& rows : {fmt::format("{}{}\n", foot, total), fmt::format("{}\n{}", total, foot)}) {
    const std::string list = "Unit,Figures,Points each\n" + rows + "Lancers,12,2\nTotal cavalry,12,\nWhole army,60,";
    CHECK(units_in(list) == "1st Foot 24 infantry 1; 2nd Foot 24 infantry 1; Lancers 12 cavalry 2");
    CHECK_THAT(notes_on(list), Contains(total.substr(0, total.find(','))));
  }
}

TEST_CASE("a unit that only looks like a total is kept, and the doubt is told") {
  const std::string list =
      "Unit,Figures,Points each\nSikhs,10,1\nGuides,10,1\nNaval Brigade,20,2\nTotal Abstainers,7,1\nGurkhas,27,1";
  CHECK(army_in(list).units.size() == 5);
  CHECK_THAT(notes_on(list), Contains("may be totals: line 4 (Naval Brigade) and line 5 (Total Abstainers)."));
}

TEST_CASE("the names come from the column that has them") {
  const std::string list = GENERATE("Unit,Name,Figures\n1,Rifles,40\n2,Lancers,12",
                                    "Unit,Name,Figures\nInfantry,Rifles,40\nCavalry,Lancers,12",
                                    "Formation,Battalion,Figures\n1st Brigade,Rifles,40\n1st Brigade,Lancers,12",
                                    "Unit,Description,Figures\n1,Rifles,40\n2,Lancers,12",
                                    "Infantry,Rifles,40\nCavalry,Lancers,12", "1,Rifles,40\n2,Lancers,12");
  CHECK(units_in(list) == "Rifles 40 infantry 1; Lancers 12 cavalry 1");
  CHECK(units_in("Unit,Description,Figs\nRifles,Red coats,20\nRifles,Grey coats,20") ==
        "Rifles 20 infantry 1; Rifles 20 infantry 1");
  CHECK_THAT(notes_on("Name,Regiment,Figs\nHale,Rifles,40"), Contains("from \"Name\", and not from \"Regiment\""));
  CHECK_THROWS_WITH(army_in("No,Unit,Rank and file\n1,Rifles,40\n2,Lancers,12"), Contains("head one Figures"));
}

TEST_CASE("a squad's size is read from the option that gives it") {
  const std::string size = GENERATE(entry("10 Models", "upgrade", 1, 50), entry("5 models", "upgrade", 2, 50),
                                    entry("Unit size: 10", "upgrade", 1, 50), entry("Regiment (10)", "upgrade", 1, 50),
                                    entry("10x Pikemen", "upgrade", 1, 50),
                                    entry("10 Models", "upgrade", 1, 50) + entry("Champion", "model", 1, 0),
                                    entry("Pikeman", "model", 5, 25) + entry("5 extra models", "upgrade", 1, 25));
  CHECK(units_in(roster(entry("Pike Block", "unit", 1, 0, size, "Pike Block"))) == "Pike Block 10 infantry 5");
}

TEST_CASE("a roster's free entries for its rules are no units, and a size that is guessed is told") {
  const std::string list =
      roster(entry("Allegiance", "unit", 1, 0, entry("The Marsh", "upgrade", 1, 0)) + entry("Cannon", "unit", 1, 90) +
             entry("Militia", "unit", 1, 0, entry("Peasant", "model", 6, 0)));
  CHECK(units_in(list) == "Cannon 1 artillery 90; Militia 6 infantry 1");
  CHECK_THAT(notes_on(list), Contains("no figures: Allegiance") && Contains("one figure each: Cannon"));
}

TEST_CASE("New Recruit's JSON reads as its XML does") {
  const std::string list = R"({"roster": {"costs": [{"name": "pts", "value": 50}], "forces": [{"selections": [
    {"name": "Battle Size", "type": "upgrade", "number": 1},
    {"name": "Squad", "customName": "Les Épées", "type": "unit", "number": 1, "categories": [{"name": "Cavalry"}],
     "costs": [{"name": "pts", "value": 50}], "rules": [{"description": "Swift"}],
     "selections": [{"name": "Leader", "type": "model", "number": 1}, {"name": "Trooper", "type": "model", "number": 4}]}]}]}})";
  CHECK(units_in(list) == "Les Épées 5 cavalry 10");
  CHECK_THROWS_WITH(army_in(list.substr(0, 200)), Contains("cut short"));
  CHECK_THROWS_WITH(army_in(R"({"type": "FeatureCollection"})"), Contains("not a roster"));
  CHECK_THROWS_WITH(army_in(R"({"forces": [{"selections": [{"name": "Guards", "number": -8}]}]})"),
                    Contains("at \"Guards\"") && Contains("-8"));
}

TEST_CASE("a leader and one roster entry of four are five figures, however they are typed and nested") {
  const std::string squad = GENERATE(
      entry("Squad", "unit", 1, 0,
            entry("Leader", "model", 1, 10) + entry("Trooper", "model", 4, 40, entry("Rifle", "upgrade", 4, 0))),
      entry("Squad", "upgrade", 1, 0,
            entry("Leader", "model", 1, 10) + entry("Trooper", "upgrade", 4, 40, "", "Trooper")),
      entry("Squad", "model", 1, 10, entry("Trooper", "model", 4, 40)));
  CHECK(units_in(roster(squad)) == "Squad 5 infantry 10");
}

TEST_CASE("a roster's batches are multiplied, and its mounts, weapons and options are no figures") {
  const std::string list = roster(
      entry("Rats", "unit", 1, 200, entry("20 Rats", "upgrade", 2, 0) + entry("2 Bells", "upgrade", 1, 0), "Rats") +
          entry("Doctrine", "upgrade", 1, 15),
      entry("Wolf Riders", "upgrade", 1, 0,
            entry("Goblin", "model", 4, 44) + entry("Wolf", "upgrade", 1, 0, "", "Wolf")) +
          entry("Cannon", "unit", 1, 90));
  CHECK(units_in(list) == "Rats 40 infantry 5; Wolf Riders 4 cavalry 11; Cannon 1 artillery 90");
  CHECK_THAT(notes_on(list), Contains("no figures: Doctrine (15 points)"));
}

TEST_CASE("a roster's names stay text, and its own entities are never expanded") {
  CHECK(army_in(roster(entry("Argyll &amp; Sutherland &lt;&quot;A&quot;&gt;", "model", 1, 5))).units.at(0).name ==
        "Argyll & Sutherland <\"A\">");
  const ScratchFolder folder;
  write_file(folder / "secret.txt", "plans");
  const std::string list = fmt::format(R"(<!DOCTYPE roster [<!ENTITY a SYSTEM "file://{}"><!ENTITY b "more">]>)",
                                       text_of(folder / "secret.txt")) +
                           roster(entry("&a;&b;", "model", 1, 5));
  CHECK(army_in(list).units.at(0).name == "&a;&b;");
  CHECK_THAT(notes_on(list), Contains("DOCTYPE"));
}

TEST_CASE("a zipped roster is told by its content, and refused if it is cut short or damaged") {
  // Deflated, and holding a note and then a roster of eight Guards at 16 points.
  const std::string zip = from_base64(
      "UEsDBBQAAAAIADl2mV2GphA2BwAAAAUAAAAIAAAAbm90ZS50eHTLSM3JyQcAUEsDBBQAAAAIADl2mV0d42yDbwAAALMAAAAOAAAAT3RoZXIg"
      "TmFtZS5ST1NNjksKwzAMRK9idAHRTclC8TbncB0VCv4EyS7k9nGIWrKaJ2Y0DEnVxuLpXSWymnpSThzbpxa9sSsh8wxLD7IquLZv48p15QSu"
      "9PximWECT3F06iX2srWR/4bUBz+egJ7QQvhvv/Np2BL8LUObegBQSwECFAMUAAAACAA5dpldhqYQNgcAAAAFAAAACAAAAAAAAAAAAAAAgAEA"
      "AAAAbm90ZS50eHRQSwECFAMUAAAACAA5dpldHeNsg28AAACzAAAADgAAAAAAAAAAAAAAgAEtAAAAT3RoZXIgTmFtZS5ST1NQSwUGAAAAAAIA"
      "AgByAAAAyAAAAAAA");
  CHECK(units_in(zip) == "Guards 8 infantry 2");
  CHECK_THROWS_WITH(army_in(zip.substr(0, zip.size() / 2)),
                    Contains("list is a zip file that is damaged or cut short"));
  std::string damaged = zip;
  damaged.at(120) ^= 1;
  CHECK_THROWS_WITH(army_in(damaged), Contains("list is damaged"));
}

TEST_CASE("a roster that is broken is refused by its line") {
  const std::string whole = roster(entry("Guards", "model", 8, 16));
  CHECK_THROWS_WITH(army_in(whole.substr(0, whole.size() - 30)), Contains("list:2") && Contains("cut short"));
  CHECK_THROWS_WITH(army_in(roster(entry("Guards", "model", -8, 16))), Contains("list:1: Guards: \"-8\""));
  CHECK_THROWS_WITH(army_in("<catalogue/>"), Contains("not a roster"));
}

}  // namespace vedette::test::importing_armies
