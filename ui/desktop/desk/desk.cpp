#include "ui/desktop/desk/desk.hpp"

#include "base/system/file_names.hpp"
#include "base/text/prose.hpp"
#include "saves/backups.hpp"
#include "saves/faults.hpp"
#include "ui/desktop/controls/progress.hpp"
#include "ui/desktop/preferences/preferences.hpp"
#include "ui/reports/backup_report.hpp"
#include "ui/words/events.hpp"

namespace vedette::desktop {
namespace {

std::string headline_of(const std::vector<Event>& entries) {
  const auto result = std::ranges::find_if(entries, [](const Event& entry) {
    return entry.ends_a_battle() || entry.what == What::terms_agreed || entry.what == What::terms_refused;
  });
  if (result != entries.end()) return event_text(*result);
  return entries.empty() ? "" : event_text(entries.front());
}

std::string new_turn_text(const View& view) {
  const auto places = mapped(filtered(view.battles, std::mem_fn(&BattleSummary::holds_up_the_turn)),
                             [&](const BattleSummary& battle) { return view.name_of(battle.region); });
  return fmt::format("It is {}.{}", view.day(view.date),
                     places.empty() ? "" : " There is fighting at " + listed(places) + ".");
}

}  // namespace

bool Desk::attempt(const std::function<void()>& work) const {
  try {
    work();
    return true;
  } catch (const std::exception& refusal) {
    const auto* measured = dynamic_cast<const MeasuredRefusal*>(&refusal);
    const std::string text = measured != nullptr ? measured->reason.text(chosen_measure()) : refusal.what();
    // A message that starts with a file's name keeps that name's letter case.
    notice(text.find_first_of("./\\") < text.find(' ') ? text : sentence(text), true);
    return false;
  }
}

bool Desk::open(const Path& path) {
  return attempt([&] {
    std::optional<Seat> umpire;
    try {
      with_progress("Opening " + text_of(path.stem()), [&] { umpire.emplace(in_full(path)); });
    } catch (const Unreadable& fault) {
      if (!backups_of(fault.path).empty()) offer_backups(fault.path, fault.what());
      throw;
    }
    Seat seat = umpire->as(umpire->usual_player());
    // With no army there is nothing to play yet.
    in_editor_ = seat.view().armies.empty() && !seat.has_begun() && umpire->view().armies.empty();
    seat_ = in_editor_ ? *umpire : std::move(seat);
    view_ = seat_->view();
    backups_ = std::make_unique<BackupKeeper>(umpire->as(Actor::umpire()));
    umpire_ = std::move(umpire);
    battle_.reset();
    in_records_ = false;
    orders_given_.clear();
    news_from_ = view_.turn - 1;
    forget_steps();
    awaited_ = is_shared() && !in_editor_ ? std::optional(view_.people().front()) : std::nullopt;
    remember_file(seat_->path());
    notice(seat_->is_from_an_older_release() && !view_.settings.one_off
               ? "An earlier Vedette made this campaign. It keeps its own rules, until you choose the new ones under "
                 "Campaign › Rules in Force."
               : fmt::format("Every step is saved at once, in {}", text_of(seat_->path())),
           false);
    reload();
  });
}

bool Desk::start(const Theatre& theatre) {
  bool opened = false;
  attempt([&] {
    const Path folder = campaigns_folder();
    std::filesystem::create_directories(folder);
    const std::string name = file_name_from(theatre.name());
    Path path = folder / path_from(name + ".vedette");
    for (int copy = 2; std::filesystem::exists(path); ++copy)
      path = folder / path_from(fmt::format("{} ({}).vedette", name, copy));
    with_progress("Making the campaign file", [&] { theatre.start_campaign(path); });
    opened = open(path);
  });
  return opened;
}

void Desk::start_theatre(const Path& theatre) {
  attempt([&] {
    std::optional<Theatre> read;
    with_progress("Reading the theatre", [&] { read = Theatre::named(text_of(theatre), fresh_seed()); });
    start(*read);
  });
}

void Desk::close() {
  if (backups_) attempt([&] { backups_->look(); });
  backups_.reset();
  umpire_ = seat_ = table_ = std::nullopt;
  notice("", false);
  changed();
}

void Desk::reload() {
  seat_->refresh();
  if (seat_->is_vacant()) {
    seat_ = umpire_->as(Actor::umpire());
    if (is_shared()) awaited_ = Actor::umpire();
  }
  const int turn = view_.turn;
  const bool had_verdict = view_.verdict.has_value();
  view_ = seat_->view();
  if (view_.turn != turn) {
    orders_given_.clear();
    news_from_ = view_.turn > turn ? turn : view_.turn - 1;
  }
  const BattleSummary* battle = battle_ ? find_by(view_.battles, &BattleSummary::id, *battle_) : nullptr;
  if (battle == nullptr || !seat_->may_attend(*battle)) battle_.reset();
  if (view_.settings.one_off) battle_ = view_.battles.at(0).id;
  if (view_.verdict && !had_verdict) notice(in_words(*view_.verdict), false);
  changed();
}

void Desk::follow(const std::function<void()>& submit) {
  with_progress("Working it out", submit);
  notice(seat_->turn() != view_.turn ? new_turn_text(seat_->view()) : headline_of(seat_->reply().told), false);
  reload();
  if (const auto copy = seat_->take_redo_copy()) redo_kept(redo_kept_text(*copy));
}

bool Desk::submit(const Command& command, const std::string& gesture) {
  return attempt([&] {
    const Step step = !gesture.empty() && gesture == gesture_ ? Step::joined : Step::own;
    const bool is_for_the_table = has(std::array{GivenBy::its_table, GivenBy::umpire}, terms_of(command).given_by);
    Seat& giver = is_for_the_table && table_ && screen() == Screen::battle ? *table_ : *seat_;
    follow([&] { giver.submit(command, step); });
    gesture_ = gesture;
    if (in_editor_ && giver.reply().changed && giver.has_begun() && !has(edits_, giver.next_undo().value_or("")))
      edits_.push_back(giver.next_undo().value_or(""));
  });
}

void Desk::submit_from(Seat giver, const std::vector<Command>& commands, const std::string& title) {
  gesture_.clear();
  follow([&] { giver.submit_all(commands, title); });
}

void Desk::poll() {
  attempt([&] {
    if (!is_open() || is_at_work()) return;
    backups_->look();
    if (!seat_->refresh()) return;
    notice("Another program has changed this campaign. The window is up to date.", false);
    gesture_.clear();
    reload();
  });
}

void Desk::forget_steps() {
  gesture_.clear();
  table_.reset();
  seat_->change_hands();
}

void Desk::undo() {
  attempt([&] {
    with_progress("Undoing", [&] {
      const std::string title = seat_->undo();
      std::erase(edits_, title);
      notice("Undone: " + title, false);
    });
    gesture_.clear();
    reload();
  });
}

void Desk::redo() {
  attempt([&] {
    with_progress("Redoing", [&] { notice("Redone: " + seat_->redo(), false); });
    gesture_.clear();
    reload();
  });
}

void Desk::go_back_to(int turn) {
  with_progress("Going back", [&] { seat_->go_back_to(turn); });
  gesture_.clear();
  notice(fmt::format("It is turn {} again, {}.", turn, seat_->view().day(seat_->view().date)), false);
  reload();
}

bool Desk::is_shared() const {
  const Settings& settings = view_.settings;
  const auto people = view_.people();
  const auto has_secrets_from_the_first = [&](const Actor& other) {
    return !view_.side(other.side)->is_friend_of(*view_.side(people.front().side)) ||
           (settings.couriers && other.player && other != people.front());
  };
  return settings.fog && !settings.one_off && !settings.by_post &&
         std::ranges::any_of(people, has_secrets_from_the_first);
}

void Desk::view_as(const Actor& person) {
  if (person == view_.actor()) return;
  if (is_shared()) return hand_over(person);
  take_over(person);
}

void Desk::hand_over(const Actor& person) {
  awaited_ = person;
  forget_steps();
  notice("", false);
  changed();
}

void Desk::take_over_by_post() {
  take_over(Actor::umpire());
  submit(ArrangePost{.by_post = true});
}

void Desk::take_over(const Actor& person) {
  attempt([&] {
    Seat seat = umpire_->as(person);
    view_ = seat.view();
    seat_ = std::move(seat);
    awaited_.reset();
    if (!person.is_umpire()) in_editor_ = false;
    forget_steps();
    notice("", false);
    reload();
  });
}

Seat Desk::seat_for(BattleId id, Viewer viewer) const {
  const bool is_own = viewer == Viewer::players || viewer == seat_->viewer_at(id);
  return (is_own ? seat_ : umpire_)->seen_by(id, viewer);
}

std::optional<Actor> Desk::next_player() const {
  if (!is_shared() || !view_.viewer) return std::nullopt;
  for (const Actor& person : view_.people()) {
    const bool is_away = person.player && find_by(umpire_->view().players, &Player::id, person.player)->away;
    if (person != view_.actor() && !has(orders_given_, person) && !is_away) return person;
  }
  return std::nullopt;
}

std::string Desk::obstacle_to_ending_the_turn() const {
  const auto waiting = std::ranges::find_if(view_.battles, &BattleSummary::holds_up_the_turn);
  if (waiting == view_.battles.end() || next_player()) return {};
  return fmt::format("first settle or defer the battle at {}", view_.name_of(waiting->region));
}

void Desk::end_turn(bool until_event) {
  if (const auto next = next_player()) {
    orders_given_.push_back(view_.actor());
    return hand_over(*next);
  }
  if (submit(EndTurn{until_event}) && is_shared() && view_.viewer) hand_over(view_.people().front());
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
  if (!seat_->may_attend(*battle)) return notice("You have no troops in that battle, and so no account of it.", true);
  battle_ = id;
  table_.reset();
  notice("", false);
  // Both players have been at the screen, and neither should come away with a look at the other's map.
  const bool was_joint = battle->state != BattleState::contact && !view_.side(battle->attacker)->automatic &&
                         !view_.side(battle->defender)->automatic;
  if (!id && was_joint && !in_records_ && seat_->has_secrets_kept() && is_shared()) hand_over(view_.actor());
  changed();
}

void Desk::view_editor(bool wanted) {
  if (!wanted && view_.regions.empty()) return notice("Put a region on the map first.", true);
  in_editor_ = wanted;
  in_records_ = false;
  if (!wanted) {
    const auto edits = std::exchange(edits_, {});
    take_over(umpire_->usual_player());
    if (!edits.empty() && !view_.viewer && !view_.people().empty()) ask_who_hears(edits);
    return;
  }
  edits_.clear();
  if (view_.viewer && is_shared() && seat_->has_begun()) return hand_over({});
  take_over({});
}

void Desk::view_records(bool wanted) {
  in_records_ = wanted;
  notice("", false);
  changed();
}

}  // namespace vedette::desktop
