// What the app's side is told to do, and what it did, in words that name the things on this table.
#pragma once

#include "battle/model/battlefield.hpp"
#include "campaign/model/event.hpp"

namespace vedette {

// An entry of data/templates/solo.yaml, filled in.
std::string solo_words(std::string_view part, std::string_view key, const Facts& facts = {});

// "1½ moves", or under HOTT "450p"
std::string moves_text(const Battlefield& field, double moves);
// "the donga", or "the kopje (3)" if there is another; or its own name.
std::string piece_in_a_sentence(const Battlefield& field, const Feature& piece);
// "in the donga", "on the kopje"
std::string within_text(const Battlefield& field, const Feature& piece);
// "Kenana spearmen and Green Flag"
std::string group_name(const Battlefield& field, const solo::Group& group);
// Some units of the force as the subject of a sentence: "who", and "one" if its verb is singular.
Facts who_facts(const Force& force, const std::vector<Troops>& units);

// The field must have its `solo`, for these.
// "3 rushes 2 moves from the donga at the Gardner gun."
std::string instruction_text(const Battlefield& field, const solo::Instruction& order);
// "The Kenana spearmen charged the Gardner gun."
std::string highlight_text(const Battlefield& field, const solo::Instruction& order);
std::string incident_text(const solo::Incident& incident);
// Empty until it breaks off, or the game is over.
std::string ending_text(const Battlefield& field);

}  // namespace vedette
