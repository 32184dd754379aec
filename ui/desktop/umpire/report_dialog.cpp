#include "base/pictures/image.hpp"
#include "campaign/umpire/reports.hpp"
#include "ui/desktop/controls/command_dialog.hpp"
#include "ui/desktop/controls/file_dialogs.hpp"
#include "ui/desktop/umpire/umpire_dialogs.hpp"
#include "ui/reports/solo_report.hpp"

namespace vedette::desktop {
namespace {

wxBitmap thumbnail_of(const std::string& jpeg, int longest_side) {
  const Image small(jpeg, "a photograph", longest_side);
  wxImage image(small.width(), small.height());
  for (int at = 0; const std::uint32_t rgb : small.rgb()) {
    image.SetRGB(at % small.width(), at / small.width(), (rgb >> 16U) & 0xffU, (rgb >> 8U) & 0xffU, rgb & 0xffU);
    ++at;
  }
  return image;
}

class ReportDialog : public CommandDialog {
 public:
  ReportDialog(wxWindow* parent, Desk& desk, BattleId id, const std::vector<Path>& files)
      : CommandDialog(parent, "Battle report", 900), report_(desk.seat().report(id)) {
    add_advice("It is printed in the gazette and the chronicle, where every side can read it.");
    text_ = make_text_area(this, "report-text", report_.empty() ? drafted_report(desk.seat().battle(id)) : report_.text,
                           {440, 400});
    wxButton* more = make_button(this, "add-photographs", "Add photographs…",
                                 [this] { add_files(ask_files_to_open(this, "Photographs", picture_kinds)); });
    strip_ = new wxScrolledWindow(this);
    strip_->SetScrollRate(0, dip(16));
    strip_->SetMinSize({FromDIP(450), 1});
    strip_->SetSizer(down({}));
    add(across({{text_, filling(1).Border(wxRIGHT, dip(10))}, {down({{more}, {strip_, filling(1)}})}}));
    open("Save", [this, &desk, id] {
      report_.text = utf8(text_->GetValue());
      const Seat& umpire = desk.umpire();
      if (report_ != umpire.report(id))
        desk.submit_from(umpire, {WriteReport{std::make_shared<const Battle>(umpire.battle(id)), report_}});
    });
    add_files(files);
  }

 private:
  // One that is no picture does not keep out the rest.
  void add_files(const std::vector<Path>& files) {
    const wxBusyCursor busy;
    std::vector<std::string> refusals;
    for (const Path& file : files) {
      try {
        report_.photographs.push_back(photograph_from(read_file(file), text_of(file.filename())));
      } catch (const Refusal& refusal) {
        refusals.emplace_back(refusal.what());
      }
    }
    show_photographs();
    tell([&] { return refusals.empty() ? std::string() : throw Refusal("not added: " + joined(refusals, "; ")); });
  }

  void add_row(int index) {
    const Photograph& photograph = report_.photographs[index];
    const int side = FromDIP(150);
    if (photograph.jpeg && !thumbnails_.contains(photograph.digest))
      thumbnails_[photograph.digest] = thumbnail_of(*photograph.jpeg, side);
    wxWindow* picture =
        photograph.jpeg ? static_cast<wxWindow*>(new wxStaticBitmap(strip_, wxID_ANY, thumbnails_[photograph.digest]))
                        : make_text(strip_, "Missing from this file", Style::faint);
    picture->SetMinSize({side, -1});
    const std::string number = std::to_string(index + 1);
    wxTextCtrl* caption = make_entry(strip_, "caption-" + number, photograph.caption, 200);
    caption->SetHint("Caption");
    caption->Bind(wxEVT_TEXT, [this, index, caption](wxCommandEvent& /*unused*/) {
      report_.photographs.at(index).caption = utf8(caption->GetValue());
    });
    // Later, as the button is destroyed with its row.
    const auto rearranging = [this](const std::function<void(std::vector<Photograph>&)>& work) {
      return [this, work] {
        CallAfter([this, work] {
          work(report_.photographs);
          show_photographs();
        });
      };
    };
    wxButton* up = make_button(strip_, "raise-" + number, "Move up",
                               rearranging([index](auto& all) { std::swap(all.at(index), all.at(index - 1)); }));
    offer(up, unless(index > 0, "it is the first"));
    wxButton* remove = make_button(strip_, "remove-" + number, "Remove",
                                   rearranging([index](auto& all) { all.erase(all.begin() + index); }));
    strip_->GetSizer()->Add(across({{picture},
                                    {down({{caption, stacked()}, {row_of({up, remove}), stacked()}}),
                                     filling(1).Border(wxRIGHT, dip(10))}}),
                            filling().Border(wxTOP, dip(8)));
  }

  void show_photographs() {
    strip_->GetSizer()->Clear(true);
    for (int index = 0; index < count_of(report_.photographs); ++index) add_row(index);
    strip_->FitInside();
    Layout();
  }

  BattleReport report_;
  std::map<std::string, wxBitmap> thumbnails_;
  wxTextCtrl* text_ = nullptr;
  wxScrolledWindow* strip_ = nullptr;
};

}  // namespace

void open_report_dialog(wxWindow* parent, Desk& desk, BattleId id, const std::vector<Path>& photographs) {
  new ReportDialog(parent, desk, id, photographs);
}

}  // namespace vedette::desktop
