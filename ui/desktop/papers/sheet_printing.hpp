// Sending pages to a printer, at their true size.
#pragma once

#include "ui/desktop/controls/widgets.hpp"
#include "ui/papers/typesetter.hpp"

namespace vedette::desktop {

// The choice is remembered for every paper.
Paper usual_paper();
wxChoice* make_paper_choice(wxWindow* parent, const std::string& name, const std::function<void()>& changed = {});

// By way of the system's print dialog. False if the user cancels; refuses if the printing fails.
bool print_sheet(wxWindow* parent, const Sheet& sheet, Paper paper);

}  // namespace vedette::desktop
