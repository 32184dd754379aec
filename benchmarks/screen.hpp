// The toolkit, for benchmarks that drive the real window.
#pragma once

#include <wx/window.h>

#include "base/system/files.hpp"

namespace vedette {

inline constexpr const char* no_display = "skipped: there is no display";
bool has_a_display();
// Preferences and new campaigns are kept in `folder`, so that the user's own are left alone.
void start_toolkit(const Path& folder);

// Watches a control being painted.
class Paintings {
 public:
  explicit Paintings(wxWindow& control);
  Paintings(const Paintings&) = delete;
  Paintings& operator=(const Paintings&) = delete;
  ~Paintings();

  // Handles events until it has been painted again, and the display has the picture.
  void await_next() const;

 private:
  void note(wxPaintEvent& event);

  wxWindow& control_;
  int count_ = 0;
};

}  // namespace vedette
