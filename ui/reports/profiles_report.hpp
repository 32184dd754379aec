// Units' profiles, and how they are made up from the club's figures: on a roster, and as a table to edit.
#pragma once

#include "campaign/authoring/import/armies/army_import.hpp"
#include "saves/seat.hpp"
#include "ui/reports/listing.hpp"
#include "ui/reports/report.hpp"

namespace vedette {

// "Quality: Veteran  ·  Weapon: Martini-Henry"
std::string profile_text(const Troops& unit);
// What stands in for it, whom it includes, and its notes.
std::string remarks_on(const Force& force, const Troops& unit);
// For each unit that has either.
std::vector<Line> profile_lines(const Force& force);

// Those that it does not have yet, in order.
void add_headings(std::vector<std::string>& headings, const Profile& profile);
std::string value_under(const std::string& heading, const Profile& profile);

struct ProfileRow : UnitProfile {
  std::string army_name;
  std::string name;
};

// Of every unit that the seat may change, with the armies of this battle first.
std::vector<ProfileRow> profile_rows(const Seat& seat, std::optional<BattleId> battle = {});
Listing profiles_listing(const std::vector<ProfileRow>& rows);

// Gives each row whatever the list has for a unit of its name or id. Says how many took it, and which of the list's
// found no unit. Refuses a list of which none did.
std::string take_profiles(std::vector<ProfileRow>& rows, const std::vector<ListedProfile>& list,
                          const std::string& file);

}  // namespace vedette
