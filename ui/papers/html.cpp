#include "ui/papers/html.hpp"

#include <deque>
#include <future>

#include "base/pictures/image.hpp"
#include "base/text/yaml_scalars.hpp"
#include "ui/draw/output.hpp"
#include "ui/papers/templates.hpp"

namespace vedette {
namespace {

constexpr double web_picture_width = 1600;  // pixels: enough to read when a phone zooms in

Json block_values(const Prose& prose) { return {{"prose", {{"text", prose.text}}}}; }

Json block_values(const Section& section) {
  if (section.lines.empty()) return Json::object();
  const auto line = [](const Line& each) {
    return Json{{"labelled", !each.label.empty()}, {"label", each.label}, {"text", each.text}, {"note", each.note}};
  };
  return {{"section",
           {{"named", !section.title.empty()}, {"name", section.title}, {"lines", mapped(section.lines, line)}}}};
}

Json block_values(const Listing& listing) {
  if (listing.rows.empty())
    return listing.when_empty.empty() ? Json::object()
                                      : block_values(Section{listing.title, {{.text = listing.when_empty}}});
  Json columns = Json::array();
  for (std::size_t i = 0; i < listing.columns.size(); ++i)
    columns.push_back({{"text", listing.columns[i]}, {"number", listing.is_of_numbers(i)}});
  Json rows = Json::array();
  for (const Listing::Row& row : listing.rows) {
    Json cells = columns;
    for (std::size_t i = 0; i < cells.size(); ++i) cells[i]["text"] = i < row.cells.size() ? row.cells[i].text : "";
    rows.push_back({{"cells", cells}});
  }
  return {
      {"listing", {{"named", !listing.title.empty()}, {"name", listing.title}, {"columns", columns}, {"rows", rows}}}};
}

// In base 64. It is packed on another thread, while the next is drawn.
std::future<std::string> jpeg_of(const Picture& picture) {
  if (picture.jpeg) return std::async(std::launch::deferred, [&] { return to_base64(*picture.jpeg); });
  Pixels pixels(picture.size, web_picture_width / std::max(picture.size.x, picture.size.y));
  pixels.draw([&](Canvas& canvas) {
    canvas.fill(Box{{}, picture.size}.grown(1), palette::paper);
    picture.draw(canvas);
  });
  // Handed over, so that the pixels are freed when they are packed.
  const auto pack = [](Pixels&& given) {
    const Pixels own = std::move(given);
    return to_base64(as_jpeg(own.rgb(), own.width()));
  };
  return std::async(std::launch::async, pack, std::move(pixels));
}

}  // namespace

Json page_values(const Document& document) {
  Json chapters = Json::array();
  std::deque<std::future<std::string>> jpegs;
  for (const Block& block : document.blocks) {
    if (const auto* picture = std::get_if<Picture>(&block)) jpegs.push_back(jpeg_of(*picture));
  }
  const auto values = [&]<class Sort>(const Sort& block) {
    if constexpr (std::is_same_v<Sort, Chapter>) {
      chapters.push_back({{"name", block.title},
                          {"anchor", fmt::format("part-{}", chapters.size() + 1)},
                          {"lesser", block.is_lesser}});
      return Json{{"chapter", chapters.back()}};
    } else if constexpr (std::is_same_v<Sort, Picture>) {
      const std::string jpeg = jpegs.front().get();
      jpegs.pop_front();
      return Json{{"picture", {{"jpeg", jpeg}, {"caption", block.caption}}}};
    } else {
      return block_values(block);
    }
  };
  const Json blocks = mapped(document.blocks, [&](const Block& block) { return std::visit(values, block); });
  return {{"title", document.heading.title},
          {"subtitle", document.heading.subtitle},
          {"chapters", chapters},
          {"blocks", blocks}};
}

std::string as_html(const Document& document) { return filled_template("document.html", page_values(document)); }

}  // namespace vedette
