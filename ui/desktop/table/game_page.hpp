// The companion to keep beside the table: the game turn, who arrives, the weather, the missions and the running score.
#pragma once

#include <wx/weakref.h>
#include "ui/desktop/controls/report_view.hpp"
#include "ui/desktop/table/edge_window.hpp"
#include "ui/desktop/table/table_view.hpp"
#include "ui/desktop/table/tally_form.hpp"

namespace vedette::desktop {

class GamePage : public wxPanel, private TableTool {
 public:
  GamePage(wxWindow* parent, Desk& desk, TableView& table);

  std::function<void()> result_wanted;

  void show(const Battle& battle, const std::optional<OpenQuestion>& open);
  // Of the battle last shown, for when the page is in sight.
  void show_tally();
  // For dragging the markers of a game against the app. Null in any other.
  TableTool* tool() { return has_markers_ ? this : nullptr; }
  void leave();

 private:
  void handle_mouse(wxMouseEvent& event, Point at) override;
  void handle_key(wxKeyEvent& event) override { event.Skip(); }
  void draw(Canvas& canvas) override { hand_.draw(canvas, *seen_.field, table_.lens()); }
  void offer_reports(int group);
  void go_to_the_edge();

  Desk& desk_;
  TableView& table_;
  Battle seen_;
  bool has_markers_ = false;
  MarkerHand hand_;
  wxWeakRef<EdgeWindow> edge_;
  wxStaticText* turn_;
  wxButton* next_turn_;
  wxButton* at_the_edge_;
  wxButton* dispute_;
  wxStaticText* score_;
  wxBoxSizer* question_;
  ReportView* news_;
  TallyForm* tally_;
};

}  // namespace vedette::desktop
