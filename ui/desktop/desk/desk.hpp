// The open campaign, as the screens share it. They submit commands here, and redraw when it says that it has changed.
#pragma once

#include <functional>

#include "saves/campaign_file.hpp"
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

  // Runs `work`, and turns any refusal into a notice. Whether it was done.
  bool attempt(const std::function<void()>& work) const;

  bool open(const Path& path);
  // In a new file in the campaigns folder, named after the world.
  bool start(const World& world);
  void start_theatre(const Path& theatre);
  void close();

  bool is_open() const { return file_ != nullptr; }
  CampaignFile& file() const { return *file_; }
  // What the person at the screen may know.
  const View& view() const { return view_; }
  const BattleRules& battle_rules() const { return view_.rules->battle; }

  // Commands in a row with the same `gesture`, such as the digits of one number, make one undo step.
  bool submit(const Command& command, const std::string& gesture = {});
  // As one undo step, which with no title has that of the first that does anything. If any would be refused, none is
  // carried out, and the caller is left to say why.
  void submit_together(const std::vector<Command>& commands, const std::string& title = {});
  // Looks for changes that another program has made, and keeps up the backups.
  void poll();

  // Another player's steps are secret, so a side can neither read nor take back what was done before it took over.
  std::optional<std::string> next_undo() const;
  std::optional<std::string> next_redo() const;
  std::string obstacle_to_undo() const;
  std::string obstacle_to_redo() const;
  void undo();
  void redo();
  // For the umpire alone. A refusal is left to the caller.
  void go_back_to(int turn);

  // Whether enemies share the computer under fog.
  bool is_shared() const;
  // No side is the umpire. On a shared computer it goes by way of the hand-over screen.
  void view_as(const SideId& side);
  // Hides the campaign until somebody takes over.
  void hand_over(const SideId& side);
  void take_over(const SideId& side);
  const SideId& awaited() const { return *awaited_; }
  // Whether the viewer speaks for the side.
  bool plays(const SideId& side) const { return !view_.viewer || view_.viewer == side; }
  bool may_order(const ArmyView& army) const { return plays(army.side) && !army.seen && !army.detached; }
  bool may_open(const BattleSummary& battle) const;

  // On a shared computer, a player who has still to give this turn's orders.
  SideId next_player() const;
  std::string obstacle_to_ending_the_turn() const;
  // Hands over to him if there is one, and otherwise ends the turn.
  void end_turn(bool until_event);
  // News is what has happened since this turn began.
  int news_from() const { return std::min(news_from_, view_.turn - 1); }
  // All that followed from the battle just decided, as far as the viewer may know.
  std::vector<JournalEntry> latest_outcome() const { return view_.told(outcome_); }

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
  void follow(const std::function<std::vector<JournalEntry>()>& submit, Step step);
  void forget_steps();
  bool has_secrets_kept() const;

  std::unique_ptr<CampaignFile> file_;
  std::unique_ptr<BackupKeeper> backups_;
  View view_;
  std::optional<SideId> awaited_;  // while the hand-over screen is up
  std::set<SideId> orders_given_;
  std::optional<BattleId> battle_;
  bool in_records_ = false;
  bool in_editor_ = false;
  std::string gesture_;
  int own_steps_ = 0;  // that the viewer has taken, and then undone, since he took over
  int own_undone_ = 0;
  int news_from_ = 0;
  std::vector<JournalEntry> outcome_;
};

}  // namespace vedette::desktop
