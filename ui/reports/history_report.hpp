// What there is to say about the campaign's past.
#pragma once

#include "saves/seat.hpp"
#include "ui/reports/listing.hpp"
#include "ui/reports/report.hpp"

namespace vedette {

// A section for each kind of entry, the weightiest first. Each line links to its region, if the map has it.
Report turn_news_report(const View& view, const std::vector<Event>& news);
Listing journal_listing(const View& view, const std::vector<Event>& entries);
// Each row links to its battle, if it has one.
Listing dice_listing(const std::vector<DiceLine>& lines);

// "3 steps and 1 battle"
std::string taken_back_text(const TakenBack& taken);
Report taken_back_report(const View& view, const TakenBack& taken);

// Dates are written as 1884-03-01, which every spreadsheet reads.
std::string listing_csv(const Listing& listing);

}  // namespace vedette
