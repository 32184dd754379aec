// Small files of our own, each with as many of its format's parts as will fit.
#pragma once

namespace vedette::test::samples {

inline constexpr const char* yaml = R"(%YAML 1.2
---
first: &band {figures: 20, points: '1,5', tags: [a, "b\u00e9"]}
second: {<<: [*band], figures: 16}
words: |
  Two
  lines
list:
  - ~
  - ? key
    : !!str value
)";

inline constexpr const char* own_habit = R"(solo:
  own_plans:
    - {id: bait, name: The bait, told: A few were to draw you on., for: [take, destroy, hold, bar, raid, ambush, harass, through, delay],
       suits: bold, prey: weakest, jobs: [lure, lurk, left, right, snipe, reserve]}
  own_habits:
    - id: mine
      name: Wolf riders
      says: They circle.
      pace: 1.5
      charge: 2
      range: 3
      volleys: 2
      favours: [bait]
      knows: [straight-in]
      reactions:
        shot-at: [take-cover, stand, carry-on, carry-on, rush, rush]
        repulsed: [fall-back, fall-back, fall-back, stand, stand, rush]
        charged: [fall-back, stand, stand, stand, stand, stand]
        flanked: [fall-back, fall-back, stand, stand, stand, stand]
        leaderless: [fall-back, take-cover, stand, stand, carry-on, carry-on]
)";

inline constexpr const char* drawn_map = R"(coordinates: km
sides: [{id: red}, Blue]
outline: [[-20, -20], [90, -20], [90, 90], [-20, 90]]
regions:
  - {id: west, shape: [[0, 0], [30, 0], [30, 30], [0, 30]], home: red, port: true, coast: west, fort: true}
  - {id: east, rings: [30 0 60 0 60 30 30 30], owner: blue, provisions: 2, fort: true, coast: bearing 80}
  - {id: north, at: [20, 60], port: true, city: true, stability: 3, landscape: veld, landmarks: [
      {name: Tor, kind: hill, lies: NNE, size: 12, tags: [steep], like: mountain}, {name: Beck, kind: stream, runs: east}]}
  - Moor
seas: [{name: Deep, shape: [[-30, 0], [0, 0], [-9, 30]]}, {shore: 60 0 70 0 70 9}]
labels: [{text: Hills, at: [9, 9], angle: 20}]
borders: [[west, east], {between: [east, north], length: 40, river: Rill}, [moor, north]]
sea_lanes: [[west, north]]
rivers: [{name: Rill, through: [west, east], course: 1 1 50 20, table_width: 2}]
armies:
  - {name: Guard, side: red, region: west, orders: {patrol: [east, west]}, units: [{figures: 9, ranks: {sergeant: 1}}]}
  - {name: Host, side: blue, region: east, arrives: 1890-01-01, units: [{element: blade, elements: 2}]}
)";

inline constexpr const char* theatre_settings = R"(end: 1885-03-01
turn_months: 1
winter: [December, 1]
method: glory
table: 6x4ft
figure_cap: 200
scenery: {pieces: [{kind: hill, size: 10x7in}]}
)";

inline constexpr const char* events = R"(- id: envoy
  when: {date: 1884-03-08}
  side: crown
  if: [{stability: {region: port, at_least: 2}}, {army_is: at-home}]
  text: "{stranger} asks {army} for grain."
  choices:
    - {id: give, text: Give, pick: region, price: 1, effects: [{stability: 2}]}
    - {id: refuse, text: Refuse, chance: 60, helped_by: leadership, effects: [{counter: grudge}], otherwise: {told: No.}}
- {id: feud, when: {counter: grudge}, news: A feud., effects: [{lose: {percent: 5}}, {then: {event: raid, days: 2}}]}
- {id: raid, when: turn, times: 1, unless: {season: winter}, effects: [{raise: {name: Levy, figures: 9}}, {battle: ambush}]}
)";

inline constexpr const char* forces = R"(colonial:
  name: Column
  colour: "#b5352c"
  commander: {name: Hale, leadership: 6}
  leaders: [Finch]
  units: [{id: rifles, type: infantry, figures: 40, points: 2}, {name: Guns, figures: 2}]
native: {home: true, fortifications: 2, units: [{element: blade, elements: 3}, {figures: 20}, {figures: 9}]}
)";

inline constexpr const char* scenery = R"(name: Club
table: 6x4ft
pieces:
  - {kind: hills, size: 30x22cm, count: 3, name: Big, tags: [two-contour]}
  - {kind: river, length: 12in, width: 2in, count: 8}
)";

inline constexpr const char* result = R"(holds_field: crown
losses: {rifles: {killed: 1, wounded: 2, captured: 0}, spears: 45}
features: {1: none}
patrol_completed: false
commanders: {clans: wounded}
named: {Albert Finch: killed}
)";

inline constexpr const char* orders = R"(Vedette orders
Campaign: Two Valleys
Side: The Crown
Turn: 1
> quoted
1. River Column: split off 10 Rifles and Scouts as Vanguard
- Vanguard: patrol Long Vale, Vale Head and The Sands
River Column: march to Vale Head via Long Vale avoiding The Sands
Vanguard: merge with River Column
Battle 1: withdraw
)";

inline constexpr const char* result_message = R"(Side: crown
Result of battle 1
Field: The Crown
Rifles: 1 killed, 2 wounded and 1 captured
Spears: lost 45
Feature 1: none
Patrol: completed
Commander of clans: wounded
)";

inline constexpr const char* mail = R"(From: Bob
Subject: orders

Hi Ann,
Side: crown
Please send the River Column to Vale
Head, via Long Vale. But only if it is safe!
Yours, Major Hale
--
P.S. The River Column and the Host dig in
On 3 March, Ann <a@b>
wrote:
Side: clans
Host -> The Sands
=== Next message
)";
inline constexpr const char* roster_json = R"({"roster":{"costs":[{"name":"pts","value":9}],"forces":[{"selections":[
{"name":"Pikes","type":"unit","number":1,"profiles":[{"name":"Pikes","typeName":"Unit"}],
"selections":[{"name":"5 Models","type":"upgrade","number":2,"costs":[{"name":"pts","value":9}]}]}]}]}})";
inline constexpr const char* excel_rows = R"(<row r="2"><c r="A2" t="s"><v>0</v></c><c t="str"><v>Figures</v></c></row>
<row><c t="inlineStr"><is><r><t>Foot</t></r></is></c><c r="B3"><f>2*6</f><v>12</v></c><c t="b"><v>1</v></c></row>)";
inline constexpr const char* open_rows =
    R"(<table-row><table-cell><p>Unit</p></table-cell><table-cell><p>Figs</p></table-cell></table-row>
<table-row number-rows-repeated="2"><table-cell><p>Old<s/><span>Foot</span></p></table-cell>
<table-cell number-columns-repeated="2" value="6"/></table-row>)";
inline constexpr const char* army_sheet =
    "My list\nUnit;Type;Figures;Points;Element;Elements\n\"Old; Guard\";foot;24;2,5\nLancers;;;;rider;3\nTotal;;27\n";

inline constexpr const char* region_sheet = R"(Name,X,Y,Terrain,Owner,City,Fort,Neighbours
Port,0,0,wooded hills,Red,yes,x,Vale;Head
Vale,40,0,desert,Blue,,,Port,Head
Head,,,mountains,,Keep,,Vale
)";

inline constexpr const char* roster = R"(<?xml version="1.0"?>
<roster><costs><cost name="pts" value="90"/></costs><forces><force><selections>
<selection name="Clanrats" type="unit" number="1"><categories><category name="Cavalry"/></categories><selections>
<selection name="20 Clanrats" type="upgrade" number="2"><costs><cost name="pts" value="80"/></costs></selection>
<selection name="Chief" type="model" number="1"><profiles><profile name="Chief" typeName="Unit"/></profiles></selection>
</selections></selection>
</selections></force></forces></roster>
)";

// Deflated, and holding a note and then a roster.
inline constexpr const char* zip_in_base64 =
    "UEsDBBQAAAAIADl2mV2GphA2BwAAAAUAAAAIAAAAbm90ZS50eHTLSM3JyQcAUEsDBBQAAAAIADl2mV0d42yDbwAAALMAAAAOAAAAT3RoZXIg"
    "TmFtZS5ST1NNjksKwzAMRK9idAHRTclC8TbncB0VCv4EyS7k9nGIWrKaJ2Y0DEnVxuLpXSWymnpSThzbpxa9sSsh8wxLD7IquLZv48p15QSu"
    "9PximWECT3F06iX2srWR/4bUBz+egJ7QQvhvv/Np2BL8LUObegBQSwECFAMUAAAACAA5dpldhqYQNgcAAAAFAAAACAAAAAAAAAAAAAAAgAEA"
    "AAAAbm90ZS50eHRQSwECFAMUAAAACAA5dpldHeNsg28AAACzAAAADgAAAAAAAAAAAAAAgAEtAAAAT3RoZXIgTmFtZS5ST1NQSwUGAAAAAAIA"
    "AgByAAAAyAAAAAAA";

inline constexpr const char* geojson = R"({"type":"FeatureCollection","features":[
{"properties":{"name":"West","owner":"Red"},"geometry":{"type":"Polygon","coordinates":[[[0,0],[1,0],[1,1],[0,1]]]}},
{"properties":{"terrain":"desert"},"geometry":{"type":"MultiPolygon","coordinates":[[[[1,0],[2,0],[2,1],[1,1]]]]}},
{"properties":{"name":"Isle"},"geometry":{"type":"Polygon","coordinates":[[[3,0],[4,0],[4,1]]]}},
{"properties":{"class":"lake"},"geometry":{"type":"Polygon","coordinates":[[[0,1],[1,1],[1,2]]]}},
{"properties":{"class":"river"},"geometry":{"type":"LineString","coordinates":[[0.2,0.5,9],[1.8,0.6,2]]}},
{"properties":{"name":"Quay","population":900},"geometry":{"type":"Point","coordinates":[0.5,0.5]}},
null]})";

inline constexpr const char* azgaar_json = R"({"info":{"mapName":"Strand"},"settings":{"distanceScale":"1"},"pack":{
"cells":[{"i":0,"v":[0,2,3,1],"c":[1],"h":5,"f":1},
{"i":1,"v":[2,4,5,3],"c":[0,2],"h":22,"biome":1,"state":1,"province":1,"p":[60,20],"road":1},
{"i":2,"v":[4,6,7,5],"c":[1],"h":80,"biome":9,"state":2,"province":0,"road":1}],
"vertices":[{"p":[0,0]},{"p":[0,40]},{"p":[40,0]},{"p":[40,40]},{"p":[80,0]},{"p":[80,40]},{"p":[120,0]},{"p":[120,40]}],
"provinces":[0,{"i":1,"name":"Dunes"}],
"burgs":[{},{"i":1,"cell":1,"x":50,"y":20,"name":"Quay","capital":1,"port":1,"population":2}],
"rivers":[{"i":1,"name":"Rill","cells":[2,1,0,-1]}],
"routes":[{"i":0,"group":"roads","points":[[60,10,1],[100,10,2]]},{"i":1,"group":"searoutes","cells":[1,0,2]}],
"states":[{"i":0},{"i":1,"name":"Sandia","color":"#aabbcc","military":[{"cell":1,"n":0,"u":{"infantry":1200}}]},
{"i":2,"name":"Montia"}]},"grid":{"cells":[{"i":[0]}]}})";

inline constexpr const char* azgaar_cells = R"({"type":"FeatureCollection","features":[
{"properties":{"id":0,"height":-492,"biome":0,"type":"ocean","state":0,"province":0,"culture":0,"neighbors":[1]},
"geometry":{"type":"Polygon","coordinates":[[[0,0],[1,0],[1,1],[0,1]]]}},
{"properties":{"id":1,"height":40,"biome":1,"type":"island","state":1,"province":1,"culture":0,"neighbors":[0,2]},
"geometry":{"type":"Polygon","coordinates":[[[1,0],[2,0],[2,1],[1,1]]]}},
{"properties":{"id":2,"height":5524,"biome":9,"type":"island","state":2,"province":2,"culture":0,"neighbors":[1]},
"geometry":{"type":"Polygon","coordinates":[[[2,0],[3,0],[3,1],[2,1]]]}}]})";

inline constexpr const char* azgaar_burgs =
    "Id,Burg,Province,State,Population,Latitude,Longitude,Capital,Port\n"
    "1,Quay,Dunes,Sandia,2000,0.5,1.5,capital,port\n2,Well, Old,Peaks,Montia,900,0.5,2.5,,\n";
inline constexpr const char* azgaar_military =
    "Id,State,Infantry,Cavalry,Total,Population,Rate,War Alert\n1,Sandia,1200,600,1800,9000,1%,1\n";
inline constexpr const char* azgaar_regiments =
    "State,Id,Name,Infantry,Cavalry,Latitude,Longitude\nState 1,0,1st Foot,1200,600,0.5,1.5\n";

}  // namespace vedette::test::samples
