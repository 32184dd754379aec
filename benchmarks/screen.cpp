#include "benchmarks/screen.hpp"

#include <wx/evtloop.h>
#include <wx/fileconf.h>

#include "base/refusal.hpp"
#include "ui/desktop/controls/widgets.hpp"

namespace vedette {

bool has_a_display() { return wxGetEnv("DISPLAY", nullptr) || wxGetEnv("WAYLAND_DISPLAY", nullptr); }

void start_toolkit(const Path& folder) {
  if (wxTheApp != nullptr) return;
  wxApp::SetInstance(new wxApp);
  int count = 0;
  if (!wxEntryStart(count, static_cast<char**>(nullptr))) refuse("the display could not be opened");
  wxTheApp->CallOnInit();
  wxTheApp->SetExitOnFrameDelete(false);
  wxSetEnv("HOME", desktop::wx_text(text_of(folder)));
  wxUnsetEnv("XDG_CONFIG_HOME");
  delete wxConfigBase::Set(new wxFileConfig("vedette", "", desktop::wx_text(text_of(folder / "preferences"))));
  wxEventLoopBase::SetActive(new wxGUIEventLoop);
}

Paintings::Paintings(wxWindow& control) : control_(control) { control_.Bind(wxEVT_PAINT, &Paintings::note, this); }
Paintings::~Paintings() { control_.Unbind(wxEVT_PAINT, &Paintings::note, this); }

void Paintings::note(wxPaintEvent& event) {
  ++count_;
  event.Skip();
}

void Paintings::await_next() const {
  const auto give_up = std::chrono::steady_clock::now() + std::chrono::seconds(30);
  for (const int before = count_; count_ == before; wxEventLoopBase::GetActive()->DispatchTimeout(100)) {
    if (std::chrono::steady_clock::now() > give_up) refuse("the window was not painted");
  }
  // The display answers only once it has done all that it was sent.
  wxGetMousePosition();
}

}  // namespace vedette
