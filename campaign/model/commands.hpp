// Everything that can be done to a campaign, in the players' words. Both front ends submit these and nothing else.
#pragma once

#include <variant>

#include "battle/methods/fantasygrid/deeds.hpp"
#include "battle/solo/deeds.hpp"
#include "campaign/model/change.hpp"

namespace vedette {

// Notes that a message has been applied, so that its sender's orders are in, and it is known if it comes again this
// turn.
struct NoteMessage {
  static constexpr Terms terms{GivenBy::its_side};
  SideId side;
  std::string gist;
  PlayerId player;
  bool has_orders = true;  // and not only letters
};

// The army marches to the guns, and comes on as a late contingent.
struct AnswerCall {
  static constexpr Terms terms{GivenBy::its_army};
  ArmyId army;
};

// To the umpire, it is a note.
struct WriteLetter {
  static constexpr Terms terms{GivenBy::anyone};
  Actor from;
  Actor to;
  std::string text;
};

// A player joins, leaves or is replaced. What is left out stays as it was.
struct ChangePlayer {
  static constexpr Terms terms{GivenBy::umpire};
  PlayerId player;                  // none for a new command
  std::optional<std::string> name;  // empty if he leaves
  bool is_another_person = false;   // the name is not a correction, so his record starts afresh
  SideId side;                      // of a new command
  std::vector<ArmyId> armies;       // that he gains
  ArmyId headquarters;
  std::optional<bool> chief;
  std::optional<bool> away;
  std::optional<std::string> address;
  bool drops_aims = false;
  std::vector<Objective> aims;  // that he gains
};

// What is left out stays as it was.
struct ArrangePost {
  static constexpr Terms terms{GivenBy::umpire};
  std::optional<bool> by_post;
  std::optional<std::optional<Date>> orders_due;
  std::optional<int> days_to_order;
  std::optional<std::string> address;
};

// The umpire's word.
struct Tell {
  static constexpr Terms terms{GivenBy::umpire};
  Actor who;  // the umpire stands for everybody
  std::string text;
  std::optional<Date> on;
};

// Troops of `who` see an army that is not there.
struct PlantSighting {
  static constexpr Terms terms{GivenBy::umpire, Then::carry_on};
  Actor who;
  RegionId region;
  int figures = 0;
  SideId side;  // none for their likeliest enemy
  UnitType arm = UnitType::infantry;
  std::optional<Date> on;
  std::optional<Date> until;
};

// It spreads from the region as a true one does.
struct PlantRumour {
  static constexpr Terms terms{GivenBy::umpire};
  enum class Of { battle, fall, words };
  Of of = Of::words;
  RegionId region;
  SideId victor;
  std::string text;
  Actor who;  // the umpire stands for everybody
  std::optional<Date> on;
};

// The umpire's hand on something that is on the road.
struct Intercept {
  static constexpr Terms terms{GivenBy::umpire};
  enum class Deed { delay, let_through, deliver, stop, alter };
  int dispatch = 0;
  Deed deed = Deed::delay;
  Actor reader;  // the umpire stands for all those to whom it is going
  int days = 0;
  std::string text;              // in place of what it says
  std::optional<Errand> errand;  // in place of an order
};

// Answers a card that is waiting.
struct Decide {
  static constexpr Terms terms{GivenBy::its_side, Then::carry_on};
  SideId side;
  std::string decision;
  std::string choice;
  std::string target;  // for a choice that picks something; none for the likeliest
};

// The event happens now, whatever its moment, its chance and its conditions.
struct SetOffEvent {
  static constexpr Terms terms{GivenBy::umpire, Then::carry_on};
  std::string event;
  SideId side;  // none for its own, or for each
};

// An automatic side answers at once, and any other gets a card.
struct OfferTerms {
  static constexpr Terms terms{GivenBy::its_side, Then::carry_on};
  SideId side;
  Proposal proposal;     // from `side`
  bool imposed = false;  // by the umpire, with nobody asked
};

// Ends a truce, a peace, an alliance or a vassal's service.
struct DeclareWar {
  static constexpr Terms terms{GivenBy::its_side, Then::carry_on};
  SideId side;
  SideId enemy;
};

// Automatic sides give their orders first, and each card that still waits takes its default.
struct EndTurn {
  static constexpr Terms terms{GivenBy::anyone};
  bool until_event = false;  // go on until a person has something to decide
};

// One turn with every side automatic, and every battle resolved by dice.
struct PlayTurn {
  static constexpr Terms terms{GivenBy::anyone};
};

// What is left out stays as it was.
struct ChangeSide {
  static constexpr Terms terms{GivenBy::anyone, Then::carry_on};
  SideId side;
  std::optional<bool> automatic;
  std::optional<Temperament> temperament;
  std::optional<std::string> player;
  std::optional<std::string> alliance;
  std::optional<Collection> collection;
};

struct ChangeSwitches {
  static constexpr Terms terms{GivenBy::anyone, Then::carry_on};
  std::optional<bool> fog;
  std::optional<bool> supply;
  std::optional<bool> recovery;
  std::optional<int> figure_cap;
  std::optional<Scoring> scoring;
  std::optional<bool> couriers;
  std::map<StoryPart, bool> story;
  std::shared_ptr<const EventList> events;  // for a campaign that was begun before its theatre had any
  bool operator==(const ChangeSwitches&) const = default;
};

// Starts a tour at the fort where the army stands.
struct PostGarrison {
  static constexpr Terms terms{GivenBy::its_army, Then::carry_on};
  ArmyId army;
  std::optional<int> months;
  std::vector<RegionId> district;  // none for the fort and its friendly neighbours
  SideId enemy;                    // none for the likeliest
};

// Follows a tour that has been completed, with a fresh garrison or the same.
struct NextTour {
  static constexpr Terms terms{GivenBy::its_garrison, Then::carry_on};
  int tour = 0;
  bool same_men = false;
  std::vector<std::string> staying;  // men who stay on with a fresh garrison, whoever else does
};

// Who goes out to an incident, in place of the app's choice: so many of each unit, by its id, and these men besides.
struct SendDetachment {
  static constexpr Terms terms{GivenBy::its_garrison};
  BattleId battle{};
  std::map<std::string, int> figures;
  std::vector<std::string> men;
};

struct Withdraw {
  static constexpr Terms terms{GivenBy::its_side, Then::carry_on};
  BattleId battle{};
  SideId side;
};

struct Defer {
  static constexpr Terms terms{GivenBy::anyone, Then::carry_on};
  BattleId battle{};
};

// Starts a set-up, or goes on with one. What is left out stays as it was. A different table, method, option
// or scenery starts it afresh.
struct SetUp {
  static constexpr Terms terms{GivenBy::its_table};
  BattleId battle{};
  std::optional<std::string> method;
  std::optional<TableSize> table;
  std::optional<bool> substitutes;
  std::optional<std::set<BattleSide>> people;  // the sides that answer for themselves
  std::optional<bool> real_dice;
  std::vector<GivenRoll> given;
  std::map<std::string, std::string> options;     // of the method
  std::optional<std::optional<Scenery>> scenery;  // the club's, or none; the campaign keeps it for later battles
  bool wait = false;                              // if it has not started, only agree all this
  bool finish = false;                            // the automatic player and the app's dice answer all that is left
};

// Answers the open question of the set-up or, once that is finished, of the game.
struct GiveAnswer {
  static constexpr Terms terms{GivenBy::its_table};
  BattleId battle{};
  Answer answer;
};

struct StepBack {
  static constexpr Terms terms{GivenBy::its_table};
  BattleId battle{};
};

// The umpire chooses a line of the briefing. Choosing what it says already locks it; no choice unlocks it.
struct RuleLine {
  static constexpr Terms terms{GivenBy::umpire};
  BattleId battle{};
  std::string line;
  std::optional<std::string> choice;
};

struct RerollLine {
  static constexpr Terms terms{GivenBy::umpire};
  BattleId battle{};
  std::string line;
};

// Puts real dice in place of one of the set-up's rolls, which are numbered from 1.
struct RetypeRoll {
  static constexpr Terms terms{GivenBy::umpire};
  BattleId battle{};
  int roll = 0;
  std::vector<int> faces;
};

struct NextGameTurn {
  static constexpr Terms terms{GivenBy::its_table};
  BattleId battle{};
  bool finish = false;  // as for a set-up
};

// The losses and holders so far, which the result form starts from.
struct KeepTally {
  static constexpr Terms terms{GivenBy::its_table};
  BattleId battle{};
  Result tally;
};

struct SettleDispute {
  static constexpr Terms terms{GivenBy::its_table};
  BattleId battle{};
};

// A move, a fight or a change of terrain on a FantasyGrid board.
struct PlayOnBoard {
  static constexpr Terms terms{GivenBy::its_table};
  BattleId battle{};
  fantasygrid::Deed deed;
};

// Which side the app plays on the table, and how. What is left out stays as it was, and what is empty is as usual.
struct ChooseOpponent {
  static constexpr Terms terms{GivenBy::its_table};
  BattleId battle{};
  std::optional<solo::Plays> plays;
  std::optional<std::string> habit;
  std::optional<std::optional<Temperament>> temperament;
  std::optional<double> move;  // in inches
};

inline solo::Wishes with_choices(const solo::Wishes& wishes, const ChooseOpponent& chosen) {
  return {chosen.plays.value_or(wishes.plays), chosen.habit.value_or(wishes.habit),
          chosen.temperament.value_or(wishes.temperament), chosen.move.value_or(wishes.move)};
}

// What the player tells the app of a game against it.
struct PlaySolo {
  static constexpr Terms terms{GivenBy::its_table};
  BattleId battle{};
  solo::Deed deed;
};

struct RecordResult {
  static constexpr Terms terms{GivenBy::its_table, Then::carry_on};
  BattleId battle{};
  Result result;
};

// A battle that is over is not in the world, so it comes with the command.
struct AmendResult {
  static constexpr Terms terms{GivenBy::its_table, Then::carry_on};
  std::shared_ptr<const Battle> battle;
  Result result;
};

struct ResolveByDice {
  static constexpr Terms terms{GivenBy::its_table, Then::carry_on};
  BattleId battle{};
};

// The umpire's own wording of the gazette for a turn. With no text, it goes back to the app's draft.
struct EditGazette {
  static constexpr Terms terms{GivenBy::anyone};
  int turn = 0;
  std::optional<std::string> text;
};

// One of the umpire's edits. Few need to know what they are, so they are in campaign/authoring/editing/edits.hpp.
struct Edit;
struct EditTheatre {
  static constexpr Terms terms{GivenBy::umpire};
  std::shared_ptr<const Edit> edit;
};

// The umpire's hand on a battle's table, scenario or armies. See campaign/umpire/battle_edits.hpp.
struct BattleEdit;
struct EditBattle {
  static constexpr Terms terms{GivenBy::umpire, Then::carry_on};
  BattleId battle{};
  std::shared_ptr<const BattleEdit> edit;
};

// An army, or so many figures of each of its units.
struct Party {
  ArmyId army;
  std::map<std::string, int> figures;  // none for all of it
};

// With no contact. The armies are brought there from wherever they are.
struct StageBattle {
  static constexpr Terms terms{GivenBy::umpire, Then::carry_on};
  RegionId region;
  std::vector<Party> attackers;
  std::vector<Party> defenders;
  std::string situation;  // none for the one that their circumstances give
};

struct CallOff {
  static constexpr Terms terms{GivenBy::umpire, Then::carry_on};
  BattleId battle{};
};

// Keeps the table as its region's own ground, or one piece of it as a landmark. The battle may be over.
struct KeepGround {
  static constexpr Terms terms{GivenBy::umpire};
  std::shared_ptr<const Battle> battle;
  int feature = 0;      // 0 for the whole table
  bool forget = false;  // the region's ground, instead
};

// In place of the report that the battle had.
struct WriteReport {
  static constexpr Terms terms{GivenBy::umpire};
  std::shared_ptr<const Battle> battle;
  BattleReport report;
};

struct UnitProfile {
  ArmyId army;  // none in a single battle
  std::string unit;
  Profile profile;
  std::string notes;

  bool operator==(const UnitProfile&) const = default;
};

// No rule reads a profile, so one can be changed even in a battle. A side may change only its own armies'.
struct EditProfiles {
  static constexpr Terms terms{GivenBy::anyone};
  std::vector<UnitProfile> units;
};

using Command = std::variant<Order, Split, Merge, NoteMessage, EndTurn, PlayTurn, ChangeSide, ChangeSwitches,
                             PostGarrison, NextTour, SendDetachment, Withdraw, Defer, AmendResult, SetUp, GiveAnswer,
                             StepBack, RuleLine, RerollLine, RetypeRoll, NextGameTurn, KeepTally, SettleDispute,
                             PlayOnBoard, RecordResult, ResolveByDice, EditGazette, EditTheatre, EditBattle,
                             StageBattle, CallOff, KeepGround, WriteReport, EditProfiles, Instruct, HandOver,
                             AnswerCall, WriteLetter, ChangePlayer, ArrangePost, Tell, PlantSighting, PlantRumour,
                             Intercept, Decide, SetOffEvent, OfferTerms, DeclareWar, ChooseOpponent, PlaySolo>;

inline Terms terms_of(const Command& command) {
  return std::visit([]<class Kind>(const Kind& /*unused*/) { return Kind::terms; }, command);
}

}  // namespace vedette
