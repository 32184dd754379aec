#include "ui/desktop/desk/desk.hpp"

#include "base/text/prose.hpp"
#include "campaign/authoring/editing/things.hpp"
#include "saves/backups.hpp"
#include "saves/faults.hpp"
#include "saves/library.hpp"
#include "ui/desktop/controls/progress.hpp"
#include "ui/desktop/preferences/preferences.hpp"
#include "ui/reports/backup_report.hpp"

namespace vedette::desktop {
namespace {

std::vector<SideView> people_in(const View& view) {
  return filtered(view.sides, [](const Side& side) { return !side.automatic; });
}

bool is_a_battles_end(const JournalEntry& entry) { return entry.kind == EntryKind::result && !entry.news.empty(); }

std::string headline_of(const std::vector<JournalEntry>& entries) {
  const auto result = std::ranges::find_if(entries, is_a_battles_end);
  if (result != entries.end()) return result->text;
  return entries.empty() ? "" : entries.front().text;
}

// A result and its consequences, without the rest of the turn that was waiting for it.
std::vector<JournalEntry> outcome_among(const std::vector<JournalEntry>& entries, const World& before,
                                        CampaignFile& file) {
  const auto result = std::ranges::find_if(entries, is_a_battles_end);
  if (result == entries.end()) return {};
  for (const auto& [id, battle] : before.battles) {
    if (battle.region != result->region || file.world().battles.contains(id)) continue;
    const std::ptrdiff_t length = std::min(std::ssize(file.battle(id).aftermath) + 1, entries.end() - result);
    return {entries.begin(), result + length};
  }
  return {};
}

std::string new_turn_text(const View& view) {
  const auto places = mapped(filtered(view.battles, std::mem_fn(&BattleSummary::holds_up_the_turn)),
                             [&](const BattleSummary& battle) { return view.name_of(battle.region); });
  return fmt::format("It is {}.{}", long_date(view.date),
                     places.empty() ? "" : " There is fighting at " + listed(places) + ".");
}

}  // namespace

bool Desk::attempt(const std::function<void()>& work) const {
  try {
    work();
    return true;
  } catch (const std::exception& refusal) {
    const std::string text = refusal.what();
    // A message that starts with a file's name keeps that name's letter case.
    notice(text.find_first_of("./\\") < text.find(' ') ? text : sentence(text), true);
    return false;
  }
}

bool Desk::open(const Path& path) {
  return attempt([&] {
    std::unique_ptr<CampaignFile> file;
    try {
      with_progress("Opening " + text_of(path.stem()),
                    [&] { file = std::make_unique<CampaignFile>(std::filesystem::absolute(path)); });
    } catch (const Unreadable& fault) {
      if (!backups_of(fault.path).empty()) offer_backups(fault.path, fault.what());
      throw;
    }
    view_ = file->view({}, file->world().settings.one_off ? SideId{} : lone_player(file->world().sides));
    backups_ = std::make_unique<BackupKeeper>(*file);
    file_ = std::move(file);
    battle_.reset();
    in_records_ = false;
    orders_given_.clear();
    outcome_.clear();
    news_from_ = view_.turn - 1;
    forget_steps();
    // With no army there is nothing to play yet.
    in_editor_ = file_->world().armies.empty() && !has_begun(file_->world()) && !view_.settings.one_off;
    if (in_editor_) view_ = file_->view({});
    awaited_ = is_shared() && !in_editor_ ? std::optional(people_in(view_).front().id) : std::nullopt;
    remember_file(file_->path());
    notice(fmt::format("Every step is saved at once, in {}", text_of(file_->path())), false);
    reload();
  });
}

bool Desk::start(const World& world) {
  bool opened = false;
  attempt([&] {
    const Path folder = campaigns_folder();
    std::filesystem::create_directories(folder);
    const std::string name = file_name_from(world.settings.name);
    Path path = folder / path_from(name + ".vedette");
    for (int copy = 2; std::filesystem::exists(path); ++copy)
      path = folder / path_from(fmt::format("{} {}.vedette", name, copy));
    with_progress("Making the campaign file", [&] { CampaignFile::create(path, world); });
    opened = open(path);
  });
  return opened;
}

void Desk::start_theatre(const Path& theatre) {
  attempt([&] {
    World world;
    with_progress("Reading the theatre", [&] { world = load_theatre(text_of(theatre), fresh_seed()); });
    start(world);
  });
}

void Desk::close() {
  if (backups_) attempt([&] { backups_->look(); });
  backups_.reset();
  file_.reset();
  notice("", false);
  changed();
}

void Desk::reload() {
  file_->refresh();
  const int turn = view_.turn;
  const bool had_verdict = view_.verdict.has_value();
  view_ = file_->view({}, view_.viewer);
  if (view_.turn != turn) {
    orders_given_.clear();
    outcome_.clear();
    news_from_ = view_.turn > turn ? turn : view_.turn - 1;
  }
  const BattleSummary* battle = battle_ ? find_by(view_.battles, &BattleSummary::id, *battle_) : nullptr;
  if (battle == nullptr || !may_open(*battle)) battle_.reset();
  if (view_.settings.one_off) battle_ = view_.battles.at(0).id;
  if (view_.verdict && !had_verdict) notice(view_.verdict->text, false);
  changed();
}

void Desk::follow(const std::function<std::vector<JournalEntry>()>& submit, Step step) {
  const auto last_step = file_->next_undo();
  const World before = file_->world();
  std::vector<JournalEntry> entries;
  with_progress("Working it out", [&] { entries = submit(); });
  // A command that changes nothing makes no step, and one that is joined to a step may cancel it.
  if (step == Step::own && (!entries.empty() || file_->world() != before)) ++own_steps_;
  if (step == Step::joined && entries.empty() && file_->next_undo() != last_step) --own_steps_;
  own_undone_ = 0;
  if (auto outcome = outcome_among(entries, before, *file_); !outcome.empty()) outcome_ = std::move(outcome);
  if (file_->world().tours.size() != before.tours.size()) outcome_.clear();
  const bool is_a_turn = file_->world().turn != view_.turn;
  notice(is_a_turn ? new_turn_text(file_->view(0, view_.viewer)) : headline_of(view_.told(entries)), false);
  reload();
  if (const auto copy = file_->take_redo_copy()) redo_kept(redo_kept_text(*copy));
}

bool Desk::submit(const Command& command, const std::string& gesture) {
  return attempt([&] {
    const Step step = !gesture.empty() && gesture == gesture_ ? Step::joined : Step::own;
    follow([&] { return file_->submit(command, step); }, step);
    gesture_ = gesture;
  });
}

void Desk::submit_together(const std::vector<Command>& commands, const std::string& title) {
  gesture_.clear();
  follow([&] { return file_->submit_all(title, commands); }, Step::own);
}

void Desk::poll() {
  attempt([&] {
    if (!is_open() || is_at_work()) return;
    backups_->look();
    if (!file_->refresh()) return;
    notice("Another program has changed this campaign. The window is up to date.", false);
    forget_steps();
    outcome_.clear();
    reload();
  });
}

void Desk::forget_steps() {
  gesture_.clear();
  own_steps_ = own_undone_ = 0;
}

bool Desk::has_secrets_kept() const { return awaited_ || !std::ranges::all_of(people_in(view_), &SideView::known); }

std::optional<std::string> Desk::next_undo() const {
  return has_secrets_kept() && own_steps_ <= 0 ? std::nullopt : file_->next_undo();
}

std::optional<std::string> Desk::next_redo() const {
  return has_secrets_kept() && own_undone_ <= 0 ? std::nullopt : file_->next_redo();
}

std::string Desk::obstacle_to_undo() const {
  if (next_undo()) return {};
  return has_secrets_kept() ? "only the umpire can undo what was done before you took over"
                            : "there is nothing to undo";
}

std::string Desk::obstacle_to_redo() const {
  if (next_redo()) return {};
  return has_secrets_kept() && file_->next_redo() ? "only the umpire can redo what was undone before you took over"
                                                  : "there is nothing to redo";
}

void Desk::undo() {
  attempt([&] {
    if (!next_undo()) refuse("{}", obstacle_to_undo());
    with_progress("Undoing", [&] { notice("Undone: " + file_->undo(), false); });
    --own_steps_;
    ++own_undone_;
    gesture_.clear();
    outcome_.clear();
    reload();
  });
}

void Desk::redo() {
  attempt([&] {
    if (!next_redo()) refuse("{}", obstacle_to_redo());
    with_progress("Redoing", [&] { notice("Redone: " + file_->redo(), false); });
    ++own_steps_;
    --own_undone_;
    gesture_.clear();
    reload();
  });
}

void Desk::go_back_to(int turn) {
  if (view_.viewer) refuse("only the umpire can go back to an earlier turn");
  with_progress("Going back", [&] { file_->go_back_to(turn); });
  forget_steps();
  notice(fmt::format("It is turn {} again, {}.", file_->world().turn, long_date(file_->world().date())), false);
  reload();
}

bool Desk::is_shared() const {
  const auto people = people_in(view_);
  return view_.settings.fog && !view_.settings.one_off &&
         std::ranges::any_of(people, [&](const Side& side) { return !side.is_friend_of(people.front()); });
}

void Desk::view_as(const SideId& side) {
  if (side == view_.viewer) return;
  if (is_shared()) return hand_over(side);
  take_over(side);
}

void Desk::hand_over(const SideId& side) {
  awaited_ = side;
  forget_steps();
  notice("", false);
  changed();
}

void Desk::take_over(const SideId& side) {
  attempt([&] {
    view_ = file_->view({}, side);
    awaited_.reset();
    if (side) in_editor_ = false;
    forget_steps();
    notice("", false);
    reload();
  });
}

bool Desk::may_open(const BattleSummary& battle) const {
  return view_.knows(battle.attacker) || view_.knows(battle.defender);
}

SideId Desk::next_player() const {
  if (!is_shared() || !view_.viewer) return {};
  for (const Side& side : people_in(view_)) {
    if (side.id != view_.viewer && !orders_given_.contains(side.id)) return side.id;
  }
  return {};
}

std::string Desk::obstacle_to_ending_the_turn() const {
  const auto waiting = std::ranges::find_if(view_.battles, &BattleSummary::holds_up_the_turn);
  if (waiting == view_.battles.end() || next_player()) return {};
  return fmt::format("first settle or defer the battle at {}", view_.name_of(waiting->region));
}

void Desk::end_turn(bool until_event) {
  if (const SideId next = next_player()) {
    orders_given_.insert(view_.viewer);
    return hand_over(next);
  }
  if (submit(EndTurn{until_event}) && is_shared() && view_.viewer) hand_over(people_in(view_).front().id);
}

Screen Desk::screen() const {
  if (!is_open()) return Screen::start;
  if (awaited_) return Screen::hand_over;
  if (in_editor_) return Screen::editor;
  if (battle_) return Screen::battle;
  return in_records_ ? Screen::records : Screen::map;
}

bool Desk::is_within_the_map() const {
  return screen() == Screen::records || (screen() == Screen::battle && !view_.settings.one_off);
}

void Desk::go_back() {
  if (!is_within_the_map()) return close();
  battle_ ? view_battle({}) : view_records(false);
}

void Desk::view_battle(std::optional<BattleId> id) {
  const BattleSummary* battle = find_by(view_.battles, &BattleSummary::id, id.value_or(battle_.value_or(BattleId{})));
  if (battle == nullptr) return;
  if (!may_open(*battle)) return notice("You have no troops in that battle, and so no account of it.", true);
  battle_ = id;
  notice("", false);
  // Both players have been at the screen, and neither should come away with a look at the other's map.
  const bool was_joint = battle->state != BattleState::contact && !view_.side(battle->attacker)->automatic &&
                         !view_.side(battle->defender)->automatic;
  if (!id && was_joint && !in_records_ && has_secrets_kept()) hand_over(view_.viewer);
  changed();
}

void Desk::view_editor(bool wanted) {
  if (!wanted && view_.regions.empty()) return notice("Put a region on the map first.", true);
  in_editor_ = wanted;
  in_records_ = false;
  if (!wanted) return take_over(lone_player(view_.sides));
  if (view_.viewer && is_shared() && has_begun(file_->world())) return hand_over({});
  take_over({});
}

void Desk::view_records(bool wanted) {
  in_records_ = wanted;
  notice("", false);
  changed();
}

}  // namespace vedette::desktop
