#include "ui/papers/gazette/editions.hpp"

#include "base/text/prose.hpp"
#include "base/text/yaml_scalars.hpp"
#include "saves/outputs.hpp"
#include "ui/papers/templates.hpp"

namespace vedette {
namespace {

// Only what could be taken for markup is escaped, so that it still reads well where Markdown is shown as typed.
std::string markdown_text(const std::string& text) {
  constexpr std::string_view anywhere = "\\`*_[]<>#|~&^$@";
  const std::size_t after_digits = text.find_first_not_of("0123456789");
  std::string escaped;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::string_view starts_a_list = i == 0 ? "-+=" : ".)";
    if (has(anywhere, text[i]) || (i == after_digits && has(starts_a_list, text[i]))) escaped += '\\';
    escaped += text[i];
  }
  return escaped;
}

}  // namespace

std::string gazette_html(const Gazette& gazette) {
  const auto paragraph = [](const Story::Paragraph& each) {
    return Json{{"text", each.text}, {"heading", each.is_a_heading}};
  };
  const auto photograph = [](const Photograph& each) {
    return Json{{"jpeg", to_base64(*each.jpeg)}, {"caption", each.caption}};
  };
  Json stories = Json::array();
  for (const Story& story : gazette.stories) {
    stories.push_back({{"leads", stories.empty()},
                       {"headed", !story.headline.empty()},
                       {"headline", story.headline},
                       {"paragraphs", mapped(story.paragraphs, paragraph)},
                       {"photographs", mapped(story.photographs, photograph)}});
  }
  return filled_template("gazette.html",
                         {{"masthead", gazette.masthead}, {"imprint", gazette.imprint}, {"stories", stories}});
}

std::string gazette_markdown(const Gazette& gazette) {
  std::vector<std::string> blocks;
  const auto add = [&](std::string_view before, const std::string& text, std::string_view after) {
    if (!text.empty()) blocks.push_back(fmt::format("{}{}{}\n", before, markdown_text(text), after));
  };
  add("# ", gazette.masthead, "");
  add("*", joined(gazette.imprint, " · "), "*");
  for (const Story& story : gazette.stories) {
    add("## ", story.headline, "");
    for (const auto& [text, is_a_heading] : story.paragraphs) add(is_a_heading ? "### " : "", text, "");
    // Markdown has no way to hold a picture.
    for (const Photograph& each : story.photographs) add("*Photograph: ", each.caption, "*");
  }
  return joined(blocks, "\n");
}

void write_gazette(const Gazette& gazette, Paper paper, const Path& path) {
  const std::string kind = folded(text_of(path.extension()));
  if (kind == ".pdf") return write_output(path, as_pdf(gazette_sheet(gazette, paper)));
  if (kind != ".html" && kind != ".md")
    refuse("cannot tell what kind of gazette {} should be; end its name with .html, .pdf or .md", text_of(path));
  write_output(path, kind == ".md" ? gazette_markdown(gazette) : gazette_html(gazette));
}

}  // namespace vedette
