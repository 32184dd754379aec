#include "battle/methods/mwan/actions.hpp"

#include "base/geometry/lines.hpp"
#include "base/text/articles.hpp"
#include "battle/ground/country.hpp"
#include "battle/ground/generalship.hpp"
#include "battle/ground/kept.hpp"
#include "battle/ground/supply.hpp"
#include "battle/methods/mwan/commands.hpp"
#include "battle/methods/mwan/surprise.hpp"
#include "battle/methods/mwan/terrain_actions.hpp"
#include "battle/methods/mwan/zones.hpp"

namespace vedette::mwan {
namespace {

struct Action {
  Option option;
  bool possible = false;
  double keenness = 0;         // the automatic player takes the action that he is keenest on
  std::function<bool()> take;  // false if it proves to have no legal place, which costs nothing
};

class Manoeuvre {
 public:
  explicit Manoeuvre(Setup& setup) : setup_(setup), field_(setup.field), surprise_(field_.briefing.surprise) {
    for (const BattleSide side : both_sides) {
      home_zones_[side] = home_zones(field_, side);
      actions_left_[side] = setup.rules.mwan->actions + (field_.briefing.scouting == side ? 1 : 0) +
                            (field_.briefing.command == side ? 1 : 0);
    }
    recall_actions();
  }

  void play() {
    if (field_.briefing.scouting) take_turn(*field_.briefing.scouting, "Your bonus action for scouting");
    if (field_.briefing.command) take_turn(*field_.briefing.command, "Your bonus action for command");
    BattleSide side = setup_.roll_off("first-action", "Who takes the next action");
    const int each = setup_.rules.mwan->actions;
    for (int turn = 0; turn < 2 * each; ++turn) {
      take_turn(side, fmt::format("Your action {} of {}", (turn / 2) + 1, each));
      side = opponent(side);
    }
  }

 private:
  // Of a resumed set-up. The last may have been left half done.
  void recall_actions() {
    bool is_under_way = false;  // an action that finds no room costs nothing, so it counts once it has done something
    int fortified = 0;
    for (const Answer& old : setup_.dice.history()) {
      const std::string& key = old.question.key;
      if (key == "action" || key == "surprise-action") {
        is_under_way = key == "action";
        fortified = 0;
        if (old.choice == "move-enemy") ++enemies_shifted_[parse_word<BattleSide>(old.question.who, "side")];
      }
      const bool does_it = !old.points.empty() || old.choice == "pass" || old.choice == "remove-terrain";
      if (does_it && std::exchange(is_under_way, false)) ++turns_taken_;
      if (key == "use-surprise") surprise_waits_ = old.choice == "last";
      if (key == "surprise-action") surprise_.reset();
      if (key == "add-fortification") fortified = old.points.empty() ? 0 : fortified + 1;
    }
    const auto last_to_act = [&] { return parse_word<BattleSide>(setup_.dice.history().back().question.who, "side"); };
    if (setup_.stopped_after("shift-river")) ford_by_surprise(setup_, last_to_act());
    if (setup_.stopped_after("add-fortification") && fortified > 0 && fortifications_left(field_, last_to_act()) > 0)
      add_fortifications(setup_, last_to_act(), fortified);
  }

  void take_turn(BattleSide side, const std::string& text) {
    if (--turns_taken_ < 0) choose_and_take(Setup::ask("action", side, text), usual_actions(side));
    --actions_left_[side];
    if (surprise_ && turns_taken_ <= 0) offer_surprise(*surprise_);
  }

  void choose_and_take(const Question& question, std::vector<Action> actions) {
    std::erase_if(actions, [](const Action& action) { return !action.possible; });
    for (Question asked = question;;) {
      const std::string chosen = setup_.dice.choose(asked, mapped(actions, &Action::option), [&](Chance& chance) {
        return chance.favourite(actions, &Action::keenness).option.id;
      });
      const auto action = std::ranges::find(actions, chosen, [](const Action& each) { return each.option.id; });
      if (action->take()) return;
      asked.text = phrase("{} (there was no room for that)", question.text);
      actions.erase(action);
    }
  }

  void offer_surprise(BattleSide side) {
    const bool last_chance = actions_left_.first + actions_left_.second == 0;
    const int unplaced = count_of(commands_of(field_, side, CommandCard::State::unplaced));
    const bool would_flank = !field_.defends(side) && field_.start_of(side) != Start::hidden && unplaced >= 4;
    const bool would_cross = wants_a_ford(field_, side) && shiftable_river(field_) != nullptr;
    if (surprise_waits_ && !last_chance) return;
    std::vector<Option> times{{"yes", "Take my extra action now"}, {"no", last_chance ? "Do without it" : "Not yet"}};
    if (!last_chance) times.push_back({"last", "Not until all the other actions are taken"});
    const std::string when = setup_.dice.choose(
        Setup::ask("use-surprise", side,
                   last_chance ? "This is your last chance to use your surprise" : "Do you use your surprise now?"),
        times, [&](Chance& /*unused*/) {
          // An early attack comes last, when the enemy has spent actions on the command that it takes away.
          return would_flank || would_cross || last_chance ? "yes" : "last";
        });
    surprise_waits_ = when == "last";
    if (when != "yes") return;
    surprise_.reset();
    const auto enemy = count_of(commands_of(field_, opponent(side), CommandCard::State::placed)) +
                       count_of(commands_of(field_, opponent(side), CommandCard::State::unplaced));
    std::vector<Action> actions{
        {{"river-crossing", "Surprise river crossing"},
         shiftable_river(field_) != nullptr,
         would_cross ? 30.0 : -5,
         [=, this] { return cross_by_surprise(setup_, side); }},
        {{"early-attack", "Early attack: delay an enemy command"},
         enemy > 0 && !is_shut_in(opponent(side)),
         // The automatic player leaves the enemy somebody on the table.
         commands_of(field_, opponent(side), CommandCard::State::placed).size() == 1 ? -5.0 : 20.0,
         [=, this] { return attack_early(setup_, side); }},
        {{"flanking-attack", "Flanking attack"}, unplaced > 0 && !is_shut_in(side), would_flank ? 25.0 : -5, [=, this] {
           return march_round_flank(setup_, side);
         }}};
    std::ranges::move(usual_actions(side), std::back_inserter(actions));
    choose_and_take(Setup::ask_secretly("surprise-action", side, "Your extra action for surprise"), actions);
  }

  std::vector<Action> usual_actions(BattleSide side) {
    const int unplaced = count_of(commands_of(field_, side, CommandCard::State::unplaced));
    const bool defends = field_.defends(side);
    // He shapes the ground first, with the actions that his commands do not need.
    const double for_commands = actions_left_[side] <= unplaced ? 10 : 1.5;
    // More shifts than the enemy has commands would only put them back.
    const int shiftable = count_of(movable_commands(side, opponent(side)));
    const auto pieces = movable_pieces(field_);
    double worst = -1;
    for (const Feature* piece : pieces) worst = std::max(worst, nuisance(field_, side, *piece));
    const int villages = villages_left(setup_);
    const GeneralTerrain terrain = field_.briefing.terrain.value();
    // A plain stays a plain: he does not raise hills where the country has none.
    const double for_a_piece = villages > 0 ? 5 : (defends && terrain.hills != Hills::flat ? 2.6 : -2);
    return {{{"place-command", "Place one of your commands"},
             unplaced > 0,
             for_commands,
             [=, this] { return place_command(side); }},
            {{"move-command", "Move one of your commands to another zone"},
             !movable_commands(side, side).empty(),
             -2,
             [=, this] { return move_command(side, side); }},
            {{"move-enemy", "Move an enemy command to an adjacent zone"},
             shiftable > 0,
             shiftable > enemies_shifted_[side] ? 1.0 : -2,
             [=, this] { return move_command(side, opponent(side)); }},
            {{"move-terrain", "Move a terrain piece"},
             !pieces.empty(),
             worst > 0.3 ? 2.5 : -2,
             [=, this] { return move_piece(setup_, side); }},
            {{"remove-terrain", "Remove a terrain piece"},
             !pieces.empty(),
             worst > 0.6 && !defends && pieces.size() > 6 ? 2.6 : -2,
             [=, this] { return remove_piece(setup_, side); }},
            {{"place-terrain", villages > 0 ? "Place a hill, wood or village" : "Place a hill or wood"},
             !on_kept_ground(field_) && pieces_left(setup_, Kind::hill) + pieces_left(setup_, Kind::wood) +
                                                (villages > 0 ? pieces_left(setup_, Kind::village) : 0) >
                                            0,
             country_allows(setup_, Kind::hill) ? for_a_piece : -3,
             [=, this] { return add_piece(setup_, side); }},
            {{"place-ford", "Place a ford"},
             field_.has_any(Kind::river) && pieces_left(setup_, Kind::ford) > count_of(field_.all(Kind::ford)),
             wants_a_ford(field_, side) ? 7.0 : -2,
             [=, this] { return add_ford(setup_, side); }},
            {{"place-fortifications", "Place fortifications"},
             fortifications_left(field_, side) > 0,
             12,
             [=, this] { return add_fortifications(setup_, side); }},
            {{"pass", "Pass"}, true, 0, [] { return true; }}};
  }

  bool place_command(BattleSide side) {
    CommandCard& command =
        choose_command(setup_, Setup::ask("place-which-command", side, "Which command do you place?"),
                       commands_of(field_, side, CommandCard::State::unplaced));
    const Question question =
        Setup::ask("place-card", side,
                   fmt::format("Place the card of {} in {}", command.label(),
                               field_.start_of(side) ? "your starting place" : "a zone on your side"));
    if (!place_card(setup_, question, side, command,
                    field_.start_of(side) ? field_.table.all_zones() : home_zones_[side]))
      return false;
    setup_.log("{} placed {} in zone {}.", with_article(setup_.name(side)), command.label(), zone_of(command));
    return true;
  }

  bool move_command(BattleSide mover, BattleSide side) {
    CommandCard& command = choose_command(setup_, Setup::ask("move-which-command", mover, "Which command do you move?"),
                                          movable_commands(mover, side));
    const Question question =
        Setup::ask("move-card", mover,
                   fmt::format("Move {} of {} to another zone", command.label(), with_article(setup_.name(side))));
    if (!place_card(setup_, question, mover, command, zones_open_to(mover, command))) return false;
    if (mover != side) ++enemies_shifted_[mover];
    setup_.log("{} moved {}{} to zone {}.", with_article(setup_.name(mover)), mover == side ? "" : "the enemy's ",
               command.label(), zone_of(command));
    return true;
  }

  // Nobody behind walls is still on his way, or can slip out unseen.
  bool is_shut_in(BattleSide side) const { return field_.start_of(side) == Start::walls; }

  int zone_of(const CommandCard& command) const { return field_.table.zone_at(centre_of(command.card)); }

  std::vector<int> zones_open_to(BattleSide mover, const CommandCard& command) const {
    return filtered(home_zones_[command.side], [&](int zone) {
      return mover == command.side ? zone != zone_of(command) : zones_adjacent(setup_, zone, zone_of(command));
    });
  }

  // The enemy cannot shift a command out of a village or a fortress.
  std::vector<CommandCard*> movable_commands(BattleSide mover, BattleSide side) const {
    // A column on its road is where it is, and so are troops whom the enemy has not found.
    if (const auto start = field_.start_of(side); mover != side && (start == Start::column || start == Start::hidden))
      return {};
    return filtered(commands_of(field_, side, CommandCard::State::placed), [&](const CommandCard* command) {
      const auto shelters = [&](const Feature& place) {
        constexpr std::array strongholds{Kind::village, Kind::town, Kind::fort, Kind::camp, Kind::fortification};
        return (has(strongholds, place.kind) || (&place == field_.objective() && place.is_piece())) &&
               encloses(place.points, centre_of(command->card));
      };
      return (mover == side || !field_.has_any(shelters)) && !zones_open_to(mover, *command).empty();
    });
  }

  Setup& setup_;
  Battlefield& field_;
  int turns_taken_ = 0;                 // before the set-up was resumed, and yet to be passed over
  std::optional<BattleSide> surprise_;  // until it is used
  bool surprise_waits_ = false;         // its holder wants to be asked only at the end
  PerSide<std::vector<int>> home_zones_;
  PerSide<int> actions_left_;
  PerSide<int> enemies_shifted_;
};

}  // namespace

void take_actions(Setup& setup) { Manoeuvre(setup).play(); }

}  // namespace vedette::mwan
