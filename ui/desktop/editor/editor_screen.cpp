#include "ui/desktop/editor/editor_screen.hpp"

#include "base/system/file_names.hpp"
#include "saves/outputs.hpp"
#include "ui/desktop/club/club_dialogs.hpp"
#include "ui/desktop/controls/command_dialog.hpp"
#include "ui/desktop/controls/file_dialogs.hpp"
#include "ui/desktop/controls/form_dialog.hpp"
#include "ui/desktop/editor/rehearsal_dialog.hpp"
#include "ui/desktop/editor/roster_dialog.hpp"
#include "ui/desktop/map/campaign_dialogs.hpp"
#include "ui/reports/import_report.hpp"
#include "ui/reports/roster_csv.hpp"

namespace vedette::desktop {

EditorScreen::EditorScreen(wxWindow* parent, Desk& desk) : wxPanel(parent), desk_(desk), map_(new EditorMap(this)) {
  map_->picked = [this](const Thing& thing) { select(thing); };
  map_->edited = [this](Edit made) { edit(std::move(made)); };
  map_->measured = [this](Point from, Point to) { ask_for_the_scale(from, to); };
  map_->removal_wanted = [this] { remove_selected(); };
  wxSizer* middle = down({{make_map_bar(), filling().Border(wxALL, dip(4))}, {map_, filling(1)}});
  SetSizer(across({{make_tools(), filling().Border(wxALL, dip(4))},
                   {middle, filling(1)},
                   {make_side_panel(), filling().Border(wxALL, dip(4))}}));
}

wxWindow* EditorScreen::make_tools() {
  auto* rack = new wxScrolledWindow(this);
  rack->SetScrollRate(0, dip(16));
  auto* column = new wxBoxSizer(wxVERTICAL);
  for (const std::string& name : all_words<Tool>()) {
    const Tool tool = *find_word<Tool>(name);
    auto* button = tools_.emplace_back(new wxToggleButton(rack, wxID_ANY, card_for(tool).label));
    button->SetName(wx_text("tool-" + name));
    button->SetToolTip(card_for(tool).advice);
    button->Bind(wxEVT_TOGGLEBUTTON, [this, tool](wxCommandEvent& /*unused*/) { use(tool); });
    column->Add(button, filling().Border(wxBOTTOM, dip(2)));
  }
  rack->SetSizer(column);
  rack->SetMinSize({FromDIP(128), 1});
  return rack;
}

wxSizer* EditorScreen::make_map_bar() {
  advice_ = new wxStaticText(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, wxST_NO_AUTORESIZE, "tool-advice");
  advice_->SetMinSize({1, advice_->GetCharHeight() * 2});
  brush_ = make_choice(this, "brush", {}, wxNOT_FOUND, [this](int /*unused*/) { use(Tool::paint); });
  brush_->SetMinSize({FromDIP(230), -1});
  wxButton* play = emphasised(make_button(this, "play", "Play", [this] {
    form_->enter_typing();
    desk_.view_editor(false);
  }));
  play->SetToolTip("Go to the campaign's map. Campaign > Edit the Theatre comes back here");
  wxButton* rehearse = make_button(this, "rehearse", "Rehearse…", [this] {
    form_->enter_typing();
    open_rehearsal_dialog(this, desk_);
  });
  rehearse->SetToolTip("Have the app play it many times, to see who wins and what battles there are");
  wxButton* alone = make_button(this, "play-alone", "Play alone as…", [this] {
    form_->enter_typing();
    ask_to_play_alone(this, desk_);
  });
  return across({{advice_, centred(1)},
                 {brush_, centred().Border(wxLEFT, dip(6))},
                 {rehearse, centred().Border(wxLEFT, dip(6))},
                 {alone, centred().Border(wxLEFT, dip(6))},
                 {play, centred().Border(wxLEFT, dip(6))}});
}

ThingList* EditorScreen::add_page(const std::string& title, std::vector<Subject> subjects) {
  auto* page = new ThingList(pages_, folded(title) + "-list", std::move(subjects));
  page->picked = [this](const Thing& thing) {
    select(thing);
    map_->bring_into_sight(selected_);
  };
  page->sought = [this, page] { page->show(catalogue(), selected_); };
  pages_->add(page, title);
  return page;
}

wxButton* EditorScreen::make_remove_button(ThingList* page) {
  wxButton* button = make_button(page, "remove", "Remove", [this] { remove_selected(); });
  button->Bind(wxEVT_UPDATE_UI, [this, page, button](wxUpdateUIEvent& /*unused*/) {
    offer(button, unless(page->holds(selected_.subject), "first select something in the list"));
  });
  return button;
}

void EditorScreen::make_pages() {
  ThingList* map = add_page("Map", {Subject::scan, Subject::region, Subject::route, Subject::sea, Subject::label,
                                    Subject::border, Subject::landmark});
  map->add_buttons({make_button(map, "lay-scan", "Scanned map…", [this] { ask_for_a_scan(); }),
                    with_tip(make_button(map, "add-landmark", "Add landmark",
                                         [this] { add_part(Subject::region, Subject::landmark); }),
                             "Something that is always on this region's table"),
                    make_remove_button(map)});
  ThingList* sides = add_page("Sides", {Subject::side, Subject::objective});
  sides->add_buttons(
      {make_button(sides, "add-side", "Add side", [this] { edit({AddThing{{Subject::side}}}); }),
       make_button(sides, "add-objective", "Add objective", [this] { add_part(Subject::side, Subject::objective); }),
       make_remove_button(sides)});
  ThingList* armies = add_page("Armies", {Subject::army, Subject::unit});
  const auto add_army = [this] {
    // For the side that has fewest.
    const auto armies_of = [&](const Side& side) {
      return count_of(side.expected) + std::ranges::count(desk_.view().armies, side.id, &Army::side);
    };
    const auto neediest = std::ranges::min_element(desk_.view().sides, {}, armies_of);
    edit({AddThing{{Subject::army},
                   neediest != desk_.view().sides.end() ? Values{{"side", neediest->id.text}} : Values{}}});
  };
  armies->add_buttons({with_tip(make_button(armies, "add-army", "Add army", add_army),
                                "For the side that has fewest; its form can change that"),
                       make_button(armies, "add-unit", "Add unit", [this] { add_part(Subject::army, Subject::unit); }),
                       make_button(armies, "import-units", "Import…", [this] { import_units(); }),
                       make_remove_button(armies)});
  ThingList* story = add_page("Story", {Subject::event, Subject::site});
  story->add_buttons(
      {make_button(story, "add-event", "Add event", [this] { edit({AddThing{{Subject::event}}}); }),
       with_tip(make_button(story, "add-site", "Add site", [this] { edit({AddThing{{Subject::site}}}); }),
                "A lair or a ruin, for heroes to seek"),
       make_remove_button(story)});
  ThingList* campaign = add_page("Campaign", {Subject::campaign});
  campaign->add_buttons(
      {make_button(campaign, "house-rules", "House rules…", [this] { open_house_rules_dialog(this, desk_); }),
       make_button(campaign, "collections", "Collections…", [this] { open_collections_dialog(this, desk_); }),
       make_button(campaign, "profiles", "Profiles…", [this] { open_profiles_dialog(this, desk_, desk_.seat()); })});
  pages_->Bind(wxEVT_NOTEBOOK_PAGE_CHANGED, [this](wxBookCtrlEvent& /*unused*/) {
    if (desk_.screen() != Screen::editor) return;
    auto& page = dynamic_cast<ThingList&>(*pages_->GetCurrentPage());
    page.show(catalogue(), selected_);
    if (!page.holds(selected_.subject)) select(page.first().value_or(Thing{page.chief_subject()}));
  });
}

wxSizer* EditorScreen::make_side_panel() {
  pages_ = new Pages(this, "editor-pages");
  pages_->SetMinSize({FromDIP(side_panel_width), FromDIP(190)});
  make_pages();
  heading_ = make_text(this, "", Style::heading, 0);
  heading_->SetMinSize({1, heading_->GetCharHeight()});
  form_ = new PropertyForm(this);
  form_->edited = [this](const std::string& key, const std::string& value) {
    edit({SetProperties{{on_the_form_}, {{key, value}}}});
  };
  problems_heading_ = make_text(this, "", Style::strong, 0);
  problems_heading_->SetName("problem-count");
  problem_list_ = new wxListBox(this, wxID_ANY);
  problem_list_->SetName("problems");
  problem_list_->SetMinSize({1, FromDIP(76)});
  problem_list_->Bind(wxEVT_LISTBOX, [this](wxCommandEvent& event) {
    if (event.GetSelection() < 0) return;
    CallAfter([this, about = problems_.at(event.GetSelection()).about] {
      select(about);
      if (catalogue().has(about)) map_->bring_into_sight(about);
    });
  });
  return down({{pages_, filling(3)},
               {heading_, stacked()},
               {form_, filling(4)},
               {problems_heading_, filling().Border(wxALL, dip(4))},
               {problem_list_}});
}

void EditorScreen::use(Tool tool) {
  tool_ = tool;
  for (std::size_t i = 0; i < tools_.size(); ++i) tools_[i]->SetValue(static_cast<Tool>(i) == tool);
  brush_->Show(tool == Tool::paint);
  Layout();
  advice_->SetLabelText(card_for(tool).advice);
  advice_->Wrap(std::max(advice_->GetSize().x, FromDIP(300)));
  map_->use(tool, brushes_.at(std::max(brush_->GetSelection(), 0)).values);
}

void EditorScreen::select(const Thing& thing) {
  form_->enter_typing();
  selected_ = thing;
  desk_.attempt([this] { update(); });
}

void EditorScreen::edit(Edit edit) {
  if (desk_.screen() != Screen::editor) return;
  if (const auto* reshaping = std::get_if<ReshapeRegion>(&edit.what); reshaping != nullptr && !reshaping->region)
    return desk_.notice("First click the region that is to change.", true);
  const bool moves_the_ground =
      std::holds_alternative<SetScale>(edit.what) || std::holds_alternative<LayScan>(edit.what);
  if (!desk_.submit(as_command(std::move(edit)))) return desk_.changed();
  const Reply reply = desk_.seat().reply();
  if (!reply.changed) return;
  desk_.notice("Done: " + sentence(desk_.seat().next_undo().value_or("")), false);
  if (moves_the_ground) map_->show_whole_map();
  const auto& made = reply.made;
  is_new_ = made && made->subject != Subject::border && made->subject != Subject::scan;
  selected_ = made.value_or(selected_);
}

void EditorScreen::add_part(Subject whole, Subject part) {
  if (selected_.id.empty() || (selected_.subject != whole && selected_.subject != part))
    return desk_.notice(fmt::format("First add or select the {} that it belongs to.", word(whole)), true);
  edit({AddThing{{part, selected_.id}}});
}

void EditorScreen::remove_selected() {
  const Thing thing = selected_;
  if (catalogue().has(thing)) edit({RemoveThing{thing}});
  // Another may have taken its number.
  if (thing.subject == Subject::route || thing.subject == Subject::sea || thing.subject == Subject::label)
    selected_ = {Subject::region};
}

void EditorScreen::ask_for_a_scan() {
  if (const auto path = ask_file_to_open(this, "A scanned map", picture_kinds))
    desk_.attempt([&] { edit({LayScan{text_of(*path), read_file(*path)}}); });
}

void EditorScreen::ask_for_the_scale(Point from, Point to) {
  auto* dialog = new CommandDialog(this, "Set the scale", 380);
  wxTextCtrl* length = make_entry(dialog, "scale-length", figure(std::round(distance(from, to))), 120);
  wxChoice* units = make_choice(dialog, "scale-units", {"kilometres", "miles"}, 0);
  dialog->add(make_text(dialog, "How far apart are those two points?"));
  dialog->add(row_of({length, units}));
  dialog->add_advice("The whole map is scaled to suit, and marches change with it.");
  dialog->open("Set the scale", [=, this] {
    constexpr double km_in_a_mile = 1.609344;
    const double km =
        number_in(length, "the distance", 0.01, 100'000, false) * (units->GetSelection() == 1 ? km_in_a_mile : 1);
    edit({SetScale{from, to, km}});
    use(Tool::region);
  });
  length->SetFocus();
  length->SelectAll();
}

void EditorScreen::go_to(const Finding& found) {
  select(found.army ? Thing{Subject::army, found.army.text} : Thing{Subject::region, found.region.text});
  map_->bring_into_sight(selected_);
}

void EditorScreen::import_units(const Path& file) {
  const ArmyId army{selected_.subject >= Subject::army ? selected_.id : ""};
  if (!army) return desk_.notice("First add or select the army that the units will join.", true);
  open_roster_dialog(this, catalogue().name({Subject::army, army.text}), desk_.view().rules, file,
                     [this, army](std::vector<Troops> units) {
                       edit({AddUnits{army, std::move(units)}});
                       is_new_ = false;
                     });
}

void EditorScreen::export_file() {
  form_->enter_typing();
  const auto path = ask_file_to_write(this, "Export", desk_.beside(file_name_from(desk_.view().settings.name)),
                                      {{"Theatre file", ".yaml"}, {"Rosters, for a spreadsheet", ".csv"}});
  if (!path) return;
  desk_.attempt([&] {
    if (folded(text_of(path->extension())) == ".csv") {
      write_output(*path, roster_csv({desk_.view().armies.begin(), desk_.view().armies.end()}));
      desk_.notice("Wrote " + text_of(*path), false);
    } else {
      desk_.seat().export_theatre(*path);
      desk_.notice(theatre_written_text(desk_.view(), *path), false);
    }
  });
}

void EditorScreen::show_problems() {
  problems_ = catalogue().problems();
  problems_heading_->SetForegroundColour(colour_for(problems_.empty() ? Tone::good : Tone::bad));
  set_text(problems_heading_,
           problems_.empty() ? "No problems: it is ready to play"
                             : counted(count_of(problems_), "problem") + ": click one to go to it",
           0);
  problems_.resize(std::min<std::size_t>(problems_.size(), 200));
  relabel(*problem_list_, mapped(problems_, &Problem::text));
  problem_list_->SetSelection(wxNOT_FOUND);
  problem_list_->Show(!problems_.empty());
}

void EditorScreen::leave() {
  is_fresh_ = true;
  on_the_form_ = {};
  form_->show({}, true);
}

void EditorScreen::update() {
  if (desk_.screen() != Screen::editor) return;
  brushes_ = brushes_for(desk_.view());
  const bool rebrushed = relabel(*brush_, mapped(brushes_, &Brush::label));
  if (rebrushed) brush_->SetSelection(std::max(brush_->GetSelection(), 0));
  if (std::exchange(is_fresh_, false)) {
    const bool is_bare = desk_.view().regions.empty();
    selected_ = {Subject::region};
    use(!is_bare ? Tool::select : (desk_.view().map->survey().scan ? Tool::scale : Tool::region));
    map_->show_whole_map();
  } else if (rebrushed) {
    use(tool_);
  }
  if (!catalogue().has(selected_) && !selected_.part.empty() && selected_.subject != Subject::border)
    selected_ = {selected_.subject == Subject::unit ? Subject::army : Subject::side, selected_.id};
  const bool is_there = catalogue().has(selected_);
  if (!is_there) selected_ = {selected_.subject};
  for (std::size_t index = 0; index < pages_->GetPageCount(); ++index) {
    auto& page = dynamic_cast<ThingList&>(*pages_->GetPage(index));
    if (!page.holds(selected_.subject)) continue;
    // Turning to a page takes the focus, even if it is the page that is open.
    if (pages_->GetCurrentPage() != &page) pages_->ChangeSelection(index);
    page.show(catalogue(), selected_);
  }
  map_->show(desk_.view(), is_there ? selected_ : Thing{});
  set_text(heading_, is_there ? catalogue().name(selected_) : "Nothing is selected", 0);
  form_->show(is_there ? catalogue().properties(selected_) : std::vector<Property>{},
              std::exchange(on_the_form_, selected_) != selected_);
  form_->Show(is_there);
  show_problems();
  Layout();
  if (std::exchange(is_new_, false)) form_->offer_the_name();
}

}  // namespace vedette::desktop
