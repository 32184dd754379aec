#include "ui/papers/paper_forms.hpp"

namespace vedette {
namespace {

constexpr double form_label_share = 0.42;
constexpr double tick_box_side = 8.5;
constexpr Pen form_rule{.colour = palette::faint_ink.faded(0.45), .width = 0.3};

double room_for_boxes(const Typesetter& pages) { return pages.width() * (1 - form_label_share); }

void draw_tick_box(Canvas& canvas, Point at) {
  canvas.outline(Box{at, at + Point{tick_box_side, tick_box_side}}.corners(), {palette::ink, 0.6});
}

void add_form_row(Typesetter& pages, FormLabel label, double boxes_height, const Typesetter::Drawing& draw_boxes) {
  const Font body = pages.style().body;
  const Font small = pages.style().small;
  const double across = pages.width();
  const double left = across * form_label_share;
  const auto height_of = [&](const std::string& text, const Font& font) {
    return text.empty() ? 0 : pages.measure(text, font, left - 8).y;
  };
  // A very long label goes above, where it can run on.
  if (height_of(label.text, body) > 6 * body.size) pages.add_text(std::exchange(label.text, {}), body, true);
  const double note_top = height_of(label.text, body);
  const double height = std::max(boxes_height, note_top + height_of(label.note, small)) + 3.5;
  pages.add_strip(
      height,
      [=](Canvas& canvas, Point at) {
        canvas.write(label.text, body, at + Point{0, 2}, left - 8);
        canvas.write(label.note, small, at + Point{0, 2 + note_top}, left - 8);
        draw_boxes(canvas, at + Point{left, 2});
        if (!label.goes_on) canvas.line({at + Point{0, height}, at + Point{across, height}}, form_rule);
      },
      label.goes_on);
}

}  // namespace

void end_form_row(Typesetter& pages) {
  pages.add_strip(2, [across = pages.width()](Canvas& canvas, Point at) {
    canvas.line({at + Point{0, 2}, at + Point{across, 2}}, form_rule);
  });
}

void add_form_title(Typesetter& pages, const std::string& title, const std::string& advice) {
  pages.add_title(title, pages.style().section, 0.4);
  pages.add_text(advice, pages.style().small, true);
}

void add_choices(Typesetter& pages, const FormLabel& label, const std::vector<std::string>& choices) {
  constexpr double indent = tick_box_side + 4;
  const Font font = pages.style().body;
  const double room = room_for_boxes(pages);
  std::vector<std::pair<Point, std::string>> placed;
  Point next;
  double bottom = 0;
  for (const std::string& choice : choices) {
    const Point size = pages.measure(choice, font, room - indent);
    if (next.x > 0 && next.x + indent + size.x > room) next = {0, bottom + 2};
    placed.emplace_back(next, choice);
    bottom = std::max(bottom, next.y + size.y);
    next.x += indent + size.x + 11;
  }
  add_form_row(pages, label, bottom, [=](Canvas& canvas, Point at) {
    for (const auto& [place, choice] : placed) {
      draw_tick_box(canvas, at + place + Point{0, 1.5});
      canvas.write(choice, font, at + place + Point{indent, 0}, room - indent);
    }
  });
}

void add_blanks(Typesetter& pages, const FormLabel& label, const std::vector<std::string>& captions) {
  constexpr Point blank{26, 12};
  const Font font = pages.style().small;
  add_form_row(pages, label, blank.y + 1, [=](Canvas& canvas, Point at) {
    for (const std::string& caption : captions) {
      canvas.outline(Box{at, at + blank}.corners(), {palette::ink, &caption == &captions.front() ? 0.9 : 0.4});
      at.x += blank.x + canvas.write(caption, font, at + Point{blank.x + 4, 1}).x + 16;
    }
  });
}

void add_grid(Typesetter& pages, const std::vector<std::string>& titles, const std::vector<std::string>& labels,
              FormEntry entry) {
  if (labels.empty()) return;
  const Font body = pages.style().body;
  const Font small{.size = 0.76 * body.size, .colour = palette::faint_ink, .sans = true};
  double pitch = entry == FormEntry::number ? 26 : tick_box_side + 4;
  for (const std::string& title : titles) pitch = std::max(pitch, pages.measure(title, small).x + 3);
  const double across = pages.width();
  const double left = across - (pitch * count_of(titles));
  const auto middle_of = [=](int column) { return left + (pitch * (column + 0.5)); };
  pages.add_strip(
      small.size + 3,
      [=](Canvas& canvas, Point at) {
        for (int column = 0; column < count_of(titles); ++column)
          canvas.label(titles[column], small, at + Point{middle_of(column), 1 + (small.size / 2)});
      },
      true);
  for (const std::string& label : labels) {
    const double least = entry == FormEntry::number ? 1.6 * body.size : tick_box_side + 2;
    const double height = std::max(least, pages.measure(label, body, left - 3).y + 1);
    pages.add_strip(height, [=, columns = count_of(titles)](Canvas& canvas, Point at) {
      canvas.write(label, body, at + Point{0, (height - canvas.measure(label, body, left - 3).y) / 2}, left - 3);
      for (int column = 0; column < columns; ++column) {
        const Point middle = at + Point{middle_of(column), height / 2};
        const Point half = entry == FormEntry::number ? Point{(pitch / 2) - 1.5, (least / 2) - 1}
                                                      : Point{1, 1} * ((tick_box_side - 1) / 2);
        canvas.outline(Box{middle - half, middle + half}.corners(),
                       {palette::ink, column == 0 && entry == FormEntry::number ? 0.9 : 0.5});
      }
      canvas.line({at + Point{0, height}, at + Point{left, height}}, form_rule);
    });
  }
}

void add_tally_boxes(Typesetter& pages, const FormLabel& label, int total, int each) {
  constexpr double pitch = tick_box_side + 1.5;
  constexpr double five = (5 * pitch) + 3.5;
  constexpr double line = pitch + 2;
  const int count = (total + each - 1) / each;
  const int in_a_line = 5 * std::max(1, static_cast<int>((room_for_boxes(pages) - 22) / five));
  const int lines = (count + in_a_line - 1) / in_a_line;
  add_form_row(pages, label, (lines * line) + 1, [=](Canvas& canvas, Point at) {
    for (int box = 0; box < count; ++box) {
      const int row = box / in_a_line;
      const int group = (box % in_a_line) / 5;
      const Point corner = at + Point{(group * five) + ((box % 5) * pitch), (row * line) + 2};
      draw_tick_box(canvas, corner);
      if (box + 1 == count || (box + 1) % in_a_line == 0)
        canvas.write(std::to_string(std::min(total, (box + 1) * each)), {.size = 7.5, .sans = true},
                     corner + Point{pitch + 3, 0});
    }
  });
}

void add_writing_lines(Typesetter& pages, int count) {
  const double height = 1.8 * pages.style().body.size;
  for (int line = 0; line < count; ++line) {
    pages.add_strip(height, [height, across = pages.width()](Canvas& canvas, Point at) {
      canvas.line({at + Point{0, height}, at + Point{across, height}}, {palette::faint_ink, 0.4});
    });
  }
}

}  // namespace vedette
