// The battle's Set-up page: how to set it up, then each question in turn, then what to do next.
#pragma once

#include "campaign/knowledge/secrets.hpp"
#include "ui/desktop/desk/desk.hpp"
#include "ui/desktop/table/table_view.hpp"

namespace vedette::desktop {

class SetupPage : public wxScrolledWindow {
 public:
  SetupPage(wxWindow* parent, Desk& desk, TableView& table);

  // `battle` is as the viewer sees it, and `open` is a question that he may see.
  void show(const Battle& battle, const std::optional<OpenQuestion>& open, Viewer viewer);

  std::function<void()> game_wanted;
  std::function<void()> result_wanted;

 private:
  void offer_ways_to_start(const Battle& battle);
  void offer_ways_out(const Battle& battle);
  void offer_next_steps(const Battle& battle);
  void add_table_options(const Battle& battle);
  void add_player_options(const Battle& battle);
  void add_table_opponent(const Battle& battle);
  void change(const std::function<void(SetUp&)>& edit);

  Desk& desk_;
  TableView& table_;
  SetUp wanted_;  // who plays and whose dice, which are not stored until the set-up starts
  bool started_ = false;
};

}  // namespace vedette::desktop
