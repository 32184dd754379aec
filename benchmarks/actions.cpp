// An evening at the real window in each shipped theatre: each common action, until the display has its result.
#include <gtk/gtk.h>
#include <wx/evtloop.h>

#include "benchmarks/campaigns.hpp"
#include "benchmarks/screen.hpp"
#include "saves/library.hpp"
#include "ui/desktop/main_window.hpp"
#include "ui/desktop/map/campaign_screen.hpp"

namespace vedette {
namespace {

// Layout may take more than one frame, so an action is over only when no picture or report has been painted for a
// while. The wait itself is not counted.
class PaintWatch : public wxEventFilter {
 public:
  PaintWatch() { wxEvtHandler::AddFilter(this); }
  PaintWatch(const PaintWatch&) = delete;
  PaintWatch& operator=(const PaintWatch&) = delete;
  ~PaintWatch() override { wxEvtHandler::RemoveFilter(this); }

  double seconds_for(const std::function<void()>& action,
                     std::chrono::milliseconds quiet = std::chrono::milliseconds(250)) {
    using Clock = std::chrono::steady_clock;
    const auto start = Clock::now();
    action();
    auto end = Clock::now();
    while (Clock::now() - end < quiet) {
      wxTheApp->ProcessPendingEvents();
      wxEventLoopBase::GetActive()->DispatchTimeout(5);
      if (!std::exchange(has_painted_, false)) continue;
      wxGetMousePosition();
      end = Clock::now();
    }
    return std::chrono::duration<double>(end - start).count();
  }

  int FilterEvent(wxEvent& event) override {
    if (event.GetEventType() != wxEVT_PAINT) return Event_Skip;
    wxObject* control = event.GetEventObject();
    has_painted_ = has_painted_ || dynamic_cast<desktop::PictureView*>(control) != nullptr ||
                   dynamic_cast<desktop::ReportView*>(control) != nullptr;
    return Event_Skip;
  }

 private:
  bool has_painted_ = false;
};

using ActionTimes = std::map<std::string, std::vector<double>>;

// In a new window, so that the first showing of each screen is counted. It asks of the desk what the buttons do.
class Evening {
 public:
  explicit Evening(ActionTimes& times) : times_(times) {
    watch_.seconds_for([&] { window_->Show(); });
  }

  void play(const std::string& theatre) {
    const SideId side = load_theatre(theatre, 1).sides.front().id;
    time("start", [&] {
      Theatre chosen = Theatre::named(theatre, 1);
      chosen.give_to({side});
      if (!desk_.start(chosen)) refuse("{} did not start", theatre);
    });
    // As long as it takes to find an army on a new map.
    watch_.seconds_for([] {}, std::chrono::seconds(2));
    give_an_order();
    for (int turn = 0; desk_.view().waiting().empty(); ++turn) {
      if (turn == 40) refuse("{} has no battle in 40 turns", theatre);
      submit("end_turn", EndTurn{});
    }
    const BattleId battle = desk_.view().waiting().front().id;
    submit("dice", ResolveByDice{battle});
    time("undo", [&] { desk_.undo(); });
    fight(battle);
    time("records", [&] { desk_.view_records(true); });
  }

 private:
  void time(const char* name, const std::function<void()>& action) {
    times_[name].push_back(1000 * watch_.seconds_for(action));
  }

  void submit(const char* name, const Command& command) {
    time(name, [&] {
      if (!desk_.submit(command)) refuse("the window refused \"{}\"", name);
    });
  }

  void give_an_order() {
    const ArmyView army =
        filtered(desk_.view().armies, [&](const ArmyView& each) { return desk_.may_order(each); }).at(0);
    time("select", [&] { window_->screens().campaign().map().army_clicked(army.id); });
    const RegionId next = desk_.view().map->neighbours(army.region).at(0);
    submit("order", army.tour != 0 ? Order{army.id, OrderKind::garrison} : Order{army.id, OrderKind::march, {next}});
  }

  void fight(BattleId id) {
    time("open_battle", [&] { desk_.view_battle(id); });
    submit("set_up", SetUp{.battle = id, .finish = true});
    if (const auto solo = desk_.seat().battle(id).field->solo; solo && solo->has_blinds)
      watch_.seconds_for([&] { desk_.submit(PlaySolo{id, solo::End{}}); });
    submit("result", RecordResult{id, desk_.seat().battle(id).game.so_far()});
    time("back_to_map", [&] { desk_.view_battle({}); });
  }

  ActionTimes& times_;
  PaintWatch watch_;
  std::unique_ptr<desktop::MainWindow> window_ = std::make_unique<desktop::MainWindow>();
  desktop::Desk& desk_ = window_->desk();
};

// Each action's median is a counter, and the time is that of the slowest.
void window_actions(benchmark::State& state, const char* theatre) {
  if (!has_a_display()) return state.SkipWithError(no_display);
  start_toolkit(scratch_folder());
  // A button that fades for 200 ms would have its neighbours painted again long after the result was on show.
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, nullptr);
  ActionTimes times;
  for (int evening = 0; evening < 5; ++evening) Evening(times).play(theatre);
  for (const auto& [name, each] : times) state.counters[name] = median_of(each);
  const auto& [name, slowest] =
      *std::ranges::max_element(times, {}, [](const auto& each) { return median_of(each.second); });
  state.SetLabel("slowest: " + name);
  while (state.KeepRunning()) state.SetIterationTime(median_of(slowest) / 1000);
}

BENCHMARK_CAPTURE(window_actions, sudan, "sudan")->Apply(in_laps<1>);
BENCHMARK_CAPTURE(window_actions, zululand, "zululand")->Apply(in_laps<1>);
BENCHMARK_CAPTURE(window_actions, frontier, "frontier")->Apply(in_laps<1>);
BENCHMARK_CAPTURE(window_actions, fantasy, "fantasy")->Apply(in_laps<1>);

}  // namespace
}  // namespace vedette
