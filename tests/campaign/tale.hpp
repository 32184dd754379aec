// Campaigns on the plain that have no events but their own.
#pragma once

#include "campaign/authoring/theatre/theatre.hpp"
#include "campaign/knowledge/view.hpp"
#include "saves/library.hpp"
#include "tests/campaign/plain.hpp"
#include "ui/words/events.hpp"

namespace vedette::test {

// Every deck is empty, so that a test of a rule does not depend on what is shipped.
inline Play without_decks(const std::string& theatre, Seed seed = 1) {
  static const Shipped bare = [] {
    Shipped all = shipped_rules();
    all.decks = std::make_shared<const Decks>([](const std::string& name) {
      return name == "words" ? shipped_rules().decks->words() : Yaml::parse("events: []", name);
    });
    return all;
  }();
  return Play(read_theatre(Yaml::parse(theatre, "theatre.yaml"), bare, seed));
}

// Unless others are given, Red has 40 at West and Green 40 at East.
inline std::string plain_with_events(const std::string& events, const std::string& armies = {}) {
  return plain_with(armies.empty() ? foot("red", "west") + foot("green", "east") : armies) + "events:\n" + events +
         "\n";
}

inline Play telling(const std::string& events, const std::string& armies = {}) {
  return without_decks(plain_with_events(events, armies));
}

inline int times_of(const Play& play, const std::string& event) { return play.world.saga.counter("#" + event); }

// The whole journal as that side reads it.
inline std::string read_by(const Play& play, const std::string& side) {
  return fmt::format("{}", fmt::join(mapped(view_of(play.world, {side}).told(play.journal), event_text), "\n"));
}

inline const Side& side_of(const Play& play, const std::string& id) { return play.world.side({id}); }

namespace story {

using Ids = std::vector<std::string>;

inline Ids choices_on(const Play& play, const std::string& card) {
  return mapped(play.world.saga.decisions.at(card).choices, &CardChoice::id);
}

// In how many of 200 campaigns it is so after the commands.
inline int count_of_200(const Play& start, const std::vector<Command>& commands,
                        const std::function<bool(const Play&)>& is_so) {
  int count = 0;
  for (Seed seed = 1; seed <= 200; ++seed) {
    Play play = start;
    play.world.settings.seed = seed;
    for (const Command& command : commands) play.submit(command);
    count += is_so(play) ? 1 : 0;
  }
  return count;
}

inline const std::string neighbours = foot("red", "a") + foot("green", "b");

}  // namespace story
}  // namespace vedette::test
