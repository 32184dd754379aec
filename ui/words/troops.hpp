// What a side's troops are called in a sentence, and on a plan.
#pragma once

#include <map>

#include "battle/model/battlefield.hpp"
#include "battle/model/forces.hpp"

namespace vedette {

// By id: A, B and so on for the first side, and a, b for the second. Latecomers are last, so no gap tells of them.
std::map<std::string, std::string> unit_letters(const Force& force, BattleSide side);

// Whether the side's units are on the plan, under those letters.
bool is_lettered(const Battlefield& field, BattleSide side);

// "the Desert Column and the River Column", of those that are there at the start.
std::string armies_text(const Force& force);
// The same, "under General Stewart", unless he has no name or it is in theirs.
std::string led_armies_text(const Force& force);
bool has_a_named_leader(const Force& force);  // and not only "the colonel"
bool is_named_for_its_leader(const Force& force);
// With a capital for each "the" that begins a sentence.
std::string with_capitals(std::string text);

}  // namespace vedette
