// The one wrapper round Cairo and Pango. Text is always drawn as it is, never read as markup.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "ui/draw/lens.hpp"
#include "ui/draw/palette.hpp"

struct _cairo;          // NOLINT(bugprone-reserved-identifier,readability-identifier-naming): Cairo's name
struct _cairo_surface;  // NOLINT(bugprone-reserved-identifier,readability-identifier-naming): Cairo's name
struct _PangoLayout;    // NOLINT(bugprone-reserved-identifier,readability-identifier-naming): Pango's name

namespace vedette {

class Image;

struct Pen {
  Colour colour;
  double width = 1;
  std::vector<double> dashes;
  bool square_ends = false;
};

struct Font {
  double size = 10;
  Colour colour = palette::ink;
  bool bold = false;
  bool italic = false;
  bool sans = false;
  double spacing = 0;  // between letters
};

class Canvas;

// A drawing with no text, which is made when it is first pasted. A PDF holds it once, however often it is used.
struct Tracing {
  Box box;
  std::function<void(Canvas&)> draw;
  std::shared_ptr<_cairo_surface> made;
};

class Canvas {
 public:
  explicit Canvas(_cairo* cairo);

  void fill(const Points& outline, Colour colour);
  void fill(const Box& box, Colour colour) { fill(box.corners(), colour); }
  void fill_rings(const std::vector<Points>& rings, Colour colour);  // what lies inside an odd number of them
  void outline(const Points& outline, const Pen& pen);
  void outlines(const std::vector<Points>& rings, const Pen& pen);
  void shape(const Points& outline, Colour colour, const Pen& pen);
  void line(const Points& line, const Pen& pen);
  void lines(const std::vector<Points>& lines, const Pen& pen);
  void disc(Point centre, double radius, Colour colour, const Pen& pen = {.width = 0});

  // Soft colour over a box, from that at the middle of each cell of a grid.
  void wash(const Box& box, int columns, int rows, const std::function<Colour(Point)>& colour_at);
  // Given the JPEG that it was read from, a PDF holds that in place of its pixels.
  void picture(const Image& image, const Box& box, std::string_view jpeg = {});
  void paste(Tracing& tracing);
  // The same, moved by `at`, for a tracing that is always wanted at one scale. On pixels it is drawn only once, and
  // lands on the nearest.
  void stamp(Tracing& tracing, Point at);

  // With a `width`, text wraps to it.
  Point measure(const std::string& text, const Font& font, double width = 0);
  Point write(const std::string& text, const Font& font, Point top_left, double width = 0);  // gives its size
  // Centred, turned clockwise by `angle`, and with an outline in the `halo` colour to set it off.
  void label(const std::string& text, const Font& font, Point centre, double angle = 0, Colour halo = {.alpha = 0});

  void clipped(const std::vector<Points>& rings, const std::function<void()>& draw);
  void clipped(const Box& box, const std::function<void()>& draw) { clipped(std::vector<Points>{box.corners()}, draw); }
  // All that `draw` draws, as one sheet of tracing paper.
  void faded(double opacity, const std::function<void()>& draw);
  // The second is drawn over the first. On pixels `lower` has a thread and a canvas of its own, so that both are drawn
  // at once: neither may change what the other reads.
  void in_two_layers(const std::function<void(Canvas&)>& lower, const std::function<void()>& upper);
  void shifted(Point by, double scale, const std::function<void()>& draw);
  // Inside `draw`, points and widths are in the ground's units. It may not write text, which would be upside down.
  void through(const Lens& lens, const std::function<void()>& draw);
  // All that `draw` draws is in black, white and a few pale greys. Pictures from files keep their colours.
  void in_black_and_white(const std::function<void()>& draw);
  bool is_black_and_white() const { return black_and_white_; }

 private:
  void trace(const Points& points, bool close);
  void paste(Tracing& tracing, double slack);
  void stroke(const Pen& pen);
  void set_colour(Colour colour);
  void prepare_for_text();
  Point set_text(const std::string& text, const Font& font, double width);

  _cairo* cairo_;
  // Drawing takes time by the point, so one is left out if the line would pass this near it, in the device's units.
  double slack_ = 0;
  bool black_and_white_ = false;
  std::shared_ptr<_PangoLayout> layout_;
};

}  // namespace vedette
