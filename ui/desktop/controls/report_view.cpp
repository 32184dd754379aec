#include "ui/desktop/controls/report_view.hpp"

#include <fmt/format.h>
#include <wx/notebook.h>

#include "base/text/direction.hpp"
#include "base/text/prose.hpp"
#include "ui/desktop/native/focus_ring.hpp"

namespace vedette::desktop {
std::string html_text(const std::string& text) {
  wxString html = wx_text(with_names_set_apart(text));
  for (const auto& [letter, entity] : {std::pair{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}})
    html.Replace(letter, entity);
  return utf8(html);
}

std::string html_colour(const wxColour& colour) { return utf8(colour.GetAsString(wxC2S_HTML_SYNTAX)); }

std::string html_body() {
  return fmt::format(R"(<body bgcolor="{}" text="{}" link="{}">)",
                     html_colour(wxSystemSettings::GetColour(wxSYS_COLOUR_WINDOW)),
                     html_colour(colour_for(Tone::plain)), html_colour(colour_for(Tone::link)));
}

// wxWidgets' own small print would be 7 points on Windows.
void use_the_window_font(wxHtmlWindow& page) {
  constexpr int smallest = 8;
  const wxFont font = page.GetFont();
  const auto sizes = mapped(std::array{0.75, 0.83, 1.0, 1.2, 1.44, 1.73, 2.0}, [&](double scale) {
    return std::max(smallest, static_cast<int>(font.GetPointSize() * scale));
  });
  page.SetFonts(font.GetFaceName(), "", sizes.data());
}

namespace {

// A menu of more would not fit the screen.
constexpr std::size_t most_links_offered = 30;

// `link` is the index of the line's link, or -1. Users' ids stay out of the markup.
std::string html_row(const Line& line, int label_percent, int link, const std::string& verb) {
  const auto linked = [&](const std::string& html) {
    return link < 0 ? html : fmt::format("<a href=\"{}\">{}</a>", link, html);
  };
  std::string text = html_text(line.text);
  if (link >= 0 && !verb.empty()) text += " &nbsp;" + linked("<font size=\"-1\">" + verb + "</font>");
  if (!line.note.empty()) {
    text += fmt::format(R"({}<font size="-1" color="{}">{}</font>)", text.empty() ? "" : "<br>",
                        html_colour(colour_for(Tone::faint)), html_text(line.note));
  }
  if (line.label.empty()) return fmt::format(R"(<tr><td colspan="2">{}</td></tr>)", text);
  const std::string label = "<b>" + html_text(line.label) + "</b>";
  return fmt::format(R"(<tr><td valign="top" width="{}%">{}</td><td valign="top" width="{}%">{}</td></tr>)",
                     label_percent, verb.empty() ? linked(label) : label, 100 - label_percent, text);
}

std::string link_label(const Line& line, const std::string& verb) {
  constexpr std::size_t longest = 70;
  wxString label = wx_text(line.label + (line.label.empty() || line.text.empty() ? "" : ": ") + line.text);
  if (label.size() > longest) label = label.Left(longest) + wx_text("…");
  return (verb.empty() ? "" : capitalised(verb) + " › ") + utf8(label);
}

bool is_behind_a_tab(const wxWindow& control) {
  for (const wxWindow* page = &control; !page->IsTopLevel(); page = page->GetParent()) {
    const auto* book = dynamic_cast<const wxNotebook*>(page->GetParent());
    if (book != nullptr && book->GetCurrentPage() != page) return true;
  }
  return false;
}

}  // namespace

ReportView::ReportView(wxWindow* parent, const std::string& name) : wxHtmlWindow(parent, wxID_ANY) {
  SetName(wx_text(name));
  SetBorders(FromDIP(8));
  ring_when_focused(*this);
  use_the_window_font(*this);
  Bind(wxEVT_HTML_LINK_CLICKED, [this](wxHtmlLinkEvent& event) {
    const auto index = static_cast<std::size_t>(wxAtoi(event.GetLinkInfo().GetHref()));
    // Later, as the handler may replace the page whose click is still being handled.
    CallAfter(links_.at(index).work);
  });
  // The old page may hold what another viewer saw.
  Bind(wxEVT_PAINT, [this](wxPaintEvent& event) {
    if (is_set_) return event.Skip();
    const wxPaintDC blank(this);
  });
  Bind(wxEVT_CONTEXT_MENU, [this](wxContextMenuEvent& /*unused*/) { offer_links(); });
  Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
    event.GetKeyCode() == WXK_RETURN && !links_.empty() ? offer_links() : event.Skip();
  });
}

void ReportView::offer_links() {
  std::vector<Action> actions = links_;
  actions.resize(std::min(actions.size(), most_links_offered));
  const wxString picked = SelectionToText();
  actions.emplace_back();
  actions.push_back(
      {picked.empty() ? "Copy all" : "Copy", [text = picked.empty() ? ToText() : picked] { copy_text(text); }});
  pop_up(this, actions);
}

void ReportView::show(const Report& report, const LinkHandler& clicked, const std::string& verb) {
  links_.clear();
  std::string page = html_body();
  for (const Section& section : report) {
    if (section.lines.empty()) continue;
    const bool numbered = std::ranges::all_of(section.lines, [](const Line& line) { return line.label.size() <= 3; });
    page += R"(<table width="100%" cellspacing="0" cellpadding="3">)";
    if (!section.title.empty())
      page += fmt::format(R"(<tr><td colspan="2" bgcolor="{}"><b>{}</b></td></tr>)", html_colour(band_colour()),
                          html_text(section.title));
    for (const Line& line : section.lines) {
      const bool is_link = clicked && !line.link.empty();
      page += html_row(line, numbered ? 9 : label_percent_, is_link ? static_cast<int>(links_.size()) : -1, verb);
      if (is_link) links_.push_back({link_label(line, verb), [clicked, link = line.link] { clicked(link); }});
    }
    page += R"(<tr><td colspan="2"></td></tr></table>)";
  }
  if (page == page_) return;
  page_ = page;
  is_set_ = false;
  set_if_in_sight();
}

void ReportView::OnInternalIdle() {
  set_if_in_sight();
  wxHtmlWindow::OnInternalIdle();
}

void ReportView::set_if_in_sight() {
  if (is_set_ || is_behind_a_tab(*this)) return;
  is_set_ = true;
  const wxPoint scrolled = GetViewStart();
  SetPage(wx_text(page_ + "</body>"));
  Scroll(scrolled);
}

}  // namespace vedette::desktop
