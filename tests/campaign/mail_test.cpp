// Replies as mail programs and people write them.
#include <catch2/catch.hpp>

#include "base/text/prose.hpp"
#include "campaign/messages/message.hpp"
#include "saves/library.hpp"
#include "tests/support/play.hpp"
#include "ui/words/events.hpp"

namespace vedette::test::mail {
namespace {

using Catch::Contains;
using Reading = MessageLine::Reading;

const World& sudan() {
  static const World world = load_theatre("sudan", 1);
  return world;
}

Message reply(const std::string& text, const World& world = sudan()) {
  return read_message(world, text, {world.sides.front().id}, event_text);
}

std::string objections_to(const Message& message) {
  const auto flagged =
      filtered(message.lines, [](const MessageLine& line) { return line.reading == Reading::flagged; });
  return joined(
      mapped(flagged, [](const MessageLine& line) { return fmt::format("{}: {}", line.number, line.meaning); }), "\n");
}

// Such as "river-column march abu-hamed berber".
std::string orders_of(const Message& message) {
  const auto text = [](const Command& command) {
    const auto& order = std::get<Order>(command);
    return trimmed(fmt::format("{} {} {}", order.army.text, word(order.kind),
                               fmt::join(mapped(order.places, &RegionId::text), " ")));
  };
  return joined(mapped(message.commands(), text), "; ") + objections_to(message);
}

World after(const World& world, const Message& message) {
  Play play(world);
  for (const Command& command : message.commands_to_apply()) play.submit(command);
  return play.world;
}

}  // namespace

TEST_CASE("an order means the same wherever its lines are wrapped") {
  const std::string text = GENERATE(
      "River Column: march to Berber via Abu Hamed\nNile Reserve: patrol Akasha, Kosheh, Kerma and Dongola",
      "Hi Ann, here are my orders. The River Column will march to Berber via Abu Hamed, and the Nile Reserve is to "
      "patrol Akasha, Kosheh, Kerma and Dongola. See you on Thursday!");
  for (std::size_t at = text.find(' '); at != std::string::npos; at = text.find(' ', at + 1)) {
    const std::string wrapped = std::string(text).replace(at, 1, "\n");
    INFO(wrapped);
    CHECK(orders_of(reply(wrapped)) ==
          "river-column march abu-hamed berber; nile-reserve patrol akasha kosheh kerma dongola");
  }
}

TEST_CASE("a line may break before the place of an order that would be whole without one") {
  const std::string text =
      "The Desert Column will march on Korti. The Nile Reserve is to fortify Akasha, and the River Column should scout "
      "Merawi. Gordon stays where he is. Everyone else carries on as before.";
  for (std::size_t at = text.find(' '); at != std::string::npos; at = text.find(' ', at + 1)) {
    const std::string wrapped = std::string(text).replace(at, 1, "\n");
    INFO(wrapped);
    CHECK(orders_of(reply(wrapped)) ==
          "desert-column march korti; nile-reserve fortify akasha; river-column scout merawi; khartoum-garrison "
          "garrison");
  }
}

TEST_CASE("a greeting may run on into two orders, and a new army's name may be wrapped") {
  CHECK(orders_of(reply("Hi Ann, send the Desert Column to Korti and the River Column to Berber")) ==
        "desert-column march korti; river-column march berber");
  const Message message = reply("Desert Column: split off 10 Royal Sussex and 19th Hussars as Flying\nColumn");
  CHECK(std::get<Split>(message.commands().at(0)).name == "Flying Column");
}

TEST_CASE("an army is known without its \"The\", and by its king") {
  World world = sudan();
  world.army({"desert-column"}).name = "The Dune Horde";
  world.army({"desert-column"}).commander.name = "King Aldemar IV";
  const std::string text = GENERATE("Dune Horde: march to Korti", "King Aldemar rides to Korti");
  CHECK(orders_of(reply(text, world)) == "desert-column march korti");
}

TEST_CASE("an order may be a sentence") {
  const std::string text =
      GENERATE("The Desert Column marches to Korti", "Desert Column to Korti, please.",
               "Please send the Desert Column to Korti", "I want the Desert Column to march on Korti this turn",
               "*Desert Column:* march to Korti", "Desert Column -> Korti", "Desert Column – head for Korti",
               "Desert Column\n - march to Korti", "Stewart is to fall back on Korti",
               "General Stewart to Korti for now, thanks", "Could you move the Desert Column to Korti?",
               "The Desert Column marches from Jakdul Wells to Korti", "Desert Column: carry on to Korti 🙂",
               "Our Desert Column is going to Korti.", "Subject: Desert Column to Korti\n\nThanks");
  CHECK(orders_of(reply(text)) == "desert-column march korti");
  CHECK(orders_of(reply("The Desert Column and the River Column stay where they are")) ==
        "desert-column hold; river-column hold");
  CHECK(orders_of(reply("Desert Column: march to Korti and dig in")) == "desert-column fortify korti");
}

TEST_CASE("an army that is to stay keeps to its walls, and one that is to carry on gets no new order") {
  CHECK(orders_of(reply("The Kassala Garrison stays put")) == "kassala-garrison garrison");
  CHECK(orders_of(reply("Kassala Garrison: hold")) == "kassala-garrison hold");
  const std::string words = GENERATE("no change", "carry on", "as before", "same as last turn");
  const Message message = reply("Desert Column: " + words);
  CHECK(message.commands().empty());
  CHECK(message.lines.at(0).reading == Reading::understood);
  CHECK(orders_of(reply("Desert Column: " + words + "\nRiver Column: hold")) == "river-column hold");
}

TEST_CASE("quoted text never wins, in any of the usual styles") {
  const std::string old = "Side: Anglo-Egyptians\nTurn: 1\nRiver Column: march to Dongola\nNile Reserve: fortify\n";
  const std::string over =
      GENERATE("-----Original Message-----\n", "-------- Original Message --------\nSubject: orders\n\n",
               "-----Ursprüngliche Nachricht-----\nVon: Bob\n",
               "________________________________\nFrom: Bob <bob@example.org>\nSent: 3 March 2025 10:15\nTo: "
               "Ann\nSubject: Khartoum\n\n",
               "*From:* Bob\n*Sent:* Monday\n\nVedette orders\n",
               "On Mon, 3 Mar 2025 at 10:15, Bob <bob@example.org> wrote:\n\n",
               "On Mon, 3 Mar 2025 at 10:15, Robert of Khartoum <\nbob@example.org>\nwrote:\n",
               "Am 03.03.2025 um 10:15 schrieb Bob:\n", "Le 3 mars 2025 à 10:15, Bob a écrit :\n",
               "W dniu 4.01.2027 o 10:02, Ann pisze:\n", "04.01.2027 10:02, Ann пишет:\n",
               "Lähettäjä: Ann <ann@example.org>\nLähetetty: 4. tammikuuta 2027 10.02\nAihe: Sudan\n",
               "---------- Forwarded message ---------\n", "Begin forwarded message:\n\n");
  INFO(over);
  CHECK(orders_of(reply("River Column: march to Berber\n\n" + over + old)) == "river-column march berber");
  CHECK(orders_of(reply("No changes this week.\n\n" + over + old)).empty());
  // It may as well have been typed under the quotation.
  CHECK_THAT(objections_to(reply("Hello Ann,\n\n" + over + old)), Contains("seems to be quoted"));
}

TEST_CASE("an answer may come below or between the lines that it quotes") {
  const std::string text = GENERATE(
      "On Monday 3 March, Ann wrote:\n> River Column: hold\n\nRiver Column: march to Berber\n>> Nile Reserve: hold",
      "[quote=Ann]\nRiver Column: hold\n[/quote]\nRiver Column: march to Berber",
      "Ann wrote:\n\n    River Column: hold\n\nRiver Column: march to Berber",
      "AB> River Column: hold\n| Nile Reserve: hold\nRiver Column: march to Berber",
      "-----Original Message-----\nFrom: Ann\nTo: Bob\n\n> River Column: hold\nRiver Column: march to Berber");
  CHECK(orders_of(reply(text)) == "river-column march berber");
}

TEST_CASE("what only looks like a quotation, or answers one, is flagged") {
  const std::string text = GENERATE("As my father wrote:\nnever trust a camel.\nNile Reserve: hold",
                                    "From: Wadi Halfa\nTo: Korti\nNile Reserve: march to Korti",
                                    "-----Original Message-----\nWhat now?\n[Bob] Nile Reserve: hold",
                                    "> Shall the Nile Reserve go on?\nNo, leave them be.");
  INFO(text);
  const Message message = reply("River Column: march to Berber\n\n" + text);
  CHECK(message.lines.back().reading == Reading::flagged);
  CHECK(message.commands().size() == 1);
}

TEST_CASE("talk that puts off or takes back an order is flagged, though it stands apart") {
  const std::string text =
      GENERATE("{}\n\nBut only if the enemy has not moved.", "{}\n\nOnly do that if you think it safe.",
               "{}\n\nSorry, I meant the other one.", "{}\n\nNext turn:\nNile Reserve: hold", "Last turn I said:\n\n{}",
               "Do not do any of the following yet.\n\n{}");
  INFO(text);
  CHECK(reply(fmt::format(fmt::runtime(text), "River Column: march to Berber")).flagged() > 0);
}

TEST_CASE("another side's mail that is pasted under a quotation is not lost") {
  const std::string first =
      "Side: Anglo-Egyptians\nRiver Column: hold\n-----Original Message-----\nYour pack is attached.\n";
  const std::string second =
      "Side: Mahdists\n" +
      std::ranges::find(sudan().armies, SideId{"mahdists"}, [](const auto& army) { return army.second.side; })
          ->second.name +
      ": hold";
  CHECK_THAT(objections_to(read_message(sudan(), first + second, {}, event_text)), Contains("another side's mail"));
  CHECK(read_message(sudan(), first + "=== Next message ===\n" + second, {}, event_text).commands().size() == 2);
}

TEST_CASE("an ordinary reply has nothing flagged") {
  const std::string before =
      GENERATE("", "Hi Sally,\n\nHere are my orders for turn 1:\n\n",
               "Dear General Gordon,\nSorry this is late: work has been mad. I hope all goes well.\n\n",
               "From: Bob <bob@example.org>\nTo: Ann\nSubject: Re: Khartoum, turn 1\n\nSide note: I can't stay long on "
               "3 March.\n\n");
  const std::string below =
      GENERATE("", "\nThanks in advance,\nBob", "\n-- \nA Player\nTel: 000\nhttps://example.org\nKhartoum or bust!",
               "\ncheers\nbob\n\nSent from my iPhone", "\n\nYours,\nC. G. Gordon\nGovernor-General at Khartoum",
               "\n\nWolseley", "\n\nCarry on the good work! I will go to the Royal Oak on Friday.\n\nStay well,\nBob",
               "\n\nSee you at 7:30. If you need me, ring.");
  INFO(before + "..." + below);
  CHECK(orders_of(reply(before + "River Column: march to Berber" + below)) == "river-column march berber");
}

TEST_CASE("a line that names an army, a unit, a leader or a place is never dropped") {
  const std::string line = GENERATE(
      "I think the River Column ought to get going", "The Sussex are to be left behind", "Gordon had better get out",
      "Whatever happens, keep Berber", "The River Column will not march to Berber",
      "Can the River Column march to Berber?", "Everyone else digs in", "The Guards can go to Halfa",
      "Dessert Colum to Kortti", "The rest sit tight", "The Dessert Column marches to Kortie", "# River Column: hold");
  const std::string around =
      GENERATE("{}", "Nile Reserve: hold\n\nCheers,\nBob\n\n{}", "Nile Reserve: hold\n-- \nBob\nP.S. {}");
  const Message message = reply(fmt::format(fmt::runtime(around), line));
  INFO(around + " with " + line);
  CHECK(message.lines.back().reading == Reading::flagged);
}

TEST_CASE("half an order is never taken for the whole") {
  const std::string text = GENERATE(
      "River Column: march to Berber\nunless the enemy is there", "River Column: march to Berber\nvia Nowhere",
      "River Column: march to Berber. But only if it is safe.", "If the way is clear,\nRiver Column: march to Berber",
      "River Column: march to Berber\nActually, cancel that.", "River Column: march to Berber\n(or else stay put)");
  INFO(text);
  const Message message = reply(text);
  CHECK(message.commands().empty());
  CHECK(message.flagged() == count_of(message.lines));
}

TEST_CASE("two orders for one army are both flagged, unless they say the same") {
  const Message message = reply("River Column: march to Berber\nNile Reserve: hold\nThe River Column goes to Dongola");
  CHECK(message.flagged() == 2);
  CHECK_THAT(objections_to(message), Contains("River Column has two orders, on lines 1 and 3"));
  CHECK(std::get<Order>(message.commands().at(0)).army.text == "nile-reserve");
  CHECK(reply("River Column: march to Berber\nRiver Column to Berber").flagged() == 0);
}

TEST_CASE("a message is known if it comes again in the same turn, however it is worded") {
  const World start = world_from(two_valleys);
  const std::string text = "River Column: split off 10 Rifles\nRiver Column: fortify\n";
  const World applied = after(start, reply(text, start));
  const Message again =
      reply("Hi again,\nthe river column detaches 10 rifles. It is raining.\nRiver Column digs in", applied);
  CHECK(again.commands().empty());
  CHECK_THAT(objections_to(again), Contains("already been applied"));
  CHECK(read_message(applied, text, {.sender = {"crown"}, .again = true}, event_text).commands().size() == 2);
  CHECK(reply(text, Play(applied).end_turn().world).flagged() == 0);
  CHECK(reply("Side: crown\n" + text + "Side: crown\n" + text, start).commands().size() == 2);

  const Message corrected = reply("River Column: split off 10 Rifles\nRiver Column: scout", applied);
  CHECK(orders_of(corrected).starts_with("column scout1: This split has already been made"));
}

TEST_CASE("a result may be in words, and nothing in it is dropped") {
  Play play = attack_on_long_vale();
  play.set_up();
  const Message message = reply(
      "Result of battle 1\nThe Crown holds the field.\nThe Rifles lost 2 killed,\n3 wounded\nSpears wiped "
      "out\n\nRegards,\nBob\nTel: 000",
      play.world);
  CHECK(objections_to(message).empty());
  CHECK(std::get<RecordResult>(message.commands().at(0)).result ==
        Result{.holds_field = glory::colonial,
               .losses = {{"rifles", {.killed = 2, .wounded = 3}}, {"spears", {.unsorted = 120}}}});
  const std::string line =
      GENERATE("Spears badly mauled", "Half the Scouts ran", "Major Hale fell", "Hill Clans won really",
               "Everyone was killed", "The Rifles killed 12", "Survivors:\nRifles: 17", "Figures left\nRifles: 17",
               "Rifles: lost 3\n\nand 2 more in the pursuit");
  CHECK(reply("Result of battle 1\nField: The Crown\n" + line, play.world).commands().empty());
}

TEST_CASE("a result may say \"we\", spell its numbers, break between a count and its word, and name a commander") {
  Play play = attack_on_long_vale();
  play.set_up();
  const Message message = reply(
      "Result of battle 1\nWe held the field.\nLosses:\nRifles: two killed, 3\nwounded\nSpears: lost 45 of 120\nHale "
      "was wounded",
      play.world);
  CHECK(objections_to(message).empty());
  Result meant{.holds_field = glory::colonial,
               .losses = {{"rifles", {.killed = 2, .wounded = 3}}, {"spears", {.unsorted = 45}}}};
  meant.commanders[glory::colonial] = Fate::wounded;
  CHECK(std::get<RecordResult>(message.commands().at(0)).result == meant);
}

TEST_CASE("a mail that is still encoded is refused") {
  CHECK_THROWS_WITH(reply("From: Bob\nContent-Transfer-Encoding: base64\n\nUml2ZXIgQ29sdW1uOiBob2xk"),
                    Contains("line 2") && Contains("still encoded"));
}

}  // namespace vedette::test::mail
