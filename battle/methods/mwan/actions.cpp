#include "battle/methods/mwan/actions.hpp"

#include "base/geometry/lines.hpp"
#include "battle/ground/generalship.hpp"
#include "battle/ground/kept.hpp"
#include "battle/ground/supply.hpp"
#include "battle/methods/mwan/commands.hpp"
#include "battle/methods/mwan/surprise.hpp"
#include "battle/methods/mwan/terrain_actions.hpp"
#include "battle/methods/mwan/zones.hpp"

namespace vedette::mwan {
namespace {

using State = CommandCard::State;

struct Action {
  Option option;
  bool possible = false;
  double keenness = 0;         // the automatic player takes the action that he is keenest on
  std::function<bool()> take;  // false if it proves to have no legal place, which costs nothing
};

class Manoeuvre {
 public:
  Manoeuvre(Setup& setup, int villages)
      : setup_(setup), field_(setup.field), villages_(villages), surprise_(field_.briefing.surprise) {
    for (const Role role : both_roles) {
      fortifications_[role] = field_.forces[role].fortifications;
      actions_left_[role] = setup.rules.mwan.actions + (field_.briefing.scouting == role ? 1 : 0) +
                            (field_.briefing.command == role ? 1 : 0);
    }
  }

  void play() {
    if (field_.briefing.scouting) take_turn(*field_.briefing.scouting, "Your bonus action for scouting");
    if (field_.briefing.command) take_turn(*field_.briefing.command, "Your bonus action for command");
    Role role = setup_.roll_off("first-action", "Who takes the next action");
    const int each = setup_.rules.mwan.actions;
    for (int turn = 0; turn < 2 * each; ++turn) {
      take_turn(role, fmt::format("Your action {} of {}", (turn / 2) + 1, each));
      role = opponent(role);
    }
  }

 private:
  void take_turn(Role role, const std::string& text) {
    choose_and_take(Setup::ask("action", role, text), usual_actions(role));
    --actions_left_[role];
    if (surprise_) offer_surprise(*surprise_);
  }

  void choose_and_take(const Question& question, std::vector<Action> actions) {
    std::erase_if(actions, [](const Action& action) { return !action.possible; });
    for (Question asked = question;;) {
      const std::string chosen = setup_.dice.choose(asked, mapped(actions, &Action::option), [&](Chance& chance) {
        return chance.favourite(actions, &Action::keenness).option.id;
      });
      const auto action = std::ranges::find(actions, chosen, [](const Action& each) { return each.option.id; });
      if (action->take()) return;
      asked.text = question.text + " (there was no room for that)";
      actions.erase(action);
    }
  }

  void offer_surprise(Role role) {
    const bool last_chance = actions_left_.colonial + actions_left_.native == 0;
    const int unplaced = count_of(commands_of(field_, role, State::unplaced));
    const bool would_flank = !field_.defends(role) && unplaced >= 4;
    const bool would_cross = wants_a_ford(field_, role) && shiftable_river(field_) != nullptr;
    if (surprise_waits_ && !last_chance) return;
    std::vector<Option> times{{"yes", "Take my extra action now"}, {"no", last_chance ? "Do without it" : "Not yet"}};
    if (!last_chance) times.push_back({"last", "Not until all the other actions are taken"});
    const std::string when = setup_.dice.choose(
        Setup::ask("use-surprise", role,
                   last_chance ? "This is your last chance to use your surprise" : "Do you use your surprise now?"),
        times, [&](Chance& /*unused*/) {
          // An early attack comes last, when the enemy has spent actions on the command that it takes away.
          return would_flank || would_cross || last_chance ? "yes" : "last";
        });
    surprise_waits_ = when == "last";
    if (when != "yes") return;
    surprise_.reset();
    const auto enemy = count_of(commands_of(field_, opponent(role), State::placed)) +
                       count_of(commands_of(field_, opponent(role), State::unplaced));
    std::vector<Action> actions{
        {{"river-crossing", "Surprise river crossing"},
         shiftable_river(field_) != nullptr,
         would_cross ? 30.0 : -5,
         [=, this] { return cross_by_surprise(setup_, role); }},
        {{"early-attack", "Early attack: delay an enemy command"},
         enemy > 0,
         20,
         [=, this] { return attack_early(setup_, role); }},
        {{"flanking-attack", "Flanking attack"}, unplaced > 0, would_flank ? 25.0 : -5, [=, this] {
           return march_round_flank(setup_, role);
         }}};
    std::ranges::move(usual_actions(role), std::back_inserter(actions));
    choose_and_take(Setup::ask_secretly("surprise-action", role, "Your extra action for surprise"), actions);
  }

  std::vector<Action> usual_actions(Role role) {
    const int unplaced = count_of(commands_of(field_, role, State::unplaced));
    const bool defends = field_.defends(role);
    // He shapes the ground first, with the actions that his commands do not need.
    const double for_commands = actions_left_[role] <= unplaced ? 10 : 1.5;
    // More shifts than the enemy has commands would only put them back.
    const int shiftable = count_of(movable_commands(role, opponent(role)));
    const auto pieces = movable_pieces(field_);
    double worst = -1;
    for (const Feature* piece : pieces) worst = std::max(worst, nuisance(field_, role, *piece));
    const GeneralTerrain terrain = field_.briefing.terrain.value();
    // A plain stays a plain: he does not raise hills where the country has none.
    const double for_a_piece = villages_ > 0 ? 5 : (defends && terrain.hills != Hills::flat ? 2.6 : -2);
    return {{{"place-command", "Place one of your commands"},
             unplaced > 0,
             for_commands,
             [=, this] { return place_command(role); }},
            {{"move-command", "Move one of your commands to another zone"},
             !movable_commands(role, role).empty(),
             -2,
             [=, this] { return move_command(role, role); }},
            {{"move-enemy", "Move an enemy command to an adjacent zone"},
             shiftable > 0,
             shiftable > enemies_shifted_[role] ? 1.0 : -2,
             [=, this] { return move_command(role, opponent(role)); }},
            {{"move-terrain", "Move a terrain piece"},
             !pieces.empty(),
             worst > 0.3 ? 2.5 : -2,
             [=, this] { return move_piece(setup_, role); }},
            {{"remove-terrain", "Remove a terrain piece"},
             !pieces.empty(),
             worst > 0.6 && !defends && pieces.size() > 6 ? 2.6 : -2,
             [=, this] { return remove_piece(setup_, role); }},
            {{"place-terrain", villages_ > 0 ? "Place a hill, wood or village" : "Place a hill or wood"},
             !on_kept_ground(field_) && pieces_left(setup_, Kind::hill) + pieces_left(setup_, Kind::wood) +
                                                (villages_ > 0 ? pieces_left(setup_, Kind::village) : 0) >
                                            0,
             for_a_piece,
             [=, this] { return add_piece(setup_, role, villages_); }},
            {{"place-ford", "Place a ford"},
             field_.has_any(Kind::river) && pieces_left(setup_, Kind::ford) > count_of(field_.all(Kind::ford)),
             wants_a_ford(field_, role) ? 7.0 : -2,
             [=, this] { return add_ford(setup_, role); }},
            {{"place-fortifications", "Place fortifications"},
             fortifications_[role] > 0,
             12,
             [=, this] { return add_fortifications(setup_, role, fortifications_[role]); }},
            {{"pass", "Pass"}, true, 0, [] { return true; }}};
  }

  bool place_command(Role role) {
    CommandCard& command =
        choose_command(setup_, Setup::ask("place-which-command", role, "Which command do you place?"),
                       commands_of(field_, role, State::unplaced));
    const Question question =
        Setup::ask("place-card", role, fmt::format("Place the card of {} in a zone on your side", command.label()));
    if (!place_card(setup_, question, role, command, field_.table.zones_along(field_.edge_of(role)))) return false;
    setup_.log("{} placed {} in zone {}.", setup_.name(role), command.label(), zone_of(command));
    return true;
  }

  bool move_command(Role role, Role side) {
    CommandCard& command = choose_command(setup_, Setup::ask("move-which-command", role, "Which command do you move?"),
                                          movable_commands(role, side));
    const Question question =
        Setup::ask("move-card", role, fmt::format("Move {} of {} to another zone", command.label(), setup_.name(side)));
    if (!place_card(setup_, question, role, command, zones_open_to(role, command))) return false;
    if (role != side) ++enemies_shifted_[role];
    setup_.log("{} moved {}{} to zone {}.", setup_.name(role), role == side ? "" : "the enemy's ", command.label(),
               zone_of(command));
    return true;
  }

  int zone_of(const CommandCard& command) const { return field_.table.zone_at(centre_of(command.card)); }

  std::vector<int> zones_open_to(Role mover, const CommandCard& command) const {
    return filtered(field_.table.zones_along(field_.edge_of(command.side)), [&](int zone) {
      return mover == command.side ? zone != zone_of(command) : zones_adjacent(setup_, zone, zone_of(command));
    });
  }

  // The enemy cannot shift a command out of a village or a fortress.
  std::vector<CommandCard*> movable_commands(Role mover, Role side) const {
    return filtered(commands_of(field_, side, State::placed), [&](const CommandCard* command) {
      const auto shelters = [&](const Feature& place) {
        constexpr std::array strongholds{Kind::village, Kind::town, Kind::fort, Kind::camp, Kind::fortification};
        return has(strongholds, place.kind) && encloses(place.points, centre_of(command->card));
      };
      return (mover == side || !field_.has_any(shelters)) && !zones_open_to(mover, *command).empty();
    });
  }

  Setup& setup_;
  Battlefield& field_;
  int villages_;
  std::optional<Role> surprise_;  // until it is used
  bool surprise_waits_ = false;   // its holder wants to be asked only at the end
  PerRole<int> fortifications_;
  PerRole<int> actions_left_;
  PerRole<int> enemies_shifted_;
};

}  // namespace

void take_actions(Setup& setup, int villages) {
  setup.field.phase = "Actions";
  Manoeuvre(setup, villages).play();
}

}  // namespace vedette::mwan
