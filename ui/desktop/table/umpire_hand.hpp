// The umpire's hand on the table: he picks anything up, drags, turns and resizes it, and it is set down as he lets go.
#pragma once

#include "campaign/umpire/battle_edits.hpp"
#include "campaign/umpire/table_things.hpp"
#include "ui/desktop/table/table_view.hpp"

namespace vedette::desktop {

class UmpireHand : public TableTool {
 public:
  explicit UmpireHand(TableView& table) : table_(table) {}

  // Whether the click was wanted for something else, such as adding a piece.
  std::function<bool(Point at)> clicked;
  std::function<void(const std::string& id)> picked;  // none for the bare table
  // Edits in a row with the same gesture make one undo step.
  std::function<void(BattleEdit edit, const std::string& gesture)> edited;

  void show(const Battlefield& field, std::optional<TableThing> held);

  void handle_mouse(wxMouseEvent& event, Point at) override;
  void handle_key(wxKeyEvent& event) override;
  void draw(Canvas& canvas) override;

 private:
  std::optional<HeldPiece> piece() const;
  std::optional<HeldPiece::Handle> handle_near(Point at) const;
  void take_hold(Point at);
  void let_go(Point at);

  struct Drag {
    HeldPiece::Handle handle;
    Point from;
    std::optional<HeldPiece> so_far;  // none until it is more than a click
  };

  TableView& table_;
  Battlefield field_;
  std::optional<TableThing> held_;
  std::optional<Drag> drag_;
  std::string next_;  // what is picked if this press turns out to be a click
};

}  // namespace vedette::desktop
