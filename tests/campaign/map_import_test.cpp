#include "campaign/authoring/import/maps/map_import.hpp"

#include <catch2/catch.hpp>

#include "base/geometry/lines.hpp"
#include "base/text/prose.hpp"
#include "campaign/authoring/theatre/writing.hpp"
#include "saves/campaign_file.hpp"
#include "tests/support/play.hpp"

namespace vedette::test::importing_maps {
namespace {

using Catch::Contains;
using Names = std::vector<std::string>;

std::string ring(double west, double south, double east, double north) {
  return fmt::format("[[{0},{1}],[{2},{1}],[{2},{3}],[{0},{3}],[{0},{1}]]", west, south, east, north);
}

std::string feature(const std::string& properties, const std::string& type, const std::string& coordinates) {
  return fmt::format(R"({{"type":"Feature","properties":{{{}}},"geometry":{{"type":"{}","coordinates":{}}}}})",
                     properties, type, coordinates);
}

std::string named(const std::string& name, const std::string& more = {}) {
  return R"("name":")" + name + '"' + (more.empty() ? "" : "," + more);
}

std::string square(const std::string& name, double west, double south, double side = 1, const std::string& more = {}) {
  return feature(named(name, more), "Polygon", "[" + ring(west, south, west + side, south + side) + "]");
}

SourceFile layer(const Names& features, const std::string& file = "map.geojson") {
  return {file, R"({"type":"FeatureCollection","features":[)" + joined(features, ",\n") + "]}"};
}

// Whatever is imported must also read back the same from its theatre file.
ImportedMap imported(const std::vector<SourceFile>& files) {
  static const Yaml guesses = read_yaml(data_folder() / "imports.yaml");
  ImportedMap map = import_map(files, guesses, rules(), 1);
  CHECK(world_from(theatre_text(map.world, shipped_rules())) == map.world);
  return map;
}

std::string noted(const ImportedMap& map, ImportNote::Sort sort) {
  const auto own = filtered(map.notes, [&](const ImportNote& note) { return note.sort == sort; });
  return joined(mapped(own, &ImportNote::text), "\n");
}

Names neighbours(const World& world, const std::string& id) {
  return mapped(world.map->neighbours(RegionId{id}), &RegionId::text);
}

std::string clicked(const World& world, Point degrees) {
  const Region* region = world.map->region_at(world.map->survey().projection->to_km(degrees));
  return region != nullptr ? region->id.text : "";
}

Names through(const World& world, const std::string& name) {
  const Route* route = find_by(world.map->survey().routes, &Route::name, name);
  return route != nullptr ? mapped(route->through, &RegionId::text) : Names{};
}

const Region& region(const World& world, const std::string& id) { return world.map->region({id}); }

SourceFile three_in_a_row() { return layer({square("West", 0, 0), square("Mid", 1, 0), square("East", 2, 0)}); }

// A strip of the generator's cells: sea, two of one province, one of another, and one that is in none.
struct StripCell {
  int height, biome, state, province;
};
constexpr std::array strip{StripCell{5, 0, 0, 0}, StripCell{22, 1, 1, 1}, StripCell{25, 1, 1, 1},
                           StripCell{80, 9, 2, 2}, StripCell{45, 12, 0, 0}};

std::string beside(int cell) {
  return cell == 0 ? "[1]" : (cell == 4 ? "[3]" : fmt::format("[{},{}]", cell - 1, cell + 1));
}

std::string azgaar_json(bool with_cells) {
  Names cells;
  Names vertices;
  for (int i = 0; i <= count_of(strip); ++i) {
    for (const int y : {0, 40}) vertices.push_back(fmt::format(R"({{"p":[{},{}]}})", i * 40, y));
    if (i == count_of(strip)) break;
    const StripCell& cell = strip.at(i);
    cells.push_back(fmt::format(R"({{"i":{},"v":[{},{},{},{}],"c":{},"h":{},"biome":{},"state":{},"province":{}}})", i,
                                2 * i, (2 * i) + 2, (2 * i) + 3, (2 * i) + 1, beside(i), cell.height, cell.biome,
                                cell.state, cell.province));
  }
  const std::string shapes = R"("cells":[)" + joined(cells, ",") + R"(],"vertices":[)" + joined(vertices, ",") + "],";
  return R"({"info":{"mapName":"Strand"},"settings":{"distanceScale":"1","distanceUnit":"km"},"pack":{)" +
         (with_cells ? shapes : "") + R"(
    "provinces":[0,{"i":1,"name":"Dunes"},{"i":2,"name":"Peaks"}],
    "burgs":[{},{"i":1,"cell":1,"x":50,"y":20,"name":"Quay","capital":1,"port":1,"population":2},
             {"i":2,"cell":2,"x":90,"y":20,"name":"Well","population":9},
             {"i":3,"cell":3,"x":140,"y":20,"name":"Ruin","removed":true}],
    "rivers":[{"i":1,"name":"Rill","cells":[3,2,1,0,-1]}],
    "routes":[{"i":0,"group":"roads","name":"High Road","points":[[140,10,3],[180,10,4]]}],
    "states":[{"i":0,"name":"Neutrals"},
      {"i":1,"name":"Sandia","military":[{"name":"1st Foot","cell":2,"n":0,"u":{"infantry":1200,"cavalry":600}},
                                         {"name":"1st Fleet","cell":0,"n":1,"u":{"fleet":3}}]},
      {"i":2,"name":"Montia","military":[{"name":"Bowmen","cell":3,"n":0,"u":{"archers":900}}]}]}})";
}

// Heights are as shown: in feet, with an exponent of 1.8.
SourceFile azgaar_cells(bool with_neighbours = true) {
  Names cells;
  for (int i = 0; i < count_of(strip); ++i) {
    const StripCell& cell = strip.at(i);
    const long shown = i == 0 ? -492 : std::lround(std::pow(cell.height - 18, 1.8) * 3.281);
    cells.push_back(
        feature(fmt::format(R"("id":{},"height":{},"biome":{},"type":"{}","state":{},"province":{},"culture":0{})", i,
                            shown, cell.biome, i == 0 ? "ocean" : "island", cell.state, cell.province,
                            with_neighbours ? R"(,"neighbors":)" + beside(i) : ""),
                "Polygon", "[" + ring(i, 0, i + 1, 1) + "]"));
  }
  return layer(cells, "cells.geojson");
}

}  // namespace

TEST_CASE("a city or a click in a small region drawn over a large one is the small one's, in either order") {
  Names features{square("Large", 0, 0, 3), square("Small", 1, 1)};
  if (GENERATE(false, true)) std::ranges::reverse(features);
  const World world = imported({layer(features), layer({feature(named("Town"), "Point", "[1.5,1.5]")}, "p")}).world;
  CHECK(region(world, "small").city == "Town");
  CHECK(region(world, "large").city.empty());
  CHECK(clicked(world, {1.2, 1.7}) == "small");
  CHECK(clicked(world, {0.5, 0.5}) == "large");
  CHECK(neighbours(world, "small") == Names{"large"});
}

TEST_CASE("a region that fills another's hole has one neighbour, and the outer label lies outside it") {
  const World world =
      imported({layer({feature(named("Outer"), "Polygon", "[" + ring(0, 0, 3, 3) + "," + ring(1, 1, 2, 2) + "]"),
                       square("Inner", 1, 1), square("Next", 3, 0, 3)})})
          .world;
  CHECK(neighbours(world, "inner") == Names{"outer"});
  CHECK(world.map->region_at(region(world, "outer").at)->name == "Outer");
}

TEST_CASE("four squares, two by two, have four borders, even with gaps or overlaps") {
  const double slip = GENERATE(0.0, 0.001, -0.001);
  const double side = GENERATE(0.1, 1.0, 5.0);
  const World world = imported({layer({square("A", 0, 0, side + slip), square("B", side, 0, side + slip),
                                       square("C", 0, side, side + slip), square("D", side, side, side + slip)})})
                          .world;
  CHECK(world.map->survey().borders.size() == 4);
  CHECK(neighbours(world, "a") == Names{"b", "c"});
  CHECK(neighbours(world, "d") == Names{"b", "c"});
}

TEST_CASE("shapes in a theatre file that overlap, or lie one in another, are neighbours") {
  const World world = world_from(R"(
coordinates: km
regions:
  - {id: big, shape: [[0, 0], [100, 0], [100, 100], [0, 100]]}
  - {id: within, shape: [[10, 10], [20, 10], [20, 20], [10, 20]]}
  - {id: over, shape: [[90, 30], [150, 30], [150, 60], [90, 60]]}
  - {id: corner, shape: [[100, 100], [150, 100], [150, 150], [100, 150]]}
)");
  CHECK(neighbours(world, "big") == Names{"over", "within"});
}

TEST_CASE("a feature with null geometry or null coordinates is named, and is never a point at 0,0") {
  const ImportedMap map =
      imported({layer({square("Land", -1, -1, 2), R"({"type":"Feature","properties":{"name":"Lost"},"geometry":null})",
                       feature(named("Nowhere"), "Point", "null"), feature(named("Blank"), "Point", "[null,null]")})});
  CHECK(map.world.map->regions().size() == 1);
  CHECK(region(map.world, "land").city.empty());
  CHECK_THAT(noted(map, ImportNote::Sort::skipped), Contains("map.geojson feature 2 (Lost)") &&
                                                        Contains("feature 3 (Nowhere)") &&
                                                        Contains("feature 4 (Blank)"));
}

TEST_CASE("an army that marches to the second of two regions with one name is there when the file is opened again") {
  const World map =
      imported({layer({square("Punjab", 0, 0, 0.2, R"("owner":"Crown")"), square("Punjab", 0.2, 0, 0.2)})}).world;
  const RegionId second{clicked(map, {0.3, 0.1})};
  const std::string army = fmt::format("armies: [{{id: column, side: crown, region: {}, units: [{{figures: 40}}]}}]\n",
                                       clicked(map, {0.1, 0.1}));
  const World world = world_from(theatre_text(map, shipped_rules()) + army);
  REQUIRE(world.army({"column"}).region != second);
  const ScratchFolder folder;
  CampaignFile::create(folder / "a.vedette", world);
  {
    CampaignFile file(folder / "a.vedette");
    file.submit(march("column", world.map->region_named(second.text).text));
    file.submit(EndTurn{});
  }
  CampaignFile file(folder / "a.vedette");
  CHECK(file.world().army({"column"}).region == second);
  CHECK(file.world().map->region(second).name == "Punjab");
}

TEST_CASE("names are found under any property, in any script, and are made up where there are none") {
  const auto part = [](const std::string& properties, double west) {
    return feature(properties, "Polygon", "[" + ring(west, 0, west + 1, 1) + "]");
  };
  const ImportedMap map =
      imported({layer({part(R"("code":"K-01","область":"Київ")", 0), part(R"("code":"K-02","область":"東京")", 1),
                       part(R"("code":"K-03")", 2)})});
  CHECK_THAT(mapped(map.world.map->regions(), &Region::name),
             Catch::UnorderedEquals(Names{"Київ", "東京", "Region 3"}));
  CHECK_THAT(noted(map, ImportNote::Sort::guessed), Contains("область") && Contains("feature 3"));
}

TEST_CASE("a crossed ring is repaired, and a geometry collection is one region") {
  const ImportedMap map = imported(
      {layer({feature(named("Bow"), "Polygon", "[[[0,0],[1,1],[1,0],[0,1]]]"),
              R"({"type":"Feature","properties":{"name":"Both"},"geometry":{"type":"GeometryCollection","geometries":[
           {"type":"Point","coordinates":[1.5,0.5]},{"type":"Polygon","coordinates":[)" +
                  ring(1, 0, 2, 1) + "]}]}}"})});
  CHECK(clicked(map.world, {0.1, 0.5}) == "bow");
  CHECK(clicked(map.world, {0.5, 0.1}).empty());
  CHECK(neighbours(map.world, "bow") == Names{"both"});
  CHECK_THAT(noted(map, ImportNote::Sort::repaired), Contains("feature 1 (Bow)"));
}

TEST_CASE("land on both sides of 180 degrees lies together") {
  const World world = imported({layer({square("West", 178.5, -17),
                                       feature(named("Astride"), "Polygon", "[" + ring(179.5, -17, -179.5, -16) + "]"),
                                       square("East", -179.5, -17)})})
                          .world;
  CHECK(neighbours(world, "astride") == Names{"east", "west"});
  CHECK(world.map->extent().width() == Approx(320).margin(5));
}

TEST_CASE("each island has a sea lane between ports to the nearest land") {
  const World world =
      imported({layer({square("Inland", 0, 0), square("Coast", 1, 0), square("Near", 2.5, 0), square("Far", 4, 0)})})
          .world;
  const auto lanes = filtered(world.map->survey().borders, &Border::sea_lane);
  CHECK(mapped(lanes, [](const Border& lane) { return lane.a.text + " " + lane.b.text; }) ==
        Names{"coast near", "far near"});
  CHECK(region(world, "coast").port);
  CHECK_FALSE(region(world, "inland").port);
}

TEST_CASE("coordinates that are not degrees are kilometres, metres or Web Mercator") {
  const auto width = [](const SourceFile& file) { return imported({file}).world.map->extent().width(); };
  CHECK(width(layer({square("A", 0, 0, 200), square("B", 200, 0, 200)})) == Approx(400));
  SourceFile metres = layer({square("A", 500'000, 8'400'000, 20'000), square("B", 520'000, 8'400'000, 20'000)});
  CHECK(width(metres) == Approx(40));
  // At 60 degrees north, that projection doubles every length.
  metres.bytes.insert(1, R"("crs":{"properties":{"name":"urn:ogc:def:crs:EPSG::3857"}},)");
  CHECK(width(metres) == Approx(20).margin(0.2));
}

TEST_CASE("a river goes downstream through the regions that it crosses, and stops at the map's edge") {
  const auto line = [](const std::string& name, const std::string& points) {
    return feature(named(name), "LineString", points);
  };
  const ImportedMap map =
      imported({layer({line("Long", "[[5,0.5],[1.5,0.5]]"), line("Long", "[[0.2,0.5],[1.5,0.5]]"),
                       line("Feeder", "[[1.6,0.5],[2.5,0.9]]"), line("Beck", "[[1.5,0.1,20],[0.5,0.1,300]]"),
                       line("Ship Canal", "[[0.5,0.8],[1.2,0.8]]"),
                       feature(named("Pike", R"("highway":"primary")"), "LineString", "[[1.5,0.2],[2.5,0.2]]")},
                      "lines"),
                three_in_a_row()});
  CHECK(through(map.world, "Long") == Names{"east", "mid", "west"});
  CHECK(through(map.world, "Feeder") == Names{"east", "mid"});
  CHECK(through(map.world, "Beck") == Names{"west", "mid"});
  CHECK(through(map.world, "Ship Canal").empty());
  const auto& routes = map.world.map->survey().routes;
  CHECK(find_by(routes, &Route::name, "Pike")->kind == Kind::road);
  CHECK(map.world.map->extent().grown(2).holds(bounds(routes.front().course)));
}

TEST_CASE("a side channel of a long river is not taken for its source") {
  const SourceFile rivers =
      layer({feature(named("Long"), "MultiLineString",
                     "[[[0.8,0.5],[1.1,0.5]], [[1.1,0.5],[2.9,0.5],[2.9,0.9],[2.1,0.9]], [[1.1,0.55],[1.1,0.5]]]")},
            "rivers.geojson");
  CHECK(through(imported({three_in_a_row(), rivers}).world, "Long") == Names{"west", "mid", "east"});
}

TEST_CASE("a river through a corner makes no border there") {
  const World world = imported({layer({square("A", 0, 0), square("B", 1, 0), square("C", 0, 1), square("D", 1, 1),
                                       feature(named("Slant"), "LineString", "[[0.2,0.2],[1.9,1.9]]")})})
                          .world;
  CHECK(world.map->survey().borders.size() == 4);
  CHECK(through(world, "Slant").size() == 3);
}

TEST_CASE("layers of places, terrain and lakes are told by their content, in any order") {
  std::vector files{layer({square("West", 0, 0, 1, R"("admin":"Aria")"), square("Mid", 1, 0, 1, R"("admin":"Aria")"),
                           square("East", 2, 0, 1, R"("admin":"Boria")")},
                          "1"),
                    layer({feature(named("Big", R"("pop_max":900)"), "Point", "[0.2,0.2]"),
                           feature(named("Seat", R"("pop_max":5,"adm0cap":1)"), "Point", "[0.7,0.7]"),
                           feature(named("Hamlet", R"("pop_max":9)"), "Point", "[1.2,0.2]"),
                           feature(named("Market", R"("pop_max":80)"), "Point", "[1.7,0.2]")},
                          "2"),
                    layer({square("Sands", -1, -1, 2.1, R"("featurecla":"Desert")"),
                           square("Alps", 2.2, 0, 3, R"("featurecla":"Range/mtn")"),
                           square("SUDD", 1.1, 0, 0.8, R"("featurecla":"Geoarea")")},
                          "3"),
                    layer({square("Mere", 2.1, 0.1, 0.2, R"("featurecla":"Lake")")}, "4")};
  const World world = imported(files).world;
  CHECK(world.map->regions().size() == 3);
  CHECK(region(world, "west").city == "Seat");
  CHECK(region(world, "mid").city == "Market");
  CHECK(region(world, "west").ground == Ground::desert);
  CHECK(region(world, "mid").ground == Ground::swamp);
  CHECK(region(world, "east").mountains);
  CHECK(mapped(world.map->survey().seas, &Sea::name) == Names{"Mere"});
  CHECK(mapped(world.sides, &Side::name) == Names{"Aria", "Boria"});
  CHECK(world.state_of({"east"}).owner.text == "boria");
  std::ranges::reverse(files);
  CHECK(imported(files).world == world);
}

TEST_CASE("regions may state their own terrain") {
  const World world =
      imported(
          {layer({square("Weald", 0, 0, 1, R"("terrain":"Forest")"), square("Erg", 1, 0, 1, R"("terrain":"desert")")})})
          .world;
  CHECK(region(world, "weald").woods == Woods::heavy);
  CHECK(region(world, "erg").ground == Ground::desert);
}

TEST_CASE("Azgaar's provinces become regions and its states sides, from the full JSON or the minimal with cells") {
  const bool is_full = GENERATE(true, false);
  std::vector<SourceFile> files{{"map.json", azgaar_json(is_full)}};
  if (!is_full) files.push_back(azgaar_cells());
  const ImportedMap map = imported(files);
  const World& world = map.world;
  CHECK(world.settings.name == "Strand");
  CHECK(mapped(world.map->regions(), &Region::name) == Names{"Dunes", "Eastern Marshes", "Peaks"});
  CHECK(mapped(world.sides, &Side::name) == Names{"Sandia", "Montia"});
  CHECK(neighbours(world, "peaks") == Names{"dunes", "eastern-marshes"});
  const Region& dunes = region(world, "dunes");
  CHECK(std::tuple(dunes.city, dunes.port, dunes.ground, dunes.hills, dunes.coast, dunes.home.text) ==
        std::tuple("Quay", true, Ground::desert, Hills::flat, 270, "sandia"));
  const Region& peaks = region(world, "peaks");
  CHECK(std::tuple(peaks.city, peaks.mountains, peaks.woods) == std::tuple("", true, Woods::heavy));
  CHECK(region(world, "eastern-marshes").hills == Hills::low);
  CHECK_FALSE(region(world, "eastern-marshes").home);
  CHECK(through(world, "Rill") == Names{"peaks", "dunes"});
  CHECK(through(world, "High Road") == Names{"peaks", "eastern-marshes"});
  CHECK(world.armies.size() == 2);
  CHECK(world.army({"1st-foot"}).figures() == 180);
  CHECK(world.army({"bowmen"}).figures() == 90);
  CHECK(world.army({"bowmen"}).region.text == "peaks");
  CHECK_THAT(noted(map, ImportNote::Sort::skipped), Contains("1st Fleet"));
  CHECK(flaw_in(vedette::apply(world, Actor::umpire(), PlayTurn{}).world).empty());
}

TEST_CASE("an Azgaar campaign starts in the spring of the map's own year, or says which year it took") {
  const auto [year, start] = GENERATE(table<std::string, std::string>({{"394", "0394-04-01"},
                                                                       {R"("1650")", "1650-04-01"},
                                                                       {"12", "1200-04-01"},
                                                                       {"1e12", "1200-04-01"},
                                                                       {"null", "1200-04-01"}}));
  std::string json = azgaar_json(true);
  json.insert(json.find(R"("distanceScale")"), fmt::format(R"("options":{{"year":{}}},)", year));
  const ImportedMap map = imported({{"map.json", json}});
  CHECK(iso_date(map.world.date()) == start);
  CHECK(map.world.army({"bowmen"}).arrived == map.world.date());
  CHECK((noted(map, ImportNote::Sort::guessed).find("1 April 1200") != std::string::npos) == start.starts_with("1200"));
}

TEST_CASE("Azgaar's cells are named by its spreadsheets, whose columns are found by their headings") {
  const ImportedMap map = imported(
      {{"a.csv",
        "Id,Burg,Province,State,Culture,Population,Longitude,Latitude,Capital,Port\n"
        "1,Quay,Dunes,Sandia,Folk,200,1.5,0.5,capital,port\n2,Eyrie, Upper,Peaks,Montia,Folk,90,3.5,0.5,,\n"},
       {"b.csv", "Id,Province,Form,State,Color\n1,Dunes,County,Sandia,#aabbcc\n2,Peaks,County,Montia,#ccbbaa\n"},
       {"c.csv", "Id,State,Color,Burgs\n2,Montia,#ffa262,1\n1,Sandia,#66c2a5,1\n"},
       {"d.csv", "Id,State,Infantry,Fleet,Total,War Alert\n2,Montia,120,7,820,1\n"},
       azgaar_cells(GENERATE(true, false))});
  CHECK(mapped(map.world.sides, &Side::name) == Names{"Sandia", "Montia"});
  CHECK(neighbours(map.world, "dunes") == Names{"peaks"});
  CHECK(region(map.world, "dunes").port);
  CHECK(region(map.world, "peaks").city == "Eyrie");
  CHECK(region(map.world, "peaks").mountains);
  CHECK(map.world.army({"army-of-montia"}).figures() == 120);
  CHECK_THAT(noted(map, ImportNote::Sort::guessed), Contains("feet, with an exponent of 1.8"));
  CHECK_THAT(noted(map, ImportNote::Sort::repaired), Contains("line 3"));
}

TEST_CASE("Azgaar's regiments are read with or without icons, blanks and commas") {
  const auto [header, start] =
      GENERATE(table<std::string, std::string>({{"State,Id,Icon,Name", "State 1,0,⚔️,Guards"},
                                                {"State,Id,Icon,Name", "State 1,0,data:image/png;base64,AAAA,Guards"},
                                                {"State,Id,Name", "State 1,0,Guards"},
                                                {"State,Id,Name", "State 1,0,Guards, 2"}}));
  const std::string csv =
      header + ",Infantry,Archers,Cavalry,Fleet,X,Y,Latitude,Longitude,Base X,Base Y,Base Latitude,Base Longitude\n" +
      start + ",120,,30,,640,310,0.5,3.5,60,20,0.5,1.5\n";
  const World world = imported({{"r.csv", csv}, azgaar_cells()}).world;
  const Army& army = world.armies.begin()->second;
  CHECK(army.name == start.substr(start.find("Guards")));
  CHECK(mapped(army.units, &Unit::figures) == std::vector{120, 30});
  CHECK(world.map->region(army.region).mountains);
}

TEST_CASE("Azgaar's regiments are read after a spreadsheet has saved them, unless a count could be either of two") {
  const auto saved = [](const std::string& men) {
    return imported(
        {{"r.csv", "My armies\n\nState;Id;Name;Infantry;Latitude;Longitude\nSTATE 1;0;Guards;" + men + ";0,5;3,5\n"},
         azgaar_cells()});
  };
  CHECK(saved("120").world.army({"guards"}).units.at(0).figures == 120);
  CHECK_THROWS_WITH(saved("1.200"), Contains("r.csv line 4") && Contains("ambiguous"));
}

TEST_CASE("Azgaar's other spreadsheets are skipped, and listed") {
  const std::string csv =
      GENERATE("Id,Name,Color,Cells,Expansionism,Type,Namesbase\n1,Luari,#dababf,300,1.2,Generic,French\n",
               "Id,Type,Icon,Name,Note,X,Y,Latitude,Longitude\n0,volcanoes,x,Etna,Hot,1,2,3,4\n",
               "Id,Color,Description,Type,Cells\n0,red,Plague,Disease,3\n", ",Sandia,Montia\nSandia,x,Ally\n",
               "Id,Name,X,Y\n1,Fair,2,3\n");
  CHECK_THAT(noted(imported({{"other.csv", csv}, azgaar_cells()}), ImportNote::Sort::skipped), Contains("other.csv"));
}

TEST_CASE(
    "a regiment that was dragged is where it was dropped, and alliances, wars and markers are listed as skipped") {
  std::string json = azgaar_json(true);
  const auto add = [&](const std::string& before, const std::string& text) { json.insert(json.find(before), text); };
  add(R"("name":"1st Foot")", R"("x":141,"y":20,)");
  add(R"("name":"Sandia")", R"("diplomacy":["x","x","Ally","Enemy"],)");
  add(R"({"i":2,"name":"Montia")", R"({"i":3,"name":"Fenland"},)");
  add(R"("rivers")", R"("markers":[{"i":0},{"i":1}],)");
  const ImportedMap map = imported({{"full.json", json}});
  CHECK(map.world.army({"1st-foot"}).region.text == "peaks");
  CHECK_THAT(noted(map, ImportNote::Sort::skipped),
             Contains("Sandia with Montia") && Contains("Sandia against Fenland") && Contains("markers (2)"));
}

TEST_CASE("regions are named by their features' ids, or by whatever tells them apart") {
  const auto [first, second] =
      GENERATE(table<std::string, std::string>({{R"("id":"Kordofan","properties":null)", R"("id":"Sennar")"},
                                                {R"("id":"Kordofan")", R"("properties":{"name":"Sennar"})"},
                                                {R"("id":1,"properties":{"name":"Sudan","mudiria":"Kordofan"})",
                                                 R"("id":2,"properties":{"name":"Sudan","mudiria":"Sennar"})"}}));
  const auto land = [](const std::string& members, double west) {
    return fmt::format(R"({{{},"geometry":{{"type":"Polygon","coordinates":[{}]}}}})", members,
                       ring(west, 0, west + 1, 1));
  };
  CHECK(neighbours(imported({layer({land(first, 0), land(second, 1)})}).world, "kordofan") == Names{"sennar"});
}

TEST_CASE("every point of a MultiPoint counts, and so does the fort of a lesser place") {
  const World world =
      imported({layer({square("A", 0, 0), square("B", 1, 0),
                       feature(named("Town", R"("population":900)"), "Point", "[1.2,0.2]"),
                       feature(named("Forts", R"("fort":true)"), "MultiPoint", "[[0.5,0.5],[1.5,0.5]]")})})
          .world;
  CHECK((region(world, "a").fort && region(world, "b").fort && region(world, "b").city == "Town"));
}

TEST_CASE("on a map of the whole world, regions meet across 180 degrees and the march is the short way round") {
  Names features;
  for (int west = -180; west < 180; west += 60)
    features.push_back(
        feature(named(fmt::format("At {}", west + 180)), "Polygon", "[" + ring(west, -5, west + 60, 5) + "]"));
  const World world = imported({layer(features)}).world;
  CHECK(neighbours(world, "at-0") == Names{"at-300", "at-60"});
  for (const Border& border : world.map->survey().borders) CHECK(border.length == Approx(60 * 111.2));
}

TEST_CASE("a map reads the same with a mark or in UTF-16") {
  const SourceFile plain = three_in_a_row();
  std::string wide = "\xFF\xFE";
  for (const char letter : plain.bytes) wide += {letter, '\0'};
  CHECK(imported({{plain.name, wide}}).world == imported({plain}).world);
  CHECK(imported({{plain.name, "\xEF\xBB\xBF" + plain.bytes}}).world == imported({plain}).world);
}

TEST_CASE("a file that is not a map, is cut short or has a broken feature is refused by name and place") {
  const std::string whole = three_in_a_row().bytes;
  const auto [bytes, message] = GENERATE_COPY(table<std::string, std::string>(
      {{"", "is empty"},
       {whole.substr(0, whole.size() - 20), "cut short at line 3"},
       {"{\n\"type\": oops}", "line 2, column 9"},
       {R"({"type":"Point","coordinates":[1e999,0]})", "line 1, column 32"},
       {std::string(200'000, '['), "nested"},
       {R"({"hello":1})", "not a map"},
       {R"({"type":"Topology"})", "TopoJSON"},
       {R"({"type":"FeatureCollection"})", "features"},
       {"<kml/>", "XML"},
       {"\x89PNG\r\n", "picture"},
       {"Dear Sir", "not a map"},
       {"1.97.05|File can be loaded in azgaar.github.io/Fantasy-Map-Generator|2024-4-20\n", "Export, JSON, full"},
       {azgaar_json(false), "no cell shapes"},
       {R"({"info":{},"pack":{"cells":[{"i":0,"v":[7]}]}})", "cell 0"},
       {layer({feature("", "Point", "[1,1]")}).bytes, "no regions"},
       {layer({feature("", "Polygon", "[[[0,0],[1,1]]]")}).bytes, "no regions"},
       {layer({square("A", 0, 0), feature(named("B"), "Polygon", R"([[[0,0],[1,"x"],[1,1]]])")}).bytes,
        "feature 2 (B)"},
       {layer({feature("", "Polygon", "[1,2]")}).bytes, "feature 1"},
       {layer({feature("", "Blob", "[]")}).bytes, "feature 1"}}));
  CHECK_THROWS_WITH(imported({{"given.dat", bytes}}), Contains("given.dat") && Contains(message));
}

}  // namespace vedette::test::importing_maps
