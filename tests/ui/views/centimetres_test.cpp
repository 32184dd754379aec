#include "ui/reports/centimetres.hpp"

#include <catch2/catch.hpp>

namespace vedette::test {

TEST_CASE("inches become whole centimetres, or halves if they are few") {
  CHECK(in_centimetres(std::string("within 12″ of the edge (6\" in fog)")) ==
        "within 30 cm of the edge (15 cm in fog)");
  CHECK(in_centimetres(std::string("1″ wide and 1.5″ deep")) == "2.5 cm wide and 4 cm deep");
}

TEST_CASE("a number that is no length is left alone") {
  const std::string text = "12 figures hold Hill60\" on turn 3";
  CHECK(in_centimetres(text) == text);
}

}  // namespace vedette::test
