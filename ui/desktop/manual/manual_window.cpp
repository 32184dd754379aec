#include "ui/desktop/manual/manual_window.hpp"

#include <wx/fs_mem.h>
#include "base/lists.hpp"
#include "base/text/names.hpp"
#include "base/text/pattern.hpp"
#include "ui/desktop/controls/report_view.hpp"
#include "ui/desktop/controls/screen_room.hpp"
#include "ui/desktop/manual/manual.hpp"

namespace vedette::desktop {
namespace {

constexpr const char* manual_name = "manual";

// wxHTML would shrink a picture by dropping pixels, so it is given each at the size that it is shown.
std::string with_pictures_fitted(const std::string& html, const Path& folder, int width, double pixels_to_a_point) {
  static const Pattern picture(R"re(<img src="([^"]*)")re");
  static std::map<std::string, int> heights;  // of those that have been made, in pixels
  if (!wxFileSystem::HasHandlerForPath("memory:")) wxFileSystem::AddHandler(new wxMemoryFSHandler);
  return picture.replaced(html, [&](const Pattern::Match& found) {
    const int pixels = wxRound(width * pixels_to_a_point);
    const std::string name = fmt::format("{}-{}.bmp", slug(found[1]), pixels);
    wxImage image;
    if (!heights.contains(name) && image.LoadFile(wx_text(text_of(folder / path_from(found[1]))))) {
      image.Rescale(pixels, image.GetHeight() * pixels / image.GetWidth(), wxIMAGE_QUALITY_HIGH);
      wxMemoryFSHandler::AddFile(wx_text(name), image, wxBITMAP_TYPE_BMP);
      heights[name] = image.GetHeight();
    }
    // With no height, a scaled screen would stretch it.
    const int height = heights.contains(name) ? wxRound(heights.at(name) / pixels_to_a_point) : 0;
    return fmt::format(R"(<img width="{}" height="{}" src="memory:{}")", width, height, name);
  });
}

class ManualWindow : public wxFrame {
 public:
  ManualWindow(wxWindow* parent, std::vector<ManualPage> pages)
      : wxFrame(parent, wxID_ANY, "Vedette manual", wxDefaultPosition, wxDefaultSize, wxDEFAULT_FRAME_STYLE,
                manual_name),
        pages_(std::move(pages)) {
    if (wxImage::FindHandler(wxBITMAP_TYPE_PNG) == nullptr) wxInitAllImageHandlers();
    SetIcons(dynamic_cast<wxTopLevelWindow&>(*wxGetTopLevelParent(parent)).GetIcons());
    auto* panel = new wxPanel(this);
    sought_ = make_entry(panel, "manual-search", "", 230);
    sought_->SetHint("Search the manual");
    sought_->Bind(wxEVT_TEXT, [this](wxCommandEvent& /*unused*/) { list_pages(); });
    contents_ = new wxListBox(panel, wxID_ANY);
    contents_->SetName("manual-contents");
    contents_->SetMinSize({1, 1});
    contents_->Bind(wxEVT_LISTBOX, [this](wxCommandEvent& event) {
      if (event.GetSelection() >= 0) show(*listed_.at(event.GetSelection()), "");
    });
    text_ = new wxHtmlWindow(panel, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxHW_DEFAULT_STYLE, "manual-page");
    text_->SetBorders(FromDIP(18));
    use_the_window_font(*text_);
    // Later, as the page whose click is being handled will be replaced.
    text_->Bind(wxEVT_HTML_LINK_CLICKED, [this](wxHtmlLinkEvent& event) {
      CallAfter([this, link = utf8(event.GetLinkInfo().GetHref())] { turn_to(link); });
    });
    Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
      if (event.GetKeyCode() != WXK_ESCAPE) return event.Skip();
      Close();
    });

    wxSizer* left = down({{sought_, filling().Border(wxBOTTOM, dip(6))}, {contents_, filling(1)}});
    panel->SetSizer(across({{left, filling().Border(wxALL, dip(8))}, {text_, filling(1)}}));
    SetSize(FromDIP(wxSize(1060, 820)));
    fit_on_screen(*this);
    list_pages();
  }

  void turn_to(const std::string& link) {
    const std::size_t mark = std::min(link.find('#'), link.size());
    const Path name = path_from(link.substr(0, mark)).filename();
    const auto page = std::ranges::find(pages_, name, [](const ManualPage& each) { return each.path.filename(); });
    if (page != pages_.end() || name.empty())
      show(name.empty() ? *shown_ : *page, link.substr(std::min(mark + 1, link.size())));
  }

 private:
  // Those that say the words most often come first.
  void list_pages() {
    const std::string words = folded(utf8(sought_->GetValue()));
    const auto mentions = [&](const ManualPage* page) {
      return wx_text(folded(page->markdown)).Replace(wx_text(words), "");
    };
    listed_ = mapped(pages_, [](const ManualPage& page) { return &page; });
    if (!words.empty()) {
      std::map<const ManualPage*, std::size_t> counts;
      for (const ManualPage* page : listed_) counts[page] = mentions(page);
      // The first page names every topic, and explains none.
      std::ranges::rotate(listed_, listed_.begin() + 1);
      std::erase_if(listed_, [&](const ManualPage* page) { return counts.at(page) == 0; });
      std::ranges::stable_sort(listed_, std::greater{}, [&](const ManualPage* page) { return counts.at(page); });
    }
    relabel(*contents_, mapped(listed_, &ManualPage::title));
    if (!words.empty() && !listed_.empty()) show(*listed_.front(), "");
  }

  void show(const ManualPage& page, const std::string& anchor) {
    shown_ = &page;
    const auto row = std::ranges::find(listed_, &page);
    contents_->SetSelection(row == listed_.end() ? wxNOT_FOUND : static_cast<int>(row - listed_.begin()));
    const int width = std::max(ToDIP(text_->GetSize().x) - 60, 400);
    const std::string html = with_pictures_fitted(manual_html(page.markdown, html_colour(band_colour())),
                                                  page.path.parent_path(), width, GetDPIScaleFactor());
    text_->SetPage(wx_text(html_body() + html + "</body>"));
    if (!anchor.empty()) text_->LoadPage(wx_text("#" + anchor));
  }

  std::vector<ManualPage> pages_;
  std::vector<const ManualPage*> listed_;
  const ManualPage* shown_ = &pages_.front();
  wxTextCtrl* sought_ = nullptr;
  wxListBox* contents_ = nullptr;
  wxHtmlWindow* text_ = nullptr;
};

}  // namespace

void open_manual(wxWindow* parent, const std::string& topic) {
  auto* window = dynamic_cast<ManualWindow*>(parent->FindWindow(manual_name));
  if (window == nullptr) window = new ManualWindow(parent, read_manual());
  window->Show();
  window->Raise();
  // Once it has its width, or the anchor would be elsewhere.
  window->Layout();
  window->CallAfter([window, topic] { window->turn_to(topic); });
}

}  // namespace vedette::desktop
