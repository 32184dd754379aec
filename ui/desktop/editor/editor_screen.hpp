// The editor: tools and the map, lists of everything in the world, the selected thing's properties, and the problems.
#pragma once

#include <wx/tglbtn.h>

#include "campaign/authoring/editing/problems.hpp"
#include "ui/desktop/controls/pages.hpp"
#include "ui/desktop/controls/property_form.hpp"
#include "ui/desktop/desk/desk.hpp"
#include "ui/desktop/editor/editor_map.hpp"
#include "ui/desktop/editor/thing_list.hpp"
#include "ui/reports/finding.hpp"

namespace vedette::desktop {

class EditorScreen : public wxPanel {
 public:
  EditorScreen(wxWindow* parent, Desk& desk);

  void update();
  void leave();
  // As a theatre file, or the armies' rosters as CSV.
  void export_file();
  // For the selected army, starting from a file if there is one.
  void import_units(const Path& file = {});
  void go_to(const Finding& found);
  EditorMap& map() { return *map_; }

 private:
  wxWindow* make_tools();
  wxSizer* make_map_bar();
  wxSizer* make_side_panel();
  void make_pages();
  ThingList* add_page(const std::string& title, std::vector<Subject> subjects);
  wxButton* make_remove_button(ThingList* page);

  Catalogue catalogue() const { return desk_.seat().catalogue(); }
  void use(Tool tool);
  void select(const Thing& thing);
  void edit(Edit edit);
  void add_part(Subject whole, Subject part);
  void remove_selected();
  void ask_for_a_scan();
  void ask_for_the_scale(Point from, Point to);
  void show_problems();

  Desk& desk_;
  Thing selected_{Subject::campaign};
  Thing on_the_form_;
  bool is_new_ = false;   // so its name is offered
  bool is_fresh_ = true;  // the screen has just been opened
  Tool tool_ = Tool::select;
  std::vector<wxToggleButton*> tools_;
  std::vector<Brush> brushes_;
  std::vector<Problem> problems_;
  EditorMap* map_;
  wxStaticText* advice_ = nullptr;
  wxChoice* brush_ = nullptr;
  Pages* pages_ = nullptr;
  wxStaticText* heading_ = nullptr;
  PropertyForm* form_ = nullptr;
  wxStaticText* problems_heading_ = nullptr;
  wxListBox* problem_list_ = nullptr;
};

}  // namespace vedette::desktop
