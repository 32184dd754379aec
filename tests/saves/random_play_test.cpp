#include "tests/support/random_play.hpp"

#include <catch2/catch.hpp>

#include "campaign/authoring/editing/edits.hpp"
#include "campaign/umpire/battle_edits.hpp"
#include "tests/campaign/long_road.hpp"
#include "tests/saves/saved.hpp"
#include "tests/support/random_umpire.hpp"

namespace vedette::test {
namespace {

constexpr int whole_journal = 1'000'000;

// The same commands played in memory and through a file, which is closed and opened again after every change.
class Twins {
 public:
  explicit Twins(const World& start) : memory_(start), saved_(start), worlds_{start} {
    memory_.journal = file_.emplace(saved_.path).journal({}, whole_journal);
  }

  void play(Seed seed, int steps, double umpiring = 0) {
    Chance chance(seed);
    Chance authors = chance.branch("authors");
    for (int step = 0; step < steps && !is_over(); ++step) {
      const Command command = umpiring > 0 && chance.happens(umpiring) ? random_umpires_command(memory_, chance)
                                                                       : random_command(memory_, chance);
      const Actor actor = random_actor(memory_.world, authors);
      CAPTURE(seed, step, command.index(), actor.side.text);
      const std::string why = memory_.refusal_of(command, actor);
      const bool is_the_umpires_too = memory_.refusal_of(command).empty();
      if (!why.empty()) REQUIRE_THROWS_WITH(file_->submit(command, Step::own, actor), why);
      // What a side may not do is left to the umpire, so that the game goes on.
      if (why.empty() || is_the_umpires_too) take_step(command, why.empty() ? actor : Actor::umpire());
      // A player may send what, for all he knows, can be done.
      if (why.empty() && !actor.player) REQUIRE(is_the_umpires_too);
    }
    unwind();
  }

  void take_step(const Command& command, const Actor& actor = Actor::umpire()) {
    const Play before = memory_;
    const auto* edit = std::get_if<EditGazette>(&command);
    const auto gazette = [&] { return edit != nullptr ? file_->gazette(edit->turn) : std::nullopt; };
    const auto gazette_before = gazette();
    const auto gazette_after = edit != nullptr ? edit->text : std::nullopt;
    memory_.submit(command, actor);
    file_->submit(command, Step::own, actor);
    reopen_and_find(memory_);
    if (memory_.world == before.world && memory_.journal == before.journal && gazette_after == gazette_before)
      return;  // which is no step
    commands_done.insert(command.index());
    worlds_.push_back(memory_.world);
    file_->undo();
    reopen_and_find(before);
    REQUIRE(gazette() == gazette_before);
    file_->redo();
    reopen_and_find(memory_);
    REQUIRE(gazette() == gazette_after);
  }

  const Play& played() const { return memory_; }

  std::set<std::size_t> commands_done;

 private:
  bool is_over() const { return memory_.world.settings.one_off && memory_.world.battles.empty(); }

  void reopen_and_find(const Play& play) {
    CampaignFile& file = file_.emplace(saved_.path);
    REQUIRE(file.world() == play.world);
    auto readers = mapped(filtered(play.world.players, std::mem_fn(&Player::is_seated)), &Player::actor);
    readers.push_back(Actor::umpire());
    for (const Actor& reader : readers) {
      const View view = file.view({}, reader);
      REQUIRE((file.journal(view, whole_journal) == view.told(play.journal)));
    }
    REQUIRE(count_of(file.view().battles) == play.world.contacts_made);
    if (!play.finished.empty()) REQUIRE(file.battle(play.finished.back().id) == play.finished.back());
  }

  void unwind() {
    CampaignFile& file = *file_;
    for (; worlds_.size() > 1; worlds_.pop_back()) {
      REQUIRE(file.world() == worlds_.back());
      file.undo();
    }
    REQUIRE(file.world() == worlds_.back());
    REQUIRE_FALSE(file.next_undo());
    while (file.next_redo()) file.redo();
    reopen_and_find(memory_);
  }

  Play memory_;
  Saved saved_;
  std::optional<CampaignFile> file_;
  std::vector<World> worlds_;
};

}  // namespace

TEST_CASE("whatever is played is the same after saving, reopening, undoing and redoing at every step") {
  std::set<std::size_t> commands_done;
  const auto play = [&](const World& start, Seed seed, int steps, const std::vector<Command>& opening = {}) {
    Twins twins(start);
    for (const Command& command : opening) twins.take_step(command);
    twins.play(seed, steps);
    commands_done.merge(twins.commands_done);
  };
  play(world_from(three_kingdoms, 1), 1, 70);
  play(world_from(three_kingdoms + std::string(their_story), 13), 13, 60,
       {SetOffEvent{"council", {"red"}}, Decide{{"red"}, "red.council", "road"}, SetOffEvent{"champion", {"green"}},
        SetOffEvent{"errand", {"green"}}, SetOffEvent{"ghouls", {"red"}},
        OfferTerms{{"red"}, {.to = {"blue"}, .relation = Relation::truce}},
        Decide{{"blue"}, "blue.terms-from-red", "accept"}, DeclareWar{{"blue"}, {"red"}},
        ChangeSwitches{.story = {{StoryPart::veterans, false}}},
        ChangeSwitches{.story = {{StoryPart::veterans, true}}}});
  play(load_theatre("sudan", 2), 2, 10, {EndTurn{}});
  play(one_off("glory", 3), 3, 15);
  // These start with what chance alone would seldom reach in a short game.
  play(world_from(two_valleys), 4, 15,
       {Order{{"column"}, OrderKind::garrison}, march("host", "port"), EndTurn{}, Order{{"host"}, OrderKind::storm},
        EndTurn{}, SetUp{.battle = first_battle, .finish = true},
        RecordResult{first_battle, {.holds_field = glory::colonial}}, Order{{"host"}, OrderKind::storm, {{"port"}}},
        EndTurn{}});
  play(world_from(two_valleys), 5, 15,
       {march("column", "vale"), EndTurn{}, SetUp{.battle = first_battle, .real_dice = true},
        GiveAnswer{first_battle, {.source = Source::typed, .numbers = {6}}}, StepBack{first_battle},
        SetUp{.battle = first_battle, .people = std::set{glory::colonial, glory::native}, .real_dice = false},
        RerollLine{first_battle, "weather"}, RuleLine{first_battle, "weather", "rain"},
        RetypeRoll{first_battle, 1, {6}}});
  play(one_off("mwan", 6), 6, 10,
       {SetUp{.battle = first_battle, .finish = true}, NextGameTurn{first_battle}, SettleDispute{first_battle},
        KeepTally{first_battle, {.losses = {{"rifles", {.killed = 2}}}}}, NextGameTurn{first_battle},
        NextGameTurn{first_battle}, ResolveByDice{first_battle}});
  for (const char* method : {"mwan", "hott", "fantasygrid"}) {
    play(one_off(method, 14), 14, 16,
         {ChooseOpponent{first_battle, solo::Plays::native}, SetUp{.battle = first_battle, .finish = true},
          NextGameTurn{first_battle, true}, NextGameTurn{first_battle, true}, NextGameTurn{first_battle, true}});
  }
  play(one_off("glory", 15), 15, 16,
       {SetUp{.battle = first_battle, .finish = true}, ChooseOpponent{first_battle, solo::Plays::native},
        NextGameTurn{first_battle}, PlaySolo{first_battle, solo::Spot{1}}});
  play(one_off("fantasygrid", 7), 7, 5,
       {SetUp{.battle = first_battle, .finish = true}, PlayOnBoard{first_battle, fantasygrid::SetLost{1}}});
  play(world_from(three_kingdoms, 8), 8, 10,
       {as_command({SetProperties{{{Subject::region, "tower"}}, {{"name", "High Tower"}}}}),
        Split{{"guard"}, {{"horse", 6}}, "Vedettes"}, Merge{{"guard"}, {"vedettes"}}, NoteMessage{{"blue"}, "hold"},
        ChangeSide{.side = {"blue"}, .player = "Ann"}, ChangeSwitches{.figure_cap = 50}, march("band", "tower"),
        EndTurn{}, Defer{first_battle}, Withdraw{first_battle, {"green"}}, PlayTurn{},
        EditGazette{2, "The Tower Times"}, EditGazette{2, "The Tower Herald"}, EditGazette{2}});

  Twins called(world_from(with_bob_in_danger()));
  called.take_step(WriteLetter{ann, dee, "Give in"}, ann);
  called.take_step(Intercept{.dispatch = on_its_way(called.played(), DispatchKind::letter).id, .days = 1});
  called.take_step(EndTurn{});
  called.take_step(AnswerCall{{"red"}}, ann);
  called.play(11, 30);
  commands_done.merge(called.commands_done);
  play(world_from(three_kingdoms + std::string(their_club), 12), 12, 80,
       {ArrangePost{.by_post = false}, Instruct{{"guard"}, Condition{}}, HandOver{{"picket"}, {"ann"}},
        ChangePlayer{.player = {"bob"}, .armies = {{"picket"}}}, Tell{bob, "Rain"}, PlantSighting{ann, {"ford"}, 50},
        PlantRumour{.region = {"ford"}, .text = "Gold"}});

  Twins umpired(world_from(three_kingdoms, 10));
  const StageBattle staging{{"ford"}, {{{"guard"}, {{"foot", 30}}}}, {{{"band"}}}};
  for (const Command& command :
       std::vector<Command>{EditProfiles{{{{"guard"}, "foot", {{"Quality", "Veteran"}}, "Footsore"}}},
                            ChangeSide{.side = {"red"}, .collection = Collection{{UnitType::infantry, 20, 10}}},
                            staging, SetUp{.battle = first_battle, .finish = true},
                            as_command(first_battle, {AddToTable{"objective", {{30, 20}}}})})
    umpired.take_step(command);
  const auto staged = std::make_shared<const Battle>(umpired.played().battle());
  for (const Command& command : std::vector<Command>{
           KeepGround{staged}, WriteReport{staged, {"It never came to blows."}}, CallOff{first_battle}})
    umpired.take_step(command);
  umpired.play(10, 40, 0.6);
  commands_done.merge(umpired.commands_done);

  // A tour of one month, with an incident for certain, whose result is then amended.
  Twins tour(
      world_from(two_valleys + std::string("turn_months: 1\nrules: {tours: {activity: {incidents_a_month: 10, "
                                           "most_in_a_month: 1}, fort: {attack_percent: 0, weak_percent: 0}}}")));
  for (const Command& command :
       std::vector<Command>{PostGarrison{{"column"}, 1}, EndTurn{}, SendDetachment{first_battle, {{"rifles", 15}}},
                            ResolveByDice{first_battle}})
    tour.take_step(command);
  tour.take_step(
      AmendResult{std::make_shared<const Battle>(tour.played().finished.at(0)), {.holds_field = glory::colonial}});
  tour.take_step(NextTour{1, false, {tour.played().army("column").units.front().men.back().name}});
  tour.play(9, 10);
  commands_done.merge(tour.commands_done);
  CHECK(commands_done.size() == std::variant_size_v<Command>);
}

}  // namespace vedette::test
