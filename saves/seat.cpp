#include "saves/seat.hpp"

#include "campaign/knowledge/heard.hpp"
#include "campaign/messages/order_lines.hpp"
#include "campaign/play/apply.hpp"
#include "campaign/play/authority.hpp"
#include "campaign/rules/aftermath/retreat.hpp"
#include "campaign/rules/forces/regrouping.hpp"
#include "campaign/rules/tour/incidents.hpp"
#include "saves/library.hpp"

namespace vedette {
namespace {

// A result and its consequences, without the rest of the turn that was waiting for it.
std::vector<Event> outcome_among(const std::vector<Event>& events, CampaignFile& file) {
  const auto result = std::ranges::find_if(events, &Event::ends_a_battle);
  const bool is_an_answer =
      !events.empty() && (events.front().what == What::chosen || events.front().kind == EventKind::diplomacy);
  if (result == events.end() && is_an_answer) return events;
  if (result == events.end()) return {};
  if (result->what == What::amended) return events;
  return {events.begin(),
          result + std::min(std::ssize(file.battle(*result->battle).aftermath) + 1, events.end() - result)};
}

}  // namespace

// What the seats at one open file have in common.
struct Seat::Shared {
  explicit Shared(const Path& path) : file(path) {}

  // Nothing that was kept of the last step holds any more.
  void move_on() {
    ++changes;
    last = {};
    outcome.clear();
  }

  CampaignFile file;
  int backed_up_at = file.revision();
  int changes = 0;
  bool was_overtaken = false;  // by another program
  Reply last;                  // these two are not yet told to anybody
  std::vector<Event> outcome;
  int own_steps = 0;  // taken, and then undone, since the computer changed hands
  int own_undone = 0;
};

Seat::Seat(const Path& path, Actor actor) : Seat(std::make_shared<Shared>(path), std::move(actor), Sight::own) {}

Seat::Seat(std::shared_ptr<Shared> shared, Actor actor, Sight sight)
    : shared_(std::move(shared)), actor_(std::move(actor)), sight_(sight) {}

CampaignFile& Seat::file() const { return shared_->file; }

void Seat::require_umpire() const {
  if (!actor_.is_umpire()) refuse("only the umpire can do that");
}

CampaignFile& Seat::whole_file() const {
  require_umpire();
  return file();
}

Seat Seat::as(const Actor& actor) const {
  if (actor == actor_ && sight_ == Sight::own) return *this;
  if (actor != actor_) require_umpire();
  return {shared_, actor, Sight::own};
}

Seat Seat::seen_by(BattleId id, Viewer viewer) const {
  if (viewer == Viewer::players) return {shared_, actor_, Sight::both_players};
  if (viewer == as(actor_).viewer_at(id)) return as(actor_);
  const auto role = find_word<BattleSide>(word(viewer));
  return as(role ? Actor{{file().battle(id).encounter.forces[*role].side}} : Actor::umpire());
}

Seat Seat::in_public() const { return {shared_, actor_, Sight::all_sides}; }

const View& Seat::view() const {
  auto& [view, at_change] = *viewed_;
  if (at_change != shared_->changes) {
    view = sight_ == Sight::all_sides ? outsiders_view(file().view()) : file().view({}, actor_);
    at_change = shared_->changes;
  }
  return view;
}

bool Seat::may_attend(const BattleSummary& battle) const {
  return actor_.is_umpire() || vedette::may_attend(world(), battle, actor_);
}

std::vector<Event> Seat::public_events(const std::vector<What>& kinds, int turn, int most) const {
  if (!view().by_courier) return file().public_events(kinds, turn, most);
  constexpr int most_read = 2000;
  auto events = filtered(journal(most_read), [&](const Event& event) {
    return event.turn <= turn && event.is_public() && has(kinds, event.what);
  });
  for (Event& event : events) std::erase_if(event.facts, [](const Fact& fact) { return !fact.is_public; });
  return events;
}

template <class Work>
auto Seat::as_heard(const Work& work) const {
  const Player* player = out_of_touch(world(), actor_);
  return player != nullptr ? work(world_as_heard(world(), *player)) : work(world());
}

Viewer Seat::viewer_of(const Battle& battle) const {
  if (actor_.player && !may_attend(battle)) refuse("{} knows of no such battle", world().name_of_actor(actor_));
  const Viewer own = actor_.is_umpire() ? Viewer::umpire : viewer_for(world(), battle, actor_.side);
  return sight_ == Sight::own ? own : Viewer::players;
}

Viewer Seat::usual_viewer_at(BattleId id) const {
  const Battle whole = file().battle(id);
  const Viewer own = viewer_of(whole);
  return own == Viewer::umpire || whole.script.people.size() > 1 ? usual_viewer(whole) : own;
}

Battle Seat::battle(BattleId id) const {
  Battle whole = file().battle(id);
  const Viewer viewer = viewer_of(whole);
  return as_heard([&](const World& known) { return as_seen_by(known, std::move(whole), viewer, actor_.side); });
}

Battle Seat::battle_with_its_table(BattleId id) const {
  Battle whole = whole_file().battle(id);
  if (whole.state >= BattleState::ready) return whole;
  Change trial{world()};
  return finish_set_up(trial, id);
}

Waiting Seat::waiting_at(BattleId id) const {
  const Battle whole = file().battle(id);
  const Viewer viewer = viewer_of(whole);
  auto open = open_question(whole, world().rules);
  if (!open || may_see(viewer, open->prompt.question)) return {std::move(open)};
  return {.secret_of = find_word<Viewer>(open->prompt.question.who).value_or(Viewer::umpire)};
}

std::optional<Odds> Seat::odds(BattleId id) const {
  World(world()).open_battle(id);
  return odds_as_seen(world(), battle(id), viewer_at(id));
}

PerSide<Force> Seat::fielded(BattleId id) const {
  PerSide<Force> forces = battle(id).encounter.forces;
  // How many take the field depends on the enemy's strength.
  if (std::ranges::any_of(both_sides, [&](BattleSide role) { return forces[role].guessed; })) return forces;
  if (const Battle seen = battle(id); seen.field && seen.field->solo) return seen.field->forces;
  Change trial{world()};
  return finish_set_up(trial, id).field->forces;
}

std::vector<std::pair<SideId, std::string>> Seat::withdrawals(BattleId id) const {
  const Battle whole = file().battle(id);
  std::vector<std::pair<SideId, std::string>> sides;
  for (const BattleSide role : both_sides) {
    const auto own = filtered(whole.armies[role], [&](const ArmyId& army) {
      return world().armies.contains(army) && actor_.speaks_for(world().army(army).side);
    });
    if (!own.empty()) sides.emplace_back(world().army(own.front()).side, obstacle_to_withdrawal(world(), whole, role));
  }
  return sides;
}

Army Seat::garrison_for(BattleId id) const {
  require_authority(world(), actor_, SendDetachment{id});
  World copy = world();
  const Battle open = copy.open_battle(id);
  return vedette::garrison_for(std::move(copy), open);
}

bool Seat::may_give(const Command& command) const { return obstacle_to_giving(world(), actor_, command).empty(); }

void Seat::try_out(const Command& command) const { vedette::apply(world(), actor_, completed(command)); }

Army Seat::draw_from(Army& army, const std::map<std::string, int>& figures, const std::vector<std::string>& men) const {
  require_authority(world(), actor_, Split{army.id});
  return vedette::draw_from(world(), army, figures, men);
}

Command Seat::completed(Command command) const {
  const auto complete = [this](auto& each) {
    if constexpr (requires { each.battle->id; })
      each.battle = std::make_shared<const Battle>(file().battle(each.battle->id));
  };
  std::visit(complete, command);
  if (auto* rules = std::get_if<ChangeSwitches>(&command)) {
    const bool starts_the_story = rules->story.contains(StoryPart::events) && rules->story.at(StoryPart::events) &&
                                  !world().tells(StoryPart::events) && world().saga.events->entries().empty();
    if (starts_the_story) rules->events = shipped_events_for(world());
  }
  return command;
}

std::vector<Event> Seat::preview(const std::variant<RecordResult, AmendResult>& command) const {
  Change trial{world()};
  std::visit([&](const auto& each) { give(trial, actor_, completed(each)); }, command);
  return view().told(std::move(trial.journal));
}

Message Seat::read_message(const std::string& text, Envelope envelope, const EventWording& in_words) const {
  if (!actor_.is_umpire()) envelope.sender = envelope.reader = actor_;
  return vedette::read_message(world(), text, envelope, in_words);
}

std::vector<Command> Seat::read_orders(const ArmyId& army, const std::string& text) const {
  require_authority(world(), actor_, Order{army});
  return as_heard([&](const World& known) { return orders_to(known, actor_, known.army(army), text); });
}

Intercept Seat::with_its_order_read(Intercept command) const {
  const auto& road = whole_file().world().post.road;
  const auto found = road.find(command.dispatch);
  if (command.deed != Intercept::Deed::alter || found == road.end() || !found->second.errand) return command;
  const auto orders = read_orders(army_of(*found->second.errand), command.text);
  if (orders.size() != 1) refuse("give one order, or one condition, in its place");
  std::visit(
      [&](const auto& order) {
        if constexpr (requires { order.by; }) command.errand = order;
      },
      orders.front());
  return command;
}

void Seat::follow(Step step, const std::function<std::vector<Event>()>& submit) {
  Shared& shared = *shared_;
  const auto last_step = file().next_undo();
  const int saved = steps_saved();
  const std::pair stage{turn(), world().tours.size()};

  auto entries = submit();
  catch_up();
  ++shared.changes;
  // A command that is joined to a step may cancel it.
  if (step == Step::own && steps_saved() != saved) ++shared.own_steps;
  if (step == Step::joined && entries.empty() && file().next_undo() != last_step) --shared.own_steps;
  shared.own_undone = 0;
  if (stage != std::pair{turn(), world().tours.size()}) {
    shared.outcome.clear();
  } else if (auto outcome = outcome_among(entries, file()); !outcome.empty()) {
    shared.outcome = std::move(outcome);
  }
  shared.last = {steps_saved() != saved, std::move(entries)};
}

void Seat::submit(const Command& command, Step step) {
  const auto before = std::holds_alternative<EditTheatre>(command) ? std::optional(world()) : std::nullopt;
  follow(step, [&] { return file().submit(completed(command), step, actor_); });
  if (before) shared_->last.made = newcomer(*before, world());
}

void Seat::submit_all(const std::vector<Command>& commands, const std::string& title) {
  const auto whole = mapped(commands, [this](const Command& each) { return completed(each); });
  follow(Step::own, [&] { return file().submit_all(title, whole, actor_); });
}

Reply Seat::reply() const {
  const Reply& last = shared_->last;
  return {last.changed, view().told(last.told), actor_.is_umpire() ? last.made : std::nullopt};
}

std::vector<Event> Seat::latest_outcome() const { return view().told(shared_->outcome); }

bool Seat::has_secrets_kept() const {
  const auto keeps_secrets = [&](const Actor& other) {
    return !world().allied(actor_.side, other.side) || (actor_.player && other != actor_ && world().settings.couriers);
  };
  return !actor_.is_umpire() && world().settings.fog &&
         std::ranges::any_of(people_among(world().sides, world().players), keeps_secrets);
}

void Seat::change_hands() { shared_->own_steps = shared_->own_undone = 0; }

std::optional<std::string> Seat::next_undo() const {
  return has_secrets_kept() && shared_->own_steps <= 0 ? std::nullopt : file().next_undo();
}

std::optional<std::string> Seat::next_redo() const {
  return has_secrets_kept() && shared_->own_undone <= 0 ? std::nullopt : file().next_redo();
}

std::string Seat::obstacle_to_undo() const {
  if (next_undo()) return {};
  return has_secrets_kept() ? "only the umpire can undo what was done before you took over"
                            : "there is nothing to undo";
}

std::string Seat::obstacle_to_redo() const {
  if (next_redo()) return {};
  return file().next_redo() ? "only the umpire can redo what was undone before you took over"
                            : "there is nothing to redo";
}

std::string Seat::undo() {
  catch_up();
  if (!next_undo()) throw Refusal(obstacle_to_undo());
  std::string title = file().undo();
  shared_->move_on();
  --shared_->own_steps;
  ++shared_->own_undone;
  return title;
}

std::string Seat::redo() {
  catch_up();
  if (!next_redo()) throw Refusal(obstacle_to_redo());
  std::string title = file().redo();
  shared_->move_on();
  ++shared_->own_steps;
  --shared_->own_undone;
  return title;
}

void Seat::go_back_to(int turn) {
  whole_file().go_back_to(turn);
  shared_->move_on();
  change_hands();
}

void Seat::export_theatre(const Path& to) const { vedette::export_theatre(whole_file().world(), to); }

Rehearsal Seat::rehearse(int runs, Seed seed, const std::function<void(int)>& progress) const {
  return vedette::rehearse(whole_file().world(), runs, seed, progress);
}

void Seat::catch_up() {
  if (!file().refresh()) return;
  shared_->move_on();
  shared_->was_overtaken = true;
  change_hands();
}

bool Seat::refresh() {
  catch_up();
  return std::exchange(shared_->was_overtaken, false);
}

bool Seat::take_call_for_backup() {
  const int now = revision();
  if (now == shared_->backed_up_at || !backup_is_due(path(), turn(), now)) return false;
  shared_->backed_up_at = now;
  return true;
}

}  // namespace vedette
