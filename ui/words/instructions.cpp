#include "ui/words/instructions.hpp"

#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "battle/solo/position.hpp"
#include "campaign/model/cast.hpp"
#include "saves/library.hpp"
#include "ui/words/events.hpp"
#include "ui/words/troops.hpp"

namespace vedette {
namespace {

const Yaml& solo_book() {
  static const Yaml book = read_yaml(data_folder() / "templates" / "solo.yaml");
  return book;
}

std::string edge_in_a_sentence(Edge edge) { return fmt::format("the {} edge", word(edge)); }

// A hero or a magician may be an element by himself.
std::string unit_in_a_sentence(const Force& force, const Troops& unit) {
  return has(force.leaders(), unit.name) ? in_a_sentence(unit.name) : unit_with_article(unit.name);
}

bool is_a_spell(const Battlefield& field, const solo::Instruction& order) {
  const solo::Group* group = field.solo->group(order.group);
  const auto units = group != nullptr ? solo::units_in(field, *group) : std::vector<Troops>{};
  return order.verb == solo::Verb::shoot && !units.empty() && units.front().element == Element::magician;
}

// With its letter, if another has its name.
std::string players_unit(const Battlefield& field, const std::string& id) {
  const Force& force = field.forces[field.solo->player()];
  const Troops* unit = find_by(force.units, &Troops::id, id);
  if (unit == nullptr) return "the nearest enemy";
  const bool has_a_namesake = std::ranges::count(force.units, unit->name, &Troops::name) > 1;
  return unit_in_a_sentence(force, *unit) +
         (has_a_namesake ? fmt::format(" [{}]", unit_letters(force, field.solo->player()).at(id)) : "");
}

// The umpire may have taken a piece away since.
Facts facts_of(const Battlefield& field, const solo::Instruction& order) {
  const Feature* from = field.feature(order.from);
  const Feature* to = field.feature(order.to.piece);
  const Feature* by = field.feature(order.by);
  Facts facts{{"to", to != nullptr
                         ? piece_in_a_sentence(field, *to)
                         : (order.to.edge ? edge_in_a_sentence(*order.to.edge) : players_unit(field, order.to.troops))},
              {"moves", moves_text(field, order.moves)},
              mark("piece", to != nullptr),
              mark("leaves", order.leaves),
              mark("springs", order.springs),
              mark("repulsed", order.cause == solo::Mishap::repulsed),
              mark("dismounts", order.dismounts)};
  if (from != nullptr && order.appears) facts.emplace_back("lair", within_text(field, *from));
  if (from != nullptr)
    facts.insert(facts.end(), {{"from", piece_in_a_sentence(field, *from)}, {"in", within_text(field, *from)}});
  if (by != nullptr && by != to && by != from) facts.emplace_back("by", piece_in_a_sentence(field, *by));
  if (order.enters) {
    const Edge edge = field.table.nearest_edge(*order.enters);
    const bool is_level = edge == Edge::bottom || edge == Edge::top;
    facts.emplace_back("enters", edge_in_a_sentence(edge));
    facts.emplace_back("along", phrase("{} from the {}", Inches{is_level ? order.enters->x : order.enters->y, 0},
                                       is_level ? "left" : "bottom")
                                    .text(field.measure));
  }
  return facts;
}

}  // namespace

std::string solo_words(std::string_view part, std::string_view key, const Facts& facts) {
  return worded(solo_book()[part][key].text(), facts);
}

std::string moves_text(const Battlefield& field, double moves) {
  if (field.pace > 0) return fmt::format("{}p", 50 * std::lround(moves * field.solo->move / field.pace / 50));
  const int quarters = static_cast<int>(std::lround(4 * moves));
  if (quarters == 2) return "half a move";
  constexpr std::array parts{"", "¼", "½", "¾"};
  return fmt::format("{}{} move{}", quarters >= 4 ? std::to_string(quarters / 4) : "", parts.at(quarters % 4),
                     quarters > 4 ? "s" : "");
}

std::string piece_in_a_sentence(const Battlefield& field, const Feature& piece) {
  const auto is_its_like = [&](const Feature& other) {
    return other.parent == 0 && other.id != piece.id && other.local_name() == piece.local_name();
  };
  if (!piece.name.empty() && !piece.is_line()) return in_a_sentence(piece.name);
  return "the " + piece.local_name() + (field.has_any(is_its_like) ? fmt::format(" ({})", piece.id) : "");
}

std::string within_text(const Battlefield& field, const Feature& piece) {
  const bool is_on_it = piece.kind == Kind::hill || piece.kind == Kind::bridge || piece.kind == Kind::island;
  const bool is_beside_it =
      piece.is_marker() || (piece.is_line() && !piece.is_watercourse()) || piece.kind == Kind::ford;
  return (is_on_it ? "on " : (is_beside_it ? "at " : "in ")) + piece_in_a_sentence(field, piece);
}

std::string group_name(const Battlefield& field, const solo::Group& group) {
  return listed(mapped(solo::units_in(field, group), &Troops::name));
}

Facts who_facts(const Force& force, const std::vector<Troops>& units) {
  const Troops& first = units.front();
  const bool is_single = first.type == UnitType::artillery || (first.element && first.figures == 1);
  const bool is_one = has(force.leaders(), first.name) || (is_single && agreeing(first.name, "is", "are") == "is");
  return {{"who", listed(mapped(units, [&](const Troops& unit) { return unit_in_a_sentence(force, unit); }))},
          mark("one", units.size() == 1 && is_one)};
}

std::string instruction_text(const Battlefield& field, const solo::Instruction& order) {
  if (order.verb == solo::Verb::on_the_board) return order.deeds;
  const Yaml* own_words = solo_book()["habits"].find(field.solo->habit);
  const std::string verb = is_a_spell(field, order) ? "spell" : word(order.verb);
  const Yaml* own = own_words != nullptr ? own_words->find(verb) : nullptr;
  Facts facts = facts_of(field, order);
  // Once is enough to say where it was.
  if (order.appears) std::erase_if(facts, [](const Fact& fact) { return fact.key == "from"; });
  facts.emplace_back("deed", worded((own != nullptr ? *own : solo_book()["verbs"][verb]).text(), facts));
  facts.emplace_back("group", std::to_string(order.group));
  if (order.cause && order.cause != solo::Mishap::charged)
    facts.emplace_back("cause", solo_words("causes", word(*order.cause)));
  std::string text = worded(solo_book()["instruction"].text(), facts);
  const solo::Group* group = field.solo->group(order.group);
  const auto with_its_number = [](const Troops& unit) { return fmt::format("{}, {} strong", unit.name, unit.figures); };
  if (order.springs && group != nullptr && !group->units.empty())
    text += " " + worded(solo_book()["revealed"].text(),
                         {{"troops", listed(mapped(solo::units_in(field, *group), with_its_number))}});
  return text;
}

std::string highlight_text(const Battlefield& field, const solo::Instruction& order) {
  const solo::Group* group = field.solo->group(order.group);
  const auto units = group != nullptr ? solo::units_in(field, *group) : std::vector<Troops>{};
  if (units.empty()) return {};
  Facts facts = facts_of(field, order);
  std::ranges::move(who_facts(field.forces[field.solo->side], units), std::back_inserter(facts));
  facts.push_back(mark("spell", is_a_spell(field, order)));
  const bool has_words =
      solo_book()["told"].find(word(order.verb)) != nullptr && (order.verb != solo::Verb::march || order.leaves);
  return sentence(solo_words("told", order.enters ? "enters" : (has_words ? word(order.verb) : "springs"), facts));
}

std::string incident_text(const solo::Incident& incident) {
  Facts parts{{"says", incident.text}};
  for (const auto& [gap, name] : incident.names) parts.emplace_back(gap, name);
  return capitalised(in_words(What::tale, parts));
}

std::string ending_text(const Battlefield& field) {
  const solo::State& state = *field.solo;
  if (!state.ending) return {};
  const std::string text = solo_words(state.is_over ? "endings" : "breaking-off", word(*state.ending),
                                      {only_if(state.ending_turn > 0, {"turn", state.ending_turn})});
  return capitalised(text);
}

}  // namespace vedette
