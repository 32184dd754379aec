#include "ui/desktop/table/scenery_dialog.hpp"

#include "base/text/prose.hpp"
#include "saves/library.hpp"
#include "saves/outputs.hpp"
#include "ui/desktop/controls/file_dialogs.hpp"
#include "ui/desktop/controls/form_dialog.hpp"
#include "ui/desktop/preferences/preferences.hpp"

namespace vedette::desktop {
namespace {

constexpr const char* only_lines_have_a_width = "only a river, road, hedge, wall or ditch has a width";

Path scenery_file() { return campaigns_folder() / "scenery.yaml"; }

class SceneryPanel : public wxScrolledWindow {
 public:
  SceneryPanel(wxWindow* parent, const Scenery& scenery)
      : wxScrolledWindow(parent),
        name_(make_entry(this, "scenery-name", scenery.name, 100)),
        table_(make_entry(this, "scenery-table", scenery.table ? scenery.table->text() : "", 100)),
        grid_(new wxFlexGridSizer(5, dip(3), dip(6))) {
    table_->SetHint("such as 6x4ft or 180x120cm");
    wxFlexGridSizer* head = form_of({{"Club", name_}, {"Its table", table_}});
    grid_->AddGrowableCol(4);
    for (const char* title : {"Kind", "How many", "Size, or length", "Width of a line", "What you call it"})
      grid_->Add(make_text(this, title, Style::strong));
    for (const Stock& stock : scenery.pieces) add_row(stock);
    SetSizer(down({{head, stacked()}, {grid_, stacked()}}));
    SetScrollRate(0, dip(16));
  }

  void add_piece() {
    add_row({.length = 8, .breadth = 6});
    FitInside();
    Scroll(0, GetVirtualSize().y);
    rows_.back().kind->SetFocus();
  }

  Scenery read() const {
    Scenery scenery{.name = typed(name_)};
    if (!typed(table_).empty()) scenery.table = parse_table_size(typed(table_));
    for (int number = 0; const Row& row : rows_) {
      ++number;
      try {
        if (const Stock stock = read_row(row); stock.count > 0) scenery.pieces.push_back(stock);
      } catch (const Refusal& refusal) {
        row.size->SetFocus();
        refuse("row {} ({}): {}", number, utf8(row.kind->GetStringSelection()), refusal.what());
      }
    }
    // So that the list obeys every rule of a scenery file, and will read back.
    return read_scenery(Yaml::parse(scenery_text(scenery), "the list"));
  }

 private:
  struct Row {
    Stock was;
    wxChoice* kind;
    wxTextCtrl* count;
    wxTextCtrl* size;
    wxTextCtrl* width;
    wxTextCtrl* name;
  };

  static std::string typed(const wxTextCtrl* entry) { return trimmed(utf8(entry->GetValue())); }

  static Stock read_row(const Row& row) {
    Stock stock{.kind = static_cast<Kind>(row.kind->GetSelection()), .name = typed(row.name)};
    stock.count = typed(row.count).empty() ? 0 : static_cast<int>(number_in(row.count, "the count", 0, 1000, true));
    if (stock.count == 0) return stock;
    if (comes_in_lengths(stock.kind)) {
      stock.length = parse_length(typed(row.size));
      stock.breadth = typed(row.width).empty() ? 0 : parse_length(typed(row.width));
    } else {
      const Point size = parse_piece_size(typed(row.size));
      stock.length = size.x;
      stock.breadth = size.y;
      if (stock.kind == row.was.kind) stock.tags = row.was.tags;
    }
    return stock;
  }

  void add_row(const Stock& stock) {
    const bool line = comes_in_lengths(stock.kind);
    const auto words_of_kinds = all_words<Kind>();
    const std::string size = figure(stock.length) + (line ? "" : " x " + figure(stock.breadth)) + " in";
    const Row& row = rows_.emplace_back(Row{
        stock,
        make_choice(
            this, "kind", mapped(std::span(words_of_kinds).first(static_cast<std::size_t>(Kind::objective)), titled),
            static_cast<int>(stock.kind),
            [this, index = rows_.size()](int kind) {
              offer(rows_[index].width, unless(comes_in_lengths(static_cast<Kind>(kind)), only_lines_have_a_width));
            }),
        make_entry(this, "count", std::to_string(stock.count), 70), make_entry(this, "size", size, 130),
        make_entry(this, "width", line && stock.breadth > 0 ? figure(stock.breadth) + " in" : "", 110),
        make_entry(this, "name", stock.name, 100)});
    row.kind->SetMinSize(wxDefaultSize);
    offer(row.width, unless(line, only_lines_have_a_width));
    for (wxWindow* control : std::vector<wxWindow*>{row.kind, row.count, row.size, row.width, row.name})
      grid_->Add(control, filling());
  }

  wxTextCtrl* name_;
  wxTextCtrl* table_;
  wxFlexGridSizer* grid_;
  std::vector<Row> rows_;
};

}  // namespace

std::optional<Scenery> edit_scenery(wxWindow* parent, const std::optional<Scenery>& in_use) {
  const Path start = std::filesystem::exists(scenery_file()) ? scenery_file() : data_folder() / "scenery" / "club.yaml";
  const Scenery first = in_use ? *in_use : read_scenery(read_yaml(start));
  FormDialog dialog(parent, "Our scenery",
                    "Give sizes in inches, feet or centimetres: 10 x 7 in, 25 x 18 cm. For a river, road, hedge, wall "
                    "or ditch, give the length of one section. A count of 0 removes a row.");
  SceneryPanel* panel = nullptr;
  const auto show = [&](const Scenery& shown) { dialog.show({panel = new SceneryPanel(&dialog, shown)}); };
  dialog.add_button("add-piece", "Add a piece", [&] { panel->add_piece(); });
  dialog.add_button("clear-scenery", "Clear the list", [&] {
    show({});
    panel->add_piece();
  });
  dialog.add_button("read-scenery", "Read a scenery file…", [&] {
    if (const auto path = ask_file_to_open(&dialog, "Scenery file", "Scenery|*.yaml;*.yml"))
      show(read_scenery(read_yaml(*path)));
  });
  show(first);
  Scenery edited;
  const bool accepted = dialog.ask([&] {
    edited = panel->read();
    std::filesystem::create_directories(campaigns_folder());
    write_output(scenery_file(), scenery_text(edited));
  });
  return accepted ? std::optional(edited) : std::nullopt;
}

std::optional<Scenery> own_scenery(wxWindow* parent) {
  return std::filesystem::exists(scenery_file()) ? read_scenery(read_yaml(scenery_file())) : edit_scenery(parent, {});
}

}  // namespace vedette::desktop
