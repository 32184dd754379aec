#include "ui/desktop/papers/sheet_printing.hpp"

#include <wx/print.h>

#include "base/refusal.hpp"
#include "ui/desktop/preferences/preferences.hpp"

namespace vedette::desktop {
namespace {

constexpr double printed_dots_to_an_inch = 300;

// Pixels are all that every system's printer takes from our renderer. A page on its side is turned upright.
wxImage upright_image(const Page& page) {
  Pixels pixels(page.size, printed_dots_to_an_inch / 72);
  pixels.draw([&](Canvas& canvas) {
    canvas.fill(Box{{}, page.size}.grown(1), palette::white);
    page.draw(canvas);
  });
  const wxImage image(pixels.width(), pixels.height(), false);
  unsigned char* out = image.GetData();
  for (const std::uint32_t rgb : pixels.rgb()) {
    for (const unsigned shift : {16U, 8U, 0U}) *out++ = static_cast<unsigned char>(rgb >> shift);
  }
  return page.size.x > page.size.y ? image.Rotate90(false) : image;
}

class SheetPrintout : public wxPrintout {
 public:
  explicit SheetPrintout(const Sheet& sheet) : wxPrintout(wx_text(sheet.title)), sheet_(sheet) {}

  bool HasPage(int page) override { return page >= 1 && page <= count_of(sheet_.pages); }

  void GetPageInfo(int* least, int* most, int* from, int* to) override {
    *least = *from = 1;
    *most = *to = count_of(sheet_.pages);
  }

  // It is placed from the paper's corner and never fitted to the margins, which would spoil the plan's scale.
  bool OnPrintPage(int page) override {
    if (!HasPage(page)) return false;
    wxSize dots;
    GetPPIPrinter(&dots.x, &dots.y);
    const wxRect paper = GetPaperRectPixels();
    GetDC()->SetDeviceOrigin(paper.x, paper.y);
    GetDC()->SetUserScale(dots.x / printed_dots_to_an_inch, dots.y / printed_dots_to_an_inch);
    GetDC()->DrawBitmap(wxBitmap(upright_image(sheet_.pages.at(page - 1))), 0, 0);
    return true;
  }

 private:
  const Sheet& sheet_;
};

}  // namespace

Paper usual_paper() { return letter_paper_wanted.is_on() ? Paper::letter : Paper::a4; }

wxChoice* make_paper_choice(wxWindow* parent, const std::string& name, const std::function<void()>& changed) {
  return make_choice(parent, name, {"A4", "Letter"}, static_cast<int>(usual_paper()), [changed](int index) {
    letter_paper_wanted.set(static_cast<Paper>(index) == Paper::letter);
    if (changed) changed();
  });
}

bool print_sheet(wxWindow* parent, const Sheet& sheet, Paper paper) {
  wxPrintData settings;
  settings.SetPaperId(paper == Paper::a4 ? wxPAPER_A4 : wxPAPER_LETTER);
  // Or one side's secrets would be on the back of the other's.
  settings.SetDuplex(wxDUPLEX_SIMPLEX);
  wxPrintDialogData choices(settings);
  choices.SetAllPages(true);
  wxPrinter printer(&choices);
  SheetPrintout printout(sheet);
  if (printer.Print(parent, &printout)) return true;
  if (wxPrinter::GetLastError() == wxPRINTER_ERROR) refuse("it could not be printed; save it as a PDF, and print that");
  return false;
}

}  // namespace vedette::desktop
