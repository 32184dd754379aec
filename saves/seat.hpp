// A place at a campaign, taken by one actor. It is all that a front end has of the file: it gives commands as that
// actor, and answers with only what he may know.
#pragma once

#include "campaign/knowledge/secrets.hpp"
#include "campaign/messages/message.hpp"
#include "campaign/play/rehearsal.hpp"
#include "campaign/rules/contact/preparation.hpp"
#include "campaign/story/promises.hpp"
#include "campaign/umpire/voice.hpp"
#include "saves/campaign_file.hpp"
#include "saves/catalogue.hpp"

namespace vedette {

// What came of a command.
struct Reply {
  bool changed = false;  // one that changes nothing makes no step
  std::vector<Event> told;
  std::optional<Thing> made;  // by an edit
};

// What a battle is waiting for, if anything.
struct Waiting {
  std::optional<OpenQuestion> question;
  std::optional<Viewer> secret_of;  // in its place, if it is another's
};

// The campaign turn by turn, as one actor knew it then.
class History {
 public:
  History(Replay replay, Actor actor) : replay_(std::move(replay)), actor_(std::move(actor)) {}

  int last_turn() const { return replay_.last_turn(); }
  // He may have joined later.
  bool was_present(int turn) { return replay_.was_present(turn, actor_); }
  const View& turn_to(int turn) { return then_ = replay_.view_at(turn, actor_); }
  // What he had been told by the turn that is open, since turn `after` was about to end.
  auto news_since(int after) { return replay_.news(then_, after); }

 private:
  Replay replay_;
  Actor actor_;
  View then_;
};

class Seat {
 public:
  explicit Seat(const Path& path, Actor actor = Actor::umpire());

  // Other seats at the same open file. Only the umpire's leads to one that knows more, or speaks for another.
  Seat as(const Actor& actor) const;
  Seat seen_by(BattleId id, Viewer viewer) const;
  // With what every side may know of the campaign.
  Seat in_public() const;

  const Actor& actor() const { return actor_; }
  const Path& path() const { return file().path(); }
  // An edit, or the undoing of one, may take his side or his seat away.
  bool is_vacant() const { return !actor_.is_umpire() && !takes_part(world(), actor_); }
  int turn() const { return world().turn; }
  bool is_over() const { return world().verdict.has_value(); }
  bool has_fog() const { return world().settings.fog; }
  bool has_begun() const { return vedette::has_begun(world()); }
  // Someone who plays alone against automatic sides; otherwise the umpire.
  Actor usual_player() const {
    return world().settings.one_off ? Actor::umpire() : lone_person(world().sides, world().players, world().settings);
  }

  // Made afresh, in the same place, when it is next asked for after a change.
  const View& view() const;
  Catalogue catalogue() const { return {world(), view()}; }
  auto journal(int most) const { return file().journal(view(), most); }
  // With couriers, only those that he has heard of.
  std::vector<Event> public_events(const std::vector<What>& kinds, int turn, int most) const;
  std::vector<NamedArmy> armies_ever() const { return file().armies_ever(view()); }
  std::vector<BattleRecord> record() const { return file().record(view()); }
  std::vector<Standing> standings() const { return file().standings(view()); }
  std::optional<std::string> gazette(int turn) const { return file().gazette(turn); }
  // Reports are published, so they are the same from every seat.
  BattleReport report(BattleId id) const { return file().report(id); }
  std::string title_of_scenario(BattleId id) const { return file().battle(id).encounter.own.title; }
  std::vector<BattleId> reported_battles() const { return file().reported_battles(); }
  History history() const { return {file().replay(), actor_}; }

  // Nothing is shown of a battle that he may not attend.
  bool may_attend(const BattleSummary& battle) const;
  Viewer viewer_at(BattleId id) const { return viewer_of(file().battle(id)); }
  // Whose eyes it is played through. Two people who play a set-up share the screen.
  Viewer usual_viewer_at(BattleId id) const;
  Battle battle(BattleId id) const;
  // The umpire's alone: with the table that it would have if the app finished its set-up.
  Battle battle_with_its_table(BattleId id) const;
  Waiting waiting_at(BattleId id) const;
  // None if he has no idea of a side's strength.
  std::optional<Odds> odds(BattleId id) const;
  // Those who would take the field, which a cap may make fewer than the armies.
  PerSide<Force> fielded(BattleId id) const;
  // Each side there that he speaks for, with whatever keeps it from withdrawing.
  std::vector<std::pair<SideId, std::string>> withdrawals(BattleId id) const;
  // An incident's garrison, with its detachment back in it.
  Army garrison_for(BattleId id) const;

  bool may_give(const Command& command) const;
  // Refuses as the command would, and does nothing.
  void try_out(const Command& command) const;
  // Takes the men out of a copy of one of his armies, as a split or a detachment would.
  Army draw_from(Army& army, const std::map<std::string, int>& figures, const std::vector<std::string>& men = {}) const;
  // What he would be told of a result or of its amendment. Nothing that rolls dice for the players can be previewed.
  std::vector<Event> preview(const std::variant<RecordResult, AmendResult>& command) const;
  // A side's seat takes only that side's messages. The umpire's shows how they are read to `envelope.reader`.
  Message read_message(const std::string& text, Envelope envelope, const EventWording& in_words) const;

  // What these words would order one army to do, as in a message.
  std::vector<Command> read_orders(const ArmyId& army, const std::string& text) const;

  // If it alters an order, its text is read as the new one.
  Intercept with_its_order_read(Intercept command) const;

  // A command that comes with its battle may have it as he sees it.
  void submit(const Command& command, Step step = Step::own);
  void submit_all(const std::vector<Command>& commands, const std::string& title = {});
  // To the last command given from any seat at this file.
  Reply reply() const;
  // All that followed from the battle or the card just decided, until the campaign moves on.
  std::vector<Event> latest_outcome() const;

  // Another player's steps are secret, so a side can neither read nor take back what was done before the computer
  // last changed hands.
  bool has_secrets_kept() const;
  void change_hands();
  std::optional<std::string> next_undo() const;
  std::optional<std::string> next_redo() const;
  std::string obstacle_to_undo() const;
  std::string obstacle_to_redo() const;
  std::string undo();
  std::string redo();

  // These hold every side's secrets, and so are the umpire's alone.
  std::vector<DiceLine> dice_log(std::optional<BattleId> id = {}) const { return whole_file().dice_log(id); }
  std::vector<OnTheRoad> road() const { return on_the_road(whole_file().world()); }
  std::vector<EventSummary> events() const { return events_in_play(whole_file().world()); }
  TakenBack taken_back_to(int turn) const { return whole_file().taken_back_to(turn); }
  void go_back_to(int turn);
  void branch(int turn, const Path& to) const { whole_file().branch(turn, to); }
  void export_theatre(const Path& to) const;
  Rehearsal rehearse(int runs, Seed seed, const std::function<void(int)>& progress) const;

  // Whether another program has changed the file since this was last asked.
  bool refresh();
  int revision() const { return file().revision(); }
  int steps_saved() const { return file().steps_saved(); }
  std::optional<Backup> take_redo_copy() { return file().take_redo_copy(); }
  bool is_from_an_older_release() const { return file().is_from_an_older_release(); }
  // Whether what has been done calls for a backup. It says so once, and leaves the making of it to the caller.
  bool take_call_for_backup();
  void save_copy(const Path& to) const { file().save_copy(to); }

 private:
  struct Shared;
  struct Viewed {
    View view;
    int at_change = -1;
  };
  enum class Sight { own, both_players, all_sides };
  Seat(std::shared_ptr<Shared> shared, Actor actor, Sight sight);

  CampaignFile& file() const;
  void require_umpire() const;
  CampaignFile& whole_file() const;
  const World& world() const { return file().world(); }
  Viewer viewer_of(const Battle& battle) const;
  // The world, or as much of it as a player has heard.
  template <class Work>
  auto as_heard(const Work& work) const;
  void catch_up();
  Command completed(Command command) const;
  void follow(Step step, const std::function<std::vector<Event>()>& submit);

  std::shared_ptr<Shared> shared_;
  Actor actor_;
  Sight sight_ = Sight::own;
  std::shared_ptr<Viewed> viewed_ = std::make_shared<Viewed>();  // copies of a seat make it once between them
};

}  // namespace vedette
