#include "ui/desktop/table/edge_window.hpp"

#include <wx/app.h>

#include "base/text/prose.hpp"
#include "ui/desktop/controls/layout.hpp"
#include "ui/reports/solo_report.hpp"
#include "ui/words/instructions.hpp"

namespace vedette::desktop {
namespace {

char key_of(const wxKeyEvent& event) {
  switch (event.GetKeyCode()) {
    case WXK_RETURN:
    case WXK_NUMPAD_ENTER: return EdgeKeys::next;
    case WXK_END: return EdgeKeys::end;
    case WXK_UP: return EdgeKeys::up;
    case WXK_DOWN: return EdgeKeys::down;
    case '=': return '+';
    default: break;
  }
  const int code = event.GetKeyCode();
  return code >= ' ' && code <= '~' ? static_cast<char>(std::toupper(code)) : '\0';
}

// What a blind that has just been turned over was.
std::string discovery_in(const Battle& before, const Battle& now) {
  std::vector<std::string> found;
  if (!before.field || before.game.turn != now.game.turn || now.field->solo->is_over) return {};
  for (const solo::Group& group : now.field->solo->groups) {
    const solo::Group* was = before.field->solo->group(group.number);
    if (group.spotted && (was == nullptr || !was->spotted))
      found.push_back(spotting_text(*now.field, group, now.game.tally));
  }
  return joined(found, " ");
}

}  // namespace

const Decision* card_at(const Desk& desk, BattleId battle) {
  return find_by(desk.view().decisions, [](const Decision& card) { return card.cast.battle; }, battle);
}

EdgeView::EdgeView(wxWindow* parent, Desk& desk) : PictureView(parent, "table-edge"), desk_(desk) {
  for (const auto& kind : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK, wxEVT_LEFT_UP, wxEVT_MOTION})
    Bind(kind, &EdgeView::handle_mouse, this);
  Bind(wxEVT_CHAR, &EdgeView::handle_key, this);
}

void EdgeView::show(const Battle& battle) {
  if (battle != edge_.battle) {
    edge_.notice = discovery_in(edge_.battle, battle);
    edge_.is_a_refusal = false;
  }
  edge_.battle = battle;
  if (Battlefield plan = without_the_fallen(*battle.field, battle.game.tally); plan != plan_) {
    plan_ = std::move(plan);
    redraw_ground();
  }
  refresh();
}

void EdgeView::refresh() {
  const Decision* card = card_at(desk_, edge_.battle.id);
  edge_.card = card != nullptr ? std::optional(*card) : std::nullopt;
  edge_.chosen = keys_.chosen();
  edge_.keys = keys_.help(edge_.battle, card, desk_.battle_rules());
  redraw_overlay();
}

void EdgeView::attempt(const std::function<void()>& work) {
  edge_.notice.clear();
  edge_.is_a_refusal = false;
  try {
    work();
  } catch (const Refusal& refusal) {
    edge_.notice = sentence(refusal.what());
    edge_.is_a_refusal = true;
  }
  refresh();
}

void EdgeView::give(const std::vector<Command>& commands) {
  if (!commands.empty()) desk_.submit_together(commands);
}

void EdgeView::handle_key(wxKeyEvent& event) {
  constexpr int control_z = 26;
  // Screens are brought up to date when idle, and a quick typist's key must mean what it would after the last one.
  wxTheApp->ProcessPendingEvents();
  const int code = event.GetKeyCode();
  const bool is_over = edge_.battle.field->solo->is_over;
  if ((code == WXK_ESCAPE && !keys_.chosen()) || (is_over && key_of(event) == EdgeKeys::next)) return finished(is_over);
  attempt([&] {
    if (code == WXK_ESCAPE || (code == WXK_BACK && keys_.chosen())) return keys_.put_down();
    if (code == WXK_BACK || code == control_z) return desk_.undo();
    give(keys_.press(key_of(event), Battle(edge_.battle), edge_.card ? &*edge_.card : nullptr, desk_.battle_rules()));
  });
}

void EdgeView::handle_mouse(wxMouseEvent& event) {
  const auto done = hand_.handle(event, *this, plan_, lens(), lens().to_ground(PictureView::place_of(event)));
  if (done.dropped) attempt([&] { give({PlaySolo{edge_.battle.id, *done.dropped}}); });
  if (done.clicked) attempt([&] { give(keys_.choose(*done.clicked, edge_.battle)); });
  if (done.has_moved) redraw_overlay();
}

void EdgeView::draw_ground(Canvas& canvas) { draw_edge_plan(canvas, plan_, frame()); }

void EdgeView::draw_overlay(Canvas& canvas) {
  if (!desk_.is_open()) return;
  draw_edge_words(canvas, edge_, desk_.battle_rules(), frame());
  hand_.draw(canvas, plan_, lens());
}

EdgeWindow::EdgeWindow(wxWindow* parent, Desk& desk, const Battle& battle, const std::function<void()>& result_wanted)
    : wxFrame(parent, wxID_ANY, "At the table's edge", wxDefaultPosition, wxGetDisplaySize()),
      view_(new EdgeView(this, desk)) {
  view_->finished = [this, result_wanted](bool for_the_result) {
    if (for_the_result) result_wanted();
    Close();
  };
  view_->show(battle);
  SetSizer(down({{view_, filling(1)}}));
  Show();
  ShowFullScreen(true);
  view_->SetFocus();
}

void EdgeWindow::show(const Battle& battle) {
  if (battle.id == view_->shown().battle.id && battle.state == BattleState::ready && battle.field->solo)
    return view_->show(battle);
  Close();
}

}  // namespace vedette::desktop
