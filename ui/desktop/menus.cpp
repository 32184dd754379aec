#include "ui/desktop/menus.hpp"

#include <wx/aboutdlg.h>

#include "battle/play/methods.hpp"
#include "ui/desktop/backups_dialog.hpp"
#include "ui/desktop/club/club_dialogs.hpp"
#include "ui/desktop/controls/menu_bar.hpp"
#include "ui/desktop/editor/editor_screen.hpp"
#include "ui/desktop/editor/world_dialog.hpp"
#include "ui/desktop/file_actions.hpp"
#include "ui/desktop/manual/manual_window.hpp"
#include "ui/desktop/map/campaign_dialogs.hpp"
#include "ui/desktop/map/campaign_screen.hpp"
#include "ui/desktop/native/theme.hpp"
#include "ui/desktop/papers/paper_dialogs.hpp"
#include "ui/desktop/players/player_dialogs.hpp"
#include "ui/desktop/start/start_screen.hpp"
#include "ui/desktop/table/battle_screen.hpp"
#include "ui/desktop/umpire/umpire_dialogs.hpp"

namespace vedette::desktop {
namespace {

using Obstacle = MenuBar::Obstacle;

void show_about(wxWindow* parent) {
  std::string text = "A campaign manager for tabletop wargames.\n\nIt lays out tables from:";
  for (const Method& method : methods()) text += "\n• " + method.credit;
  wxAboutDialogInfo about;
  about.SetName("Vedette");
  about.SetVersion(VEDETTE_VERSION);
  about.SetDescription(wx_text(text));
  wxAboutBox(about, parent);
}

std::string topic_for(Screen screen) {
  switch (screen) {
    case Screen::start: return "first-campaign.md";
    case Screen::hand_over: return "the-map.md#who-is-looking";
    case Screen::map: return "the-map.md";
    case Screen::records: return "the-map.md#records";
    case Screen::battle: return "battles.md";
    case Screen::editor: break;
  }
  return "own-world.md";
}

// For what is done on one of these screens.
Obstacle on(Desk& desk, std::vector<Screen> screens, const char* elsewhere) {
  return [&desk, screens = std::move(screens), elsewhere]() -> std::string {
    if (has(screens, desk.screen())) return {};
    if (!desk.is_open()) return "nothing is open";
    if (desk.screen() == Screen::hand_over) return "take over first";
    return desk.view().settings.one_off ? "a quick battle has no campaign" : elsewhere;
  };
}

Obstacle on_the_map(Desk& desk) { return on(desk, {Screen::map}, "go to the map first"); }
Obstacle on_a_map(Desk& desk) { return on(desk, {Screen::map, Screen::editor}, "go to the map first"); }
Obstacle over_the_campaign(Desk& desk) { return on(desk, {Screen::map, Screen::records}, "go to the map first"); }
Obstacle in_sight(Desk& desk) { return on(desk, {Screen::map, Screen::records, Screen::battle, Screen::editor}, ""); }

// The second is asked only if the first is no obstacle.
Obstacle either(const Obstacle& first, const Obstacle& second) {
  return [=] {
    const std::string obstacle = first();
    return obstacle.empty() ? second() : obstacle;
  };
}

Obstacle at_a_table(MainWindow& window) {
  return either(on(window.desk(), {Screen::battle}, "open a battle first"), [&window] {
    const auto& field = window.screens().battle().seen().field;
    return unless(field && field->finished, "set up the table first");
  });
}

void open_battle_pack(MainWindow& window) {
  open_battle_pack_dialog(&window, window.desk(), window.screens().battle().seen().id);
}

std::function<void()> add_recent_files(MenuBar& bar, Desk& desk) {
  wxMenu* menu = bar.add_submenu("Open &Recent");
  const auto listed = std::make_shared<std::vector<Path>>();
  menu->Bind(wxEVT_MENU,
             [&desk, listed](wxCommandEvent& event) { desk.open(Path(listed->at(event.GetId() - wxID_FILE1))); });
  return [menu, listed] {
    const auto files = recent_files();
    if (std::exchange(*listed, files) == files && menu->GetMenuItemCount() > 0) return;
    while (menu->GetMenuItemCount() > 0) menu->Destroy(menu->FindItemByPosition(0));
    for (int i = 0; i < count_of(files); ++i)
      menu->Append(wxID_FILE1 + i,
                   wxString::Format("&%d  ", i + 1) + wxControl::EscapeMnemonics(wx_text(text_of(files[i].stem()))));
    if (files.empty()) menu->Append(wxID_ANY, "None yet")->Enable(false);
  };
}

std::function<void()> add_file_menu(MenuBar& bar, MainWindow& window) {
  Desk& desk = window.desk();
  const Obstacle when_open = [&] { return unless(desk.is_open(), "nothing is open"); };
  const Obstacle with_a_sheet =
      either(in_sight(desk), [&] { return unless(window.screens().has_a_sheet(), "this page has no picture"); });
  bar.begin("&File");
  bar.add({"&New Campaign or Battle\tCtrl+N", {}, [&] { desk.close(); }});
  bar.add({"New &World…", {}, [&] { open_world_dialog(&window, desk); }});
  bar.add({"&Open…\tCtrl+O", {}, [&] { ask_for_a_campaign(&window, desk); }});
  auto list_recent_files = add_recent_files(bar, desk);
  bar.add_line();
  bar.add({"C&lose\tCtrl+W", when_open, [&] { desk.close(); }});
  bar.add({"&Save\tCtrl+S", when_open,
           [&] { desk.notice("Every step is already saved, in " + text_of(desk.seat().path()), false); }});
  bar.add({"Save a &Copy…\tCtrl+Shift+S", when_open, [&] { save_a_copy(&window, desk); }});
  bar.add({"Check, &Back Up or Restore…", when_open,
           [&] { open_backups_dialog(&window, desk, Path(desk.seat().path())); }});
  bar.add_line();
  bar.add({"&Export…\tCtrl+E", with_a_sheet, [&] { export_screen(desk, window.screens()); }});
  bar.add({"&Print…\tCtrl+P", with_a_sheet,
           [&] { at_a_table(window)().empty() ? open_battle_pack(window) : print_screen(desk, window.screens()); }});
  bar.add_line();
  bar.add({.label = "&Quit\tCtrl+Q", .work = [&] { window.Close(); }, .id = wxID_EXIT});
  return list_recent_files;
}

void add_edit_menu(MenuBar& bar, MainWindow& window) {
  Desk& desk = window.desk();
  const auto find = [&] {
    if (desk.screen() != Screen::editor) return window.screens().campaign().find();
    open_find_dialog(&window, desk, [&](const Finding& found) { window.screens().editor().go_to(found); });
  };
  bar.begin("&Edit");
  bar.add(
      {"&Undo\tCtrl+Z", either(in_sight(desk), [&] { return desk.seat().obstacle_to_undo(); }), [&] { desk.undo(); }});
  bar.add({"&Redo\tCtrl+Shift+Z", either(in_sight(desk), [&] { return desk.seat().obstacle_to_redo(); }),
           [&] { desk.redo(); }});
  bar.add_line();
  bar.add({"&Find a Region or Army…\tCtrl+F", on_a_map(desk), find});
}

void add_preferences(MenuBar& bar, MainWindow& window) {
  for (const bool metric : {false, true}) {
    const auto choose = [&window, metric] {
      centimetres_wanted.set(metric);
      window.desk().changed();
    };
    bar.add(
        {metric ? "&Centimetres" : "I&nches", {}, choose, [metric] { return centimetres_wanted.is_on() == metric; }});
  }
  if (!can_choose_a_theme()) return;
  bar.add_line();
  for (const auto& [theme, label] :
       {std::pair{Theme::system, "The Desktop's &Theme"}, {Theme::light, "&Light"}, {Theme::dark, "&Dark"}})
    bar.add({label,
             {},
             [&window, own = theme] { window.change_theme(own); },
             [own = theme] { return chosen_theme() == own; }});
}

void add_view_menu(MenuBar& bar, MainWindow& window) {
  Desk& desk = window.desk();
  const Obstacle with_a_way_back = either(in_sight(desk), [&] {
    return unless(desk.is_within_the_map(), desk.view().settings.one_off ? "a quick battle has none" : "you are there");
  });
  bar.begin("&View");
  bar.add({"&Back to the Map\tAlt+Left", with_a_way_back, [&] { desk.go_back(); }});
  bar.add({"&Records\tCtrl+R", over_the_campaign(desk), [&] { desk.view_records(desk.screen() == Screen::map); }});
  bar.add_line();
  bar.add({"Zoom &In\tCtrl+=", on_a_map(desk), [&] { window.screens().map()->zoom(1.5); }});
  bar.add({"Zoom &Out\tCtrl+-", on_a_map(desk), [&] { window.screens().map()->zoom(1 / 1.5); }});
  bar.add({"&Whole Map\tCtrl+0", on_a_map(desk), [&] { window.screens().map()->show_whole_map(); }});
  bar.add({"Ne&xt Overlay\tCtrl+M", on_the_map(desk), [&] { window.screens().campaign().show_next_overlay(); }});
  bar.add({"&Key\tCtrl+K", on_the_map(desk), [&] { window.screens().campaign().toggle_key(); }});
  bar.add_line();
  add_preferences(bar, window);
}

void add_campaign_menu(MenuBar& bar, MainWindow& window) {
  Desk& desk = window.desk();
  const auto decision = [&]() -> DecisionPanel& { return window.screens().campaign().decision(); };
  const Obstacle at_a_contact = either(
      on_the_map(desk), [=] { return unless(decision().contact().has_value(), "no battle of yours is waiting"); });
  const Obstacle free_to_go_on = either(on_the_map(desk), [&] { return desk.obstacle_to_ending_the_turn(); });
  const Obstacle among_enemies =
      either(over_the_campaign(desk), [&] { return unless(desk.is_shared(), "no enemy shares the computer"); });
  bar.begin("&Campaign");
  bar.add({"End &Turn\tCtrl+T", free_to_go_on, [&] { desk.end_turn(false); }});
  bar.add({"Advance to Next &Event\tCtrl+Shift+T", free_to_go_on, [&] { desk.end_turn(true); }});
  bar.add({"Play Turns &Automatically…", on_the_map(desk), [&] { window.screens().campaign().turns().ask_to_play(); }});
  bar.add_line();
  bar.add({"Resolve the Battle by &Dice\tCtrl+D", at_a_contact,
           [&desk, decision] { desk.submit(ResolveByDice{decision().contact().value()}); }});
  bar.add(
      {"&Fight It on the Table\tCtrl+B", at_a_contact, [&desk, decision] { desk.view_battle(decision().contact()); }});
  bar.add_line();
  bar.add({"Post a &Garrison…", over_the_campaign(desk), [&] { open_posting_dialog(&window, desk); }});
  bar.add({"&Offer Terms…", over_the_campaign(desk), [&] { open_terms_dialog(&window, desk); }});
  bar.add({"Declare &War…", over_the_campaign(desk), [&] { open_war_dialog(&window, desk); }});
  bar.add_line();
  bar.add({"&Play Alone As…", on_a_map(desk), [&] { ask_to_play_alone(&window, desk); }});
  bar.add({"&Sides…", over_the_campaign(desk), [&] { open_sides_dialog(&window, desk); }});
  bar.add({"&Rules in Force…", over_the_campaign(desk), [&] { open_rules_dialog(&window, desk); }});
  bar.add({"Edit the T&heatre\tCtrl+Shift+E", over_the_campaign(desk), [&] { desk.view_editor(true); }});
  bar.add({"H&ide the Map\tCtrl+L", among_enemies, [&] { desk.hand_over(desk.view().actor()); }});
}

void add_umpire_menu(MenuBar& bar, MainWindow& window) {
  Desk& desk = window.desk();
  const Obstacle anywhere =
      either(in_sight(desk), [&] { return unless(!desk.view().settings.one_off, "a quick battle has no campaign"); });
  const Obstacle with_all_in_sight = either(
      over_the_campaign(desk), [&] { return unless(!desk.view().is_foggy(), "view the map as the umpire first"); });
  bar.begin("&Umpire");
  const Obstacle as_the_umpire =
      either(over_the_campaign(desk), [&] { return unless(!desk.view().viewer, "view the map as the umpire first"); });
  bar.add({"P&layers…", as_the_umpire, [&] { open_players_dialog(&window, desk); }});
  bar.add({"&Tell…", as_the_umpire, [&] { open_tell_dialog(&window, desk); }});
  bar.add({"Plant a &False Report…", as_the_umpire, [&] { open_plant_dialog(&window, desk); }});
  bar.add({"On the &Road…", as_the_umpire, [&] { open_road_dialog(&window, desk); }});
  bar.add_line();
  bar.add({"&Events…", as_the_umpire, [&] { open_events_dialog(&window, desk); }});
  bar.add({"&Stage a Battle…", with_all_in_sight, [&] { open_staging_dialog(&window, desk); }});
  bar.add_line();
  bar.add({"Unit &Profiles…", in_sight(desk), [&] { open_profiles(desk, window.screens()); }});
  bar.add({"&Collections…", anywhere, [&] { open_collections_dialog(&window, desk); }});
  bar.add({"&House Rules…", anywhere, [&] { open_house_rules_dialog(&window, desk); }});
}

void add_army_menu(MenuBar& bar, MainWindow& window) {
  Desk& desk = window.desk();
  const auto armies = [&]() -> ArmiesPage& { return window.screens().campaign().armies(); };
  bar.begin("&Army");
  bar.add({"&Next Army\tF3", on_the_map(desk), [=] { armies().select_next(false); }});
  bar.add({"Next with No &Orders\tF4",
           either(on_the_map(desk), [=] { return unless(armies().idle_armies() > 0, "all have orders"); }),
           [=] { armies().select_next(true); }});
  bar.add_line();
  for (std::size_t i = 0; i < army_actions.size(); ++i) {
    bar.add({army_actions.at(i).label, either(on_the_map(desk), [=] { return armies().actions().at(i).obstacle; }),
             [=] { armies().actions().at(i).work(); }});
  }
}

void add_papers_menu(MenuBar& bar, MainWindow& window) {
  Desk& desk = window.desk();
  bar.begin("&Papers");
  bar.add({"&Battle Pack…", at_a_table(window), [&] { open_battle_pack(window); }});
  bar.add({"Online &Table…", at_a_table(window),
           [&] { open_online_table_dialog(&window, desk, window.screens().battle().seen().id); }});
  bar.add_line();
  bar.add(
      {"Draft &Mails\tCtrl+Shift+M",
       either(over_the_campaign(desk), [&] { return unless(!desk.view().viewer, "view the map as the umpire first"); }),
       [&] { draft_mails(desk); }});
  bar.add({"&Player Packs…\tCtrl+Shift+P", over_the_campaign(desk), [&] { open_player_packs_dialog(&window, desk); }});
  bar.add(
      {"&Orders and Results Received…\tCtrl+I", over_the_campaign(desk), [&] { open_replies_dialog(&window, desk); }});
  bar.add({"Write a &Letter…", over_the_campaign(desk), [&] { open_letter_dialog(&window, desk); }});
  bar.add_line();
  bar.add({"&Gazette…\tCtrl+G", over_the_campaign(desk), [&] { open_gazette_dialog(&window, desk); }});
  bar.add({"&Chronicle…", over_the_campaign(desk), [&] { open_chronicle_dialog(&window, desk); }});
}

void add_help_menu(MenuBar& bar, MainWindow& window) {
  const auto read = [&window](const std::string& topic) {
    window.desk().attempt([&] { open_manual(&window, topic); });
  };
  bar.begin("&Help");
  bar.add({"&Help with This Screen\tF1", {}, [&window, read] { read(topic_for(window.desk().screen())); }});
  bar.add({"Your &First Campaign", {}, [=] { read("first-campaign.md"); }});
  bar.add({"&Keys and Habits", {}, [=] { read("keys.md"); }});
  bar.add({"The Whole &Manual", {}, [=] { read("README.md#manual"); }});
  bar.add_line();
  bar.add({.label = "&About Vedette", .work = [&] { show_about(&window); }, .id = wxID_ABOUT});
}

}  // namespace

std::function<void()> make_menus(MainWindow& window) {
  MenuBar& bar = *new MenuBar(window, [&window](const std::string& reason) { window.desk().notice(reason, true); });
  auto list_recent_files = add_file_menu(bar, window);
  for (const auto add : {add_edit_menu, add_view_menu, add_campaign_menu, add_army_menu, add_umpire_menu,
                         add_papers_menu, add_help_menu})
    add(bar, window);
  return list_recent_files;
}

}  // namespace vedette::desktop
