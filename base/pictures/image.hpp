// Pictures as pixels. The one wrapper round gdk-pixbuf.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace vedette {

class Image {
 public:
  // From a PNG or a JPEG; refuses one that is damaged or too large. It is turned as its camera says, laid on white, and
  // reduced if it has more pixels than a screen or a printer can use. `file` is only for messages.
  Image(std::string_view bytes, std::string_view file, int longest_side = 4000);

  int width() const { return width_; }
  int height() const { return height_; }
  const std::vector<std::uint32_t>& rgb() const { return rgb_; }  // row by row, as 0xrrggbb

 private:
  int width_ = 0;
  int height_ = 0;
  std::vector<std::uint32_t> rgb_;
};

// Of a file that an Image can be made from: less whatever a phone has put after the picture, such as a video.
std::string_view picture_alone(std::string_view bytes);

// `rgb` is as an Image has it.
std::string as_jpeg(std::span<const std::uint32_t> rgb, int width);

// Hexadecimal, and the same only for the same bytes.
std::string digest_of(std::string_view bytes);

}  // namespace vedette
