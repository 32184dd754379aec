// Cards, treaties, events and histories, in the window.
#include <catch2/catch.hpp>

#include "tests/support/play.hpp"
#include "tests/ui/desktop/user.hpp"
#include "ui/words/cards.hpp"

namespace vedette::test {
namespace {

World valleys_with_an_envoy() {
  return world_from(std::string(two_valleys) + R"(story: {treasury: on, diplomacy: on, veterans: on}
events:
  - id: envoy
    when: {date: 1884-03-08}
    side: crown
    text: An envoy from the hills asks for grain.
    choices:
      - {id: give, text: Open the granary, told: The sacks go up the valley., effects: [{stability: {region: port, by: -2}}]}
      - {id: feast, text: Feast him, price: 50}
)");
}

void start_as_the_crown(User& player) {
  Theatre theatre(valleys_with_an_envoy());
  theatre.give_to({{"crown"}});
  theatre.submit(as_command({RemoveThing{{Subject::army, "host"}}}));
  player.desk().start(theatre);
}

}  // namespace

TEST_CASE("a card is answered with one click, the news says what came of it, and undo brings it back") {
  User player;
  start_as_the_crown(player);
  player.click_to_change("end-turn");
  const int before = player.world().state_of({"port"}).stability;
  CHECK_FALSE(player.find("choose-feast").IsEnabled());
  CHECK_THAT(player.reads("news"), !Catch::Contains(card_text(player.desk().view().decisions.at(0))));
  player.click_to_change("choose-give");
  CHECK(player.world().state_of({"port"}).stability == before - 2);
  player.wait_to_read("news", "The sacks go up the valley.");
  player.press('Z', wxMOD_CONTROL);
  player.find("choose-give");
  CHECK(player.world().state_of({"port"}).stability == before);
}

TEST_CASE("terms are offered from the Affairs page, and the answer comes with its reason") {
  User player;
  start_as_the_crown(player);
  player.open_page("campaign-pages", "Affairs");
  player.wait_to_read("affairs", "At war");
  player.click("offer-terms");
  player.choose("treaty-relation", "They become our vassal");
  player.click("accept");
  player.wait_to_read("notice", "We bow to nobody.");

  player.desk().submit_from(player.desk().umpire(),
                            {OfferTerms{{"crown"}, {.to = {"clans"}, .relation = Relation::truce}, true}});
  player.wait_to_read("affairs", "A truce");
  player.click("declare-war");
  player.wait_to_read("dialog-note", "This breaks your word.");
  player.click_to_change("accept");
  CHECK(player.world().side({"crown"}).broken_word == 1);
}

TEST_CASE("the umpire writes an event with the editor's form, and sets it off") {
  User player;
  player.desk().start(Theatre(world_from(two_valleys)));
  player.desk().view_editor(true);
  player.open_page("editor-pages", "Story");
  player.click_to_change("add-event");
  player.type("edit-text", "The river is in flood.");
  player.click("play");
  player.find("map");
  player.pick_from_menu('U', 'E');
  player.click_first_row("events");
  player.wait_to_read("event", "The river is in flood.");
  player.click("accept");
  player.wait_to_read("notice", "The river is in flood.");
}

TEST_CASE("a generated fantasy world is played alone, straight from its dialog") {
  User player;
  player.click("own-world");
  player.click("world-generated");
  player.click("world-fantasy");
  player.click_and_pick("world-alone");
  player.find("map");
  const World& world = player.world();
  CHECK(world.tells(StoryPart::fantasy));
  CHECK(std::ranges::count(world.sides, false, &Side::automatic) == 1);
  CHECK(player.desk().view().viewer == world.sides.front().id);
}

}  // namespace vedette::test
