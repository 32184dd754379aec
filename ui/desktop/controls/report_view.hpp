// A report in the window, as text that can be scrolled, selected and copied.
#pragma once

#include <wx/html/htmlwin.h>

#include "ui/desktop/controls/action.hpp"
#include "ui/reports/report.hpp"

namespace vedette::desktop {

std::string html_text(const std::string& text);
std::string html_colour(const wxColour& colour);
// The opening tag of a page in the theme's colours.
std::string html_body();
void use_the_window_font(wxHtmlWindow& page);

class ReportView : public wxHtmlWindow {
 public:
  ReportView(wxWindow* parent, const std::string& name);

  using LinkHandler = std::function<void(const std::string& link)>;
  // With a handler, lines that have a link can be clicked: on their label, or on `verb` after their text.
  // Enter, or a right click, lists them in a menu.
  void show(const Report& report, const LinkHandler& clicked = {}, const std::string& verb = {});
  // Of the width, for the labels.
  void set_label_percent(int percent) { label_percent_ = percent; }

 private:
  void offer_links();
  void OnInternalIdle() override;
  void set_if_in_sight();

  int label_percent_ = 37;
  std::string page_;
  bool is_set_ = true;  // setting a page is slow, so one behind a tab waits until it is turned to
  std::vector<Action> links_;
};

}  // namespace vedette::desktop
