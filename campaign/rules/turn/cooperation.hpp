// Armies that act together: in support of one another, arriving as one, and coming up to a battle.
#pragma once

#include "campaign/model/change.hpp"
#include "campaign/model/commands.hpp"
#include "campaign/rules/contact/contact.hpp"
#include "campaign/rules/marching/marching.hpp"

namespace vedette {

enum class Following { reached, ahead, lost };

// Turns a supporting army's route after its partner. It has reached its station once it is within a forced march.
Following keep_station(const World& world, const Country& country, Army& army);

// The others that are bound for the same place, and that it has been told to arrive with, or they with it or with one
// another.
std::vector<const Army*> companions_on_the_march(const World& world, const Army& army);

// Brings into the region, as late contingents, those of these armies that would come in time or answer the call for
// help of one that is there. `hour` is how much of the day was gone when the first met, and no army arrives after
// `last_day`.
void call_to_the_guns(Change& change, const RegionId& region, Meeting& meeting, double hour,
                      const std::vector<Army*>& free, Date last_day);

void carry_out(Change& change, const AnswerCall& command);
// None can be answered once its battle has a table, or is over.
void let_calls_lapse(World& world);

// Whether it is marching to arrive with an army that is not going there.
bool has_lost_its_partner(const World& world, const Army& army);

}  // namespace vedette
