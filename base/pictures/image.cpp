#include "base/pictures/image.hpp"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include <algorithm>
#include <memory>

#include "base/refusal.hpp"
#include "base/text/limits.hpp"

namespace vedette {
namespace {

constexpr Limit picture_area{55, "million pixels", 1'000'000};
// A phone's largest. A JPEG is reduced as it is read, unless it is progressive.
constexpr Limit photograph_area{4 * picture_area.most, picture_area.of, picture_area.unit};
constexpr Limit picture_side = limits::vast_list.counting("pixels on a side");

template <class Object>
using Held = std::unique_ptr<Object, decltype(&g_object_unref)>;

struct SizeCheck {
  const Limit* area;
  int longest_side;
  const Limit* passed = nullptr;
};

// A size of nothing makes the loader stop before it has taken any memory.
void agree_size(GdkPixbufLoader* loader, int width, int height, void* check) {
  auto& [area, longest_side, limit] = *static_cast<SizeCheck*>(check);
  const double share = std::min(1.0, static_cast<double>(longest_side) / std::max(width, height));
  if (!picture_side.allows(static_cast<std::size_t>(std::max(width, height)))) limit = &picture_side;
  if (!area->allows(static_cast<std::size_t>(width) * height)) limit = area;
  const bool refused = limit != nullptr;
  const auto side = [&](int pixels) { return refused ? 0 : std::max(1, static_cast<int>(pixels * share)); };
  gdk_pixbuf_loader_set_size(loader, side(width), side(height));
}

struct JpegOutline {
  std::size_t length = 0;  // 0 if it is cut short
  bool is_sequential = false;
};

// From marker to marker, as a thumbnail inside it and a video after it may each hold what looks like its end.
JpegOutline outline_of_jpeg(std::string_view bytes) {
  const auto byte = [&](std::size_t at) { return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0U; };
  JpegOutline outline;
  int scans = 0;
  for (std::size_t at = bytes.find('\xff', 2); at != std::string_view::npos; at = bytes.find('\xff', at)) {
    const unsigned marker = byte(++at);
    if (marker == 0xD9) return {at + 1, outline.is_sequential && scans == 1};
    if (marker == 0xC0) outline.is_sequential = true;
    if (marker == 0xDA) ++scans;
    const bool has_a_length = marker >= 0xC0 && marker != 0xFF && (marker < 0xD0 || marker > 0xD8);
    if (has_a_length) at += 1 + (byte(at + 1) << 8U) + byte(at + 2);
  }
  return {};
}

bool write_to(GdkPixbufLoader* loader, std::string_view bytes) {
  return gdk_pixbuf_loader_write(loader, reinterpret_cast<const guchar*>(bytes.data()), bytes.size(), nullptr) != 0;
}

// Only the chunks that hold the picture. The loader would unpack and keep every remark, however large.
bool write_png_to(GdkPixbufLoader* loader, std::string_view bytes) {
  constexpr std::size_t signature = 8;
  constexpr std::size_t frame = 12;  // a chunk's length, its type and its checksum
  std::string wanted(bytes.substr(0, signature));
  for (bytes.remove_prefix(wanted.size()); bytes.size() >= frame;) {
    std::size_t length = 0;
    for (const char byte : bytes.substr(0, 4)) length = (length << 8U) | static_cast<unsigned char>(byte);
    const std::string_view chunk = bytes.substr(0, frame + length);
    const std::string_view type = chunk.substr(4, 4);
    bytes.remove_prefix(chunk.size());
    if (type == "IHDR" || type == "PLTE" || type == "tRNS" || type == "IDAT" || type == "IEND") wanted += chunk;
    if (type == "IEND") return write_to(loader, wanted);
  }
  return false;
}

Held<GdkPixbuf> load_pixels(std::string_view bytes, std::string_view file, int longest_side) {
  const bool png = bytes.starts_with("\x89PNG");
  if (bytes.size() > 12 && (bytes.substr(4, 4) == "ftyp" || bytes.substr(8, 4) == "WEBP"))
    refuse("{} is HEIC, AVIF, WebP or a video; have the phone share it as a JPEG", file);
  if (!png && !bytes.starts_with("\xff\xd8\xff")) refuse("{} is not a PNG or a JPEG picture", file);
  // The loaders give as much of a picture as there is, and say nothing of the rest.
  const JpegOutline jpeg = png ? JpegOutline{} : outline_of_jpeg(bytes);
  if (png ? bytes.rfind("IEND") == std::string_view::npos : jpeg.length == 0)
    refuse("{} is cut short; save or copy the picture again", file);
  const Held<GdkPixbufLoader> loader(gdk_pixbuf_loader_new_with_type(png ? "png" : "jpeg", nullptr), &g_object_unref);
  if (!loader) refuse("{} cannot be read, as this system's gdk-pixbuf has no loader for it", file);
  SizeCheck check{jpeg.is_sequential ? &photograph_area : &picture_area, longest_side};
  g_signal_connect(loader.get(), "size-prepared", G_CALLBACK(agree_size), static_cast<void*>(&check));
  const bool written = png ? write_png_to(loader.get(), bytes) : write_to(loader.get(), bytes.substr(0, jpeg.length));
  const bool whole = gdk_pixbuf_loader_close(loader.get(), nullptr) != 0 && written;
  if (check.passed != nullptr) refuse("{} has {}; make it smaller", file, check.passed->passed());
  GdkPixbuf* pixels = gdk_pixbuf_loader_get_pixbuf(loader.get());
  if (!whole || pixels == nullptr) refuse("{} is a damaged picture", file);
  return {gdk_pixbuf_apply_embedded_orientation(pixels), &g_object_unref};
}

}  // namespace

Image::Image(std::string_view bytes, std::string_view file, int longest_side) {
  const auto pixels = load_pixels(bytes, file, longest_side);
  width_ = gdk_pixbuf_get_width(pixels.get());
  height_ = gdk_pixbuf_get_height(pixels.get());
  const int channels = gdk_pixbuf_get_n_channels(pixels.get());
  rgb_.reserve(static_cast<std::size_t>(width_) * height_);
  for (std::int64_t y = 0; y < height_; ++y) {
    const guint8* pixel = gdk_pixbuf_read_pixels(pixels.get()) + (y * gdk_pixbuf_get_rowstride(pixels.get()));
    for (int x = 0; x < width_; ++x, pixel += channels) {
      const unsigned opacity = channels == 4 ? pixel[3] : 255;
      const auto on_white = [&](int channel) { return 255 - ((255U - pixel[channel]) * opacity / 255); };
      rgb_.push_back((on_white(0) << 16U) | (on_white(1) << 8U) | on_white(2));
    }
  }
}

std::string_view picture_alone(std::string_view bytes) {
  return bytes.starts_with("\xff\xd8\xff") ? bytes.substr(0, outline_of_jpeg(bytes).length) : bytes;
}

std::string as_jpeg(std::span<const std::uint32_t> rgb, int width) {
  std::vector<guchar> channels(rgb.size() * 3);
  for (guchar* next = channels.data(); const std::uint32_t pixel : rgb) {
    *next++ = static_cast<guchar>(pixel >> 16U);
    *next++ = static_cast<guchar>(pixel >> 8U);
    *next++ = static_cast<guchar>(pixel);
  }
  const Held<GdkPixbuf> pixels(
      gdk_pixbuf_new_from_data(channels.data(), GDK_COLORSPACE_RGB, FALSE, 8, width,
                               static_cast<int>(std::ssize(rgb) / width), width * 3, nullptr, nullptr),
      &g_object_unref);
  gchar* bytes = nullptr;
  gsize size = 0;
  if (gdk_pixbuf_save_to_buffer(pixels.get(), &bytes, &size, "jpeg", nullptr, "quality", "82", nullptr) == 0)
    refuse("a picture cannot be made, as this system's gdk-pixbuf does not write JPEG");
  const std::unique_ptr<gchar, decltype(&g_free)> owner(bytes, &g_free);
  return {bytes, size};
}

std::string digest_of(std::string_view bytes) {
  const std::unique_ptr<gchar, decltype(&g_free)> digest(
      g_compute_checksum_for_data(G_CHECKSUM_SHA256, reinterpret_cast<const guchar*>(bytes.data()), bytes.size()),
      &g_free);
  return digest.get();
}

}  // namespace vedette
