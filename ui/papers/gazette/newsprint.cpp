// The gazette on paper: a masthead and the leading headline across the page, and then justified columns.
#include "base/text/decode.hpp"
#include "base/text/prose.hpp"
#include "ui/papers/gazette/editions.hpp"
#include "ui/papers/photograph_picture.hpp"
#include "ui/papers/templates.hpp"

namespace vedette {
namespace {

// Hebrew and Arabic, whose words would come out in the wrong order if they were placed one by one.
bool runs_right_to_left(const std::string& text) {
  return std::ranges::any_of(text, [](unsigned char byte) { return byte >= 0xD6 && byte <= 0xDB; });
}

class Compositor {
 public:
  Compositor(const Gazette& gazette, Paper paper)
      : gazette_(gazette), layout_(template_settings("gazette.yaml")["print"]), pages_(paper, gazette.masthead) {}

  Sheet compose() {
    set_the_head();
    const int columns = layout_["columns"].whole(1, 5);
    pages_.use_columns(columns);
    for (const Story& story : gazette_.stories) set_story(story);
    for (std::size_t next = 0; next < slugs_.size(); pages_.start_page()) next = fill_page(next, columns);
    return pages_.finish(gazette_.masthead);
  }

 private:
  // A line of type, or a rule.
  struct Slug {
    double height = 0;
    Typesetter::Drawing draw;
    bool with_the_next = false;
    bool parts_stories = false;  // and so is not wanted at the head of a column
  };

  Font type(const char* key, Font font = {}) const {
    font.size = layout_[key].number(4, 72);
    return font;
  }

  // A word that is wider than the column is cut between its letters.
  std::vector<std::string> words_of(const std::string& text, const Font& font, double width) {
    std::vector<std::string> words;
    for (const std::string& whole : split(text, " \t")) {
      if (pages_.measure(whole, font).x <= width) {
        words.push_back(whole);
        continue;
      }
      words.emplace_back();
      for (const char byte : whole) {
        const bool starts_a_letter = (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
        if (starts_a_letter && pages_.measure(words.back(), font).x + font.size > width) words.emplace_back();
        words.back() += byte;
      }
    }
    return words;
  }

  std::vector<std::string> lines_of(const std::string& text, const Font& font, double indent) {
    std::vector<std::string> lines;
    for (const std::string& next : words_of(text, font, pages_.width() - indent)) {
      const double room = pages_.width() - (lines.size() == 1 ? indent : 0);
      if (!lines.empty() && pages_.measure(lines.back() + " " + next, font).x <= room) {
        lines.back() += " " + next;
      } else {
        lines.push_back(next);
      }
    }
    return lines;
  }

  void set_centred(const std::string& text, const Font& font) {
    for (const std::string& line : lines_of(text, font, 0)) {
      const Point shift{(pages_.width() - pages_.measure(line, font).x) / 2, 0};
      slugs_.push_back(
          {font.size * 1.2, [=](Canvas& canvas, Point at) { canvas.write(line, font, at + shift); }, true});
    }
    slugs_.push_back({.height = 2.5, .with_the_next = true});
  }

  void set_rule(double share, double weight, double height) {
    const Point half{pages_.width() * share / 2, 0};
    const Point middle{pages_.width() / 2, height / 2};
    const auto draw = [=](Canvas& canvas, Point at) {
      canvas.line({at + middle - half, at + middle + half}, {palette::ink, weight, {}, true});
    };
    slugs_.push_back({height, draw, true});
  }

  // The words and where each starts. A line that would have to gape is left ragged.
  std::vector<std::pair<std::string, double>> justified(const std::string& line, const Font& font, double left) {
    const auto words = split(line, " ");
    const auto widths = mapped(words, [&](const std::string& each) { return pages_.measure(each, font).x; });
    const double gap = (pages_.width() - left - sum_of(widths, std::identity{})) / std::max(1, count_of(words) - 1);
    if (gap > font.size * 1.3 || runs_right_to_left(line)) return {{line, left}};
    std::vector<std::pair<std::string, double>> placed;
    for (std::size_t i = 0; i < words.size(); left += widths[i++] + gap) placed.emplace_back(words[i], left);
    return placed;
  }

  void set_paragraph(const std::string& text) {
    const Font font = type("body");
    const auto lines = lines_of(text, font, font.size);
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const double left = i == 0 ? font.size : 0;
      const bool is_last = i + 1 == lines.size();
      const auto words = is_last ? std::vector{std::pair(lines[i], left)} : justified(lines[i], font, left);
      const auto draw = [=](Canvas& canvas, Point at) {
        for (const auto& [each, x] : words) canvas.write(each, font, at + Point{x, 0});
      };
      // Neither the first line nor the last is left by itself in a column.
      slugs_.push_back({font.size * (is_last ? 1.45 : 1.22), draw, !is_last && (i == 0 || i + 2 == lines.size())});
    }
  }

  // The leading story's headings, which go across the page with its headline.
  std::size_t banner_lines(const Story& story) const {
    if (&story != &gazette_.stories.front()) return 0;
    return std::ranges::find(story.paragraphs, false, &Story::Paragraph::is_a_heading) - story.paragraphs.begin();
  }

  void set_the_head() {
    Font masthead = type("masthead", {.bold = true});
    const double wanted = std::max(1.0, pages_.measure(gazette_.masthead, masthead).x);
    masthead.size *= std::clamp(0.98 * pages_.width() / wanted, 0.5, 1.0);
    set_centred(gazette_.masthead, masthead);
    set_rule(1, 2, 4);
    set_rule(1, 0.5, 3);
    slugs_.push_back({2});
    set_centred(in_capitals(joined(gazette_.imprint, " \u2003·\u2003 ")), type("imprint", {.spacing = 0.6}));
    set_rule(1, 0.5, 2);
    slugs_.push_back({10});
    if (!gazette_.stories.empty()) {
      const Story& lead = gazette_.stories.front();
      set_centred(in_capitals(lead.headline), type("banner", {.bold = true, .spacing = 0.6}));
      for (std::size_t i = 0; i < banner_lines(lead); ++i)
        set_centred(lead.paragraphs[i].text, type(i == 0 ? "banner_heading" : "heading", {.italic = true}));
      set_rule(1, 0.5, 14);
    }
    for (Slug& slug : std::exchange(slugs_, {})) pages_.add_strip(slug.height, std::move(slug.draw));
  }

  void set_story(const Story& story) {
    if (&story != &gazette_.stories.front()) {
      set_rule(0.4, 0.6, 14);
      slugs_.back().parts_stories = true;
      set_centred(in_capitals(story.headline), type("headline", {.bold = true, .spacing = 0.3}));
    }
    for (std::size_t i = banner_lines(story); i < story.paragraphs.size(); ++i) {
      if (story.paragraphs[i].is_a_heading) {
        set_centred(story.paragraphs[i].text, type("heading", {.italic = true}));
      } else {
        set_paragraph(story.paragraphs[i].text);
      }
    }
    for (const Photograph& photograph : story.photographs) set_picture(photograph_picture(photograph));
  }

  // As wide as the column, unless that would make it much deeper.
  void set_picture(const Picture& picture) {
    const double width = pages_.width();
    const double scale = std::min(width / picture.size.x, 1.4 * width / picture.size.y);
    const Point shift{(width - (picture.size.x * scale)) / 2, 3};
    const auto draw = [=](Canvas& canvas, Point at) {
      canvas.shifted(at + shift, scale, [&] { picture.draw(canvas); });
    };
    slugs_.push_back({(picture.size.y * scale) + 6, draw, true});
    set_centred(picture.caption, type("body", {.italic = true}));
    slugs_.back().with_the_next = false;
  }

  // Where a column that starts with the slug `first` must end.
  std::size_t column_end(std::size_t first, double depth) const {
    std::size_t end = first;
    std::size_t good = first;
    for (; end < slugs_.size(); ++end) {
      if (end > first || !slugs_[end].parts_stories) depth -= slugs_[end].height;
      if (depth < 0) return good > first ? good : end;
      if (!slugs_[end].with_the_next) good = end + 1;
    }
    return end;
  }

  // The columns of the last page are made level. Gives the first slug that is left over.
  std::size_t fill_page(std::size_t first, int columns) {
    constexpr double least_depth = 90;  // points: a few lines of the largest type
    const double room = pages_.room();
    if (room < least_depth) return first;
    const auto holds_the_rest = [&](double depth) {
      std::size_t end = first;
      for (int column = 0; column < columns; ++column) end = column_end(end, depth);
      return end == slugs_.size();
    };
    double depth = least_depth;
    while (depth < room && !holds_the_rest(depth)) depth = std::min(room, depth + 2);
    for (int column = 0; column < columns && first < slugs_.size(); ++column) {
      const std::size_t end = column_end(first, depth);
      const std::vector<Slug> slugs(slugs_.begin() + first + (slugs_[first].parts_stories ? 1 : 0),
                                    slugs_.begin() + end);
      const double gutter = pages_.style().column_gap / 2;
      // Each takes all the room, so that the next starts a column.
      pages_.add_strip(room, [=](Canvas& canvas, Point at) {
        if (column > 0) canvas.line({at - Point{gutter, 0}, at + Point{-gutter, depth}}, {palette::ink, 0.4});
        for (const Slug& slug : slugs) {
          if (slug.draw) slug.draw(canvas, at);
          at.y += slug.height;
        }
      });
      first = end;
    }
    return first;
  }

  const Gazette& gazette_;
  const Yaml& layout_;
  Typesetter pages_;
  std::vector<Slug> slugs_;
};

}  // namespace

Sheet gazette_sheet(const Gazette& gazette, Paper paper) { return Compositor(gazette, paper).compose(); }

}  // namespace vedette
