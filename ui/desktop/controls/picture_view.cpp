#include "ui/desktop/controls/picture_view.hpp"

#include <wx/dcbuffer.h>
#include <wx/rawbmp.h>
#include <wx/stopwatch.h>

#include "ui/desktop/native/focus_ring.hpp"

namespace vedette::desktop {
namespace {

constexpr int settling_milliseconds = 70;
// Long enough not to take a hesitation for the end of a gesture.
constexpr int resting_milliseconds = 200;

wxBitmap bitmap_of(const Pixels& pixels, double scale_factor) {
  wxBitmap bitmap(pixels.width(), pixels.height(), 24);
  {
    wxNativePixelData data(bitmap);
    wxNativePixelData::Iterator out(data);
    const std::uint32_t* in = pixels.rgb().data();
    for (int y = 0; y < pixels.height(); ++y) {
      out.MoveTo(data, 0, y);
      for (int x = 0; x < pixels.width(); ++x, ++out, ++in) {
        out.Red() = static_cast<unsigned char>(*in >> 16U);
        out.Green() = static_cast<unsigned char>(*in >> 8U);
        out.Blue() = static_cast<unsigned char>(*in);
      }
    }
  }
  bitmap.SetScaleFactor(scale_factor);
  return bitmap;
}

}  // namespace

PictureView::PictureView(wxWindow* parent, const std::string& name) {
  SetBackgroundStyle(wxBG_STYLE_PAINT);
  Create(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxWANTS_CHARS | wxFULL_REPAINT_ON_RESIZE, wx_text(name));
  SetMinSize(FromDIP(wxSize(240, 240)));
  ring_when_focused(*this);
  Bind(wxEVT_PAINT, [this](wxPaintEvent& /*unused*/) { paint(); });
  Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
    redraw_ground();
    event.Skip();
  });
  Bind(wxEVT_TIMER, [this](wxTimerEvent& /*unused*/) { redraw_ground(); });
  Bind(wxEVT_KEY_DOWN, [this](wxKeyEvent& event) {
    if (!HandleAsNavigationKey(event)) event.Skip();
  });
  Bind(wxEVT_MOUSE_CAPTURE_LOST, [](wxMouseCaptureLostEvent& /*unused*/) {});
}

void PictureView::redraw_ground() {
  settling_.Stop();
  ground_.reset();
  redraw_overlay();
}

void PictureView::redraw_overlay() {
  overlay_is_stale_ = true;
  Refresh(false);
}

void PictureView::slide(double scale, Point by) {
  slid_scale_ *= scale;
  slid_by_ = slid_by_ * scale + by;
  if (ground_is_slow_ || !settling_.IsRunning() || scale != 1)
    settling_.StartOnce(ground_is_slow_ ? resting_milliseconds : settling_milliseconds);
  Refresh(false);
}

Box PictureView::frame() const {
  const wxSize size = ToDIP(GetClientSize());
  return {{}, {static_cast<double>(size.x), static_cast<double>(size.y)}};
}

Point PictureView::place_of(const wxMouseEvent& event) const {
  const wxPoint at = ToDIP(event.GetPosition());
  return {static_cast<double>(at.x), static_cast<double>(at.y)};
}

void PictureView::paint() {
  wxAutoBufferedPaintDC context(this);
  if (!ground_) {
    const wxStopWatch watch;
    ground_.emplace(frame().high, GetDPIScaleFactor());
    ground_->draw([&](Canvas& canvas) {
      canvas.fill(frame(), palette::beyond);
      draw_ground(canvas);
    });
    ground_is_slow_ = watch.Time() > resting_milliseconds;
    // A wait that began before this drawing would run out at once, and ask for another.
    settling_.Stop();
    slid_scale_ = 1;
    slid_by_ = {};
  }
  const bool sliding = slid_scale_ != 1 || slid_by_ != Point{};
  if (overlay_is_stale_ && !sliding) {
    Pixels whole = *ground_;
    whole.draw([&](Canvas& canvas) { draw_overlay(canvas); });
    shown_ = bitmap_of(whole, GetContentScaleFactor());
    overlay_is_stale_ = false;
  }
  if (sliding) {
    context.SetBackground(wxColour(wxRound(palette::beyond.red * 255), wxRound(palette::beyond.green * 255),
                                   wxRound(palette::beyond.blue * 255)));
    context.Clear();
    context.SetDeviceOrigin(FromDIP(wxRound(slid_by_.x)), FromDIP(wxRound(slid_by_.y)));
    context.SetUserScale(slid_scale_, slid_scale_);
  }
  if (shown_.IsOk()) context.DrawBitmap(shown_, 0, 0);
  if (!sliding) pointer_.draw(context);
}

}  // namespace vedette::desktop
