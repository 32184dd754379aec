#include "ui/desktop/map/armies_page.hpp"

#include "base/text/articles.hpp"
#include "base/text/names.hpp"
#include "base/text/prose.hpp"
#include "campaign/rules/marching/orders.hpp"
#include "ui/desktop/map/campaign_dialogs.hpp"
#include "ui/reports/campaign_report.hpp"
#include "ui/reports/service_report.hpp"
#include "ui/words/events.hpp"

namespace vedette::desktop {
namespace {

bool goes_somewhere(OrderKind kind) {
  return kind == OrderKind::march || kind == OrderKind::patrol || kind == OrderKind::raid;
}

std::string aiming_advice(const Army& army, OrderKind kind) {
  if (kind == OrderKind::patrol)
    return fmt::format("Click each region that {} should visit on its round, and then Done. Esc cancels.",
                       with_article(army.name));
  return fmt::format(
      "Click the region that {} should {}, or type its name. Shift-click a waypoint first, or Ctrl-click a region to "
      "go round. Esc cancels.",
      with_article(army.name), terms_of(kind).doing);
}

// One name, which may have a comma in it, or else several.
std::vector<RegionId> places_typed(const View& view, const wxString& text) {
  if (const Region* region = find_by(view.map->regions(), &Region::name, trimmed(utf8(text)))) return {region->id};
  return mapped(wxSplit(text, ',', '\0'),
                [&](const wxString& name) { return region_meant(view, trimmed(utf8(name))); });
}

}  // namespace

ArmiesPage::ArmiesPage(wxWindow* parent, Desk& desk, MapView& map)
    : wxPanel(parent), desk_(desk), map_(map), controls_(new wxPanel(this)), report_(new ReportView(this, "armies")) {
  map_.army_clicked = [this](const ArmyId& id) { select_army(id); };
  map_.region_clicked = [this](const RegionId& id, int modifiers) { pick_region(id, modifiers); };
  map_.confirmed = [this] {
    if (selection_.draft) give(*selection_.draft);
  };
  map_.cancelled = [this] { select({}); };
  map_.menu_wanted = [this](const ArmyId& id, const RegionId& place) { offer_actions(id, place); };
  controls_->SetSizer(
      down({{make_order_buttons(), stacked()}, {make_aiming_row(), stacked()}, {make_army_buttons(), stacked()}}));
  controls_->GetSizer()->AddSpacer(dip(8));
  SetSizer(down({{controls_}, {report_, filling(1)}}));
}

wxSizer* ArmiesPage::make_order_buttons() {
  auto* grid = new wxGridSizer(6, dip(2), dip(2));
  for (const ArmyAction& action : army_actions) {
    if (!action.order) continue;
    auto* button = kinds_[*action.order] = new wxToggleButton(
        controls_, wxID_ANY, wxStripMenuCodes(wx_text(action.label)), wxDefaultPosition, wxDefaultSize, wxBU_EXACTFIT);
    button->SetName(action.name);
    button->SetMinSize({FromDIP(64), -1});
    button->Bind(wxEVT_TOGGLEBUTTON, [this, &action](wxCommandEvent& /*unused*/) { begin(action); });
    grid->Add(button, filling());
  }
  return grid;
}

wxWindow* ArmiesPage::make_aiming_row() {
  aiming_ = new wxPanel(controls_);
  by_stops_ = make_check(aiming_, "waypoints", "Waypoints", false, [this](bool ticked) {
    selection_.by_stops = ticked;
    update();
  });
  typed_ = make_entry(aiming_, "march-to", "", 100, [this] { give_typed_order(); });
  typed_->SetHint("or type the place");
  typed_->SetToolTip("Its first letters will do. Put commas between several, and press Enter");
  typed_->Bind(wxEVT_KEY_DOWN,
               [this](wxKeyEvent& event) { event.GetKeyCode() == WXK_ESCAPE ? select({}) : event.Skip(); });
  done_ = emphasised(make_button(aiming_, "give-order", "Done", map_.confirmed));
  aiming_->SetSizer(
      across({{by_stops_, centred()}, {typed_, centred(1).Border(wxLEFT | wxRIGHT, dip(6))}, {done_, centred()}}));
  return aiming_;
}

wxSizer* ArmiesPage::make_army_buttons() {
  std::vector<wxWindow*> buttons;
  for (const ArmyAction& action : army_actions) {
    if (!action.order)
      buttons.push_back(make_button(controls_, action.name, utf8(wxStripMenuCodes(wx_text(action.label))),
                                    [this, &action] { begin(action); }));
  }
  buttons.push_back(with_tip(make_button(controls_, "all-armies", "‹ All", [this] { select({}); }),
                             "Back to the list of armies (Esc)"));
  return down({{row_of({buttons.begin(), buttons.end() - 2})},
               {row_of({buttons.end() - 2, buttons.end()}), filling().Border(wxTOP, dip(2))}});
}

std::vector<Action> ArmiesPage::actions() {
  return mapped(army_actions, [this](const ArmyAction& action) {
    return Action{utf8(wxStripMenuCodes(wx_text(action.label))), [this, &action] { begin(action); },
                  obstacle_to(desk_, army(), action)};
  });
}

// Each order that the picked army could carry out there.
std::vector<Action> ArmiesPage::orders_for(const RegionId& place) {
  const View& view = desk_.view();
  std::vector<Action> orders;
  if (army() == nullptr || !desk_.may_order(*army()) || is_posted(view, *army())) return orders;
  for (const ArmyAction& action : army_actions) {
    if (!action.order || action.order == OrderKind::hold || action.order == OrderKind::sally ||
        action.order == OrderKind::support)
      continue;
    const Order order{selection_.army, *action.order, {place}};
    try {
      Army obeying = *army();
      obeying.orders = view.plan(order).orders;
      // A patrol's own words would name every place on its round.
      const std::string words = action.order == OrderKind::patrol ? "Patrolling to " + view.name_of(place) + " and back"
                                                                  : orders_text(*view.map, obeying);
      orders.push_back({fmt::format("{}: {}", obeying.name, words), [this, order] { give(order); }});
    } catch (const Refusal&) {
      continue;
    }
  }
  return orders;
}

void ArmiesPage::offer_actions(const ArmyId& id, const RegionId& place) {
  const View& view = desk_.view();
  if (id && desk_.may_order(*view.army(id))) select({.army = id});
  const bool is_on_the_army = army() != nullptr && (!place || id == selection_.army);
  std::vector<Action> offered = is_on_the_army ? actions() : (place ? orders_for(place) : std::vector<Action>{});
  offered.emplace_back();
  if (id && id != selection_.army) offered.push_back({"About " + view.army(id)->name, [this, id] { select_army(id); }});
  if (place) offered.push_back({"About " + view.name_of(place), [this, place] { select({.region = place}); }});
  for (const BattleSummary& battle : view.battles) {
    if (battle.region == place && desk_.seat().may_attend(battle))
      offered.push_back({fmt::format("Open battle {}, of {}", number(battle.id), view.day(battle.date)),
                         [this, fought = battle.id] { desk_.view_battle(fought); }});
  }
  offered.push_back({"Whole map", [this] { map_.show_whole_map(); }});
  pop_up(&map_, offered);
}

std::vector<ArmyId> ArmiesPage::own_armies(bool only_idle) const {
  const View& view = desk_.view();
  const auto is_idle = [&](const ArmyView& each) {
    return !view.side(each.side)->automatic && each.is_to(OrderKind::hold) && !each.battle && !each.in_fort &&
           !each.order_sent && !is_posted(view, each);
  };
  return mapped(filtered(view.armies,
                         [&](const ArmyView& each) { return desk_.may_order(each) && (!only_idle || is_idle(each)); }),
                &Army::id);
}

void ArmiesPage::select_next(bool only_idle) {
  const auto armies = own_armies(only_idle);
  const auto next = std::ranges::upper_bound(armies, selection_.army);
  if (!armies.empty()) select_army(next == armies.end() ? armies.front() : *next);
}

void ArmiesPage::type(const wxString& letter) {
  typed_->SetFocus();
  typed_->SetInsertionPointEnd();
  typed_->WriteText(letter);
}

void ArmiesPage::select(MapSelection selection) {
  if (selection_.draft && !selection.draft && selection.army != selection_.army) desk_.notice("", false);
  selection_ = std::move(selection);
  typed_->Clear();
  if (selection_.army || selection_.region) wanted();
  update();
  report_->Scroll(0, 0);
}

void ArmiesPage::select_army(const ArmyId& id) {
  const ArmyView* picked = desk_.view().army(id);
  if (picked == nullptr) return;
  map_.bring_into_sight(picked->region);
  if (desk_.may_order(*picked) && !is_posted(desk_.view(), *picked) && !picked->in_fort)
    return aim(id, OrderKind::march);
  select({.army = id});
}

void ArmiesPage::aim(const ArmyId& id, OrderKind kind) {
  select({.army = id, .draft = Order{id, kind}, .by_stops = kind == OrderKind::patrol});
  map_.SetFocus();
  desk_.notice(aiming_advice(*army(), kind), false);
}

void ArmiesPage::begin(const ArmyAction& action) {
  if (action.order == OrderKind::support || action.does == ArmyAction::Does::together)
    return choose_partner(!action.order);
  if (action.order) return begin_order(*action.order);
  if (action.does == ArmyAction::Does::merge) return merge();
  if (action.does == ArmyAction::Does::run) return open_run_dialog(this, desk_, *army());
  if (action.does == ArmyAction::Does::post) return open_posting_dialog(this, desk_, selection_.army);
  open_split_dialog(this, desk_, *army(), "", [this](const ArmyId& part) { aim(part, OrderKind::march); });
}

void ArmiesPage::begin_order(OrderKind kind) {
  const ArmyView own = *army();
  const bool storms_from_its_lines = kind == OrderKind::storm && own.is_to(OrderKind::besiege);
  const bool stays = is_posted(desk_.view(), own) || own.in_fort;
  if (is_posted(desk_.view(), own) && goes_somewhere(kind)) {
    open_split_dialog(this, desk_, own, kind == OrderKind::patrol ? "District Patrol" : "Flying Column",
                      [this, kind](const ArmyId& part) { aim(part, kind); });
  } else if (kind == OrderKind::hold || kind == OrderKind::sally || storms_from_its_lines ||
             (stays && !goes_somewhere(kind))) {
    give({own.id, kind});
  } else {
    aim(own.id, kind);
  }
  update();
}

void ArmiesPage::give(const Order& order) {
  if (!desk_.submit(order)) return;
  select({.army = selection_.army});
  map_.SetFocus();
}

void ArmiesPage::give_typed_order() {
  desk_.attempt([&] {
    Order order = selection_.draft.value();
    std::ranges::copy(places_typed(desk_.view(), typed_->GetValue()), std::back_inserter(order.places));
    give(order);
  });
}

// A second click on the last one takes it back.
void ArmiesPage::add_stop(const RegionId& id) {
  auto& places = selection_.draft->places;
  if (!places.empty() && places.back() == id) {
    places.pop_back();
  } else {
    places.push_back(id);
  }
}

void ArmiesPage::pick_region(const RegionId& id, int modifiers) {
  if (!selection_.draft || !id) return select({.region = id});
  Order& draft = *selection_.draft;
  const bool is_home = id == army()->region;
  if (modifiers == wxMOD_CONTROL) {
    if (draft.avoiding.erase(id) == 0) draft.avoiding.insert(id);
  } else if (is_home && draft.places.empty() && goes_somewhere(draft.kind)) {
    return select({.region = id});
  } else if (is_home && draft.kind == OrderKind::patrol) {
    return give(draft);
  } else if (selection_.by_stops || modifiers == wxMOD_SHIFT) {
    add_stop(id);
  } else {
    Order order = draft;
    order.places.push_back(id);
    return give(order);
  }
  update();
}

void ArmiesPage::choose_partner(bool to_march_with) {
  const View& view = desk_.view();
  const ArmyView& own = *army();
  const auto choices = mapped(partners_for(view, own, to_march_with), [&](const ArmyView& other) {
    Order order{.army = own.id, .kind = OrderKind::support, .partner = other.id};
    if (!to_march_with)
      return Action{fmt::format("Support {}, at {}", other.name, view.name_of(other.region)),
                    [this, order] { give(order); }};
    // One that is bound there already keeps its way, and what it is to do there.
    const bool is_bound_there = own.destination() == other.destination() && own.orders.kind != OrderKind::support &&
                                own.orders.kind != OrderKind::patrol;
    order.kind = is_bound_there ? own.orders.kind : OrderKind::march;
    order.places = is_bound_there ? own.orders.route : std::vector{other.destination()};
    return Action{fmt::format("Arrive at {} with {}", view.name_of(other.destination()), other.name),
                  [this, order] { give(order); }};
  });
  choices.size() == 1 ? choices.front().work() : pop_up(controls_, choices);
  update();
}

void ArmiesPage::merge() {
  const auto choices = mapped(companions_of(desk_, *army()), [this, own = selection_.army](const Army& other) {
    const Merge command = is_posted(desk_.view(), other) ? Merge{other.id, own} : Merge{own, other.id};
    return Action{fmt::format("With {} ({})", other.name, desk_.view().counted_in(other, other.figures())),
                  [this, command] {
                    if (desk_.submit(command)) select({.army = command.army});
                  }};
  });
  choices.size() == 1 ? choices.front().work() : pop_up(controls_, choices);
}

Report ArmiesPage::report() const {
  const View& view = desk_.view();
  if (army() != nullptr) return {army_section(view, *army())};
  Report all = armies_report(view);
  for (Section& section : all) {
    for (Line& line : section.lines) {
      const ArmyView* listed_army = view.army({line.link});
      if (listed_army != nullptr && listed_army->orders.reason)
        line.note += ": " + in_words(listed_army->orders.reason);
    }
  }
  // There is a section for each side, and the viewer's comes first.
  if (view.viewer) {
    const auto own = all.begin() + (view.side(view.viewer) - view.sides.data());
    std::rotate(all.begin(), own, own + 1);
  }
  if (selection_.region) all.insert(all.begin(), region_section(view, view.map->region(selection_.region)));
  return all;
}

void ArmiesPage::show_controls() {
  const ArmyView& own = *army();
  const auto& draft = selection_.draft;
  for (const auto& [kind, button] : kinds_) button->SetValue(kind == (draft ? draft->kind : own.orders.kind));
  for (const ArmyAction& action : army_actions)
    offer(controls_->FindWindow(action.name), obstacle_to(desk_, &own, action), action.meaning);
  aiming_->Show(draft.has_value());
  if (!draft) return;
  by_stops_->SetValue(selection_.by_stops);
  offer(by_stops_, unless(draft->kind != OrderKind::patrol, "a patrol always goes by waypoints"),
        "Each click adds a place to go through, until you click Done");
  done_->SetLabel(draft->places.empty() && !goes_somewhere(draft->kind) ? "Here" : "Done");
  offer(done_, unless(!draft->places.empty() || !goes_somewhere(draft->kind), "first say where it is to go"),
        "Give the order (Enter)");
}

void ArmiesPage::update() {
  if (army() == nullptr) selection_ = {.region = selection_.region};
  if (find_by(desk_.view().map->regions(), &Region::id, selection_.region) == nullptr) selection_.region = {};
  const bool takes_orders = army() != nullptr && desk_.may_order(*army());
  if (!takes_orders) selection_.draft.reset();
  Report shown = report();
  // A blank link goes back to the list.
  if (army() != nullptr && !takes_orders) shown.push_back({"", {{.label = "‹ All armies", .link = " "}}});
  report_->show(shown, [this](const std::string& id) {
    if (const auto veteran = veteran_linked(id)) return open_service_dialog(this, desk_, *veteran);
    id == " " ? select({}) : select_army({id});
  });
  controls_->Show(takes_orders);
  if (takes_orders) show_controls();
  controls_->InvalidateBestSize();
  Layout();
  map_.select(selection_);
}

}  // namespace vedette::desktop
