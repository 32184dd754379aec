// Small picture files, for tests of scanned maps.
#pragma once

#include "base/pictures/image.hpp"
#include "base/text/yaml_scalars.hpp"

namespace vedette::test {

// Each is four pixels wide and two high, and all red.
inline std::string red_png() {
  return from_base64(
      "iVBORw0KGgoAAAANSUhEUgAAAAQAAAACAQMAAABFZu8gAAAAA1BMVEX/AAAZ4gk3AAAADElEQVQI12NgYGAAAAAEAAEnNCcKAAAA"
      "AElFTkSuQmCC");
}
inline std::string red_jpeg() {
  return from_base64(
      "/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAMCAgICAgMCAgIDAwMDBAYEBAQEBAgGBgUGCQgKCgkICQkKDA8MCgsOCwkJDRENDg8Q"
      "EBEQCgwSExIQEw8QEBD/2wBDAQMDAwQDBAgEBAgQCwkLEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQ"
      "EBAQEBAQEBD/wAARCAACAAQDAREAAhEBAxEB/8QAFAABAAAAAAAAAAAAAAAAAAAACP/EABQQAQAAAAAAAAAAAAAAAAAAAAD/xAAV"
      "AQEBAAAAAAAAAAAAAAAAAAAHCf/EABQRAQAAAAAAAAAAAAAAAAAAAAD/2gAMAwEAAhEDEQA/ADoDFU3/2Q==");
}

// As a phone that is held upright saves it: on its side, with a note of that and of where it was taken.
inline std::string phone_jpeg(int width, int height, std::uint32_t rgb) {
  const std::string exif(
      "\xff\xe1\x00\x2c"
      "Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0"
      "GPS 51N 1W",
      46);
  return as_jpeg(std::vector<std::uint32_t>(static_cast<std::size_t>(width) * height, rgb), width).insert(2, exif);
}

}  // namespace vedette::test
