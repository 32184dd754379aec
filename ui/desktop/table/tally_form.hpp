// The losses and who holds what. Every change is saved as the battle's tally, which is also the result form.
#pragma once

#include "ui/desktop/controls/widgets.hpp"
#include "ui/desktop/desk/desk.hpp"

namespace vedette::desktop {

inline constexpr int tally_width = 720;

class TallyForm : public wxScrolledWindow {
 public:
  // With `at_the_end`, it also asks who holds the field and what became of the commanders.
  TallyForm(wxWindow* parent, Desk& desk, bool at_the_end);

  // The controls are kept while the table is the same, so that typing is never interrupted.
  void show(const Battle& battle);
  // For a battle that is over. Nothing is saved: each change goes to `edited`.
  void show_draft(const Battle& battle, const Result& draft, std::function<void(const Result&)> edited);

 private:
  void fill_in(const Battle& battle, const Result& tally);
  void build();
  void add_named_men();
  void name_casualty(int man, Fate fate);
  void add_ending();
  wxSizer* make_losses(BattleSide role);
  void add_ground();
  wxWindow* make_count(const std::string& name, int most, const std::function<int()>& read,
                       const std::function<void(int)>& write);
  wxWindow* make_pick(const std::string& name, const std::vector<std::string>& labels, const std::function<int()>& read,
                      const std::function<void(int)>& write);
  void keep(const std::string& gesture, const std::function<void()>& edit);

  struct Soldier {
    std::string name;
    std::string title;
    std::string unit;  // its id on the table
    bool operator==(const Soldier&) const = default;
  };
  std::vector<Soldier> soldiers_in(const Battle& battle) const;

  Desk& desk_;
  std::function<void(const Result&)> draft_edited_;
  std::vector<Soldier> soldiers_;
  bool at_the_end_;
  bool in_detail_ = false;
  bool filling_in_ = false;
  BattleId battle_{};
  std::optional<Battlefield> field_;
  Result tally_;
  std::vector<std::function<void()>> fillers_;  // each puts one control in step with the tally
};

}  // namespace vedette::desktop
