#include "ui/desktop/manual/manual.hpp"

#include <md4c-html.h>

#include <regex>

#include "base/lists.hpp"
#include "saves/library.hpp"

namespace vedette::desktop {
namespace {

ManualPage read_page(const Path& path) {
  const std::string markdown = read_file(path);
  const std::string first_line = markdown.substr(0, markdown.find_first_of(":\n"));
  return {path, first_line.starts_with("# ") ? first_line.substr(2) : text_of(path.stem()), markdown};
}

std::string anchor_for(const std::string& heading) {
  static const std::regex markup("<[^>]*>|&[a-z#0-9]+;|[^A-Za-z0-9 -]");
  std::string anchor = std::regex_replace(heading, markup, "");
  std::ranges::transform(anchor, anchor.begin(), [](unsigned char letter) {
    return letter == ' ' ? '-' : static_cast<char>(std::tolower(letter));
  });
  return anchor;
}

std::string with_anchors(const std::string& html) {
  static const std::regex heading("<h[1-4]>(.*)</h[1-4]>");
  std::string anchored;
  auto rest = html.begin();
  for (std::sregex_iterator found(html.begin(), html.end(), heading), end; found != end; ++found) {
    const std::smatch& match = *found;
    anchored.append(rest, match[0].first).append(fmt::format(R"(<a name="{}"></a>)", anchor_for(match.str(1))));
    rest = match[0].first;
  }
  return anchored.append(rest, html.end());
}

// Unlike <pre>, it lets a long line wrap.
std::string with_code_in_bands(std::string html, const std::string& band) {
  const std::string end = "\n</code></pre>";
  for (std::size_t start = html.find("<pre>"); start != std::string::npos; start = html.find("<pre>", start)) {
    const std::size_t first = html.find('>', html.find("<code", start)) + 1;
    const std::size_t last = html.find(end, first);
    std::string code = std::regex_replace(html.substr(first, last - first), std::regex("  "), "&nbsp;&nbsp;");
    code = std::regex_replace(code, std::regex("\n"), "<br>");
    html.replace(
        start, last + end.size() - start,
        fmt::format(R"(<p><table width="100%" cellpadding="8"><tr><td bgcolor="{}"><tt>{}</tt></td></tr></table>)",
                    band, code));
  }
  return html;
}

}  // namespace

std::vector<ManualPage> read_manual() {
  const Path folder = data_folder().parent_path() / "doc" / "vedette";
  std::vector<ManualPage> pages{read_page(folder / "README.md")};
  const std::string readme = pages.front().markdown;
  static const std::regex link(R"(\]\((docs/[\w-]+\.md))");
  const auto contents = readme.begin() + static_cast<std::ptrdiff_t>(std::min(readme.find("## Manual"), readme.size()));
  for (std::sregex_iterator found(contents, readme.end(), link), end; found != end; ++found) {
    const Path path = folder / path_from(found->str(1));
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
  for (const auto& [plain, dressed] : dressings) html = std::regex_replace(html, std::regex(plain), dressed);
  return with_anchors(with_code_in_bands(html, band));
}

}  // namespace vedette::desktop
