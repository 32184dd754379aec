// A tour's report as a page to print.
#pragma once

#include "campaign/knowledge/view.hpp"
#include "ui/draw/output.hpp"

namespace vedette {

// The sheet refers to `view` and `tour`.
Sheet tour_sheet(const View& view, const Tour& tour);

}  // namespace vedette
