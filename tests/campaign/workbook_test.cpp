#include "campaign/authoring/import/files/workbook.hpp"

#include <catch2/catch.hpp>

#include "base/text/decode.hpp"
#include "base/text/prose.hpp"
#include "saves/imports.hpp"
#include "saves/library.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/workbooks.hpp"

namespace vedette::test::workbooks {
namespace {

using Catch::Contains;

// From rows parted by "|" and cells by ",".
std::string rows_of(const std::string& table, bool for_excel) {
  std::string xml;
  for (const std::string& row : split(table, "|")) {
    std::string cells;
    for (const std::string& cell : split(row, ",")) {
      if (for_excel) {
        cells += parse_number(cell) ? fmt::format("<c><v>{}</v></c>", cell)
                                    : fmt::format(R"(<c t="inlineStr"><is><t>{}</t></is></c>)", cell);
      } else {
        cells += fmt::format(R"(<table:table-cell office:value="{}"><text:p>{}</text:p></table:table-cell>)",
                             parse_number(cell) ? cell : "", cell);
      }
    }
    xml += fmt::format("<{0}>{1}</{0}>", for_excel ? "row" : "table:table-row", cells);
  }
  return xml;
}

std::string book_of(Parts sheets, bool for_excel) {
  for (auto& [name, table] : sheets) table = rows_of(table, for_excel);
  return for_excel ? xlsx_of(sheets) : ods_of(sheets);
}

std::string listed_in(const std::string& bytes, const std::string& sheet = {}) {
  const auto line = [](const Troops& unit) { return fmt::format("{} {} {}", unit.name, unit.figures, unit.points); };
  return joined(mapped(load_army({"book", bytes}, *rules(), {.sheet = sheet}).units, line), "; ");
}

}  // namespace

TEST_CASE("a workbook's first army list or sheet of regions is read, or the sheet that is asked for") {
  const std::string book = book_of({{"Notes", "Painted in 2024"},
                                    {"Hidden", "Unit,Figures|Old,1"},
                                    {"Map", "Region,Neighbours|Port,Vale|Vale,Port"},
                                    {"Crown", "Unit,Figures,Points each|Rifles,40,1.125,a remark|Total,40"},
                                    {"Clans", "Unit,Figures|Spears,120"}},
                                   GENERATE(true, false));
  CHECK(listed_in(book) == "Rifles 40 1.13");
  CHECK(load_army({"book", book}, *rules()).notes.at(0).text ==
        "The sheet \"Crown\" is read, and not these: Notes, Map and Clans.");
  CHECK(listed_in(book, "clans") == "Spears 120 1");
  CHECK_THROWS_WITH(listed_in(book, "Clams"), Contains("did you mean \"Clans\""));
  CHECK(import_map({{"book", book}}, read_yaml(data_folder() / "imports.yaml"), rules(), 1)
            .world.map->survey()
            .borders.size() == 1);
}

TEST_CASE("a cell that is merged down a column counts for each row that has more in it") {
  const auto row = [](int number, const std::string& name, const std::string& more) {
    return fmt::format(R"(<row r="{}"><c t="str"><v>{}</v></c><c><v>8</v></c>{}</row>)", number, name, more);
  };
  const std::string excel =
      xlsx_of({{"A", rows_of("Unit,Figures,Points each", true) + row(2, "Greys", R"(<c r="C2"><v>5</v></c>)") +
                         row(3, "Blues", "") + row(5, "Foot", "")}},
              "", R"(<mergeCells><mergeCell ref="C2:C4"/></mergeCells>)");
  std::string rows = rows_of("Unit,Figures,Points each|Greys,8,5|Blues,8| |Foot,8", false);
  rows.insert(rows.find(R"(office:value="5")"), R"(table:number-rows-spanned="3" )");
  for (const std::string& book : {excel, ods_of({{"A", rows}})}) {
    CHECK(listed_in(book) == "Greys 8 5; Blues 8 5; Foot 8 1");
    CHECK(load_army({"book", book}, *rules()).notes.at(0).text.ends_with("for each row: row 3."));
  }
}

TEST_CASE("what Excel has turned into a date is not taken for a count") {
  const std::string rows =
      rows_of("Unit,Figures", true) + R"(<row><c t="str"><v>Lancers</v></c><c s="1"><v>45355</v></c></row>)";
  CHECK_THROWS_WITH(listed_in(xlsx_of({{"A", rows}})), Contains("A:2: Figures") && Contains("4 March 2024"));
}

TEST_CASE("two lists side by side are refused, and not read by half") {
  CHECK_THROWS_WITH(listed_in("Unit,Figures,,Unit,Figures\nRifles,20,,Spears,60\n"), Contains("side by side"));
}

TEST_CASE("Excel's shared texts, gaps and formulas are read as they are shown") {
  const std::string texts = R"(<si><t>Unit</t></si><si><t>Figures</t></si>
      <si><r><t xml:space="preserve">Légion </t></r><r><t>"A", 1re</t></r><rPh><t>x</t></rPh></si>)";
  const std::string header = R"(<row r="3"><c r="B3" t="s"><v>0</v></c><c r="D3" t="s"><v>1</v></c></row>)";
  const auto with = [&](const std::string& count) {
    return xlsx_of({{"A", header + R"(<row r="7"><c r="B7" t="s"><v>2</v></c><c r="D7">)" + count + "</c></row>"}},
                   texts);
  };
  CHECK(listed_in(with("<f>4*6</f><v>24.000000000000004</v>")) == "Légion \"A\", 1re 24 1");
  CHECK_THROWS_WITH(listed_in(with("<f>4*6</f>")), Contains("book, sheet A:7: Figures") && Contains("=4*6"));
  CHECK_THROWS_WITH(listed_in(with("<v>24</v>").substr(0, 400)), Contains("cut short"));
}

TEST_CASE("LibreOffice's repeated cells and rows are read, and its comments and endless empty rows are not") {
  const std::string rows = rows_of("Unit,Figures,Points each", false) + R"(<table:table-row-group>
      <table:table-row table:number-rows-repeated="2"><table:table-cell><office:annotation><text:p>new</text:p></office:annotation>
      <text:p>Old<text:s/><text:span>Guard</text:span></text:p></table:table-cell>
      <table:table-cell table:number-columns-repeated="2" office:value="6"><text:p>6,00</text:p></table:table-cell>
      <table:table-cell table:number-columns-repeated="16381"/></table:table-row></table:table-row-group>
      <table:table-row table:number-rows-repeated="1048570"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>)";
  CHECK(listed_in(ods_of({{"A", rows}})) == "Old Guard 6 6; Old Guard 6 6");
}

TEST_CASE("a workbook has the limits of a zip and of a CSV") {
  const auto repeated = [](int rows, int columns, std::size_t bytes) {
    return ods_of(
        {{"A",
          fmt::format(
              R"(<table:table-row table:number-rows-repeated="{}"><table:table-cell table:number-columns-repeated="{}">
        <text:p>{}</text:p></table:table-cell></table:table-row>)",
              rows, columns, std::string(bytes, 'x'))}});
  };
  CHECK_THROWS_WITH(listed_in(repeated(2'000'000'000, 1, 1)), Contains("book, sheet A") && Contains("1,000,000 rows"));
  CHECK_THROWS_WITH(listed_in(repeated(1, 2'000'000'000, 1)), Contains("1,000 columns"));
  CHECK_THROWS_WITH(listed_in(repeated(100'000, 900, 1)), Contains("32 MB"));
  CHECK_THROWS_WITH(listed_in(repeated(100'000, 1, 1000)), Contains("32 MB"));
  CHECK_THROWS_WITH(listed_in(repeated(1, 1, 33 * limits::megabyte)), Contains("32 MB"));
  CHECK_THROWS_WITH(listed_in("\xD0\xCF\x11\xE0 and so on"), Contains("save it as .xlsx"));
}

}  // namespace vedette::test::workbooks
