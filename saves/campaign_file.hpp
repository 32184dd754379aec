// An open campaign. There is no Save: each command is on disk before the world in memory changes.
// Other programs may have the same file open. Whatever fails is a Refusal that names the file, and changes nothing.
#pragma once

#include "base/system/files.hpp"
#include "campaign/knowledge/present_names.hpp"
#include "campaign/knowledge/view.hpp"
#include "campaign/model/actor.hpp"
#include "campaign/model/commands.hpp"
#include "campaign/play/dice_log.hpp"
#include "saves/backups.hpp"
#include "saves/replay.hpp"

namespace vedette {

// A joined command is saved at once, but is undone together with the command that this program submitted before it.
enum class Step { own, joined };

// What going back to a turn takes back.
struct TakenBack {
  std::vector<std::pair<int, std::string>> steps;  // the turn in which each was taken, and its title
  std::vector<BattleSummary> battles;              // that have been decided since
};

class CampaignFile {
 public:
  // Never overwrites, and leaves nothing behind if it fails.
  static void create(const Path& path, const World& world, const std::vector<Event>& opening = {});

  explicit CampaignFile(Path path);
  CampaignFile(const CampaignFile&) = delete;
  CampaignFile& operator=(const CampaignFile&) = delete;
  ~CampaignFile();

  const Path& path() const { return path_; }
  const World& world() const { return world_; }

  // With the finished battles of the last `turns` turns, or all of them. With no viewer, it is the umpire's.
  View view(std::optional<int> turns = {}, const Actor& viewer = {});
  // With the names of its day, like the sheet that was printed for it.
  Battle battle(BattleId id);

  // The history, as far as the view's viewer may know it.
  std::vector<Event> journal(const View& view, int most);
  // The latest of these kinds that everybody has learned of, up to the end of a turn, with only their public facts.
  std::vector<Event> public_events(const std::vector<What>& kinds, int turn, int most);
  std::vector<BattleRecord> record(const View& view);
  std::vector<Standing> standings(const View& view);
  // The umpire's own wording, if he has changed the draft.
  std::optional<std::string> gazette(int turn);
  // Empty if it has none. Photographs are read only here.
  BattleReport report(BattleId id);
  std::vector<BattleId> reported_battles();

  // One undo step. Gives what it wrote in the journal.
  std::vector<Event> submit(const Command& command, Step step = Step::own, const Actor& actor = Actor::umpire());
  // All of them or none, as one step. With no title, it has that of the first that does anything.
  std::vector<Event> submit_all(std::string title, const std::vector<Command>& commands,
                                const Actor& actor = Actor::umpire());

  // A step that drops more than a turn of redo first keeps a copy. This gives that copy once, for the user to be told.
  std::optional<Backup> take_redo_copy() { return std::exchange(redo_copy_, std::nullopt); }
  // As it was found when this opened it.
  bool is_from_an_older_release() const { return is_from_an_older_release_; }

  // Each gives the title of the step.
  std::string undo();
  std::string redo();
  std::optional<std::string> next_undo();
  std::optional<std::string> next_redo();

  // A turn is meant as it stood when it was about to end: with its orders given and its battles fought.
  // Each of these refuses a turn that the campaign has not reached.
  TakenBack taken_back_to(int turn);
  // All of that or none of it. Redo brings it back, a step at a time.
  void go_back_to(int turn);
  // Never overwrites, and leaves this file as it is.
  void branch(int turn, const Path& to);

  Replay replay();
  // Grows whenever anything is done, undone or redone.
  int revision();
  // By this program, since it opened the file.
  int steps_saved() const { return steps_saved_; }
  // Those that the viewer's friends have or once had.
  std::vector<NamedArmy> armies_ever(const View& view);
  // It holds both sides' secrets. With a battle, only what touched that.
  std::vector<DiceLine> dice_log(std::optional<BattleId> battle = {});

  // Reloads if another program has changed the file, and says whether one has since the last refresh.
  bool refresh();

  void save_copy(const Path& to);

 private:
  template <class Work>
  auto guarded(const Work& work);
  template <class Work>
  auto reading(const Work& work);
  template <class Work>
  auto writing(const Work& work);
  void connect();
  void keep_long_redo();
  void follow_replacement();
  void try_again_to_write();
  void reload_if_stale();

  Path path_;
  std::optional<int> last_step_;
  std::optional<Backup> redo_copy_;
  bool is_from_an_older_release_ = false;
  int steps_saved_ = 0;
  std::unique_ptr<Database> database_;
  bool was_opened_read_only_ = false;
  World world_;
  std::optional<int> version_;  // SQLite's count of other programs' commits, when the world was read
  bool reloaded_ = false;       // since the last refresh: a command that is then refused reloads too
};

}  // namespace vedette
