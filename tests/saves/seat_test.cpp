// What a seat gives to its actor, and what it keeps from him.
#include "saves/seat.hpp"

#include <catch2/catch.hpp>

#include "tests/saves/saved.hpp"
#include "ui/words/events.hpp"

namespace vedette::test::seats {

using Catch::Contains;

const Actor crown{{"crown"}};
const Actor clans{{"clans"}};

// Battle 1 is at contact, and a third side is far from it.
World with_a_bystander() {
  Play play = attack_on_long_vale(7);
  return play.submit(as_command({AddThing{{Subject::side}, {{"name", "Traders"}}}})).world;
}

TEST_CASE("a side's seat has no seed, no enemy army and no enemy order") {
  const Saved saved(world_from(two_valleys, 7));
  Seat umpire(saved.path);
  umpire.submit(march("host", "sand"));
  CHECK(umpire.view().settings.seed == 7);
  CHECK(umpire.reply().told.size() == 1);

  const Seat own(saved.path, crown);
  CHECK(own.view().settings.seed == 0);
  CHECK(own.view().army({"host"}) == nullptr);
  CHECK_FALSE(own.catalogue().has({Subject::army, "host"}));
  CHECK(own.catalogue().has({Subject::army, "column"}));
  CHECK(own.journal(10).size() == 1);  // that the campaign begins
  CHECK(own.history().turn_to(1).army({"host"}) == nullptr);
  CHECK(umpire.as(crown).reply().told.empty());
  CHECK(umpire.as(clans).reply().told.size() == 1);
  CHECK(umpire.as(clans).in_public().view().armies.empty());
}

TEST_CASE("a side's seat leads to no other, and to nothing that is the umpire's") {
  const Saved saved(attack_on_long_vale().world);
  Seat own(saved.path, crown);
  const std::string bytes = saved.bytes();
  Army host = Seat(saved.path).view().armies.back();
  REQUIRE(host.side == clans.side);
  const std::vector<std::function<void()>> tries{[&] { own.as(Actor::umpire()); },
                                                 [&] { own.as(clans); },
                                                 [&] { own.seen_by(first_battle, Viewer::umpire); },
                                                 [&] { own.seen_by(first_battle, Viewer::native); },
                                                 [&] { own.in_public().as(clans); },
                                                 [&] { own.dice_log(); },
                                                 [&] { own.taken_back_to(1); },
                                                 [&] { own.go_back_to(1); },
                                                 [&] { own.branch(1, saved.folder / "branch.vedette"); },
                                                 [&] { own.export_theatre(saved.folder / "all.yaml"); }};
  for (const auto& attempt : tries) CHECK_THROWS_WITH(attempt(), "only the umpire can do that");
  CHECK_THROWS_WITH(own.draw_from(host, {}), "host is not an army of the Crown");
  CHECK_THROWS_WITH(own.submit_all({Order{{"column"}}, Withdraw{first_battle, clans.side}}), Contains("cannot speak"));
  CHECK(saved.bytes() == bytes);
  CHECK(saved.files() == 1);
}

TEST_CASE("a seat shows a battle as its actor knows it, and not at all to a stranger") {
  const Saved saved(with_a_bystander());
  const Seat umpire(saved.path);
  const Seat own = umpire.as(crown);
  CHECK(umpire.battle(first_battle).encounter.seed == 7);
  CHECK(own.battle(first_battle).encounter.seed == 0);
  CHECK(own.fielded(first_battle)[glory::native].guessed);
  CHECK(own.odds(first_battle).value().guessed);
  CHECK_FALSE(own.seen_by(first_battle, Viewer::players).odds(first_battle));
  CHECK(umpire.seen_by(first_battle, Viewer::native).actor() == clans);
  CHECK(umpire.withdrawals(first_battle).size() == 2);
  CHECK(own.withdrawals(first_battle).at(0).first == crown.side);
  CHECK(own.withdrawals(first_battle).size() == 1);

  const Seat stranger = umpire.as({{"traders"}});
  CHECK_FALSE(stranger.may_attend(umpire.battle(first_battle)));
  CHECK_THROWS_AS(stranger.battle(first_battle), Refusal);
  CHECK_THROWS_AS(stranger.seen_by(first_battle, Viewer::players).battle(first_battle), Refusal);
  CHECK_THROWS_AS(stranger.odds(first_battle), Refusal);
  CHECK_THROWS_AS(stranger.waiting_at(first_battle), Refusal);
  CHECK_THROWS_AS(stranger.preview(RecordResult{first_battle}), Refusal);
}

TEST_CASE("a secret question is put only to the seat whose it is") {
  const Saved saved(attack_on_long_vale().world);
  Seat umpire(saved.path);
  umpire.submit(SetUp{.battle = first_battle, .method = "chaos", .people = {{glory::native}}});
  const auto prompt = [&] { return umpire.waiting_at(first_battle).question.value().prompt; };
  while (!prompt().question.secret) umpire.submit(GiveAnswer{first_battle, prompt().suggestion});
  const Waiting waiting = umpire.as(crown).waiting_at(first_battle);
  CHECK_FALSE(waiting.question);
  CHECK(waiting.secret_of == Viewer::native);
  CHECK(umpire.as(clans).waiting_at(first_battle).question);
}

TEST_CASE("a side amends a result just as the umpire would, though it has not the battle's seed") {
  std::vector<World> worlds;
  for (const Actor& actor : {Actor::umpire(), crown}) {
    const Saved saved(attack_on_long_vale(7).world);
    Seat seat(saved.path, actor);
    seat.submit(ResolveByDice{first_battle});
    CHECK_FALSE(seat.latest_outcome().empty());
    const AmendResult amendment{std::make_shared<const Battle>(seat.battle(first_battle)),
                                {.holds_field = glory::colonial}};
    const int revision = seat.revision();
    CHECK_FALSE(seat.preview(amendment).empty());
    CHECK(seat.revision() == revision);
    seat.submit(amendment);
    CHECK(saved.open().battle(first_battle).encounter.seed == 7);
    worlds.push_back(saved.open().world());
  }
  CHECK(worlds[0] == worlds[1]);
}

TEST_CASE("a side's seat takes only its own side's messages") {
  const Saved saved;
  const std::string text = "Side: Hill Clans\nHost: hold";
  CHECK(Seat(saved.path).read_message(text, {}, event_text).commands().size() == 1);
  const Message message = Seat(saved.path, crown).read_message(text, {.sender = clans.side}, event_text);
  CHECK(message.commands().empty());
  CHECK(message.lines.at(0).meaning == "This is from the Hill Clans, not the Crown.");
}

TEST_CASE("a player undoes only what he has done since the computer changed hands") {
  const Saved saved;
  Seat umpire(saved.path);
  umpire.as(clans).submit(march("host", "sand"));
  Seat own = umpire.as(crown);
  own.change_hands();
  CHECK_FALSE(own.next_undo());
  CHECK_THROWS_WITH(own.undo(), Contains("before you took over"));

  own.submit(march("column", "vale"));
  CHECK_THAT(own.undo(), Contains("River Column"));
  CHECK_THROWS_AS(own.undo(), Refusal);
  CHECK_THAT(own.redo(), Contains("River Column"));

  SECTION("nor what another program has done since, even before he has heard of it") {
    saved.open().submit(Order{{"host"}, OrderKind::fortify});
    CHECK_THROWS_WITH(own.undo(), Contains("before you took over"));
    CHECK(own.refresh());
    CHECK_FALSE(own.refresh());
  }
  SECTION("nor can he read or redo what the umpire has undone") {
    umpire.undo();
    umpire.undo();
    own.change_hands();
    CHECK_FALSE(own.next_redo());
    CHECK_THROWS_WITH(own.redo(), Contains("before you took over"));
  }
  SECTION("but with no person against him he may undo anything") {
    own.submit(ChangeSide{.side = clans.side, .automatic = true});
    own.change_hands();
    CHECK(own.next_undo() == "Change the Hill Clans");
  }
}

TEST_CASE("every seat at a file keeps up with what is done from another") {
  const Saved saved;
  Seat umpire(saved.path);
  const Seat own = umpire.as(crown);
  REQUIRE(own.view().turn == 1);
  umpire.submit(EndTurn{});
  CHECK(own.view().turn == 2);

  umpire.submit(as_command({AddThing{{Subject::side}, {{"name", "Traders"}}}}));
  CHECK(umpire.reply().made == Thing{Subject::side, "traders"});
  const Seat newcomer = umpire.as({{"traders"}});
  CHECK_FALSE(newcomer.is_vacant());
  umpire.undo();
  CHECK(newcomer.is_vacant());

  umpire.submit(ChangeSwitches{});
  CHECK_FALSE(umpire.reply().changed);
}

}  // namespace vedette::test::seats
