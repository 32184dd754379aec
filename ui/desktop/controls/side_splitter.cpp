#include "ui/desktop/controls/side_splitter.hpp"

#include <wx/config.h>

namespace vedette::desktop {
namespace {

constexpr int narrowest_side = side_panel_width + 12;

}  // namespace

SideSplitter::SideSplitter(wxWindow* parent, const std::string& name)
    : wxSplitterWindow(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxSP_LIVE_UPDATE | wxSP_3DSASH,
                       wx_text(name)),
      width_(static_cast<int>(wxConfigBase::Get()->ReadLong("layout/" + GetName(), narrowest_side))) {
  SetMinimumPaneSize(FromDIP(narrowest_side));
  SetSashGravity(1);
  // Only a drag sends this, where a change of size sends the event for a sash that has moved.
  Bind(wxEVT_SPLITTER_SASH_POS_CHANGING, [this](wxSplitterEvent& event) {
    width_ = std::max(narrowest_side, ToDIP(GetClientSize().x - event.GetSashPosition()));
    wxConfigBase::Get()->Write("layout/" + GetName(), width_);
  });
  Bind(wxEVT_SIZE, [this](wxSizeEvent& /*unused*/) {
    if (IsSplit()) SetSashPosition(std::max(1, GetClientSize().x - FromDIP(width_)));
  });
}

void SideSplitter::split(wxWindow* picture, wxWindow* side) { SplitVertically(picture, side, -FromDIP(width_)); }

}  // namespace vedette::desktop
