#include "saves/campaign_file.hpp"

#include <sqlite3.h>

#include "campaign/play/apply.hpp"
#include "campaign/play/sequence.hpp"
#include "campaign/rules/victory/victory.hpp"
#include "saves/backups.hpp"
#include "saves/dice_rows.hpp"
#include "saves/faults.hpp"
#include "saves/integrity.hpp"
#include "saves/library.hpp"
#include "saves/report_rows.hpp"
#include "saves/schema.hpp"
#include "saves/tables/battle_rows.hpp"
#include "saves/tables/tables.hpp"
#include "saves/undo.hpp"
#include "saves/world_rows.hpp"

namespace vedette {
namespace {

// What `read` gives, unless the file is damaged.
template <class Read>
auto from_file(const Path& path, const Read& read) {
  if constexpr (std::is_void_v<decltype(read())>) {
    read_or_damaged(path, read);
  } else {
    std::optional<decltype(read())> value;
    read_or_damaged(path, [&] { value.emplace(read()); });
    return std::move(*value);
  }
}

bool is_open_only_to_read(Database& database) {
  return sqlite3_db_readonly(database.sqlite().getHandle(), "main") == 1;
}

// A fault of ours must never be saved, as the file would then not open.
void require_sound(const World& world) {
  try {
    require_whole(world);
  } catch (const Refusal& fault) {
    throw NotSaved(fmt::format("Vedette has gone wrong: after this, {}", fault.what()));
  }
}

World world_after(Database& database, const Path& path, const World& world, const std::function<void()>& steps) {
  const World known = known_after(database, world, steps);
  return from_file(path, [&] { return read_world(database, known); });
}

bool does_anything(const World& before, const Change& change) {
  return !change.journal.empty() || !change.gazettes.empty() || change.world != before;
}

void write_outcome(Database& database, const World& before, const Change& change) {
  require_sound(change.world);
  write_change(database, before, change);
}

std::optional<int> save_step(Database& database, const World& before, const Command& command, const Change& change,
                             std::optional<int> joining = {}) {
  const auto step = record_step(database, change.title, [&] { write_outcome(database, before, change); }, joining);
  if (step) log_dice(database, *step, dice_of(before, command, change));
  if (step) keep_photographs(database, *step, change.reports);
  return step;
}

// Each turn of an advance is saved by itself, so that it can be replayed or gone back to. `change` is the first.
World save_advance(Database& database, const World& start, const Actor& actor, Change change,
                   std::vector<Event>& written) {
  const Advance advance(start);
  const auto first = save_step(database, start, EndTurn{}, change);
  while (!advance.stops_after(change)) {
    const World before = std::move(change.world);
    change = vedette::apply(before, actor, EndTurn{});
    save_step(database, before, EndTurn{}, change);
    std::ranges::copy(change.journal, std::back_inserter(written));
  }
  tie_steps(database, *first, advance.title_at(change.world.turn));
  return std::move(change.world);
}

}  // namespace

template <class Work>
auto CampaignFile::guarded(const Work& work) {
  try {
    return work();
  } catch (const SQLite::Exception& error) {
    explain(error, path_);
  }
}

template <class Work>
auto CampaignFile::reading(const Work& work) {
  return guarded([&] {
    follow_replacement();
    const Transaction transaction(*database_, Transaction::Mode::read);
    reload_if_stale();
    return from_file(path_, work);
  });
}

// `work` gives the world after its writes, which becomes ours only once they are committed.
template <class Work>
auto CampaignFile::writing(const Work& work) {
  guarded([&] {
    follow_replacement();
    try_again_to_write();
    Transaction transaction(*database_, Transaction::Mode::write);
    reload_if_stale();
    const int earlier = revision();
    World next = work();
    const bool is_a_step = revision() != earlier;
    transaction.commit();
    steps_saved_ += is_a_step ? 1 : 0;
    world_ = std::move(next);
  });
}

void CampaignFile::create(const Path& path, const World& world, const std::vector<Event>& opening) {
  create_file(path, [&](const Path& aside) {
    try {
      Database database(aside);
      create_tables(database);
      Change change{world};
      change.world.give_serials();
      change.announce(What::begins, {{"name", world.settings.name}});
      std::ranges::copy(opening, std::back_inserter(change.journal));
      change.standings = standings_of(world);
      Transaction transaction(database, Transaction::Mode::write);
      write_change(database, World{}, change);
      // A single battle may come with its table laid.
      log_dice(database, 0, dice_of(World{}, SetUp{}, change));
      transaction.commit();
    } catch (const SQLite::Exception& error) {
      explain(error, path);
    }
  });
  set_backups_aside(path);
}

CampaignFile::CampaignFile(Path path) : path_(std::move(path)) {
  require_campaign_file(path_);
  shipped_rules();  // here, so that a broken installation is not taken for a damaged campaign
  guarded([&] { connect(); });
  refresh();
}

// Before anything is written, as the copy is read through a connection of its own.
void CampaignFile::keep_long_redo() {
  try {
    redo_copy_ = make_backup(path_, BackupKind::with_redo);
  } catch (const Refusal& fault) {
    refuse("this would drop the turns that can be redone, and no copy of them could be kept: {}", fault.what());
  }
}

void CampaignFile::connect() {
  auto database = std::make_unique<Database>(path_);
  was_opened_read_only_ = is_open_only_to_read(*database);
  is_from_an_older_release_ = readable_format(*database, path_) < file_format;
  if (!bring_up_to_date(*database, path_)) database = up_to_date_copy(*database);
  database_ = std::move(database);
  version_.reset();
}

// As when a backup is restored, or a synchronised folder brings in a newer copy.
void CampaignFile::follow_replacement() {
  int moved = 0;
  sqlite3_file_control(database_->sqlite().getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  std::error_code ignored;
  if (moved != 0 && std::filesystem::exists(path_, ignored)) connect();
}

// Whatever kept it from writing when it opened the file may have let go.
void CampaignFile::try_again_to_write() {
  if (!was_opened_read_only_) return;
  if (Database trial(path_); !is_open_only_to_read(trial)) connect();
}

CampaignFile::~CampaignFile() = default;

void CampaignFile::reload_if_stale() {
  const int version = database_->one<int>("PRAGMA data_version");
  if (version == version_) return;
  // A newer release may have migrated the file since it was opened.
  readable_format(*database_, path_);
  World fresh = from_file(path_, [&] { return read_world(*database_); });
  // Windows keep what they have drawn for as long as the map is the same object.
  if (world_.map && world_.map->survey() == fresh.map->survey()) fresh.map = world_.map;
  world_ = std::move(fresh);
  version_ = version;
  reloaded_ = true;
  // The other program may since have undone it, or built on it.
  last_step_.reset();
}

bool CampaignFile::refresh() {
  return reading([&] { return std::exchange(reloaded_, false); });
}

View CampaignFile::view(std::optional<int> turns, const Actor& viewer) {
  auto past = reading([&] { return finished_battles(*database_, turns ? world_.turn - *turns : 0); });
  return view_for(world_, viewer, std::move(past));
}

Battle CampaignFile::battle(BattleId id) {
  auto found =
      reading([&] { return world_.battles.contains(id) ? world_.battles.at(id) : read_battle(*database_, id); });
  if (!found)
    refuse("there is no battle {}{}", number(id), world_.contacts_made == 0 ? "; no armies have met yet" : "");
  return std::move(*found);
}

std::vector<Event> CampaignFile::journal(const View& view, int most) {
  return view.told(reading([&] { return read_journal(*database_, world_, most, &view); }));
}

std::vector<Event> CampaignFile::public_events(const std::vector<What>& kinds, int turn, int most) {
  auto events = reading([&] { return read_public_events(*database_, world_, kinds, turn, most); });
  for (Event& event : events) {
    event.side = event.enemy = {};
    std::erase_if(event.facts, [](const Fact& fact) { return !fact.is_public; });
  }
  return events;
}

std::vector<BattleRecord> CampaignFile::record(const View& view) {
  return view.told(reading([&] {
    auto records = battle_records(*database_);
    const PresentNames names(world_, former_armies(*database_));
    for (BattleRecord& record : records) {
      names.update(record.ending);
      names.update(record.aftermath);
    }
    return records;
  }));
}

std::vector<Standing> CampaignFile::standings(const View& view) {
  return view.told(reading([&] { return read_standings(*database_); }));
}

std::optional<std::string> CampaignFile::gazette(int turn) {
  return reading(
      [&] { return database_->one<std::optional<std::string>>("SELECT text FROM gazettes WHERE turn = ?", turn); });
}

BattleReport CampaignFile::report(BattleId id) {
  return reading([&] { return read_report(*database_, id); });
}

std::vector<BattleId> CampaignFile::reported_battles() {
  return reading([&] { return vedette::reported_battles(*database_); });
}

std::vector<Event> CampaignFile::submit(const Command& command, Step step, const Actor& actor) {
  std::vector<Event> written;
  writing([&] {
    const bool advances = std::holds_alternative<EndTurn>(command) && std::get<EndTurn>(command).until_event;
    Change change = advances ? vedette::apply(world_, actor, EndTurn{}) : vedette::apply(world_, actor, command);
    written = change.journal;
    if (has_long_redo(*database_) && does_anything(world_, change)) keep_long_redo();
    if (advances && !Advance(world_).stops_after(change)) {
      last_step_.reset();
      return save_advance(*database_, world_, actor, std::move(change), written);
    }
    last_step_ = save_step(*database_, world_, command, change, step == Step::joined ? last_step_ : std::nullopt);
    return std::move(change.world);
  });
  return written;
}

std::vector<Event> CampaignFile::submit_all(std::string title, const std::vector<Command>& commands,
                                            const Actor& actor) {
  std::vector<Event> written;
  writing([&] {
    const auto alters_it = [&](const Command& each) {
      return does_anything(world_, vedette::apply(world_, actor, each));
    };
    if (has_long_redo(*database_) && std::ranges::any_of(commands, alters_it)) keep_long_redo();
    World world = world_;
    std::vector<DiceLine> dice;
    std::vector<decltype(Change::reports)> reports;
    const auto write = [&] {
      for (const Command& command : commands) {
        Change change = vedette::apply(world, actor, command);
        if (title.empty() && does_anything(world, change)) title = change.title;
        write_outcome(*database_, world, change);
        std::ranges::move(dice_of(world, command, change), std::back_inserter(dice));
        std::ranges::move(change.journal, std::back_inserter(written));
        reports.push_back(std::move(change.reports));
        world = std::move(change.world);
      }
    };
    last_step_ = record_step(*database_, title, write, std::nullopt);
    if (!last_step_) return world;
    log_dice(*database_, *last_step_, dice);
    for (const auto& each : reports) keep_photographs(*database_, *last_step_, each);
    return world;
  });
  return written;
}

std::string CampaignFile::undo() {
  std::string title;
  writing(
      [&] { return world_after(*database_, path_, world_, [&] { title = take_step(*database_, Direction::undo); }); });
  return title;
}

std::string CampaignFile::redo() {
  std::string title;
  writing(
      [&] { return world_after(*database_, path_, world_, [&] { title = take_step(*database_, Direction::redo); }); });
  return title;
}

std::optional<std::string> CampaignFile::next_undo() {
  return guarded([&] { return next_step(*database_, Direction::undo); });
}

std::optional<std::string> CampaignFile::next_redo() {
  return guarded([&] { return next_step(*database_, Direction::redo); });
}

TakenBack CampaignFile::taken_back_to(int turn) {
  Replay past = replay();
  const View then = past.view_at(turn, {});
  TakenBack taken{past.steps_after(turn)};
  for (const BattleSummary& battle : view().battles) {
    const BattleSummary* was = find_by(then.battles, &BattleSummary::id, battle.id);
    if (battle.state == BattleState::done && (was == nullptr || *was != battle)) taken.battles.push_back(battle);
  }
  return taken;
}

void CampaignFile::go_back_to(int turn) {
  writing([&] {
    require_reached(turn, world_.turn);
    if (turn == world_.turn) refuse("this is turn {}, so there is nothing to take back", turn);
    return world_after(*database_, path_, world_, [&] { undo_to_turn(*database_, turn); });
  });
}

void CampaignFile::branch(int turn, const Path& to) {
  const auto go_back = [&](Database& copy) {
    require_reached(turn, copy.one<int>("SELECT turn FROM campaign"));
    Transaction transaction(copy, Transaction::Mode::write);
    undo_to_turn(copy, turn);
    // The branch is to have a future of its own.
    copy.run("DELETE FROM undo_steps WHERE undone = 1");
    from_file(path_, [&] { return read_world(copy); });
    transaction.commit();
    copy.run("VACUUM");
  };
  guarded([&] { copy_database(*database_, to, go_back); });
  set_backups_aside(to);
}

Replay CampaignFile::replay() {
  return reading([&] { return Replay(*database_, world_); });
}

int CampaignFile::revision() {
  return guarded([&] { return database_->one<int>("SELECT max(id) FROM audit"); });
}

std::vector<NamedArmy> CampaignFile::armies_ever(const View& view) {
  // The latest to have had each id. The journal never calls an enemy force by the number that the viewer has given it.
  std::map<ArmyId, NamedArmy> armies;
  for (const NamedArmy& army : reading([&] { return former_armies(*database_); })) {
    if (view.knows(army.side) && !view.by_courier) armies[army.id] = army;
  }
  for (const ArmyView& army : view.armies) {
    if (!army.seen) armies[army.id] = {army.serial, army.id, army.side, army.name};
  }
  return mapped(armies, [](const auto& entry) { return entry.second; });
}

std::vector<DiceLine> CampaignFile::dice_log(std::optional<BattleId> battle) {
  return reading([&] {
    auto lines = read_dice_log(*database_, battle);
    const PresentNames names(world_, former_armies(*database_));
    for (DiceLine& line : lines) names.update(line.event);
    return lines;
  });
}

void CampaignFile::save_copy(const Path& to) {
  guarded([&] { copy_database(*database_, to); });
  set_backups_aside(to);
}

}  // namespace vedette
