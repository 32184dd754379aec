#include "ui/papers/typesetter.hpp"

#include "base/text/decode.hpp"
#include "ui/papers/templates.hpp"

namespace vedette {
namespace {

// A table leaves no fewer at the foot of one column, nor carries fewer over to the next.
constexpr int fewest_rows_together = 3;

// A longer section would leave too much of a column empty, if it waited for the next.
constexpr std::size_t most_lines_kept_whole = 16;
constexpr double section_rule = 0.4;

double space_above(const Font& title) { return 0.8 * title.size; }
double few_lines_of(const Font& font) { return 5 * font.size; }

Font font_in(const Yaml& type, const char* key, Font font) {
  font.size = type[key].number(4, 72);
  return font;
}

// Where to cut text in two, at or before `at`: after a space if there is one near, and never inside a character.
std::size_t break_before(const std::string& text, std::size_t at) {
  const std::size_t space = text.find_last_of(" \n", at);
  if (space != std::string::npos && space + 80 > at && space > 0) return space + 1;
  while (at < text.size() && (static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80U) ++at;
  return at;
}

}  // namespace

PageStyle::PageStyle(Paper paper) {
  const Yaml& file = template_settings("pages.yaml");
  const auto sides =
      mapped(file["papers"][word(paper)].items(), [](const Yaml& side) { return side.number(200, 5000); });
  if (sides.size() != 2) file["papers"][word(paper)].fail("expected [width, height]");
  size = {sides[0], sides[1]};
  margin = file["margin"].number(18, 90);
  column_gap = file["column_gap"].number(0, 40);
  label_share = file["label_share"].number(0.1, 0.6);
  const Yaml& type = file["type"];
  title = font_in(type, "title", {});
  chapter = font_in(type, "chapter", {.bold = true});
  section = font_in(type, "section", {.bold = true, .sans = true, .spacing = 0.3});
  body = font_in(type, "body", {});
  subtitle = note = small = font_in(type, "small", {.colour = palette::faint_ink, .italic = true});
  subtitle.size = body.size;
  note.size = body.size * 0.95;
}

std::vector<Box> PageStyle::columns_in(const Box& area, int count) const {
  const double pitch = (area.width() + column_gap) / count;
  std::vector<Box> columns;
  for (int column = 0; column < count; ++column) {
    const double left = area.low.x + (column * pitch);
    columns.push_back({{left, area.low.y}, {left + pitch - column_gap, area.high.y}});
  }
  return columns;
}

Typesetter::Typesetter(const PageStyle& style) : style_(style) { start_page(); }

Typesetter::Typesetter(Paper paper, std::string footer) : style_(paper) { start_page(std::move(footer)); }

Point Typesetter::measure(const std::string& text, const Font& font, double width) {
  const auto [known, is_new] =
      sizes_->try_emplace({text, width, font.size, font.spacing, font.bold, font.italic, font.sans});
  if (is_new) known->second = blank_->measure(text, font, width);
  return known->second;
}

double Typesetter::room() const { return foot() - top_ - sum_of(held_, &Strip::height); }

void Typesetter::flow_into(std::vector<Box> columns) {
  place_held();
  columns_ = std::move(columns);
  column_ = 0;
  top_ = columns_.front().low.y;
}

void Typesetter::start_page(std::optional<std::string> footer) {
  flow_into(style_.columns_in(style_.inside_margins(), columns_to_a_page_));
  if (footer) footer_ = std::move(footer);
  is_open_ = false;
}

void Typesetter::next_column() {
  if (++column_ == columns_.size()) {
    auto waiting = std::exchange(held_, {});
    start_page();
    held_ = std::move(waiting);
  }
  top_ = columns_[column_].low.y;
  if (repeated_) place(*repeated_);
}

void Typesetter::use_columns(int count) {
  place_held();
  Box below = style_.inside_margins();
  below.low.y = std::max(top_, is_open_ ? leaves_.back().lowest : 0);
  columns_to_a_page_ = count;
  flow_into(style_.columns_in(below, count));
}

void Typesetter::place(const Strip& strip) {
  if (!std::exchange(is_open_, true)) leaves_.push_back({footer_});
  Leaf& leaf = leaves_.back();
  if (strip.draw) leaf.strips.emplace_back(Point{columns_[column_].low.x, top_}, strip);
  top_ += strip.height;
  leaf.lowest = std::max(leaf.lowest, top_);
}

void Typesetter::place_held() {
  if (!held_.empty()) place(stacked(std::exchange(held_, {})));
}

void Typesetter::add_strip(double height, Drawing draw, bool with_the_next) {
  const bool heads_its_column = top_ <= style_.margin;
  if (height > room() && !heads_its_column) next_column();
  held_.push_back({height, std::move(draw)});
  if (!with_the_next || room() <= 0) place_held();
}

void Typesetter::add_space(double height) {
  if (!held_.empty()) {
    held_.push_back({height});
  } else if (top_ > columns_[column_].low.y) {
    top_ += height;
  }
}

Typesetter::Strip Typesetter::strip_of(const Row& row, double gap) {
  double height = 0;
  for (const Slot& slot : row) height = std::max(height, slot.top + measure(slot.text, slot.font, slot.width).y);
  return {height + gap, [row](Canvas& canvas, Point at) {
            for (const Slot& slot : row) {
              const double shift =
                  slot.to_the_right ? slot.width - canvas.measure(slot.text, slot.font, slot.width).x : 0;
              canvas.write(slot.text, slot.font, at + Point{slot.left + shift, slot.top}, slot.width);
            }
          }};
}

Typesetter::Strip Typesetter::underline(double width, double rule) {
  return {4, [=](Canvas& canvas, Point at) {
            canvas.line({at + Point{0, 1}, at + Point{width, 1}},
                        {.colour = palette::faint_ink, .width = rule, .square_ends = true});
          }};
}

Typesetter::Strip Typesetter::stacked(std::vector<Strip> strips) {
  const double height = sum_of(strips, &Strip::height);
  return {height, [strips = std::move(strips)](Canvas& canvas, Point at) {
            for (const Strip& strip : strips) {
              if (strip.draw) strip.draw(canvas, at);
              at.y += strip.height;
            }
          }};
}

// A row of a few lines stays whole. A longer one fills the column, and goes on in the next.
void Typesetter::add_row(Row row, double gap, bool with_the_next) {
  const double few_lines = few_lines_of(row.front().font);
  for (Strip whole = strip_of(row, gap); whole.height > room() && whole.height > few_lines;
       whole = strip_of(row, gap)) {
    if (room() < few_lines / 2) {
      next_column();
      if (whole.height <= room()) break;
    }
    Row first = row;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string& text = row[i].text;
      const auto fits = [&](std::size_t at) {
        return measure(trimmed(text.substr(0, break_before(text, at))), row[i].font, row[i].width).y <= room();
      };
      const auto places = std::views::iota(std::size_t{1}, text.size() + 1);
      const auto fitting = static_cast<std::size_t>(std::ranges::partition_point(places, fits) - places.begin());
      const std::size_t cut =
          fitting >= text.size() ? text.size() : break_before(text, std::max<std::size_t>(fitting, 1));
      first[i].text = trimmed(text.substr(0, cut));
      row[i].text.erase(0, cut);
    }
    Strip part = strip_of(first, 0);
    add_strip(std::min(part.height, room()), std::move(part.draw));
    if (std::ranges::all_of(row, [](const Slot& slot) { return slot.text.empty(); })) return;
    next_column();
  }
  Strip rest = strip_of(row, gap);
  add_strip(rest.height, std::move(rest.draw), with_the_next);
}

void Typesetter::add_text(const std::string& text, const Font& font, bool with_the_next) {
  if (!text.empty()) add_row({{text, font, 0, width()}}, font.size * 0.3, with_the_next);
}

void Typesetter::add_title(const std::string& text, const Font& font, double rule) {
  if (text.empty()) return;
  add_space(space_above(font));
  add_row({{text, font, 0, width()}}, 0, true);
  Strip under = underline(width(), rule);
  add_strip(under.height, std::move(under.draw), true);
}

void Typesetter::add(const Heading& heading) {
  add_text(heading.title, style_.title, true);
  add_text(heading.subtitle, style_.subtitle, true);
}

void Typesetter::add(const Block& block) {
  std::visit([this](const auto& each) { set(each); }, block);
}

void Typesetter::add(const Report& report) {
  for (const Section& section : report) set(section);
}

void Typesetter::set(const Chapter& chapter) {
  if (chapter.on_a_new_page) start_page();
  Font font = style_.chapter;
  if (chapter.is_lesser) font.size = (font.size + style_.body.size) / 2;
  add_title(chapter.title, font, chapter.is_lesser ? 0.4 : 1.2);
}

void Typesetter::set(const Prose& prose) { add_text(prose.text, style_.body); }

// For each line, its own row, and a second for the note of a text that is long enough to be broken.
std::vector<std::vector<Typesetter::Row>> Typesetter::rows_of(const Section& section, double width) {
  Font bold = style_.body;
  bold.bold = true;
  double labels = 0;
  for (const Line& line : section.lines) labels = std::max(labels, measure(line.label, bold).x);
  labels = std::min(labels + bold.size, width * style_.label_share);
  return mapped(section.lines, [&](const Line& line) -> std::vector<Row> {
    const double left = line.label.empty() ? 0 : labels;
    Row row{{line.text, style_.body, left, width - left}, {line.label, bold, 0, labels - (0.6 * bold.size)}};
    if (line.note.empty()) return {row};
    const double text_end = line.text.empty() ? left : left + measure(line.text, style_.body).x + 5;
    if (line.text.empty() || text_end + measure(line.note, style_.note).x < width) {
      row.push_back({line.note, style_.note, text_end, width - text_end});
      return {row};
    }
    const double text_height = measure(line.text, style_.body, width - left).y;
    if (text_height > few_lines_of(style_.body)) return {row, {{line.note, style_.small, left, width - left}}};
    row.push_back({line.note, style_.small, left, width - left, false, text_height});
    return {row};
  });
}

void Typesetter::set(const Section& section) {
  if (section.lines.empty()) return;
  add_title(section.title, style_.section, section_rule);
  for (const auto& rows : rows_of(section, width())) {
    if (rows.size() > 1) add_row(rows.front(), 0, true);
    add_row(rows.back(), style_.line_gap);
  }
}

// One for each line. The first has the title too.
std::vector<Typesetter::Strip> Typesetter::strips_of(const Section& section, double width) {
  auto strips = mapped(rows_of(section, width), [&](const auto& rows) {
    return stacked(
        mapped(rows, [&](const Row& row) { return strip_of(row, &row == &rows.back() ? style_.line_gap : 0); }));
  });
  if (!strips.empty() && !section.title.empty()) {
    strips.front() = stacked(
        {strip_of({{section.title, style_.section, 0, width}}, 0), underline(width, section_rule), strips.front()});
  }
  return strips;
}

double Typesetter::height_of(const Section& section, double width) {
  return sum_of(strips_of(section, width), &Strip::height);
}

Box Typesetter::put(const Heading& heading, const Box& area) {
  flow_into({area});
  if (!heading.title.empty()) place(strip_of({{heading.title, style_.title, 0, width()}}, 0));
  place(strip_of({{heading.subtitle, style_.subtitle, 0, width()}}, 4));
  return {{area.low.x, top_}, area.high};
}

void Typesetter::put(const Box& area, Drawing draw) {
  flow_into({area});
  place({area.height(), std::move(draw)});
}

Remainder Typesetter::put(Remainder rest, const std::vector<Box>& columns) {
  flow_into(columns);
  auto& [report, is_begun] = rest;
  std::erase_if(report, [](const Section& section) { return section.lines.empty(); });
  for (; !report.empty(); report.erase(report.begin())) {
    Section& section = report.front();
    const auto strips = strips_of({section.title + (is_begun ? ", continued" : ""), section.lines}, width());
    const auto is_last = [&] { return column_ + 1 == columns.size(); };
    const double whole = sum_of(strips, &Strip::height);
    const bool stays_whole = strips.size() <= most_lines_kept_whole && (is_last() || whole <= columns.back().height());
    add_space(space_above(style_.section));
    for (int done = 0; const Strip& strip : strips) {
      const double needed = done == 0 && stays_whole ? whole : strip.height;
      while (needed > room() && !is_last()) next_column();
      if (needed > room()) {
        section.lines.erase(section.lines.begin(), section.lines.begin() + done);
        is_begun = is_begun || done > 0;
        return rest;
      }
      place(strip);
      ++done;
    }
    is_begun = false;
  }
  return rest;
}

// The narrow columns get all that they want, and the wide ones share the rest.
std::vector<double> Typesetter::column_widths(const Listing& listing, const Font& font, double gap) {
  Font bold = font;
  bold.bold = true;
  std::vector<double> of_cells(listing.columns.size());
  for (const Listing::Row& row : listing.rows) {
    for (std::size_t i = 0; i < std::min(of_cells.size(), row.cells.size()); ++i)
      of_cells[i] = std::max(of_cells[i], measure(row.cells[i].text, font).x + 1);
  }
  const auto with_titles = [&](const char* breaks) {
    std::vector<double> wanted = of_cells;
    for (std::size_t i = 0; i < wanted.size(); ++i) {
      for (const std::string& line : split(listing.columns[i], breaks))
        wanted[i] = std::max(wanted[i], measure(line, bold).x + 1);
    }
    return wanted;
  };
  double left = width() - (gap * (count_of(of_cells) - 1));
  auto widths = with_titles("\n");
  // Better for a title to wrap than every row.
  if (sum_of(widths, std::identity{}) > left) widths = with_titles(" ");
  auto narrowest_first = widths;
  std::ranges::sort(narrowest_first);
  double most = left;
  for (int sharing = count_of(widths); const double wanted : narrowest_first) {
    most = left / sharing--;
    if (wanted > most) break;
    left -= wanted;
  }
  for (double& each : widths) each = std::min(each, most);
  return widths;
}

void Typesetter::set(const Listing& listing) {
  if (listing.rows.empty())
    return listing.when_empty.empty() ? void() : set(Section{listing.title, {{.text = listing.when_empty}}});
  constexpr double gap = 9;
  Font font = style_.body;
  if (listing.columns.size() > 5) font.size = style_.small.size;
  const auto widths = column_widths(listing, font, gap);
  Row slots;
  for (std::size_t i = 0; i < widths.size(); ++i) {
    const double left = i == 0 ? 0 : slots.back().left + slots.back().width + gap;
    slots.push_back({listing.columns[i], font, left, widths[i], listing.is_of_numbers(i)});
  }
  Row titles = slots;
  for (Slot& slot : titles) slot.font.bold = true;
  add_title(listing.title, style_.section, section_rule);
  add_row(titles, 2, true);
  const int rows = count_of(listing.rows);
  for (int place = 0; const Listing::Row& row : listing.rows) {
    for (std::size_t i = 0; i < slots.size(); ++i) slots[i].text = i < row.cells.size() ? row.cells[i].text : "";
    const int left = rows - ++place;
    const bool near_an_end = left > 0 && std::min(place, left) < fewest_rows_together;
    add_row(slots, 2, near_an_end && strip_of(slots, 2).height <= few_lines_of(font));
    // Only once the titles are on a page, or the next would have them twice.
    if (!repeated_ && held_.empty()) repeated_ = strip_of(titles, 2);
  }
  repeated_.reset();
}

void Typesetter::set(const Picture& picture) {
  const double caption = picture.caption.empty() ? 0 : measure(picture.caption, style_.small, width()).y + 6;
  const double page = foot() - style_.margin - sum_of(held_, &Strip::height) - caption - 4;
  // Two photographs go on a page.
  const double deepest = picture.jpeg ? std::min(page, ((foot() - style_.margin) / 2) - caption - 10) : page;
  double scale = std::min(width() / picture.size.x, deepest / picture.size.y);
  // A little smaller is better than a page left half empty.
  if (const double here = (room() - caption - 4) / picture.size.y; here > 0.75 * scale) scale = std::min(scale, here);
  const Point shift{(width() - (picture.size.x * scale)) / 2, 2};
  add_strip((picture.size.y * scale) + 4,
            [=](Canvas& canvas, Point at) {
              canvas.shifted(at + shift, scale,
                             [&] { canvas.clipped(Box{{}, picture.size}, [&] { picture.draw(canvas); }); });
            },
            !picture.caption.empty());
  add_text(picture.caption, style_.small);
}

void Typesetter::set_type(double body_size) {
  const double share = body_size / style_.body.size;
  for (Font* font : {&style_.section, &style_.body, &style_.note, &style_.small}) font->size *= share;
  style_.line_gap *= share;
}

std::vector<std::pair<double, Typesetter::Strip>> Typesetter::galley(double width, const Filler& fill) const {
  PageStyle endless = style_;
  endless.size = {width, 1e9};
  endless.margin = 0;
  Typesetter column(endless);
  column.blank_ = blank_;
  column.sizes_ = sizes_;
  fill(column);
  column.place_held();
  if (column.leaves_.empty()) return {};
  return mapped(column.leaves_.front().strips,
                [](const auto& placed) { return std::pair(placed.first.y, placed.second); });
}

Sheet Typesetter::finish(const std::string& title) {
  start_page();
  Sheet sheet{title};
  for (Leaf& leaf : leaves_) {
    const std::string number = fmt::format("{} of {}", sheet.pages.size() + 1, leaves_.size());
    const Point size = style_.size;
    const double used = leaf.footer ? size.y : std::min(size.y, leaf.lowest + style_.margin);
    sheet.pages.push_back({size, used, [leaf = std::move(leaf), number, size, style = style_](Canvas& canvas) {
                             for (const auto& [at, strip] : leaf.strips) strip.draw(canvas, at);
                             if (!leaf.footer) return;
                             const Point start{style.margin, size.y - style.margin + 10};
                             const double end = size.x - style.margin - canvas.measure(number, style.small).x;
                             canvas.clipped(Box{start, {end - 12, size.y}},
                                            [&] { canvas.write(*leaf.footer, style.small, start); });
                             canvas.write(number, style.small, {end, start.y});
                           }});
  }
  leaves_.clear();
  return sheet;
}

Sheet typeset(const Document& document, Paper paper) {
  Typesetter pages(paper, document.heading.title);
  pages.add(document.heading);
  for (const Block& block : document.blocks) pages.add(block);
  return pages.finish(document.heading.title);
}

}  // namespace vedette
