#include "ui/papers/table_edge.hpp"

#include "base/text/prose.hpp"
#include "battle/solo/mustering.hpp"
#include "battle/solo/position.hpp"
#include "ui/draw/table/table_plan.hpp"
#include "ui/reports/layout_report.hpp"
#include "ui/reports/scenario_report.hpp"
#include "ui/reports/solo_report.hpp"
#include "ui/words/cards.hpp"
#include "ui/words/instructions.hpp"
#include "ui/words/troops.hpp"

namespace vedette {
namespace {

// Every length here is for a screen of this height, and grows with a taller one.
constexpr double edge_height = 768;
constexpr double edge_margin = 14;
constexpr double keys_height = 50;
constexpr double share_of_the_plan = 0.5;
constexpr double edge_plan_scale = 1.15;
constexpr int largest_type = 36;
constexpr int smallest_type = 13;

struct EdgeLayout {
  EdgeLayout(const Battlefield& field, const Box& screen)
      : scale(screen.height() / edge_height), width(screen.width() / scale) {
    const double divide = width * share_of_the_plan;
    const double foot = edge_height - keys_height;
    const double height = std::min(plan_height(field, divide / edge_plan_scale) * edge_plan_scale, foot - 150);
    plan = {{}, {divide, height}};
    rosters = {{edge_margin, height + 2}, {divide - 20, foot - 4}};
    words = {{divide + 4, edge_margin - 6}, {width - edge_margin, foot - 4}};
  }

  Box plan_frame() const { return {{}, plan.high * (1 / edge_plan_scale)}; }

  double scale;
  double width;
  Box plan;
  Box rosters;
  Box words;
};

struct EdgeLine {
  std::string text;
  std::vector<int> groups;  // whose numbers stand before it
  bool is_urgent = false;
  bool is_news = false;
};

bool is_idle(const solo::Instruction& order) {
  return order.verb <= solo::Verb::stand && !order.cause && !order.enters && !order.springs;
}

std::vector<EdgeLine> lines_of_the_turn(const Battlefield& field, const Result& tally) {
  const solo::State& state = *field.solo;
  std::vector<EdgeLine> lines;
  for (const std::string& news : news_of_the_turn(field)) lines.push_back({.text = news, .is_news = true});
  const Force& own = field.forces[state.player()];
  const auto comes_on = [&](const Troops& unit) {
    const auto arrival = solo::arrival_of(field, state.player(), unit);
    return arrival && arrival->turn == state.turn;
  };
  if (const auto come = filtered(own.units, comes_on); !come.empty())
    lines.push_back({.text = fmt::format("Yours come on, as the plan shows: {}.", listed(mapped(come, &Troops::name))),
                     .is_news = true});
  std::vector<int> idle;
  for (const solo::Instruction& order : state.instructions) {
    const solo::Group* group = state.group(order.group);
    if (group == nullptr || (group->spotted && !group->units.empty() && figures_left(field, *group, tally) == 0))
      continue;
    const std::string text = instruction_text(field, order);
    if (is_idle(order)) idle.push_back(order.group);
    if (!is_idle(order))
      lines.push_back({text.substr(text.find(' ') + 1), {order.group}, order.is_melee() || order.springs});
  }
  if (!idle.empty()) lines.push_back({idle.size() == 1 ? "stays where it is." : "stay where they are.", idle});
  return lines;
}

std::vector<EdgeLine> lines_for(const TableEdge& edge, const BattleRules& rules) {
  const Battlefield& field = *edge.battle.field;
  const solo::State& state = *field.solo;
  std::vector<EdgeLine> lines;
  if (state.is_over) {
    lines.push_back({.text = ending_text(field), .is_news = true});
    for (const Line& line : plan_section(field).lines)
      lines.push_back({line.label.empty() ? line.text : fmt::format("Their plan: {}. {}", line.label, line.text)});
  } else if (edge.card) {
    lines.push_back({.text = card_text(*edge.card), .is_news = true});
    for (const OfferedChoice& choice : edge.card->choices)
      lines.push_back(
          {trimmed(fmt::format("{}   {}. {}", lines.size(), choice.text, choice_cost(*edge.card, choice)))});
  } else if (state.turn == 0) {
    lines = {{state.has_blinds ? "Put a numbered marker where each blind is shown."
                               : "Set out the enemy's elements as shown."},
             {"Deploy your own troops, and drag their markers to match."},
             {fmt::format("A move is {}.", length_text(field, state.move))}};
    const Scenario scenario = scenario_of(field, rules);
    for (const Line& line : scenario.tasks.lines) {
      if (line.label == field.forces[state.player()].name)
        lines.push_back({.text = "Your task: " + line.text, .is_news = true});
    }
    if (const auto first = field.briefing.first_move)
      lines.push_back({first == state.side ? "The enemy moves first." : "You move first."});
  } else {
    lines = lines_of_the_turn(field, edge.battle.game.tally);
    if (lines.empty()) lines.push_back({"Nothing is to be seen of the enemy."});
  }
  return lines;
}

// With `draws` false, it only gives their height.
double set_lines(Canvas& canvas, const TableEdge& edge, const std::vector<EdgeLine>& lines, const Box& box, double size,
                 bool draws) {
  const Battlefield& field = *edge.battle.field;
  const double radius = 0.62 * size;
  double top = box.low.y;
  for (const EdgeLine& line : lines) {
    const Font font{.size = size,
                    .colour = line.is_urgent ? palette::illegal.darker(0.2) : palette::ink,
                    .italic = line.is_news,
                    .sans = true};
    const int abreast = std::max(1, static_cast<int>(0.6 * box.width() / (2.2 * radius)));
    const int rows = (count_of(line.groups) + abreast - 1) / abreast;
    const double indent =
        (2.2 * radius * std::min(count_of(line.groups), abreast)) + (line.groups.empty() ? 0 : 0.2 * size);
    const double height = std::max(canvas.measure(line.text, font, box.width() - indent).y, rows * 2.2 * radius);
    if (draws) {
      const Box row{{box.low.x - 4, top - 1}, {box.high.x + 4, top + height + 1}};
      if (line.is_news || has(line.groups, edge.chosen.group))
        canvas.fill(row, palette::chosen.faded(line.is_news ? 0.2 : 0.45));
      for (int place = 0; const int number : line.groups) {
        const int rank = place / abreast;
        const Point at{box.low.x + radius + (2.2 * radius * (place++ % abreast)), top + radius + (2.2 * radius * rank)};
        draw_group_number(canvas, field, *field.solo->group(number), at, radius);
      }
      canvas.write(line.text, font, {box.low.x + indent, top}, box.width() - indent);
    }
    top += height + (0.22 * size);
  }
  return top - box.low.y;
}

struct RosterRow {
  std::string label;
  std::string name;
  std::string strength;
  Token token;
};

void set_roster(Canvas& canvas, const std::vector<RosterRow>& rows, const Token& chosen, const Box& box) {
  const double pitch = std::min(27.0, box.height() / std::max(1, count_of(rows)));
  const Font plain{.size = pitch * 0.76, .sans = true};
  Font bold = plain;
  bold.bold = true;
  for (Point at = box.low; const RosterRow& row : rows) {
    if (row.token == chosen)
      canvas.fill(Box{at - Point{3, 0}, {box.high.x + 3, at.y + pitch}}, palette::chosen.faded(0.45));
    const double figures = canvas.measure(row.strength, bold).x;
    canvas.write(row.label, bold, at);
    const double room = box.width() - figures - 8 - (1.15 * pitch);
    Font fitted = plain;
    fitted.size *= std::clamp(room / std::max(1.0, canvas.measure(row.name, plain).x), 0.6, 1.0);
    canvas.clipped(Box{at, {box.high.x - figures - 6, at.y + pitch}},
                   [&] { canvas.write(row.name, fitted, at + Point{1.15 * pitch, plain.size - fitted.size}); });
    canvas.write(row.strength, bold, {box.high.x - figures, at.y});
    at.y += pitch;
  }
}

void set_rosters(Canvas& canvas, const TableEdge& edge, const Box& box) {
  const Battlefield& field = *edge.battle.field;
  const Result& tally = edge.battle.game.tally;
  const solo::State& state = *field.solo;
  std::vector<RosterRow> theirs;
  for (const solo::Group& group : state.groups) {
    if (!group.spotted || group.units.empty() || (group.is_gone() && !state.is_over)) continue;
    const auto befallen = mapped(group.mishaps, [](solo::Mishap each) { return spaced(word(each)); });
    theirs.push_back({std::to_string(group.number),
                      group_name(field, group),
                      trimmed(fmt::format("{} {}", befallen.empty() || state.is_over ? "" : befallen.back() + ",",
                                          figures_left(field, group, tally))),
                      {group.number}});
  }
  std::ranges::sort(theirs, {}, [](const RosterRow& row) { return row.token.group; });
  std::vector<RosterRow> own;
  const Force& force = field.forces[state.player()];
  const auto letters = unit_letters(force, state.player());
  for (const Troops& unit : force.units) {
    if (find_by(state.markers, &solo::Marker::unit, unit.id) != nullptr)
      own.push_back({in_capitals(letters.at(unit.id)),
                     unit.name,
                     std::to_string(solo::figures_left(unit, tally)),
                     {.unit = unit.id}});
  }
  const double middle = box.centre().x;
  set_roster(canvas, own, edge.chosen, {box.low, {middle - 12, box.high.y}});
  set_roster(canvas, theirs, edge.chosen, {{middle + 12, box.low.y}, box.high});
}

void set_keys(Canvas& canvas, const TableEdge& edge, double width) {
  const Box bar{{0, edge_height - keys_height}, {width, edge_height}};
  canvas.fill(bar, edge.is_a_refusal ? palette::illegal.darker(0.2) : palette::ink);
  const auto length_at = [&](double size) {
    return sum_of(edge.keys, [&](const auto& key) {
      return canvas.measure(key.first, {.size = size, .bold = true, .sans = true}).x +
             canvas.measure(key.second, {.size = size, .sans = true}).x + (1.5 * size);
    });
  };
  if (edge.is_a_refusal) {
    const double size =
        std::min(24.0, 24 * (width - (2 * edge_margin)) / canvas.measure(edge.notice, {.size = 24, .sans = true}).x);
    return canvas.label(edge.notice, {.size = size, .colour = palette::white, .sans = true}, bar.centre());
  }
  const double size = std::min(24.0, 24 * (width - edge_margin) / length_at(24));
  Point at{edge_margin, bar.centre().y - (0.6 * size)};
  for (const auto& [key, meaning] : edge.keys) {
    at.x +=
        canvas.write(key, {.size = size, .colour = palette::chosen, .bold = true, .sans = true}, at).x + (0.35 * size);
    at.x += canvas.write(meaning, {.size = size, .colour = palette::white, .sans = true}, at).x + (1.15 * size);
  }
}

}  // namespace

Lens edge_lens(const Battlefield& field, const Box& screen) {
  const EdgeLayout layout(field, screen);
  const Box table = plan_lens(field, layout.plan_frame()).to_page(field.table.box());
  const double scale = layout.scale * edge_plan_scale;
  return Lens::fitting(field.table.box(), {table.low * scale, table.high * scale});
}

void draw_edge_plan(Canvas& canvas, const Battlefield& field, const Box& screen) {
  const EdgeLayout layout(field, screen);
  canvas.fill(screen, palette::paper);
  canvas.shifted({}, layout.scale * edge_plan_scale,
                 [&] { draw_plan(canvas, field, plan_lens(field, layout.plan_frame())); });
}

double draw_edge_words(Canvas& canvas, const TableEdge& edge, const BattleRules& rules, const Box& screen) {
  const Battlefield& field = *edge.battle.field;
  const EdgeLayout layout(field, screen);
  if (const auto at = place_of(field, edge.chosen)) {
    const Lens lens = edge_lens(field, screen);
    canvas.disc(lens.to_page(*at), 26 * layout.scale, palette::chosen.faded(0.25), {palette::chosen, 4 * layout.scale});
  }
  int size = largest_type;
  canvas.shifted({}, layout.scale, [&] {
    const int turn = edge.battle.game.turn;
    const auto length = game_length(field);
    const std::string title = field.solo->is_over ? "The game is over"
                              : turn == 0         ? "Before the game"
                              : length || turn >= rules.solo->longest_game - 2
                                  ? fmt::format("Turn {} of {}", turn, solo::last_turn_of(field, *rules.solo))
                                  : fmt::format("Turn {}", turn);
    Box box = layout.words;
    const Point heading = canvas.write(title, {.size = 34, .bold = true, .sans = true}, box.low);

    box.low.y += heading.y + 4;
    auto lines = lines_for(edge, rules);
    if (!edge.is_a_refusal && !edge.notice.empty()) lines.insert(lines.begin(), {.text = edge.notice, .is_news = true});
    while (size > smallest_type && set_lines(canvas, edge, lines, box, size, false) > box.height()) --size;
    set_lines(canvas, edge, lines, box, size, true);
    set_rosters(canvas, edge, layout.rosters);
    set_keys(canvas, edge, layout.width);
  });
  return size * layout.scale;
}

}  // namespace vedette
