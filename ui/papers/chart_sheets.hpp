// The charts, and a tour's report, as pages to print. Each sheet refers to `view` and `tour`.
#pragma once

#include "campaign/knowledge/view.hpp"
#include "ui/draw/output.hpp"

namespace vedette {

Sheet chart_sheet(const View& view, std::vector<Standing> standings);
Sheet timeline_sheet(const View& view);
Sheet tour_sheet(const View& view, const Tour& tour);

}  // namespace vedette
