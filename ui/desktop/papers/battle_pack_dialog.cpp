// The battle pack: its options, a preview of each page, and the ways to get it on to paper.
#include "base/system/file_names.hpp"
#include "base/text/prose.hpp"
#include "saves/outputs.hpp"
#include "ui/desktop/controls/file_dialogs.hpp"
#include "ui/desktop/controls/picture_view.hpp"
#include "ui/desktop/controls/screen_room.hpp"
#include "ui/desktop/papers/paper_dialogs.hpp"
#include "ui/desktop/papers/sheet_printing.hpp"
#include "ui/desktop/preferences/preferences.hpp"
#include "ui/papers/battle_pack.hpp"
#include "ui/reports/setup_report.hpp"

namespace vedette::desktop {
namespace {

constexpr int pack_options_width = 250;

class PackPageView : public PictureView {
 public:
  using PictureView::PictureView;

  void show(Page page) {
    page_ = std::move(page);
    redraw_ground();
  }

 private:
  void draw_ground(Canvas& canvas) override {
    if (!page_.draw) return;
    const Box paper{{}, page_.size};
    const Lens lens = Lens::fitting(paper, frame().grown(-10));
    canvas.shifted(lens.to_page(paper).low, lens.scale, [&] {
      canvas.shape(paper.corners(), palette::white, {palette::faint_ink, 0.8});
      page_.draw(canvas);
    });
  }

  Page page_;
};

// The usual one comes first. Where enemies share the computer, a player is not offered the other's secrets.
std::vector<Viewer> pack_readers(const Desk& desk, BattleId battle) {
  std::vector readers{Viewer::umpire, Viewer::colonial, Viewer::native, Viewer::players};
  if (!desk.view().viewer) return readers;
  const Viewer own = desk.seat().viewer_at(battle);
  std::erase_if(readers, [&](Viewer each) { return each == own || (desk.is_shared() && each != Viewer::players); });
  readers.insert(readers.begin(), own);
  return readers;
}

class BattlePackDialog : public wxDialog {
 public:
  BattlePackDialog(wxWindow* parent, const Desk& desk, BattleId battle)
      : wxDialog(parent, wxID_ANY, "Battle pack", wxDefaultPosition, parent->FromDIP(wxSize(1040, 740)),
                 wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
        desk_(desk),
        battle_(desk.seat().battle(battle)),
        readers_(pack_readers(desk, battle)) {
    options_.viewer = readers_.front();
    SetSizer(across(
        {{make_options(), filling().Border(wxBOTTOM, dip(8))}, {make_preview(), filling(1).Border(wxBOTTOM, dip(8))}}));
    fit_on_screen(*this);
    SetEscapeId(wxID_CLOSE);
    remake();
  }

 private:
  std::string reader_label(Viewer reader) const {
    if (const auto role = find_word<BattleSide>(word(reader)))
      return "Only for " + battle_.encounter.forces[*role].name;
    return reader == Viewer::umpire ? "For both sides" : "None";
  }

  wxSizer* make_options() {
    auto* column = new wxBoxSizer(wxVERTICAL);
    const auto add_choice = [&](const std::string& title, wxChoice* choice) {
      column->Add(make_text(this, title, Style::strong), stacked());
      choice->SetMinSize({FromDIP(pack_options_width), -1});
      column->Add(choice, stacked());
    };
    add_choice("Paper", make_paper_choice(this, "pack-paper", [this] { attempt([&] { remake(); }); }));
    add_choice("Secret pages",
               make_choice(this, "pack-secrets", mapped(readers_, [&](Viewer each) { return reader_label(each); }), 0,
                           [this](int index) {
                             options_.viewer = readers_.at(index);
                             attempt([&] { remake(); });
                           }));
    column->Add(make_check(this, "pack-black-and-white", "Black and white", options_.black_and_white,
                           [this](bool ticked) {
                             options_.black_and_white = ticked;
                             attempt([&] { remake(); });
                           }),
                stacked());
    column->Add(make_check(this, "pack-sources", "Add the sources and rolls", options_.sources,
                           [this](bool ticked) {
                             options_.sources = ticked;
                             attempt([&] { remake(); });
                           }),
                stacked());
    note_ = make_text(this,
                      "Print at 100%, so that the plan keeps its scale, and on one side of the paper, so that the "
                      "secret pages can be handed out.",
                      Style::faint, pack_options_width);
    column->Add(note_, stacked());
    column->AddStretchSpacer();
    column->Add(emphasised(make_button(this, "pack-save", "Save as PDF…", [this] { attempt([&] { save(); }); })),
                stacked());
    column->Add(make_button(this, "pack-print", "Print…", [this] { attempt([&] { print(); }); }), stacked());
    column->Add(
        new wxButton(this, wxID_CLOSE, {}, wxDefaultPosition, wxDefaultSize, 0, wxDefaultValidator, "pack-close"),
        stacked());
    return column;
  }

  wxSizer* make_preview() {
    preview_ = new PackPageView(this, "pack-preview");
    previous_ = make_button(this, "pack-previous", "‹ Previous", [this] { turn_to(page_ - 1); });
    next_ = make_button(this, "pack-next", "Next ›", [this] { turn_to(page_ + 1); });
    place_ = make_text(this, "");
    place_->SetName("pack-page");
    wxSizer* turning = across({{previous_, wxSizerFlags()},
                               Placed::stretch(),
                               {place_, centred()},
                               Placed::stretch(),
                               {next_, wxSizerFlags()}});
    return down({{preview_, stacked(1)}, {turning, stacked()}});
  }

  void turn_to(int page) {
    const int pages = count_of(sheet_.pages);
    page_ = std::clamp(page, 0, pages - 1);
    preview_->show(sheet_.pages.at(page_));
    offer(previous_, unless(page_ > 0, "this is the first page"));
    offer(next_, unless(page_ + 1 < pages, "this is the last page"));
    set_text(place_, fmt::format("Page {} of {}", page_ + 1, pages));
    Layout();
  }

  void remake() {
    options_.paper = usual_paper();
    sheet_ = battle_pack(desk_.view(),
                         measured_in(chosen_measure(), desk_.seat_for(battle_.id, options_.viewer).battle(battle_.id)),
                         options_, backdrop_of(desk_.seat(), battle_));
    turn_to(page_);
  }

  void tell(const std::string& text, Tone tone) {
    note_->SetForegroundColour(colour_for(tone));
    set_text(note_, text, pack_options_width);
    Layout();
  }

  void attempt(const std::function<void()>& work) {
    try {
      work();
    } catch (const std::exception& refusal) {
      tell(sentence(refusal.what()), Tone::bad);
    }
  }

  void save() {
    std::string title = sheet_.title + " pack";
    if (const auto role = find_word<BattleSide>(word(options_.viewer)))
      title += " for " + battle_.encounter.forces[*role].name;
    std::erase(title, ':');
    const auto path =
        ask_file_to_write(this, "Save the battle pack", desk_.beside(file_name_from(title)), {{"PDF", ".pdf"}});
    if (!path) return;
    write_output(*path, as_pdf(sheet_));
    tell("Wrote " + text_of(path->filename()), Tone::good);
  }

  void print() {
    if (print_sheet(this, sheet_, options_.paper)) tell("Sent to the printer.", Tone::good);
  }

  // Kept while the app runs, as the printer stays the same from one battle to the next.
  static inline BattlePackOptions options_;

  const Desk& desk_;
  Battle battle_;
  std::vector<Viewer> readers_;
  Sheet sheet_;
  int page_ = 0;
  PackPageView* preview_ = nullptr;
  wxButton* previous_ = nullptr;
  wxButton* next_ = nullptr;
  wxStaticText* place_ = nullptr;
  wxStaticText* note_ = nullptr;
};

}  // namespace

void open_battle_pack_dialog(wxWindow* parent, Desk& desk, BattleId battle) {
  desk.attempt([&] { BattlePackDialog(parent, desk, battle).ShowModal(); });
}

}  // namespace vedette::desktop
