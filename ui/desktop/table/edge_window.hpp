// A game against the app, on the whole screen, to be read and worked from the table's edge.
#pragma once

#include <wx/frame.h>

#include "ui/desktop/controls/picture_view.hpp"
#include "ui/desktop/desk/desk.hpp"
#include "ui/desktop/table/marker_hand.hpp"
#include "ui/papers/table_edge.hpp"
#include "ui/placing/edge_keys.hpp"

namespace vedette::desktop {

// The card of an incident that waits at this table. Null if there is none.
const Decision* card_at(const Desk& desk, BattleId battle);

class EdgeView : public PictureView {
 public:
  EdgeView(wxWindow* parent, Desk& desk);

  std::function<void(bool for_the_result)> finished;

  void show(const Battle& battle);
  Lens lens() const { return edge_lens(plan_, frame()); }
  const TableEdge& shown() const { return edge_; }

 private:
  void draw_ground(Canvas& canvas) override;
  void draw_overlay(Canvas& canvas) override;
  void handle_key(wxKeyEvent& event);
  void handle_mouse(wxMouseEvent& event);
  // A refusal is shown here, as the main window is out of sight.
  void attempt(const std::function<void()>& work);
  void give(const std::vector<Command>& commands);
  void refresh();

  Desk& desk_;
  TableEdge edge_;
  Battlefield plan_;
  EdgeKeys keys_;
  MarkerHand hand_;
};

class EdgeWindow : public wxFrame {
 public:
  EdgeWindow(wxWindow* parent, Desk& desk, const Battle& battle, const std::function<void()>& result_wanted);

  // It closes if the game is no longer one for it.
  void show(const Battle& battle);

 private:
  EdgeView* view_;
};

}  // namespace vedette::desktop
