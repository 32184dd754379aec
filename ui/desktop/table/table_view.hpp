// The table in the window, on which a player moves a piece or points at an option.
#pragma once

#include "campaign/rules/contact/preparation.hpp"
#include "ui/desktop/controls/picture_view.hpp"
#include "ui/placing/held_piece.hpp"

namespace vedette::desktop {

struct BoardClick {
  int area = 0;
  int counter = 0;  // 0 beside the counters
};

// What has the table's mouse and keys in place of a player's question.
class TableTool {
 public:
  virtual ~TableTool() = default;
  virtual void handle_mouse(wxMouseEvent& event, Point at) = 0;
  virtual void handle_key(wxKeyEvent& event) = 0;
  virtual void draw(Canvas& canvas) = 0;
};

class TableView : public PictureView {
 public:
  explicit TableView(wxWindow* parent, const std::string& name = "table");

  std::function<void()> draft_changed;
  std::function<void()> draft_confirmed;
  std::function<void(const std::string& option)> option_clicked;
  std::function<void(const BoardClick&)> board_clicked;

  void show(Battlefield field);
  void ask(std::optional<OpenQuestion> question);

  const std::optional<Battlefield>& field() const { return field_; }
  const std::optional<HeldPiece>& draft() const { return draft_; }
  void set_draft(HeldPiece draft);
  Lens lens() const;
  // How far the handle for turning stands from its piece, in inches.
  double handle_clearance() const;
  void draw_handles(Canvas& canvas, const HeldPiece& piece) const;
  // Null gives it back to the players.
  void lend_to(TableTool* tool);
  using PictureView::redraw_overlay;
  // Rings the unit in hand on a board, and its target. Each is a counter's id, or 0.
  void point_out(int unit, int target);

 private:
  void draw_ground(Canvas& canvas) override;
  void draw_overlay(Canvas& canvas) override;
  void draw_draft(Canvas& canvas);
  void draw_pointers(Canvas& canvas);
  void click_board(Point on_page);
  void handle_mouse(wxMouseEvent& event);
  void handle_key(wxKeyEvent& event);
  void find_legal_places(const HeldPiece::Handle& handle);
  const Option* option_at(Point at) const;

  struct Drag {
    HeldPiece from;
    HeldPiece::Handle handle;
  };

  std::optional<Battlefield> field_;
  std::optional<OpenQuestion> question_;  // keeps alive what the draft's checks refer to
  std::optional<HeldPiece> draft_;
  std::optional<Drag> drag_;
  TableTool* tool_ = nullptr;
  Points legal_places_;
  std::string hovered_;
  int unit_in_hand_ = 0;
  int its_target_ = 0;
};

}  // namespace vedette::desktop
