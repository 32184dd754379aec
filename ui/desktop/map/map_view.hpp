// The campaign map in the window: drag to pan, turn the wheel to zoom, click to pick.
#pragma once

#include "ui/desktop/controls/panned_view.hpp"
#include "ui/draw/map/map_picture.hpp"

namespace vedette::desktop {

struct MapSelection {
  ArmyId army;
  RegionId region;
  std::optional<Order> draft;  // the army's order so far, which the next click on a region finishes
  bool by_stops = false;       // or only adds to
};

class MapView : public PannedView {
 public:
  MapView(wxWindow* parent, const std::string& name);

  std::function<void(const ArmyId&)> army_clicked;
  std::function<void(const RegionId&, int modifiers)> region_clicked;  // no region, if the click was on nothing
  std::function<void(BattleId)> contact_clicked;
  std::function<void()> confirmed;
  std::function<void()> cancelled;
  std::function<void(const wxString&)> letter_typed;
  // Of what is under the pointer; neither, if it is asked for by the keyboard.
  std::function<void(const ArmyId&, const RegionId&)> menu_wanted;

  void show(View view, const MapStyle& style = {}, bool with_key = false);
  void select(MapSelection selection);
  void show_whole_map() override;
  void bring_into_sight(const RegionId& region);
  // The same, and near enough for its name to be read.
  void close_in_on(const RegionId& region);
  // Marks it until something else is selected.
  void point_out(const RegionId& region);

  const MapStyle& style() const { return style_; }
  Lens lens() const;
  const MapLayout& layout() const { return layout_; }

 private:
  void draw_ground(Canvas& canvas) override;
  void draw_overlay(Canvas& canvas) override;
  Box map_frame() const { return {{0, key_height_}, frame().high}; }
  void draw_key(Canvas& canvas);
  std::optional<Order> order_under_the_pointer(const ArmyView& army) const;
  void draw_march(Canvas& canvas, const ArmyView& army);
  void draw_stops(Canvas& canvas, const Order& order);
  void handle_mouse(wxMouseEvent& event);
  void handle_key(wxKeyEvent& event);
  RegionId region_under(Point at) const;
  void click(Point at, int modifiers);
  void ask_for_a_menu(const wxContextMenuEvent& event);
  bool has_a_map() const override { return view_.map != nullptr; }
  void pan(Point by) override;
  void zoom_about(Point at, double factor) override;

  View view_;
  MapStyle style_;
  bool with_key_ = false;
  double key_height_ = 0;
  MapLayout layout_;
  Basemap basemap_;
  double basemap_density_ = 0;
  MapSelection selection_;
  RegionId hovered_;
  double zoom_ = 1;  // 1 shows the whole map
  Point centre_;
  std::optional<Point> pressed_at_;
  bool panning_ = false;
};

}  // namespace vedette::desktop
