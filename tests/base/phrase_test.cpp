#include "base/text/phrase.hpp"

#include <catch2/catch.hpp>

namespace vedette::test {

TEST_CASE("a length is given its unit when it is shown") {
  const Phrase rule = phrase("within {} of the {} ({} in fog)", Inches{12}, "edge", Inches{6});
  CHECK(rule.text() == "within 12\" of the edge (6\" in fog)");
  CHECK(rule.text(Measure::centimetres) == "within 30 cm of the edge (15 cm in fog)");
}

TEST_CASE("centimetres are whole, or halves if they are few") {
  CHECK(Inches{1}.text(Measure::centimetres) == "2.5 cm");
  CHECK(Inches{1.5}.text(Measure::centimetres) == "4 cm");
  CHECK(Inches{3}.text(Measure::centimetres) == "8 cm");
}

TEST_CASE("inches show the decimals that they have, or as many as are asked for") {
  CHECK(Inches{1.25}.text() == "1.25\"");
  CHECK(Inches{2, 1}.text() == "2.0\"");
  CHECK(Inches{35.52, 0}.text() == "36\"");
}

TEST_CASE("a phrase keeps its lengths inside another") {
  const Phrase cited = phrase("{}: {}, not {}", "MWAN", phrase("{} across", Inches{4}), 5);
  CHECK(cited.text(Measure::centimetres) == "MWAN: 10 cm across, not 5");
}

TEST_CASE("a name that looks like a length or a gap is left alone") {
  CHECK(phrase("{} holds {}", "The 12\" Battery {}", 3).text(Measure::centimetres) == "The 12\" Battery {} holds 3");
}

}  // namespace vedette::test
