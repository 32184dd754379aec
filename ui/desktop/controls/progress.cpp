#include "ui/desktop/controls/progress.hpp"

#include <wx/evtloop.h>

#include <chrono>

#include "base/progress.hpp"
#include "base/refusal.hpp"
#include "ui/desktop/controls/widgets.hpp"

namespace vedette::desktop {
namespace {

using namespace std::chrono_literals;

int works_under_way = 0;
std::optional<int> percent_done;

class ProgressDialog : public wxDialog {
 public:
  explicit ProgressDialog(const std::string& doing)
      : wxDialog(wxTheApp->GetTopWindow(), wxID_ANY, "Vedette"),
        gauge_(new wxGauge(this, wxID_ANY, 100)),
        others_(this) {
    auto* cancel = new wxButton(this, wxID_CANCEL, "Cancel");
    cancel->SetName("cancel-work");
    Bind(wxEVT_BUTTON, [this](wxCommandEvent& /*unused*/) { cancelled_ = true; }, wxID_CANCEL);
    Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent& /*unused*/) { cancelled_ = true; });
    gauge_->SetMinSize({FromDIP(320), -1});
    SetSizerAndFit(down({{make_text(this, doing + "…"), wxSizerFlags().Border(wxALL, dip(14))},
                         {gauge_, filling().Border(wxLEFT | wxRIGHT, dip(14))},
                         {cancel, wxSizerFlags().Right().Border(wxALL, dip(14))}}));
    CentreOnParent();
    Show();
  }

  void keep_alive() {
    percent_done ? gauge_->SetValue(*percent_done) : gauge_->Pulse();
    // Drawing has checkpoints of its own, and timers and the program's own events must wait.
    const Watcher nobody([] {});
    if (wxEventLoopBase* loop = wxEventLoopBase::GetActive())
      loop->YieldFor(wxEVT_CATEGORY_UI | wxEVT_CATEGORY_USER_INPUT);
    if (cancelled_) throw Cancelled{};
  }

 private:
  wxGauge* gauge_;
  wxWindowDisabler others_;
  bool cancelled_ = false;
};

}  // namespace

void note_progress(int done, int all) { percent_done = 100 * done / all; }

bool is_at_work() { return works_under_way > 0; }

void with_progress(const std::string& doing, const std::function<void()>& work) {
  if (is_at_work()) return work();
  const std::unique_ptr<int, void (*)(int*)> counted(&++works_under_way, [](int* count) { --*count; });
  percent_done.reset();
  std::optional<ProgressDialog> dialog;
  auto next_look = std::chrono::steady_clock::now() + 400ms;
  try {
    const Watcher watcher([&] {
      if (std::chrono::steady_clock::now() < next_look) return;
      if (!dialog) dialog.emplace(doing);
      dialog->keep_alive();
      next_look = std::chrono::steady_clock::now() + 60ms;
    });
    work();
  } catch (const Cancelled&) {
    refuse("that was cancelled, and nothing was changed");
  }
}

}  // namespace vedette::desktop
