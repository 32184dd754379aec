// What people save and type: encodings, numbers, names and files.
#include <catch2/catch.hpp>

#include "base/system/file_names.hpp"
#include "base/system/files.hpp"
#include "base/text/decode.hpp"
#include "base/text/direction.hpp"
#include "base/text/names.hpp"
#include "base/text/pattern.hpp"
#include "base/text/prose.hpp"
#include "tests/support/fixtures.hpp"

namespace vedette::test {

using Catch::Contains;
using namespace std::string_literals;

TEST_CASE("a file reads the same in UTF-8, UTF-16 and Windows-1252") {
  const std::string bytes =
      GENERATE("\xC3\xA9\xE2\x82\xAC\n"s, "\xEF\xBB\xBF\xC3\xA9\xE2\x82\xAC\n"s, "\xFF\xFE\xE9\x00\xAC\x20\n\x00"s,
               "\xFE\xFF\x00\xE9\x20\xAC\x00\n"s, "\xE9\x80\n"s);
  CHECK(decoded(bytes, "notes.txt") == "é€\n");
}

TEST_CASE("a file with nothing in it, or only a mark, is empty") {
  CHECK(decoded(GENERATE(""s, "\xEF\xBB\xBF"s, "\xFF\xFE"s), "notes.txt").empty());
}

TEST_CASE("text in an encoding that cannot be told is refused with the remedy") {
  const std::string bytes = GENERATE("a\0b\0"s, "Chl\x8D\x81 in Mac Roman"s);
  CHECK_THROWS_WITH(decoded(bytes, "notes.txt"), Contains("notes.txt") && Contains("save it as UTF-8"));
}

TEST_CASE("a character outside the basic plane survives UTF-16") {
  CHECK(decoded("\xFF\xFE\x3C\xD8\xB2\xDF"s, "notes.txt") == "🎲");
}

TEST_CASE("every system's line endings and non-breaking spaces become plain ones") {
  CHECK(decoded("a\r\nb\rc\nd\u00a0e", "notes.txt") == "a\nb\nc\nd e");
}

TEST_CASE("what is not text is refused by its file's name") {
  CHECK_THROWS_WITH(decoded("\x89PNG\r\n\x1A\n\x00\x00"s, "map.png"),
                    "map.png is not a text file; if it should be, save it as UTF-8");
  CHECK_THROWS_WITH(decoded("\xFF\xFEx\x00y"s, "cut.txt"), Contains("cut.txt is cut short"));
}

TEST_CASE("numbers are decimal, with a point or a comma") {
  CHECK(parse_number("010") == 10);
  CHECK(parse_number(" +2,5 ") == 2.5);
  CHECK(parse_number("\u22123") == -3);
  CHECK(parse_whole("12.0") == 12);
}

TEST_CASE("a number with two readings, or none, is not taken") {
  const char* const text = GENERATE("1,000", "0x10", "12 men", "nan", "inf", "1e999", "");
  CHECK_FALSE(parse_number(text));
}

TEST_CASE("a whole number has no fraction and fits an int") {
  const char* const text = GENERATE("2.5", "1.000", "99999999999");
  CHECK_FALSE(parse_whole(text));
}

TEST_CASE("case, spaces, hyphens and underscores never tell two names apart") {
  CHECK(folded(" Light  Cavalry ") == "light-cavalry");
  CHECK(folded("light_cavalry") == "light-cavalry");
  CHECK(folded("ÉLITE") == folded("e\u0301lite"));
  CHECK(slug("Côte d'Azur (east)") == "cote-dazur-east");
}

TEST_CASE("a thing is found by its id, or by a name that only it has") {
  const std::vector<Named> known{{"vale", "Long Vale"}, {"ford-1", "The Ford"}, {"ford-2", "The Ford"}};
  CHECK(match_name("VALE", known, "region") == "vale");
  CHECK(match_name("long vale", known, "region") == "vale");
  CHECK_THROWS_WITH(match_name("the ford", known, "region"), Contains("give its id: ford-1 or ford-2"));
  CHECK_THROWS_WITH(match_name("Lnog Vale", known, "region"),
                    R"(there is no region "Lnog Vale"; did you mean "Long Vale"?)");
}

TEST_CASE("a name like none of the few that are known gets them all listed") {
  CHECK(suggestion("zzz", {"flat", "low", "high"}) == "; expected flat, low or high");
}

TEST_CASE("lists, counts and figures read as English") {
  CHECK(listed({"a"}) == "a");
  CHECK(listed({"a", "b", "c"}) == "a, b and c");
  CHECK(counted(1, "ford") == "1 ford");
  CHECK(counted(0, "army", "armies") == "0 armies");
  CHECK(figure(2.0 / 3) == "0.67");
  CHECK(figure(-0.001) == "0");
  CHECK(sentence(spaced("light-cavalry")) == "Light cavalry.");
}

TEST_CASE("a written file replaces the old one and leaves nothing beside it") {
  const ScratchFolder folder;
  write_file(folder / "état.txt", "old");
  write_file(folder / "état.txt", "new");
  CHECK(read_file(folder / "état.txt") == "new");
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("creating a file never overwrites one, and a failure leaves none") {
  const ScratchFolder folder;
  CHECK_THROWS_WITH(create_file(folder / "a", [](const Path&) { refuse("out of ink"); }), "out of ink");
  CHECK(std::filesystem::is_empty(folder.path()));
  write_file(folder / "a", "mine");
  CHECK_THROWS_WITH(create_file(folder / "a", [](const Path&) {}), Contains("already exists"));
  CHECK(read_file(folder / "a") == "mine");
}

TEST_CASE("a file that cannot be read or written is refused with the cause") {
  const ScratchFolder folder;
  CHECK_THROWS_WITH(read_file(folder / "absent.yaml"), Contains("cannot read") && Contains("absent.yaml"));
  CHECK_THROWS_WITH(read_file(folder.path()), Contains("is a folder"));
  CHECK_THROWS_WITH(write_file(folder / "absent" / "a.png", ""), Contains("there is no folder"));
}

TEST_CASE("any text makes one harmless part of a path") {
  CHECK(file_name_from("../Sudan: 1884/85") == "Sudan  1884 85");
  CHECK(file_name_from("..") == "Untitled");
}

TEST_CASE("a name that is made for a file is legal on Windows") {
  const std::string name =
      GENERATE("Con", "nul ", "AUX.", "com1", "LPT²", "Who? <Me>", "a|b*c", "a\\b", "\"Ours\"", "St.");
  CHECK_FALSE(windows_objection_to(name).empty());
  for (const char* extension : {"", ".vedette"}) CHECK(windows_objection_to(file_name_from(name) + extension).empty());
  for (const char* legal : {"Congo.pdf", "com10.pdf", "é漢 1.2.pdf"}) CHECK(windows_objection_to(legal).empty());
  CHECK_FALSE(windows_objection_to("prn.pdf").empty());
}

TEST_CASE("a pattern gives its groups, and matches any bytes") {
  const Pattern size(R"((\d+)(ft)?x(\d+)(ft)?)");
  CHECK(size.find("a 6x4ft table") == Pattern::Match{"6x4ft", "6", "", "4", "ft"});
  CHECK(size.find("\xFF 6ftx4") == Pattern::Match{"6ftx4", "6", "ft", "4", ""});
  CHECK(size.find("٦x٤").empty());
  CHECK(size.find_all("6x4 or 8x6").size() == 2);
  CHECK(size.replaced("6x4 or 8x6.", [](const Pattern::Match& found) { return found[3]; }) == "4 or 6.");
  CHECK(Pattern("^a$").find("a\n").empty());
}

TEST_CASE("a right-to-left name in an English sentence is set apart, and other text is left as it is") {
  const std::string mark = "\xE2\x80\x8E";
  CHECK(with_names_set_apart("أم درمان 6 points") == mark + "أم\xC2\xA0" + "درمان" + mark + " 6 points");
  for (const std::string text : {"أم درمان", "Абу-Клеа and 柏柏尔", "broken \xD8"})
    CHECK(with_names_set_apart(text) == text);
}

}  // namespace vedette::test
