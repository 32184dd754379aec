#include "ui/desktop/manual/manual.hpp"

#include <md4c-html.h>

#include "base/lists.hpp"
#include "base/text/pattern.hpp"
#include "saves/library.hpp"

namespace vedette::desktop {
namespace {

ManualPage read_page(const Path& path) {
  const std::string markdown = read_file(path);
  const std::string first_line = markdown.substr(0, markdown.find_first_of(":\n"));
  return {path, first_line.starts_with("# ") ? first_line.substr(2) : text_of(path.stem()), markdown};
}

std::string anchor_for(const std::string& heading) {
  static const Pattern markup("<[^>]*>|&[a-z#0-9]+;|[^A-Za-z0-9 -]");
  std::string anchor = markup.replaced(heading, "");
  std::ranges::transform(anchor, anchor.begin(), [](unsigned char letter) {
    return letter == ' ' ? '-' : static_cast<char>(std::tolower(letter));
  });
  return anchor;
}

std::string with_anchors(const std::string& html) {
  static const Pattern heading("<h[1-4]>(.*)</h[1-4]>");
  return heading.replaced(html, [](const Pattern::Match& found) {
    return fmt::format(R"(<a name="{}"></a>{})", anchor_for(found[1]), found[0]);
  });
}

// Unlike <pre>, it lets a long line wrap.
std::string with_code_in_bands(const std::string& html, const std::string& band) {
  static const Pattern block("(?s)<pre><code[^>]*>(.*?)\n?</code></pre>");
  return block.replaced(html, [&](const Pattern::Match& found) {
    const std::string code = Pattern("\n").replaced(Pattern("  ").replaced(found[1], "&nbsp;&nbsp;"), "<br>");
    return fmt::format(R"(<p><table width="100%" cellpadding="8"><tr><td bgcolor="{}"><tt>{}</tt></td></tr></table>)",
                       band, code);
  });
}

}  // namespace

std::vector<ManualPage> read_manual() {
  const Path folder = data_folder().parent_path() / "doc" / "vedette";
  std::vector<ManualPage> pages{read_page(folder / "README.md")};
  const std::string readme = pages.front().markdown;
  static const Pattern link(R"(\]\((docs/\w+/[\w-]+\.md))");
  for (const auto& found : link.find_all(readme.substr(std::min(readme.find("## Manual"), readme.size())))) {
    const Path path = folder / path_from(found[1]);
    if (find_by(pages, &ManualPage::path, path) == nullptr) pages.push_back(read_page(path));
  }
  return pages;
}

std::string manual_html(const std::string& markdown, const std::string& band) {
  std::string html;
  const auto append = [](const MD_CHAR* text, MD_SIZE size, void* out) {
    static_cast<std::string*>(out)->append(text, size);
  };
  md_html(markdown.data(), static_cast<MD_SIZE>(markdown.size()), append, &html, MD_FLAG_TABLES, 0);
  const std::vector<std::pair<std::string, std::string>> dressings{
      {"<table>", R"(<p><table width="100%" cellspacing="0" cellpadding="5">)"},
      {"<th>", fmt::format(R"(<th align="left" bgcolor="{}">)", band)},
      {"<td>", R"(<td valign="top">)"}};
  for (const auto& [plain, dressed] : dressings) html = Pattern(plain).replaced(html, dressed);
  return with_anchors(with_code_in_bands(html, band));
}

}  // namespace vedette::desktop
