#include "base/text/prose.hpp"
#include "ui/desktop/club/club_dialogs.hpp"
#include "ui/desktop/controls/command_dialog.hpp"
#include "ui/reports/house_rules.hpp"

namespace vedette::desktop {
namespace {

class HouseRulesDialog : public CommandDialog {
 public:
  HouseRulesDialog(wxWindow* parent, Desk& desk)
      : CommandDialog(parent, "House rules", 1000),
        before_(house_rules_in(*desk.view().rules)),
        rules_(before_),
        pause_(this) {
    find_ = make_entry(this, "find-rule", "", 200, [this] { show_rules(); });
    find_->SetHint("Hills, rain, bases…");
    find_->Bind(wxEVT_TEXT, [this](wxCommandEvent& /*unused*/) { pause_.StartOnce(250); });
    Bind(wxEVT_TIMER, [this](wxTimerEvent& /*unused*/) { show_rules(); });
    const auto turn_to = [this](int) {
      find_->ChangeValue("");
      list_headings();
      show_rules();
    };
    for (const HouseRule& rule : rules_) {
      if (!has(books_, rule.book)) books_.push_back(rule.book);
    }
    books_.emplace_back("All that you have changed");
    book_ = make_choice(this, "rule-book", books_, 0, turn_to);
    headings_ = new wxListBox(this, wxID_ANY, wxDefaultPosition, FromDIP(wxSize(290, 100)));
    headings_->SetName("rule-headings");
    headings_->Bind(wxEVT_LISTBOX, [this](wxCommandEvent& /*unused*/) {
      find_->ChangeValue("");
      show_rules();
    });
    page_ = new wxScrolledWindow(this);
    page_->SetName("rules");
    page_->SetScrollRate(0, dip(16));
    page_->SetMinSize(FromDIP(wxSize(700, 500)));
    page_->SetSizer(down({}));
    add(across({{down({{form_of({{"Find", find_}})},
                       {book_, filling().Border(wxTOP | wxBOTTOM, dip(6))},
                       {headings_, filling(1)}})},
                {page_, filling(1).Border(wxLEFT, dip(6))}}));
    turn_to(0);
    open("Save", [this, &desk] {
      std::vector<Command> commands;
      for (std::size_t i = 0; i < rules_.size(); ++i) {
        if (rules_[i].value != before_[i].value) commands.push_back(setting(before_[i], rules_[i].value));
      }
      if (!commands.empty())
        desk.submit_from(desk.umpire(), commands,
                         commands.size() > 1 ? "Change " + counted(count_of(commands), "house rule") : "");
    });
  }

 private:
  void list_headings() {
    titles_.clear();
    for (const HouseRule& rule : rules_) {
      if (rule.book == books_.at(book_->GetSelection()) && !has(titles_, rule.heading)) titles_.push_back(rule.heading);
    }
    relabel(*headings_, titles_);
    if (!titles_.empty()) headings_->SetSelection(0);
  }

  // Gives what shows a value in it.
  std::function<void(const std::string&)> add_control(wxSizer* row, const HouseRule& rule,
                                                      const std::function<void(const std::string&)>& set) {
    const std::string name = "rule-" + rule.id();
    const auto beside = wxSizerFlags().CentreVertical().Border(wxLEFT, dip(6));
    if (rule.is_a_switch()) {
      wxCheckBox* check = make_check(page_, name, "", false, [set](bool ticked) { set(ticked ? "true" : "false"); });
      row->Add(check, beside);
      return [check](const std::string& value) { check->SetValue(value == "true"); };
    }
    if (!rule.choices.empty()) {
      wxChoice* choice =
          make_choice(page_, name, mapped(rule.choices, [](const std::string& each) { return titled(each); }), 0,
                      [set, &rule](int index) { set(rule.choices.at(index)); });
      row->Add(choice, beside);
      return [choice, &rule](const std::string& value) {
        choice->SetSelection(static_cast<int>(std::ranges::find(rule.choices, value) - rule.choices.begin()));
      };
    }
    const bool is_short = !rule.usual.empty() && rule.usual.size() < 9;
    wxTextCtrl* entry = make_entry(page_, name, "", is_short ? 80 : 330);
    entry->Bind(wxEVT_TEXT, [set, entry](wxCommandEvent& /*unused*/) { set(utf8(entry->GetValue())); });
    row->Add(entry, beside);
    if (is_short) {
      wxStaticText* unit = make_text(page_, rule.unit, Style::plain, 130);
      unit->SetMinSize({FromDIP(135), -1});
      row->Add(unit, beside);
    }
    return [entry](const std::string& value) { entry->ChangeValue(wx_text(value)); };
  }

  void add_rule(HouseRule& rule) {
    wxSizer* row = across({{make_text(page_, rule.name, Style::strong, 230), wxSizerFlags(1).CentreVertical()}});
    const std::string reset = "reset-" + rule.id();
    const auto set = [this, &rule, reset](const std::string& value) {
      rule.value = value;
      offer(page_->FindWindow(wx_text(reset)), unless(rule.is_changed(), "it has its default"), "Back to its default");
    };
    const auto show = add_control(row, rule, set);
    const auto put = [=](const std::string& value) {
      show(value);
      set(value);
    };
    row->Add(make_button(page_, reset, "Reset", [put, &rule] { put(rule.usual); }),
             wxSizerFlags().CentreVertical().Border(wxLEFT | wxRIGHT, dip(10)));
    put(std::string(rule.value));
    page_->GetSizer()->Add(row, stacked());
    page_->GetSizer()->Add(
        make_text(page_, fmt::format("{} Default: {}.", rule.says, rule.in_words(rule.usual)), Style::faint, 650),
        wxSizerFlags().Border(wxLEFT | wxBOTTOM, dip(8)));
  }

  void show_rules() {
    // More would be slow to show, and no use to read.
    constexpr int most_found = 40;
    pause_.Stop();
    page_->GetSizer()->Clear(true);
    const std::string sought = trimmed(utf8(find_->GetValue()));
    const auto is_wanted = [&](const HouseRule& rule) {
      if (!sought.empty()) return rule.answers_to(sought);
      if (titles_.empty()) return rule.is_changed();
      return rule.book == books_.at(book_->GetSelection()) &&
             rule.heading == titles_.at(std::max(headings_->GetSelection(), 0));
    };
    int found = 0;
    for (std::string last; HouseRule & rule : rules_) {
      if (!is_wanted(rule) || (++found > most_found && !sought.empty())) continue;
      if (const std::string heading = rule.book + ": " + rule.heading; std::exchange(last, heading) != heading)
        page_->GetSizer()->Add(make_text(page_, heading, Style::heading, 650), stacked());
      add_rule(rule);
    }
    std::string rest = found == 0 ? (sought.empty() ? "Every rule has its default." : "No rule has those words.") : "";
    if (found > most_found && !sought.empty())
      rest = fmt::format("And {} more. Type another word to narrow it down.", found - most_found);
    page_->GetSizer()->Add(make_text(page_, rest), stacked());
    page_->FitInside();
    page_->Scroll(0, 0);
  }

  std::vector<HouseRule> before_;
  std::vector<HouseRule> rules_;
  std::vector<std::string> books_;
  std::vector<std::string> titles_;  // of the book's headings
  wxTextCtrl* find_ = nullptr;
  wxChoice* book_ = nullptr;
  wxListBox* headings_ = nullptr;
  wxScrolledWindow* page_ = nullptr;
  wxTimer pause_;
};

}  // namespace

void open_house_rules_dialog(wxWindow* parent, Desk& desk) { new HouseRulesDialog(parent, desk); }

}  // namespace vedette::desktop
