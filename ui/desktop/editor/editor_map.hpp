// The map in the editor. It turns the mouse into edits, and carries out none of them itself.
#pragma once

#include "campaign/authoring/editing/edits.hpp"
#include "ui/desktop/controls/panned_view.hpp"
#include "ui/desktop/editor/tools.hpp"
#include "ui/draw/map/map_picture.hpp"

namespace vedette::desktop {

class EditorMap : public PannedView {
 public:
  explicit EditorMap(wxWindow* parent);

  std::function<void(const Thing&)> picked;
  std::function<void(Edit)> edited;
  std::function<void(Point from, Point to)> measured;
  std::function<void()> removal_wanted;

  void show(View view, Thing selected);
  void use(Tool tool, Values brush);
  void bring_into_sight(const Thing& thing);
  void show_whole_map() override;
  Lens lens() const;

 private:
  void draw_ground(Canvas& canvas) override;
  void draw_overlay(Canvas& canvas) override;
  void draw_stroke(Canvas& canvas);
  Points places_of(const Thing& thing) const;
  Box whole_map() const;
  RegionId region_under(Point at) const;
  Thing thing_under(Point at) const;
  std::optional<Thing> handle_under(Point at) const;

  void handle_mouse(wxMouseEvent& event);
  void handle_key(wxKeyEvent& event);
  void press(Point at);
  void drag(Point at);
  void release(Point at);
  void click(Point at);
  void click_one_of_two(const RegionId& region);
  void finish_stroke();
  void abandon();
  void offer_actions(Point at);
  bool has_a_map() const override { return view_.map != nullptr; }
  void pan(Point by) override;
  void zoom_about(Point at, double factor) override;

  View view_;
  MapLayout layout_;
  Thing selected_;
  Tool tool_ = Tool::select;
  Values brush_;
  std::optional<std::pair<Point, double>> sight_;  // its centre and scale; none to fit the whole map

  Point pointer_;
  std::optional<Point> pressed_at_;
  bool dragging_ = false;
  bool has_panned_ = false;  // since the right button went down
  std::optional<Thing> carried_;
  Points stroke_;                  // on the ground
  std::vector<RegionId> touched_;  // by the brush, or as the first of two
};

}  // namespace vedette::desktop
