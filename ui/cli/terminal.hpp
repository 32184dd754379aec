// The terminal, as far as it differs between systems.
#pragma once

namespace vedette::cli {

// Makes the standard streams carry UTF-8, and a file or a pipe take the same bytes on every system. Call it first.
void set_up_terminal();

// Wipes the screen and what has scrolled off it. Does nothing if the output goes to a file or a program.
void clear_terminal();

// Whether someone is watching the error stream, so that it can show progress.
bool errors_go_to_a_terminal();

}  // namespace vedette::cli
