// A paper of several pages, apart from whether it is set as PDF or as HTML.
#pragma once

#include <variant>

#include "ui/draw/canvas.hpp"
#include "ui/reports/listing.hpp"
#include "ui/reports/report.hpp"

namespace vedette {

struct Chapter {
  std::string title;
  bool on_a_new_page = false;
  bool is_lesser = false;  // it is a part of the last that was not
};

struct Prose {
  std::string text;
};

// It is drawn within `size` from the origin, and then scaled to suit the page.
struct Picture {
  Point size;
  std::function<void(Canvas&)> draw;
  std::string caption;
  std::shared_ptr<const std::string> jpeg;  // if it is a photograph, which a web page takes as it is
};

// A section with no lines is left out, and a listing with no rows gives its `when_empty`.
using Block = std::variant<Chapter, Prose, Section, Listing, Picture>;

struct Document {
  Heading heading;
  std::vector<Block> blocks;

  void add(Block block) { blocks.push_back(std::move(block)); }
  void add(const Report& report) { blocks.insert(blocks.end(), report.begin(), report.end()); }
};

}  // namespace vedette
