// The losses and who holds what. Every change is saved as the battle's tally, which is also the result form.
#pragma once

#include "ui/desktop/controls/widgets.hpp"
#include "ui/desktop/desk/desk.hpp"

namespace vedette::desktop {

inline constexpr int tally_width = 720;
inline constexpr int solo_tally_width = 610;

class TallyForm : public wxScrolledWindow {
 public:
  // With `at_the_end`, it also asks how the game ended and what became of the leaders, and has three columns.
  TallyForm(wxWindow* parent, Desk& desk, bool at_the_end);

  // The controls are kept while the table is the same, so that typing is never interrupted.
  void show(const Battle& battle);
  // For a battle that is over. Nothing is saved: each change goes to `edited`.
  void show_draft(const Battle& battle, const Result& draft, std::function<void(const Result&)> edited);

 private:
  // A part of the form that is made again as a whole.
  struct Part {
    wxSizer* sizer = nullptr;
    std::vector<std::function<void()>> fillers;  // each puts one control in step with the tally
  };
  struct Soldier {
    std::string name;
    std::string title;
    std::string unit;  // its id on the table
    bool operator==(const Soldier&) const = default;
  };

  void fill_in(const Battle& battle, const Result& tally);
  void start(Part& part);
  void keep(const std::string& gesture, const std::function<void()>& edit);
  void on_filling(std::function<void()> filler) { building_->fillers.push_back(std::move(filler)); }
  std::string named(const std::string& name) const { return at_the_end_ ? name : "game-" + name; }

  wxWindow* make_count(const std::string& name, int most, const std::function<int()>& read,
                       const std::function<void(int)>& write);
  wxWindow* make_pick(const std::string& name, const std::vector<std::string>& labels, const std::function<int()>& read,
                      const std::function<void(int)>& write);
  wxWindow* make_tick(const std::string& name, const std::string& label, const std::function<bool()>& read,
                      const std::function<void(bool)>& write);
  void add_title(wxSizer* column, const std::string& title);
  // On one line, with as much of the label as there is room for.
  wxWindow* add_row(wxSizer* column, const std::string& label, wxWindow* control, const std::string& after = {});

  void add_ending(wxSizer* column);
  void add_ground(wxSizer* column);
  void add_named_men(wxSizer* column);
  void name_casualty(int man, Fate fate);
  std::vector<Soldier> soldiers_in(const Battle& battle) const;

  // In tally_form_losses.cpp.
  wxSizer* make_losses(BattleSide role);
  std::vector<wxWindow*> add_unit(wxSizer* column, const Troops& unit, bool has_the_general);
  wxWindow* add_leader(wxSizer* column, BattleSide role, const std::string& leader);
  void set_fate(BattleSide role, const std::string& leader, std::optional<Fate> fate);
  void set_total(const std::string& unit, int total);

  Desk& desk_;
  std::function<void(const Result&)> draft_edited_;
  std::vector<Soldier> soldiers_;
  bool at_the_end_;
  bool in_detail_ = false;
  bool filling_in_ = false;
  BattleId battle_{};
  std::optional<Battlefield> field_;
  Result tally_;
  // They are apart because typing the turns may bring on a contingent, whose rows must not take the caret away.
  Part outcome_;
  Part losses_;
  Part* building_ = nullptr;
};

}  // namespace vedette::desktop
