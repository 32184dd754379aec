// Putting an event's choices to a side, and what comes of its answer.
#pragma once

#include "campaign/model/commands.hpp"
#include "campaign/story/effects.hpp"

namespace vedette {

// Enters it in the journal, and brings about its effects. `reader` is the player who is first to know, if any.
void play_out(Change& change, Telling& telling, const Upshot& upshot, What what, Facts facts = {},
              const PlayerId& reader = {}, std::optional<Date> day = {});

// With those of its choices that are open to the side, by what it `knows`. None if there is nothing worth asking.
std::optional<Decision> card_for(const World& knows, const StoryEvent& event, const Telling& telling,
                                 const PlayerId& player);
void put_to_its_side(Change& change, Decision card);

// As an automatic side does: by chance, in proportion to the weights of those that it can afford.
void answer_by_weight(Change& change, Decision card);
// Those of an incident on a table are apart from the rest, and wait only for its next game turn.
void take_defaults(Change& change, BattleId table = {});

void carry_out(Change& change, const Decide& command);

}  // namespace vedette
