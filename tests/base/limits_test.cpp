#include "base/text/limits.hpp"

#include <catch2/catch.hpp>

#include "base/dice/dice.hpp"
#include "base/pictures/image.hpp"
#include "base/text/csv.hpp"
#include "base/text/zip.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/repeated.hpp"

namespace vedette::test::base_limits {

using Catch::Contains;
using Catch::StartsWith;

TEST_CASE("a file that is too large is refused by name") {
  const ScratchFolder folder;
  write_file(folder / "vast.yaml", "");
  std::filesystem::resize_file(folder / "vast.yaml", (64 * limits::megabyte) + 1);
  CHECK_THROWS_WITH(read_file(folder / "vast.yaml"), Contains("vast.yaml has more than 64 MB, which is the limit"));
  CHECK_THROWS_WITH(Zip(std::string(33 * limits::megabyte, 'P'), "a.rosz"), Contains("more than 32 MB"));
}

TEST_CASE("YAML that would swell in memory is refused") {
  const auto refuses = [](const std::string& text, const char* limit) {
    CHECK_THROWS_WITH(Yaml::parse(text, "a.yaml"), StartsWith("a.yaml") && Contains(limit));
  };
  refuses("[" + repeated(",", 450'000), "250 MB");
  refuses("%A" + repeated(" a", 10'000), "20,000 bytes in a line");
  refuses("? " + repeated("k", 20'001) + "\n: 1", "20,000 bytes");
  refuses(numbered("k{}: 1\n", 10'001), "10,000 keys");
  refuses("a: &a {" + repeated("k", 1000) + ": 1}\nb: [" + repeated("*a,", 150'000) + "]", "aliases expand");
}

TEST_CASE("only a run of points or a picture may be a long value") {
  const Yaml file = Yaml::parse("name: " + repeated("a", 20'001), "a.yaml");
  CHECK_THROWS_WITH(file["name"].text(), "a.yaml:1: name: more than 20,000 bytes in one value, which is the limit");
  CHECK(file["name"].long_text().size() == 20'001);
}

TEST_CASE("a merge key is one however it is spelt") {
  CHECK(Yaml::parse("<<_: {figures: 2}", "a.yaml")["figures"].text() == "2");
}

TEST_CASE("folding never swells a text") {
  const std::string ligatures = repeated("\uFDFA", 300);
  CHECK(folded(ligatures) == ligatures);
}

TEST_CASE("a spreadsheet is limited in what it holds, and not in its empty cells") {
  CHECK_THROWS_WITH(read_csv("a\n" + repeated("b,", 1001), "a.csv"), StartsWith("a.csv:2: more than 1,000 columns"));
  CHECK_THROWS_WITH(read_csv(repeated(",", 1 << 20), "a.csv"), StartsWith("a.csv:1: more than 1 MB in one row"));
  CHECK_THROWS_WITH(read_csv(repeated(repeated("a\t", 900) + "\n", 3000), "a.csv"), Contains("more than 250 MB"));
  CHECK(read_csv("a,b" + repeated(",", 16'382), "a.csv").at(0).cells.size() == 2);
}

TEST_CASE("a picture is refused by the size that it claims") {
  std::string jpeg = red_jpeg();
  const std::size_t size = jpeg.find("\xff\xc0") + 5;
  CHECK_THROWS_WITH(Image(jpeg.replace(size, 4, "\x40\x01\x40\x01"), "a.jpg"), Contains("220 million pixels"));
  std::string progressive = jpeg;
  progressive.at(size - 4) = '\xc2';
  CHECK_THROWS_WITH(Image(progressive.replace(size, 4, "\x20\x01\x20\x01"), "a.jpg"), Contains("55 million pixels"));
  // A header, with its checksum, for one row of 200,000 pixels.
  const std::string header("\0\x03\x0D\x40\0\0\0\x01\x01\x03\0\0\0\xE8\xA9\xA5\xA3", 17);
  CHECK_THROWS_WITH(Image(red_png().replace(16, 17, header), "a.png"), Contains("100,000 pixels on a side"));
}

TEST_CASE("what a person types is limited too") {
  CHECK_THROWS_WITH(decoded_prose(repeated("a\n", 10'001), "a.txt"), StartsWith("a.txt has more than 10,000 lines"));
  CHECK_THROWS_WITH(parse_faces(repeated("3 ", 501)), Contains("more than 1,000 bytes"));
}

}  // namespace vedette::test::base_limits
