#include <catch2/catch.hpp>

#include "base/text/prose.hpp"
#include "campaign/authoring/import/maps/map_import.hpp"
#include "campaign/authoring/theatre/writing.hpp"
#include "tests/support/fixtures.hpp"

namespace vedette::test::importing_sheets {
namespace {

using Catch::Contains;

ImportedMap sheet(const std::string& text) {
  ImportedMap map = import_map({{"map.csv", text}}, read_yaml(data_folder() / "imports.yaml"), rules(), 1);
  CHECK(world_from(theatre_text(map.world, shipped_rules())) == map.world);
  return map;
}

std::string borders_in(const std::string& text) {
  const World world = sheet(text).world;
  return joined(mapped(world.map->survey().borders, [](const Border& each) { return each.a.text + "/" + each.b.text; }),
                " ");
}

}  // namespace

TEST_CASE("a sheet's neighbours are its borders, however they are listed") {
  const std::string text =
      GENERATE("Region,Neighbours\nPort,Long Vale\nLong Vale,\"Port, Head\"\nHead,long vale\nTotal,4",
               "```csv\nRegion,Neighbours\nPort,Long Vale\nLong Vale,Port,Head\nHead,\n```",
               "Name;Adjacent to;Terrain\nPort;;\nLong Vale;Port|HEAD;\nHead;-;",
               "Province\tNeighbor 1\tNeighbor 2\nPort\nLong Vale\tPort\tHead\nHead",
               "Id,Name,Borders,Terrain\n1,Port,2,\n2,Long Vale,1 3,\n3,Head,2,");
  CHECK(borders_in(text) == "head/long-vale long-vale/port");
}

TEST_CASE("a sheet's coordinates give shapes, and those give the borders") {
  const std::string text =
      GENERATE("Name,Lat,Lon\nA,18.0,33.0\nB,18.0,33.5\nC,18.0,34.0", "Name;Y;X\nA;0;0\nB;0;52,9\nC;0;105,8");
  CHECK(borders_in(text) == "a/b b/c");
  const World world = sheet(text).world;
  // Half a degree of longitude at 18 degrees north.
  CHECK(world.map->region({"b"}).at.x - world.map->region({"a"}).at.x == Approx(52.9).margin(0.1));
}

TEST_CASE("an owner's name is one side, whatever its stops and accents") {
  CHECK(sheet("Name,X,Y,Owner\nA,0,0,Léon\nB,40,0,Leon.\nC,80,0,St. Ives\nD,120,0,St Ives").world.sides.size() == 2);
}

TEST_CASE("a sheet gives terrain, places, homes and owners, and says what it does not understand") {
  const ImportedMap map = sheet(
      "The Marches\n\nName,X,Y,Terrain,Home,Owner,City,Fort\nPort,0,0,Flat,Crown,,Amity,x\nVale,1,0,Wooded "
      "hills,Clans,crown,no,\n"
      "Sands,2,0,Haunted desert,Clans,Neutral,yes,no");
  const World& world = map.world;
  CHECK(world.settings.name == "The Marches");
  CHECK(world.sides.size() == 2);
  const Region& vale = world.map->region({"vale"});
  CHECK((vale.hills == Hills::low && vale.woods == Woods::light && vale.home.text == "clans" && vale.city.empty()));
  CHECK(world.state_of(vale.id).owner.text == "crown");
  CHECK(world.state_of({"port"}).owner.text == "crown");
  CHECK_FALSE(world.state_of({"sands"}).owner);
  CHECK((world.map->region({"port"}).fort && world.map->region({"port"}).city == "Amity"));
  CHECK((world.map->region({"sands"}).ground == Ground::desert && world.map->region({"sands"}).city == "Sands"));
  CHECK_THAT(joined(mapped(map.notes, &ImportNote::text), "\n"),
             Contains("\"haunted\" on line 6") && Contains("40 km"));
}

TEST_CASE("a sheet of regions that is broken or ambiguous is refused by its line") {
  CHECK_THROWS_WITH(sheet("Name,Neighbours\nPort,Long Vael\nLong Vale,Port"),
                    Contains("map.csv:2") && Contains("did you mean \"Long Vale\""));
  CHECK_THROWS_WITH(sheet("Name,Neighbours\nPort,Vale\nVale,Port\nVale,Port"),
                    Contains("map.csv:2") && Contains("more than one"));
  CHECK_THROWS_WITH(sheet("Name,Terrain\nPort,flat\nVale,hills"),
                    Contains("map.csv:2") && Contains("neither coordinates nor neighbours"));
  CHECK_THROWS_WITH(sheet("Name,Lon,Lat\nPort,33,18\nVale,34,"), Contains("map.csv:3") && Contains("no latitude"));
  CHECK_THROWS_WITH(sheet("Name,Lon,Lat\nPort,33,18\nVale,33,18"), Contains("map.csv:3") && Contains("same place"));
}

TEST_CASE("a sheet's names come from the column that its neighbours name, and its totals are no regions") {
  const std::string text = GENERATE("Name,Province,Neighbours\nAnn,Port,Sum\nBob,Sum,Port\n",
                                    "Region,District,Neighbours\nNorth,Port,Sum\nNorth,Sum,Port\n",
                                    "Region,Neighbours\nPort,Sum\nSum,\nNorthern total,2\nTotal regions,2");
  CHECK(borders_in(text) == "port/sum");
}

TEST_CASE("places on both sides of 180 degrees lie side by side") {
  // A degree of longitude on the equator is 111.2 km.
  CHECK(sheet("Name,Lon,Lat\nA,179.5,0\nB,-179.5,0").world.map->survey().borders.at(0).length == Approx(111.2));
  CHECK(world_from("regions: [{id: a, at: [179.5, 0]}, {id: b, at: [-179.5, 0]}]").map->extent().width() < 1000);
}

}  // namespace vedette::test::importing_sheets
