// Finding room for labels and counters, so that none covers another.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "ui/draw/canvas.hpp"

namespace vedette {

// First come, first served. Labels are drawn together at the end, over everything else.
class Lettering {
 public:
  Lettering(Canvas& canvas, const Box& frame, Colour halo) : canvas_(canvas), frame_(frame), halo_(halo) {}

  struct Label {
    std::string text;
    Font font;
    Point centre;
    double angle = 0;
    std::vector<Box> room;
  };

  bool is_free(const Box& box) const;
  void reserve(const Box& box);
  // What is placed from now on keeps off this line where it can.
  void shun(const Points& line, int weight = 1);
  // The free place nearest `wanted` for a box of this size, within `reach`. It is reserved.
  std::optional<Box> room_near(Point wanted, Point size, double reach);

  // Each says whether there was room.
  bool write_at(const std::string& text, const Font& font, Point centre, double angle = 0);
  bool write_beside(const std::string& text, const Font& font, const Box& thing);
  bool write_along(const std::string& text, const Font& font, const Points& line, double offset);

  // For trying something, and giving its room back.
  struct Mark {
    std::size_t boxes;
    std::size_t labels;
  };
  Mark mark() const { return {taken_.size(), labels_.size()}; }
  void go_back_to(Mark mark);

  const std::vector<Label>& labels() const { return labels_; }
  void draw() const;

 private:
  static constexpr double cell = 3;

  bool add(Label label, Point size);
  int band_at(Point at) const;
  int columns() const { return static_cast<int>(frame_.width() / cell) + 1; }
  std::size_t cell_at(Point at) const;
  int lines_under(const Box& box) const;

  Canvas& canvas_;
  Box frame_;
  Colour halo_;
  std::vector<Box> taken_;
  std::array<std::vector<Box>, 48> bands_;  // the same boxes, in each strip across the frame that they touch
  std::vector<std::uint8_t> lines_;         // the weight of what is shunned in each cell, row by row
  std::vector<Label> labels_;
};

inline Box box_round(Point centre, Point size) { return {centre - size * 0.5, centre + size * 0.5}; }

}  // namespace vedette
