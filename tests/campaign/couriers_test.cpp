#include <catch2/catch.hpp>

#include "tests/campaign/long_road.hpp"

namespace vedette::test::couriers {
namespace {

using Catch::Contains;

Rider rider_of(Play play, const Actor& from, const Actor& to) {
  return on_its_way(play.submit(WriteLetter{from, to, "Come at once"}, from), DispatchKind::letter).riders.at(0);
}

Play with_bob_attacked(const std::string& couriers, const std::vector<Command>& commands) {
  Play play(with_bob_in_danger(couriers));
  for (const Command& command : commands) play.submit(command);
  return play.end_turn();
}

}  // namespace

TEST_CASE("a letter rides at four times an army's pace among friends, and three in hostile country") {
  Play play(long_road());
  CHECK(rider_of(play, ann, bob).due == march_the(4));
  // Two borders at half a day, one at seven twelfths, and six at two thirds.
  CHECK(rider_of(play, dee, ann).due == march_the(7));

  play.submit(WriteLetter{ann, bob, "Come at once"}, ann);
  CHECK_FALSE(heard_by(play, bob, "Come at once"));
  const Event letter = heard_by(play.end_turn(), bob, "Come at once").value();
  CHECK(letter.date == march_the(1));
  CHECK(letter.witnesses.at(0).date == march_the(4));
  CHECK_FALSE(heard_by(play, dee, "Come at once"));
}

TEST_CASE("19 riders in 20 get through friendly country, 5 in 6 hostile, and fewer past an army") {
  const auto share_lost = [](const std::string& theatre, const Actor& from, const Actor& to) {
    Play play(theatre);
    constexpr int tries = 1500;
    int lost = 0;
    for (Seed seed = 1; seed <= tries; ++seed) {
      play.world.settings.seed = seed;
      lost += rider_of(play, from, to).lost_on ? 1 : 0;
    }
    return static_cast<double>(lost) / tries;
  };
  const std::string usual = long_road("late: {percent: 15}");
  CHECK(share_lost(usual, ann, bob) == Approx(1.0 / 20).margin(0.02));
  CHECK(share_lost(usual, bob, dee) == Approx(1.0 / 6).margin(0.03));
  CHECK(share_lost(long_road("late: {percent: 15}", foot("green-van", "p8")), bob, dee) ==
        Approx(1 - (0.67 * 5 / 6)).margin(0.04));
}

TEST_CASE("the telegraph carries it the same day, while the line is held and not raided") {
  Play play(long_road() + "telegraphs: [[p0, p1, p2, p3, p4, p5, p6]]\n");
  CHECK(heard_by(Play(play).submit(WriteLetter{ann, bob, "Come at once"}, ann), bob, "Come at once"));
  play.world.state_of({"p3"}).raided = play.world.date();
  CHECK(rider_of(play, ann, bob).due == march_the(2));  // the two borders of p3 are ridden
}

TEST_CASE("a letter that is taken is read by the enemy, and its sender is not told") {
  Play play(long_road("gets_through_percent: {friendly: 100, hostile: 100}, past_an_army_percent: 0",
                      foot("green-van", "p2")));
  play.submit(WriteLetter{ann, bob, "I attack on the 20th"}, ann).end_turn().end_turn();
  CHECK(heard_by(play, dee, "I attack on the 20th").value().what == What::intercepted);
  CHECK_FALSE(heard_by(play, bob, "I attack"));
  CHECK_FALSE(heard_by(play, ann, "A rider is"));
  CHECK(play.entry_with("A rider is taken by Green at P2, with a letter from Ann to Bob") != nullptr);
}

TEST_CASE("a rider who is delayed meets his fate so much later") {
  Play play(long_road("past_an_army_percent: 0", foot("green-van", "p2")));
  const Dispatch sent = on_its_way(play.submit(WriteLetter{ann, bob, "Come"}, ann), DispatchKind::letter);
  play.submit(Intercept{.dispatch = sent.id, .days = 3});
  CHECK(on_its_way(play, DispatchKind::letter).riders.at(0).lost_on == march_the(5));
}

TEST_CASE("two copies that are taken together are read once") {
  Play play(long_road("gets_through_percent: {friendly: 100, hostile: 100}, past_an_army_percent: 0",
                      foot("green-van", "p2")));
  const WriteLetter letter{ann, bob, "I attack on the 20th"};
  play.submit(letter, ann).submit(letter, ann).end_turn().end_turn();
  const auto is_read = [](const Event& event) {
    return event.what == What::intercepted && fact_in(event.facts, "text") != nullptr;
  };
  CHECK(std::ranges::count_if(play.journal, is_read) == 1);
}

TEST_CASE("an order to a detachment takes effect when its rider arrives") {
  Play play(long_road());
  play.submit(march("red-far", "p0"), ann).submit(march("red", "p4"), ann);
  CHECK(play.army("red-far").orders.route.empty());
  CHECK(play.army("red").orders.route.size() == 4);
  play.end_turn();
  // The rider takes two days of the seven, and each border two more.
  CHECK(play.place_of("red-far") == "p2");
  CHECK(play.place_of("red") == "p3");
}

TEST_CASE("a player has his friends where they last reported, and with no couriers where they are") {
  Play play(with_change(long_road(), "turn_days: 7", "turn_days: 2"));
  play.submit(march("red-bob", "p5"), bob);
  Play at_once = play;
  at_once.submit(ChangeSwitches{.couriers = false}).end_turn();
  CHECK(view_for(at_once.world, ann).army({"red-bob"})->region.text == "p5");

  const auto bob_to_ann = [&] { return *view_for(play.world, ann).army({"red-bob"}); };
  play.end_turn();
  REQUIRE(play.place_of("red-bob") == "p5");
  CHECK(bob_to_ann().region.text == "p6");
  CHECK(bob_to_ann().reported == march_the(1));
  end_turns(play, 2);
  CHECK(bob_to_ann().region.text == "p5");
}

TEST_CASE("with no couriers a letter is there at once") {
  Play play(with_change(long_road(), "couriers: true", "couriers: false"));
  play.submit(WriteLetter{dee, ann, "Go home"}, dee);
  CHECK(heard_by(play, ann, "Go home"));
  CHECK_FALSE(heard_by(play, bob, "Go home"));
}

TEST_CASE("rumour goes at half a rider's pace, and is vaguer far off") {
  Play play(long_road());
  play.submit(PlantRumour{PlantRumour::Of::battle, {"p9"}, {"green"}});
  end_turns(play, 2);
  const Event near = heard_by(play, bob, "battle").value();
  CHECK(event_text(near) == "It is said that there has been a battle at P9, and that the day went to Green.");
  CHECK(near.witnesses.at(0).date == march_the(4));
  const Event far = heard_by(play, ann, "fighting").value();
  CHECK(event_text(far) == "There is talk of fighting, far off to the east.");
  CHECK(far.witnesses.at(0).date == march_the(10));
}

TEST_CASE("a call for help that gets through brings a column on to the table, late and from its own road") {
  const Instruct ready{{"red"}, Condition{When::called}};
  Play play = with_bob_attacked(sure_riders, {ready});
  REQUIRE(play.place_of("red") == "p6");
  const Battlefield& field = play.set_up();
  const auto& contingents = field.forces[glory::colonial].contingents;
  REQUIRE(contingents.size() == 2);
  CHECK(contingents.back().arrives > 1);
  CHECK(contingents.back().bearing == Approx(270));

  const Play lost = with_bob_attacked("gets_through_percent: {friendly: 0, hostile: 0}", {ready});
  CHECK(lost.place_of("red") == "p5");
  CHECK(lost.entry_with("with a call for help") != nullptr);
  CHECK_FALSE(heard_by(lost, ann, "calls for help"));
}

TEST_CASE("a player who hears a call may answer it until the battle is set up") {
  Play play = with_bob_attacked(sure_riders, {});
  CHECK(heard_by(play, ann, "calls for help"));
  CHECK_THAT(play.refusal_of(AnswerCall{{"red"}}, bob), Contains("commanded by Ann"));
  Play answered = play;
  answered.submit(AnswerCall{{"red"}}, ann);
  CHECK(answered.battle().armies[glory::colonial].size() == 2);
  play.set_up();
  CHECK_THAT(play.refusal_of(AnswerCall{{"red"}}, ann), Contains("no call for help"));
}

TEST_CASE("a player in action can call up his own detachment") {
  Play play = with_bob_attacked(sure_riders, {ChangePlayer{.player = {"bob"}, .armies = {{"red"}}}});
  CHECK(view_for(play.world, bob).army({"red"})->call);
  CHECK(play.submit(AnswerCall{{"red"}}, bob).place_of("red") == "p6");
}

TEST_CASE("a letter to a player who has left waits for whoever takes his command") {
  Play play(long_road());
  play.submit(WriteLetter{dee, bob, "Ann is a fool"}, dee)
      .submit(ChangePlayer{.player = {"bob"}, .name = ""})
      .end_turn();
  CHECK_FALSE(heard_by(play, ann, "fool"));
  play.submit(ChangePlayer{.player = {"bob"}, .name = "Eve"}).end_turn();
  CHECK(heard_by(play, bob, "fool"));
}

TEST_CASE("a battle has one date, and one who is told of it hears neither its contact nor its rumour afterwards") {
  Play play(long_road(sure_riders, foot("green-van", "p7", "p6", 200)));
  play.end_turn().fight("holds_field: native\nlosses: {red-bob-foot: {killed: 20}}").end_turn().end_turn();
  const Event result = heard_by(play, ann, "victory").value();
  CHECK(result.date == march_the(3));
  CHECK(result.witnesses.at(0).date == march_the(7));  // a little over three days, as p6 is now hostile
  for (const char* stale : {"Contact at", "It is said", "There is talk"}) CHECK_FALSE(heard_by(play, ann, stale));
}

TEST_CASE("the umpire's word reaches whom he names, on the day that he names") {
  Play play(long_road());
  play.submit(Tell{bob, "The river rises"}).submit(Tell{{{"red"}}, "The mail is in"});
  play.submit(Tell{Actor::umpire(), "The rains end", march_the(10)});
  const auto hearers = [&](const std::string& words) {
    return filtered(std::vector{ann, bob, dee},
                    [&](const Actor& who) { return heard_by(play, who, words).has_value(); });
  };
  CHECK(hearers("The river rises") == std::vector{bob});
  CHECK(hearers("The mail is in") == std::vector{ann, bob});
  play.end_turn();
  CHECK(hearers("The rains end").empty());
  play.end_turn();
  CHECK(hearers("The rains end").size() == 3);
  CHECK_THAT(play.refusal_of(Tell{bob, "Too late", march_the(2)}), Contains("is past"));
}

TEST_CASE("the umpire delays, alters, stops or delivers what is on the road") {
  using enum Intercept::Deed;
  Play sent(long_road());
  sent.submit(WriteLetter{ann, bob, "Advance"}, ann);
  const int id = on_its_way(sent, DispatchKind::letter).id;
  const auto after = [&](const Intercept& command) { return Play(sent).submit(command); };
  CHECK(heard_by(after({id, delay, {}, 2}).end_turn(), bob, "Advance").value().witnesses.at(0).date == march_the(6));
  CHECK_FALSE(heard_by(after({id, stop}).end_turn(), bob, "Advance"));
  CHECK(heard_by(after({id, deliver}), bob, "Advance"));
  const Play forged = after({id, alter, {}, 0, "Retire"}).end_turn();
  CHECK(event_text(heard_by(forged, bob, "Retire").value()) == "From Ann to Bob, written at P0: “Retire”");
  CHECK_FALSE(heard_by(forged, ann, "Retire"));
}

}  // namespace vedette::test::couriers
