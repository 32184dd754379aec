// The real window: launching it, and moving about a map of 10,000 regions.
#include <wx/display.h>

#include "benchmarks/campaigns.hpp"
#include "benchmarks/fresh_process.hpp"
#include "benchmarks/screen.hpp"
#include "saves/library.hpp"
#include "ui/desktop/map/map_view.hpp"

namespace vedette {
namespace {

void launch_to_sudan(benchmark::State& state) {
  if (!has_a_display()) return state.SkipWithError(no_display);
  const Path campaign = saved(load_theatre("sudan", 1));
  Laps laps;
  while (state.KeepRunning()) state.SetIterationTime(laps.time([&] { peak_mb_of(Job::launch, campaign); }));
  laps.report(state);
  state.counters.erase("cpu_ms");  // the work is another process's
}

void large_peak_memory_in_window(benchmark::State& state) {
  if (!has_a_display()) return state.SkipWithError(no_display);
  const Path& campaign = campaign_at_war(10'000);
  Laps laps;
  while (state.KeepRunning())
    state.SetIterationTime(laps.time([&] { state.counters["peak_mb"] = peak_mb_of(Job::window_turn, campaign); }));
}

// The campaign screen's map by itself, at 1920x1080.
class LargeMap {
 public:
  static bool fits() { return wxDisplay().GetGeometry().Contains(wxRect(size())); }

  explicit LargeMap(double zoom)
      : window_(new wxFrame(nullptr, wxID_ANY, "Map", {0, 0}, size(), wxBORDER_NONE)),
        map_(new desktop::MapView(window_.get(), "map")),
        paintings_(*map_) {
    map_->region_clicked = [](const RegionId& /*unused*/, int /*unused*/) {};
    map_->show(view_);
    window_->Show();
    paintings_.await_next();
    while (map_->GetClientSize() != size()) paintings_.await_next();
    if (zoom > 1) map_->zoom(zoom);
    if (zoom > 1) settle();
    send(wxEVT_LEFT_DOWN, {});
  }

  // Each goes to and fro, so that the map stays in sight.
  void drag(int frame) { send(wxEVT_MOTION, wxPoint(9, 5) * (1 + std::abs((frame % 40) - 20))); }
  void turn_wheel(int frame) { send(wxEVT_MOUSEWHEEL, {}, frame % 10 < 5 ? notch : -notch); }

  // As after a command, with nothing to wait for.
  void redraw(int frame) {
    view_.turn = frame;
    map_->show(view_);
    paint();
  }

  // Paints now, and not at the display's next refresh.
  void paint() {
    map_->Update();
    wxGetMousePosition();
  }
  // Until the mouse has rested, and the map has been drawn afresh.
  void settle() {
    paint();
    paintings_.await_next();
  }

 private:
  static constexpr int notch = 120;
  static wxSize size() { return {1920, 1080}; }

  void send(wxEventType kind, wxPoint from_centre, int rotation = 0) {
    wxMouseEvent event(kind);
    event.SetPosition(wxPoint(size().x / 2, size().y / 2) + from_centre);
    event.SetLeftDown(kind != wxEVT_MOUSEWHEEL);
    event.m_wheelRotation = rotation;
    event.m_wheelDelta = notch;
    map_->ProcessWindowEvent(event);
  }

  View view_ = CampaignFile(campaign_at_war(10'000)).view();
  std::unique_ptr<wxFrame> window_;
  desktop::MapView* map_;
  Paintings paintings_;
};

bool can_show_large_map(benchmark::State& state) {
  if (has_a_display()) start_toolkit(scratch_folder());
  if (has_a_display() && LargeMap::fits()) return true;
  state.SkipWithError(has_a_display() ? "skipped: the display is smaller than 1920x1080" : no_display);
  return false;
}

// The window's timers run between frames, so any redrawing that they start in the course of a gesture is counted.
void map_frame(benchmark::State& state, void (LargeMap::*move)(int)) {
  if (!can_show_large_map(state)) return;
  LargeMap map(2);
  Laps laps;
  for (int frame = 0; state.KeepRunning(); ++frame) {
    state.SetIterationTime(laps.time([&] {
      wxYield();
      (map.*move)(frame);
      map.paint();
    }));
  }
  laps.report(state);
}

void map_redrawn(benchmark::State& state, double zoom) {
  if (!can_show_large_map(state)) return;
  LargeMap map(zoom);
  Laps laps;
  for (int frame = 10; state.KeepRunning(); ++frame) state.SetIterationTime(laps.time([&] { map.redraw(frame); }));
  laps.report(state);
}

BENCHMARK(launch_to_sudan)->Apply(in_laps<7>);
BENCHMARK(large_peak_memory_in_window)->Apply(in_laps<1>);
BENCHMARK_CAPTURE(map_frame, pan, &LargeMap::drag)->Apply(in_laps<100>);
BENCHMARK_CAPTURE(map_frame, zoom, &LargeMap::turn_wheel)->Apply(in_laps<100>);
BENCHMARK_CAPTURE(map_redrawn, whole, 1)->Apply(in_laps<9>);
BENCHMARK_CAPTURE(map_redrawn, zoomed_3_times, 3)->Apply(in_laps<9>);
BENCHMARK_CAPTURE(map_redrawn, zoomed_10_times, 10)->Apply(in_laps<9>);

}  // namespace
}  // namespace vedette
