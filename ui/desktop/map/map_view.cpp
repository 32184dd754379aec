#include "ui/desktop/map/map_view.hpp"

#include "base/text/prose.hpp"
#include "ui/draw/signs.hpp"
#include "ui/papers/map_sheet.hpp"

namespace vedette::desktop {
namespace {

void draw_tag(Canvas& canvas, const std::string& text, Point near_point, const Box& frame, Colour colour) {
  const Font font{.size = 13.5, .colour = palette::white, .bold = true, .sans = true};
  const double wrap = 300;
  const Point size = canvas.measure(text, font, wrap) + Point{14, 8};
  const Point corner = Box{frame.low, frame.high - size}.nearest(near_point + Point{14, 14});
  canvas.fill(Box{corner, corner + size}, colour.faded(0.92));
  canvas.write(text, font, corner + Point{7, 4}, wrap);
}

std::string plan_text(const View& view, const Region& goal, const MarchPlan& plan) {
  const OrderKind kind = plan.orders.kind;
  const std::string days = counted(static_cast<double>((plan.arrival - view.date).count()), "day");
  if (kind == OrderKind::patrol) return fmt::format("Patrol: round by {} ({})", view.day(plan.arrival), days);
  const std::string aim = kind == OrderKind::march ? goal.name : fmt::format("{} at {}", titled(word(kind)), goal.name);
  return plan.orders.route.empty() ? aim : fmt::format("{}: {} ({})", aim, view.day(plan.arrival), days);
}

}  // namespace

MapView::MapView(wxWindow* parent, const std::string& name) : PannedView(parent, name) {
  for (const auto& kind : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK, wxEVT_LEFT_UP, wxEVT_MOTION, wxEVT_LEAVE_WINDOW})
    Bind(kind, &MapView::handle_mouse, this);
  Bind(wxEVT_KEY_DOWN, &MapView::handle_key, this);
  Bind(wxEVT_CHAR, [this](wxKeyEvent& event) {
    const bool is_a_letter =
        !event.HasModifiers() && event.GetUnicodeKey() > ' ' && event.GetUnicodeKey() != WXK_DELETE;
    if (!is_a_letter || !letter_typed) return event.Skip();
    letter_typed(event.GetUnicodeKey());
  });
  Bind(wxEVT_CONTEXT_MENU, [this](wxContextMenuEvent& event) { menu_wanted ? ask_for_a_menu(event) : event.Skip(); });
}

void MapView::ask_for_a_menu(const wxContextMenuEvent& event) {
  if (event.GetPosition() == wxDefaultPosition) return menu_wanted({}, {});
  const wxPoint pixel = ToDIP(ScreenToClient(event.GetPosition()));
  const Point at{static_cast<double>(pixel.x), static_cast<double>(pixel.y)};
  const auto counter = std::ranges::find_if(layout_.counters, [&](const auto& each) { return each.second.holds(at); });
  if (counter == layout_.counters.end()) return menu_wanted({}, region_under(at));
  menu_wanted(counter->first, view_.army(counter->first)->region);
}

void MapView::show(View view, const MapStyle& style, bool with_key) {
  if (view == view_ && style == style_ && with_key == with_key_) return;
  style_ = style;
  with_key_ = with_key;
  const bool new_map = view.map != view_.map;
  view_ = std::move(view);
  if (new_map) {
    selection_ = {};
    hovered_ = {};
    show_whole_map();
  }
  redraw_ground();
}

void MapView::select(MapSelection selection) {
  selection_ = std::move(selection);
  SetCursor(selection_.draft ? wxCURSOR_CROSS : wxCURSOR_ARROW);
  redraw_overlay();
}

Lens MapView::lens() const {
  return {map_frame(), centre_, Lens::fitting(view_.map->extent(), map_frame().grown(-10)).scale * zoom_};
}

void MapView::show_whole_map() {
  zoom_ = 1;
  centre_ = view_.map->extent().centre();
  redraw_ground();
}

void MapView::bring_into_sight(const RegionId& region) {
  const Point at = view_.map->region(region).at;
  if (map_frame().grown(-30).holds(lens().to_page(at))) return;
  centre_ = zoom_ == 1 ? view_.map->extent().centre() : at;
  redraw_ground();
}

void MapView::close_in_on(const RegionId& region) {
  constexpr double most_regions_in_sight = 120;
  const double near_enough = std::sqrt(static_cast<double>(view_.regions.size()) / most_regions_in_sight);
  if (zoom_ >= near_enough) return bring_into_sight(region);
  zoom_ = near_enough;
  centre_ = view_.map->region(region).at;
  redraw_ground();
}

void MapView::point_out(const RegionId& region) {
  selection_.region = region;
  bring_into_sight(region);
  redraw_overlay();
}

void MapView::pan(Point by) {
  const Lens before = lens();
  centre_ = view_.map->extent().nearest(before.to_ground(map_frame().centre() - by));
  slide(1, map_frame().centre() - before.to_page(centre_));
}

void MapView::zoom_about(Point at, double factor) {
  const Lens before = lens();
  const double closest = std::max(4.0, std::sqrt(static_cast<double>(view_.regions.size())));
  const double change = std::clamp(zoom_ * factor, 1.0, closest) / zoom_;
  zoom_ *= change;
  centre_ = view_.map->extent().nearest(between(before.to_ground(at), centre_, 1 / change));
  slide(change, lens().to_page(before.to_ground({})));
}

// A small region can be picked by its sign, which may be larger than it is.
RegionId MapView::region_under(Point at) const {
  if (view_.regions.empty()) return {};
  const Point ground = lens().to_ground(at);
  const auto away = [&](const Region& region) { return distance(region.at, ground); };
  const Region* region = &*std::ranges::min_element(view_.map->regions(), {}, away);
  if (away(*region) * lens().scale > 6) region = view_.map->region_at(ground);
  return region != nullptr ? region->id : RegionId{};
}

void MapView::click(Point at, int modifiers) {
  const auto under = [&](const auto& things) {
    return std::ranges::find_if(things, [&](const auto& thing) { return thing.second.holds(at); });
  };
  const auto counter = under(layout_.counters);
  const auto contact = under(layout_.contacts);
  const ArmyView* aimed = selection_.draft ? view_.army(selection_.army) : nullptr;
  if (counter != layout_.counters.end()) {
    // A counter may stand off its region for want of room, so aiming at an enemy means where he is.
    const ArmyView& army = *view_.army(counter->first);
    const bool is_only_marching = aimed != nullptr && selection_.draft->kind == OrderKind::march &&
                                  selection_.draft->places.empty() && !selection_.by_stops && modifiers == wxMOD_NONE;
    const bool picks_it =
        aimed == nullptr || (is_only_marching && (army.side == aimed->side || army.region == aimed->region));
    if (!picks_it) return region_clicked(army.region, modifiers);
    return army_clicked(army.id);
  }
  if (contact != layout_.contacts.end() && aimed == nullptr) return contact_clicked(contact->first);
  region_clicked(region_under(at), modifiers);
}

void MapView::handle_mouse(wxMouseEvent& event) {
  if (!view_.map) return;
  const Point at = place_of(event);
  if (event.LeftDown() || event.LeftDClick()) {
    SetFocus();
    pressed_at_ = at;
    panning_ = false;
  } else if (event.LeftUp()) {
    if (std::exchange(pressed_at_, std::nullopt) && !panning_ && region_clicked) click(at, event.GetModifiers());
  } else if (pressed_at_ && event.LeftIsDown()) {
    panning_ = panning_ || distance(at, *pressed_at_) > 4;
    if (panning_) pan(at - *std::exchange(pressed_at_, at));
  } else {
    const RegionId id = event.Leaving() ? RegionId{} : region_under(at);
    if (std::exchange(hovered_, id) != id) redraw_overlay();
  }
}

void MapView::handle_key(wxKeyEvent& event) {
  const int key = event.GetKeyCode();
  if ((key == WXK_RETURN || key == WXK_NUMPAD_ENTER) && confirmed) return confirmed();
  if (key == WXK_ESCAPE && cancelled) return cancelled();
  event.Skip();
}

void MapView::draw_ground(Canvas& canvas) {
  if (!view_.map) return;
  key_height_ = 0;
  if (with_key_) draw_key(canvas);
  if (std::exchange(basemap_density_, GetDPIScaleFactor()) != GetDPIScaleFactor()) basemap_ = {};
  // A map that can be read whole is redrawn after each command. A larger one is more often redrawn for having moved.
  constexpr std::size_t most_regions_kept = 400;
  Basemap* kept = view_.regions.size() <= most_regions_kept ? &basemap_ : nullptr;
  canvas.clipped(map_frame(), [&] { layout_ = draw_map(canvas, view_, lens(), style_, kept); });
}

void MapView::draw_key(Canvas& canvas) {
  constexpr double scale = 1.15;
  const Point margin{8, 5};
  const double width = (frame().width() / scale) - (2 * margin.x);
  double height = 0;
  with_blank_canvas([&](Canvas& blank) { height = draw_map_key(blank, view_, {}, width, style_); });
  key_height_ = (height + (2 * margin.y)) * scale;
  canvas.shifted({}, scale, [&] {
    canvas.fill(Box{{}, Point{width, height} + (margin * 2)}, palette::paper);
    draw_map_key(canvas, view_, margin, width, style_);
  });
}

std::optional<Order> MapView::order_under_the_pointer(const ArmyView& army) const {
  if (!selection_.draft) return std::nullopt;
  Order order = *selection_.draft;
  const RegionId& reached = order.places.empty() ? army.region : order.places.back();
  if (hovered_ && hovered_ != reached && !order.avoiding.contains(hovered_)) order.places.push_back(hovered_);
  return order.places.empty() ? std::nullopt : std::optional(order);
}

void MapView::draw_march(Canvas& canvas, const ArmyView& army) {
  const Lens through = lens();
  const auto order = order_under_the_pointer(army);
  if (!order && !army.arrival) return;
  const Region& goal = view_.map->region(order ? order->places.back() : army.destination());
  try {
    const MarchPlan plan = order ? view_.plan(*order) : MarchPlan{army.orders, *army.arrival};
    const Colour colour = Colour::of_side(view_.side(army.side)->colour);
    if (!plan.orders.route.empty())
      draw_arrow(canvas, march_line(*view_.map, army, plan.orders.route, through), {colour, 4});
    draw_tag(canvas, plan_text(view_, goal, plan), through.to_page(goal.at), frame(), palette::ink);
  } catch (const Refusal& refusal) {
    draw_tag(canvas, sentence(refusal.what()), through.to_page(goal.at), frame(), palette::illegal);
  }
}

void MapView::draw_stops(Canvas& canvas, const Order& order) {
  const auto mark = [&](const RegionId& place, const std::string& text, Colour colour) {
    const Point at = lens().to_page(view_.map->region(place).at);
    canvas.disc(at, 10, colour, {palette::white, 1.5});
    canvas.label(text, {.size = 12, .colour = palette::white, .bold = true, .sans = true}, at);
  };
  for (std::size_t i = 0; i < order.places.size(); ++i) mark(order.places[i], std::to_string(i + 1), palette::ink);
  for (const RegionId& place : order.avoiding) mark(place, "×", palette::illegal);
}

void MapView::draw_overlay(Canvas& canvas) {
  if (!view_.map || !region_clicked) return;
  if (hovered_) outline_region(canvas, view_.map->region(hovered_), lens(), selection_.draft ? 0.9 : 0.4);
  if (selection_.region) outline_region(canvas, view_.map->region(selection_.region), lens(), 1);
  const ArmyView* army = view_.army(selection_.army);
  if (army == nullptr) return;
  draw_march(canvas, *army);
  if (selection_.draft) draw_stops(canvas, *selection_.draft);
  for (const auto& [id, box] : layout_.counters) {
    if (id == army->id) canvas.outline(box.grown(2.5).corners(), {palette::chosen, 3});
  }
}

}  // namespace vedette::desktop
