// Who is at the computer, and which screen he is on. The screens submit commands here, and redraw when it says that
// something has changed. What he may know, do and undo is for his seat to say.
#pragma once

#include <functional>

#include "saves/seat.hpp"
#include "saves/theatre.hpp"
#include "ui/desktop/desk/backup_keeper.hpp"

namespace vedette::desktop {

enum class Screen { start, hand_over, map, records, battle, editor };

class Desk {
 public:
  std::function<void()> changed;
  std::function<void(const std::string& text, bool refusal)> notice;
  // A notice that comes after those of the step that caused it, and so stays on show.
  std::function<void(const std::string& text)> redo_kept;
  // A file could not be opened, and has backups.
  std::function<void(const Path& campaign, const std::string& trouble)> offer_backups;

  // The umpire has left the editor, after making these changes to a war that several people are playing.
  std::function<void(const std::vector<std::string>& edits)> ask_who_hears;

  // Runs `work`, and turns any refusal into a notice. Whether it was done.
  bool attempt(const std::function<void()>& work) const;

  bool open(const Path& path);
  // In a new file in the campaigns folder, named after it.
  bool start(const Theatre& theatre);
  void start_theatre(const Path& theatre);
  void close();

  bool is_open() const { return seat_.has_value(); }
  // That of the person at the screen.
  const Seat& seat() const { return seat_.value(); }
  // It knows every secret, so it is only for what the person has asked to do as the umpire.
  const Seat& umpire() const { return umpire_.value(); }
  const View& view() const { return view_; }
  // For a file that is to be written beside the campaign's.
  Path beside(const std::string& name) const { return seat().path().parent_path() / path_from(name); }
  const BattleRules& battle_rules() const { return view_.rules->battle; }

  // Commands in a row with the same `gesture`, such as the digits of one number, make one undo step.
  bool submit(const Command& command, const std::string& gesture = {});
  // As one undo step, which with no title has that of the first that does anything. If any would be refused, none is
  // carried out, and the caller is left to say why.
  void submit_together(const std::vector<Command>& commands, const std::string& title = {}) {
    submit_from(seat(), commands, title);
  }
  // The same, from another seat at this campaign.
  void submit_from(Seat giver, const std::vector<Command>& commands, const std::string& title = {});
  // Looks for changes that another program has made, and keeps up the backups.
  void poll();

  void undo();
  void redo();
  // A refusal is left to the caller.
  void go_back_to(int turn);

  // Whether people with secrets from one another share the computer.
  bool is_shared() const;
  // On a shared computer it goes by way of the hand-over screen.
  void view_as(const Actor& person);
  // Hides the campaign until somebody takes over.
  void hand_over(const Actor& person);
  void take_over(const Actor& person);
  // As the umpire, who is from now on the only one at the computer.
  void take_over_by_post();
  const Actor& awaited() const { return *awaited_; }
  bool plays(const SideId& side) const { return view_.actor().speaks_for(side); }
  bool may_order(const ArmyView& army) const { return is_open() && !army.detached && seat_->may_give(Order{army.id}); }
  // There are no passwords, so anybody at a battle can ask to see it as another does.
  Seat seat_for(BattleId id, Viewer viewer) const;
  // The set-up and the game of the battle in view are played from this seat, until the battle is left.
  const Seat& sit_at_table(Viewer viewer) { return table_.emplace(seat_for(*battle_, viewer)); }

  // On a shared computer, a player who has still to give this turn's orders.
  std::optional<Actor> next_player() const;
  std::string obstacle_to_ending_the_turn() const;
  // Hands over to him if there is one, and otherwise ends the turn.
  void end_turn(bool until_event);
  // News is what has happened since this turn began.
  int news_from() const { return std::min(news_from_, view_.turn - 1); }

  Screen screen() const;
  // Whether the screen was reached from the campaign's map, and so leads back towards it.
  bool is_within_the_map() const;
  // That way, or else to the start screen.
  void go_back();
  std::optional<BattleId> battle_in_view() const { return battle_; }
  // With none, it goes back to the screen that the battle was opened from.
  void view_battle(std::optional<BattleId> id);
  void view_records(bool wanted);
  // The editor shows everything, so whoever opens it becomes the umpire.
  void view_editor(bool wanted);

 private:
  void reload();
  // Submits something, and keeps up with what comes of it.
  void follow(const std::function<void()>& submit);
  void forget_steps();

  std::optional<Seat> umpire_;  // from which the others are taken
  std::optional<Seat> seat_;
  std::optional<Seat> table_;
  std::unique_ptr<BackupKeeper> backups_;
  View view_;                     // the seat's, kept still while long work goes on and the window is drawn
  std::optional<Actor> awaited_;  // while the hand-over screen is up
  std::vector<Actor> orders_given_;
  std::vector<std::string> edits_;  // since the editor was opened on a campaign under way
  std::optional<BattleId> battle_;
  bool in_records_ = false;
  bool in_editor_ = false;
  std::string gesture_;
  int news_from_ = 0;
};

}  // namespace vedette::desktop
