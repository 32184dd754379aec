// What there is to say about garrison tours.
#pragma once

#include "campaign/knowledge/view.hpp"
#include "ui/reports/listing.hpp"
#include "ui/reports/report.hpp"

namespace vedette {

// Refuses one that the viewer does not have.
const Tour& tour_numbered(const View& view, int id);

// Every posting. Each row links to its tour's id.
Listing ledger_listing(const View& view);

Heading tour_heading(const View& view, const Tour& tour);
// How it stands; once it has ended, the graded report. Its actions link to their battles.
Report tour_report(const View& view, const Tour& tour);
// The same in brief, for a tour that is being served.
Section tour_summary(const View& view, const Tour& tour);
// "a 9% chance of an attack on the fort this month", if that many more points were in it.
std::string fort_risk_text(const View& view, const Tour& tour, double more_within = 0);
// Everyone who has served in it.
Listing roster_listing(const View& view, const Tour& tour);

// What the garrison knows of an incident before its detachment marches.
struct IncidentLines {
  Line scene;
  Line reported;
  Line sent;
  Line garrison;
};
IncidentLines incident_lines(const View& view, const Battle& battle);
// What the garrison knows when it has to choose a detachment. Empty for a battle that is no incident.
Section incident_section(const View& view, const Battle& battle);

}  // namespace vedette
