#include "ui/papers/chronicle.hpp"

#include "base/text/decode.hpp"
#include "base/text/prose.hpp"
#include "battle/scoring/tasks.hpp"
#include "campaign/knowledge/secrets.hpp"
#include "campaign/model/actor_words.hpp"
#include "saves/outputs.hpp"
#include "ui/draw/charts/charts.hpp"
#include "ui/draw/map/map_picture.hpp"
#include "ui/papers/chronicle_story.hpp"
#include "ui/papers/html.hpp"
#include "ui/papers/map_sheet.hpp"
#include "ui/papers/photograph_picture.hpp"
#include "ui/papers/plan_picture.hpp"
#include "ui/papers/templates.hpp"
#include "ui/reports/campaign_report.hpp"
#include "ui/reports/game_report.hpp"
#include "ui/reports/profiles_report.hpp"
#include "ui/reports/scenario_report.hpp"
#include "ui/reports/setup_report.hpp"
#include "ui/reports/situation_report.hpp"
#include "ui/reports/solo_report.hpp"
#include "ui/reports/tour_report.hpp"
#include "ui/reports/victory_report.hpp"
#include "ui/words/events.hpp"

namespace vedette {
namespace {

enum class ChroniclePart { theatre, story, battles, record, tours, charts, standings, commanders, honours };
constexpr auto words_for(ChroniclePart /*unused*/) {
  return std::array{"theatre", "story", "battles", "record", "tours", "charts", "standings", "commanders", "honours"};
}

// Drawings are made for a screen's pixels, and this many of those read well across a page.
constexpr double chronicle_width = 860;

Picture chronicle_map(const View& view, const std::shared_ptr<Basemap>& basemap) {
  const Box& extent = view.map->extent();
  const double shape = std::clamp(extent.height() / std::max(extent.width(), 1.0), 0.5, 1.0);
  const Box frame{{1, 1}, {chronicle_width - 1, chronicle_width * shape}};
  const double key = draw_map_key(*blank_canvas(), view, {}, frame.width());
  return {{chronicle_width, frame.high.y + key + 8},
          [view, frame, basemap](Canvas& canvas) {
            Lens lens = Lens::fitting(view.map->extent(), frame.grown(-14));
            lens.frame = frame;
            draw_map(canvas, view, lens, {}, basemap.get());
            canvas.outline(frame.corners(), {palette::ink, 1});
            draw_map_key(canvas, view, {1, frame.high.y + 6}, frame.width());
          },
          campaign_heading(view).subtitle};
}

Listing without_columns(Listing listing, const std::vector<std::string>& unwanted) {
  for (const std::string& name : unwanted) {
    const int column = listing.column_named(name);
    listing.columns.erase(listing.columns.begin() + column);
    for (Listing::Row& row : listing.rows) row.cells.erase(row.cells.begin() + column);
  }
  return listing;
}

Listing without_blank_columns(const Listing& listing) {
  const auto is_blank = [&](const std::string& name) {
    return std::ranges::all_of(listing.rows, [column = listing.column_named(name)](const Listing::Row& row) {
      return row.cells[column].text.empty();
    });
  };
  return without_columns(listing, filtered(listing.columns, is_blank));
}

Listing only_rows_with(Listing listing, const char* name) {
  const int column = listing.column_named(name);
  std::erase_if(listing.rows, [&](const Listing::Row& row) { return row.cells[column].text.empty(); });
  return listing;
}

// Who holds and besieges what, and where each army stands: all that would make a second map worth a page.
auto positions_in(const View& view) {
  const auto held = [](const RegionState& state) { return std::pair(state.owner, state.besieged.has_value()); };
  const auto placed = [](const Army& army) { return std::pair(army.id, army.region); };
  const auto on_the_map = filtered(view.armies, [](const Army& army) { return !army.detached; });
  return std::tuple(view.map, mapped(view.regions, held), mapped(on_the_map, placed));
}

class Chronicler {
 public:
  explicit Chronicler(const Seat& seat)
      : seat_(seat), view_(seat.view()), history_(seat.history()), record_(seat.record()) {
    const View& view = view_;
    document_.heading = {
        view.settings.name,
        fmt::format("A chronicle of {}, from {} to {}{}", counted(view.turn, "turn"), view.day(view.settings.start),
                    view.day(view.date),
                    view.is_foggy() ? ", as known to " + actor_in_a_sentence(view, view.actor()) : "")};
  }

  void add(const Yaml& part) {
    part.allow_only({"part", "title", "new_page", "most", "most_maps", "most_lines", "kinds", "leave_out", "rosters"});
    document_.add(Chapter{part["title"].text(), part.flag_or("new_page", false)});
    const std::size_t before = document_.blocks.size();
    switch (part["part"].as<ChroniclePart>()) {
      case ChroniclePart::theatre: add_theatre(); break;
      case ChroniclePart::story: add_story(part); break;
      case ChroniclePart::battles: add_battles(part["most"].whole(0, 10'000)); break;
      case ChroniclePart::record:
        add_untitled(without_columns(record_listing(view_, record_), {"Margin", "Missions", "Consequences"}));
        break;
      case ChroniclePart::tours: add_tours(part["most"].whole(0, 10'000), part.flag_or("rosters", false)); break;
      case ChroniclePart::charts: add_charts(); break;
      case ChroniclePart::standings: document_.add(standings_report(view_) + Report{sides_section(view_)}); break;
      case ChroniclePart::commanders: add_untitled(only_rows_with(careers_listing(view_), "Army")); break;
      case ChroniclePart::honours:
        add_untitled(without_columns(only_rows_with(honours_listing(view_), "Honours"), {"Fit", "Wounded"}));
        break;
    }
    if (document_.blocks.size() == before) document_.blocks.pop_back();
  }

  Document finish() { return std::move(document_); }

 private:
  std::optional<View> view_in(int turn) {
    if (!history_.was_present(turn)) return std::nullopt;
    View then = history_.turn_to(turn);
    return then.regions.empty() ? std::nullopt : std::optional(std::move(then));
  }

  // The chapter is its title.
  void add_untitled(Listing listing) {
    listing.title.clear();
    if (!listing.rows.empty()) document_.add(std::move(listing));
  }

  void add_map(const View& then) {
    document_.add(chronicle_map(then, basemap_));
    last_mapped_ = then;
  }

  void add_theatre() {
    if (!view_.settings.background.empty()) document_.add(Prose{view_.settings.background});
    const auto opening = view_in(1);
    if (!opening) return;
    document_.add(sides_section(*opening));
    add_map(*opening);
  }

  void add_story(const Yaml& part) {
    const auto kinds = mapped(part["kinds"].items(), [](const Yaml& kind) { return kind.as<EventKind>(); });
    const Narration wanted{kinds, part["most_lines"].whole(1, 1'000'000),
                           mapped(part.items_of("leave_out"), &Yaml::text)};
    // Turn 1 has the opening map, so it is told with the turn after it.
    const int turns = view_.turn - 1;
    const int periods = std::min(turns, part["most_maps"].whole(1, 10'000));
    for (int period = 1, told = 0; period <= periods; ++period) {
      const int last = 1 + (turns * period / periods);
      const auto then = view_in(last);
      if (!then) continue;
      const std::string title =
          told + 1 == last ? fmt::format("Turn {}", last) : fmt::format("Turns {} to {}", told + 1, last);
      document_.add(Chapter{.title = title, .is_lesser = true});
      if (period == periods || !last_mapped_ || positions_in(*last_mapped_) != positions_in(*then)) add_map(*then);
      document_.add(Section{"", narrated(view_, history_.news_since(told), wanted)});
      told = last;
    }
  }

  void add_battles(int most) {
    auto battles = mapped(filtered(record_, [](const BattleRecord& each) { return each.outcome.has_value(); }),
                          [](const BattleRecord& each) {
                            return std::pair(-each.outcome->attacker_lost - each.outcome->defender_lost, each.id);
                          });
    std::ranges::sort(battles);
    std::map<BattleId, Battle> chosen;
    const auto reported = seat_.reported_battles();
    for (const auto& [losses, id] : battles) {
      const bool is_the_clubs_own = has(reported, id) || find_by(record_, &BattleRecord::id, id)->is_staged;
      if (count_of(chosen) >= most && !is_the_clubs_own) continue;
      // One that was declined has no table.
      if (Battle battle = seat_.battle(id); battle.result && battle.field) chosen.emplace(id, std::move(battle));
    }
    if (!chosen.empty() && chosen.size() < record_.size())
      document_.add(Prose{fmt::format("Here {} told in full, of {}.",
                                      chosen.size() == 1 ? "one is" : fmt::format("{} are", chosen.size()),
                                      counted(count_of(record_), "battle"))});
    bool is_first = true;
    for (const BattleSummary& each : view_.battles) {
      if (chosen.contains(each.id)) {
        add_battle(table_as_seen_by(chosen.at(each.id), Viewer::players), !std::exchange(is_first, false));
      } else if (has(reported, each.id)) {
        document_.add(Chapter{fmt::format("Battle {}: {}", number(each.id), view_.name_of(each.region)),
                              !std::exchange(is_first, false), true});
      }
      if (has(reported, each.id)) add_report(seat_.report(each.id));
    }
  }

  void add_report(const BattleReport& report) {
    document_.add(Section{
        "The report", mapped(split(report.text, "\n"), [](const std::string& text) { return Line{.text = text}; })});
    for (Picture& picture : pictures_in(report)) document_.add(std::move(picture));
  }

  // Vedette's own draft would only repeat the story of the campaign.
  void add_scenario(const Battle& battle) {
    const Battlefield& field = *battle.field;
    const Scenario scenario = scenario_of(field, view_.rules->battle);
    for (const Line& paragraph : field.own.story.empty() ? std::vector<Line>{} : scenario.story.lines)
      document_.add(Prose{paragraph.text});
    document_.add(Report{scenario.tasks, scenario.conditions});
    for (const BattleSide side : both_sides) {
      Section troops{field.forces[side].name};
      for (const Troops& unit : field.forces[side].units) {
        if (!unit.profile.empty()) troops.lines.push_back({unit.name, profile_text(unit)});
      }
      std::ranges::copy(detached_lines(field, side), std::back_inserter(troops.lines));
      document_.add(std::move(troops));
    }
  }

  void add_battle(const Battle& battle, bool on_a_new_page) {
    const Heading heading = battle_heading(view_, battle);
    const Battlefield& field = *battle.field;
    document_.add(Chapter{.title = heading.title, .on_a_new_page = on_a_new_page, .is_lesser = true});
    document_.add(plan_picture(field, heading.subtitle, chronicle_width, chronicle_width * 0.75));
    if (battle.is_staged) add_scenario(battle);
    Section summary{battle.is_staged ? "The outcome" : "",
                    {{"Result", score_line(field, *battle.score),
                      battle.result->declared ? reason_text(field, *battle.score) : ""}}};
    const Section losses = losses_section(field, *battle.result);
    for (std::size_t i = 0; i < both_sides.size(); ++i) {
      const Force& force = field.forces[both_sides[i]];
      summary.lines.push_back({force.name, fmt::format("{}. Lost: {}.", strength_text(force), losses.lines[i].text)});
    }
    if (!battle.outcome.missions.empty() && !is_won_by_tasks(field))
      summary.lines.push_back({"Missions", battle.outcome.missions});
    // That of an amended result is the umpire's bookkeeping, and the story has told what came of it.
    if (!battle.aftermath.empty() && !battle.outcome.amended)
      summary.lines.push_back({"Aftermath", joined(each_in_words(battle.aftermath), " ")});
    document_.add(std::move(summary));
    // A report of the club's own tells it better.
    if (battle.game.turn > 0 && seat_.report(battle.id).text.empty())
      document_.add(Report{account_section(field), plan_section(field)});
  }

  void add_tours(int most, bool with_rosters) {
    if (view_.tours.empty()) return;
    add_untitled(ledger_listing(view_));
    const auto draw_postings = [view = view_](Canvas& canvas) {
      return draw_timeline(canvas, view, {}, chronicle_width);
    };
    document_.add(Picture{{chronicle_width, draw_postings(*blank_canvas())}, draw_postings});
    for (const Tour& tour : view_.tours | std::views::drop(std::max(0, count_of(view_.tours) - most))) {
      const Heading heading = tour_heading(view_, tour);
      const Point size{chronicle_width * 0.8, 190};
      document_.add(Chapter{.title = heading.title, .is_lesser = true});
      document_.add(Prose{heading.subtitle});
      document_.add(Picture{
          size, [view = view_, tour, size](Canvas& canvas) { draw_tour_chart(canvas, view, tour, {{}, size}); }});
      document_.add(tour_report(view_, tour));
      if (with_rosters) document_.add(without_blank_columns(roster_listing(view_, tour)));
    }
  }

  void add_charts() {
    if (view_.turn == 1) return;
    const Point size{chronicle_width * 0.8, 520};
    document_.add(Picture{size, [view = view_, standings = seat_.standings(), size](Canvas& canvas) {
                            draw_charts(canvas, view, standings, {{}, size});
                          }});
  }

  const Seat& seat_;
  const View& view_;
  History history_;
  std::vector<BattleRecord> record_;
  std::optional<View> last_mapped_;
  std::shared_ptr<Basemap> basemap_ = std::make_shared<Basemap>();
  Document document_;
};

Document chronicle_of(const Seat& seat) {
  if (seat.view().settings.one_off) refuse("{} holds a single battle, and has no chronicle", text_of(seat.path()));
  const Yaml& layout = template_settings("chronicle.yaml");
  layout.allow_only({"parts"});
  Chronicler chronicler(seat);
  for (const Yaml& part : layout["parts"].items()) chronicler.add(part);
  return chronicler.finish();
}

}  // namespace

void write_chronicle(const Seat& seat, Paper paper, const Path& path) {
  const std::string kind = folded(text_of(path.extension()));
  if (kind != ".html" && kind != ".pdf")
    refuse("cannot tell what kind of file {} should be; end its name with .html or .pdf", text_of(path));
  const Document document = chronicle_of(seat);
  write_output(path, kind == ".pdf" ? as_pdf(typeset(document, paper)) : as_html(document));
}

}  // namespace vedette
