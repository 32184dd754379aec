#include <catch2/catch.hpp>

#include "base/pictures/image.hpp"
#include "tests/support/pictures.hpp"

namespace vedette::test {

TEST_CASE("a phone's photograph is the picture, whatever follows its end") {
  const std::string video =
      GENERATE(std::string("ftypmp42\xff\xda and no end"), std::string("\xff\xd9\xff\xda"), red_jpeg().substr(0, 200));
  CHECK(Image(red_jpeg() + video, "a.jpg").width() == 4);
  CHECK((picture_alone(red_jpeg() + video) == red_jpeg()));
}

TEST_CASE("a photograph that is cut short is refused, even if its thumbnail is whole") {
  const std::string thumbnail("\xff\xe1\x00\x06\xff\xda\xff\xd9", 8);
  const std::string jpeg = red_jpeg().insert(2, thumbnail);
  CHECK(Image(jpeg, "a.jpg").width() == 4);
  for (const std::size_t length : {std::size_t{60}, jpeg.size() - 2})
    CHECK_THROWS_WITH(Image(jpeg.substr(0, length), "a.jpg"), Catch::Contains("cut short"));
  CHECK_THROWS_WITH(Image("....ftypheic....", "a.heic"), Catch::Contains("share it as a JPEG"));
}

}  // namespace vedette::test
