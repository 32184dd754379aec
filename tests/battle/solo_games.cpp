#include "tests/battle/solo_games.hpp"

#include "base/geometry/lines.hpp"
#include "battle/solo/position.hpp"
#include "campaign/knowledge/secrets.hpp"
#include "campaign/rules/contact/encounters.hpp"
#include "tests/support/fixtures.hpp"
#include "ui/words/instructions.hpp"

namespace vedette::test {
namespace {

World world_with_the_app(Encounter encounter, BattleSide app, const std::shared_ptr<const Rulebook>& book) {
  encounter.solo.plays = *find_word<solo::Plays>(word(app));
  return one_off_world(encounter, book ? book : rules(), "Solo");
}

// Written from the manual, with none of the app's own ways of finding a path or a line of sight.
class Inspector {
 public:
  Inspector(const Battle& before, const Battle& now)
      : before_(before), now_(now), field_(*now.field), state_(*field_.solo) {}

  std::vector<std::string> faults() {
    for (const solo::Group& group : state_.groups) {
      const auto orders = std::ranges::count(state_.instructions, group.number, &solo::Instruction::group);
      text_ = fmt::format("group {}", group.number);
      require(orders == 1 || (orders == 0 && !group.is_on_table()), "has no instruction, or several");
    }
    for (const solo::Instruction& order : state_.instructions) {
      text_ = instruction_text(field_, order);
      const solo::Group* group = state_.group(order.group);
      require(group != nullptr, "is for nobody");
      if (group == nullptr) continue;
      check_the_words(order);
      if (order.moves > 0) check_the_way(order, *group);
      if (order.verb == solo::Verb::shoot || order.is_melee()) check_the_fight(order, *group);
    }
    return faults_;
  }

 private:
  void require(bool so, const char* otherwise) {
    if (!so) faults_.push_back(fmt::format("turn {}: \"{}\" {}", state_.turn, text_, otherwise));
  }

  const solo::Marker* marker_of(const std::string& unit) const {
    const solo::Marker* marker = find_by(state_.markers, &solo::Marker::unit, unit);
    const Troops* troops = find_by(field_.forces[state_.player()].units, &Troops::id, unit);
    return marker != nullptr && !marker->has_left && now_.game.tally.losses_of(unit).total() < troops->figures
               ? marker
               : nullptr;
  }

  void check_the_words(const solo::Instruction& order) {
    const auto says = [&](const std::string& name) {
      return !name.empty() && folded(text_).find(folded(name)) != std::string::npos;
    };
    const bool names_a_piece =
        field_.has_any([&](const Feature& each) { return says(each.local_name()) || says(each.name); });
    const bool names_a_unit = std::ranges::any_of(field_.forces[state_.player()].units, [&](const Troops& unit) {
      return says(unit.name) && marker_of(unit.id);
    });
    require(names_a_piece || names_a_unit || (order.to.edge && says(word(*order.to.edge) + " edge")),
            "names nothing on the table");
    require(text_.find_first_of("{}[]|") == std::string::npos, "has a gap left in it");
    require(order.to.troops.empty() || marker_of(order.to.troops) != nullptr, "is aimed at troops who are not there");
    for (const int id : {order.from, order.to.piece, order.by})
      require(id == 0 || field_.feature(id) != nullptr, "names a missing piece");
  }

  // Under HOTT, the good-going move of its slowest element, at 300 paces to a move.
  double most_moves_of(const solo::Group& group) const {
    using enum Element;
    const auto paces = [](const Troops& unit) {
      if (has(std::array{flyer, dragon, god, aerial_hero}, unit.element)) return 1200;
      if (has(std::array{rider, airboat, hero, magician, paladin}, unit.element)) return 500;
      if (unit.element == beast) return 400;
      return has(std::array{knight, behemoth, shooter, sneaker}, unit.element) ? 300 : 200;
    };
    return field_.method == "hott" ? (std::ranges::min(mapped(units_in(field_, group), paces)) / 300.0) + 1e-6 : 2;
  }

  void check_the_way(const solo::Instruction& order, const solo::Group& group) {
    const solo::Group* was = before_.field->solo->group(order.group);
    require(was == nullptr || distance(was->at, order.path.front()) < 0.05, "starts from somewhere else");
    require(distance(group.at, order.path.back()) < 0.05, "ends somewhere else");
    require(order.moves <= most_moves_of(group) && line_length(order.path) <= (order.moves + 0.27) * state_.move,
            "goes too far");
    require(field_.table.box().grown(0.02).holds(bounds(order.path)), "leaves the table");
    const auto weather = field_.briefing.weather;
    const Shape way = Shape::line(order.path);
    for (const Feature& piece : field_.features) {
      if (piece.kind == Kind::waterway || piece.kind == Kind::pond)
        require(piece.gap_to(group.at) > 0 && way.within(piece.shape()).length() < 0.3, "goes into deep water");
      const bool is_deep =
          piece.kind == Kind::river || (piece.kind == Kind::stream && !piece.is(Tag::dry) && weather == Weather::rain);
      if (!is_deep || weather == Weather::snow || field_.method == "hott") continue;
      for (const Station& met : crossings(order.path, piece.points)) {
        const auto carries_it = [&](const Feature& each) {
          return each.is_crossing() && each.gap_to(met.at) < 0.3 &&
                 (each.kind == Kind::bridge || each.is(Tag::ferry) || weather != Weather::rain);
        };
        require(field_.has_any(carries_it), "swims a river");
      }
    }
    const auto& situation = field_.briefing.situation;
    if (situation && has(situation->garrison, group.units.empty() ? "" : group.units.front()))
      require(state_.turn >= 3, "leaves the walls too soon");
  }

  void check_the_fight(const solo::Instruction& order, const solo::Group& group) {
    const auto units = units_in(field_, group);
    require(group.spotted && !units.empty(), "is fought by a blind");
    const solo::Marker* target = marker_of(order.to.troops);
    if (units.empty() || target == nullptr || order.cause == solo::Mishap::charged) return;
    const double gap = distance(group.at, target->at);
    if (order.verb != solo::Verb::shoot) {
      const bool is_set_upon = order.verb == solo::Verb::fight_on && order.path.empty();
      require(units.front().type != UnitType::artillery || is_set_upon, "is a charge by guns");
      const bool shoots = units.front().element == Element::shooter || units.front().element == Element::magician;
      require(field_.method != "hott" || !shoots || order.verb == solo::Verb::fight_on, "is a charge by shooters");
      const auto is_round_him = [&](const Feature& each) {
        return solo::is_walled(each) && each.gap_to(target->at) <= 0;
      };
      const double slack = order.verb == solo::Verb::fight_on ? 0.25 * state_.move : 0;
      require(gap <= footprint_of(field_, group).x + 1.5 + slack || field_.has_any(is_round_him), "does not reach him");
      return;
    }
    require(gap <= (units.front().type == UnitType::artillery ? 5 : 3) * state_.move + 0.05, "is out of range");
    for (const Feature* hill : field_.all(Kind::hill)) {
      require(hill->gap_to(group.at) < 0.05 || hill->gap_to(target->at) < 0.05 ||
                  Shape::line({group.at, target->at}).within(hill->shape()).length() < 0.3,
              "shoots through a hill");
    }
  }

  const Battle& before_;
  const Battle& now_;
  const Battlefield& field_;
  const solo::State& state_;
  std::string text_;
  std::vector<std::string> faults_;
};

}  // namespace

SoloGame::SoloGame(Encounter encounter, BattleSide app, const std::shared_ptr<const Rulebook>& book)
    : Play(world_with_the_app(std::move(encounter), app, book)) {
  submit(SetUp{.battle = first_battle, .finish = true});
}

Battle SoloGame::seen() const { return table_as_seen_by(battle(), viewer_for(state().player())); }

SoloGame& SoloGame::next_turn() {
  submit(NextGameTurn{first_battle, true});
  return *this;
}

SoloGame& SoloGame::tell(const solo::Deed& deed) {
  submit(PlaySolo{first_battle, deed});
  return *this;
}

const solo::Instruction* SoloGame::order_of(int group) const {
  return find_by(state().instructions, &solo::Instruction::group, group);
}

void SoloGame::report_by_script(Chance& chance, bool moves_markers) {
  const Battle known = seen();
  const solo::State& shown = *known.field->solo;
  const auto groups = filtered(shown.groups, std::mem_fn(&solo::Group::is_on_table));
  const auto left_in = [&](const std::string& unit) {
    return solo::figures_left(*find_by(field().forces[shown.player()].units, &Troops::id, unit), tally());
  };
  for (const solo::Marker& marker : shown.markers) {
    if (groups.empty() || left_in(marker.unit) == 0 || marker.has_left) continue;
    const solo::Group nearest =
        std::ranges::min(groups, {}, [&](const solo::Group& each) { return distance(each.at, marker.at); });
    const double gap = distance(nearest.at, marker.at) / shown.move;
    const solo::Group& now = *state().group(nearest.number);
    if (moves_markers && chance.happens(0.6)) {
      const Point step =
          turned(unit(nearest.at - marker.at), chance.between(-1, 1)) * (shown.move * std::min(1.0, gap - 0.6));
      tell(solo::Place{0, marker.unit, field().table.box().nearest(marker.at + step)});
    } else if (now.is_on_table() && !now.spotted) {
      if (gap < 2) tell(solo::Spot{nearest.number});
    } else if (now.is_on_table() && gap < 3) {
      const int most = std::max(1, figures_left(field(), now, {}) / 6);
      if (gap < 1.2 && chance.happens(0.4))
        tell(solo::Befall{nearest.number, static_cast<solo::Mishap>(chance.whole(0, chance.happens(0.2) ? 5 : 4))});
      const solo::Group& after = *state().group(nearest.number);
      if (after.is_on_table())
        tell(solo::Lose{nearest.number, "", std::min(chance.whole(0, most), figures_left(field(), after, tally()))});
    }
  }
  for (const solo::Instruction& order : shown.instructions) {
    if ((order.is_melee() || order.verb == solo::Verb::shoot) && !order.to.troops.empty())
      tell(solo::Lose{0, order.to.troops,
                      std::min(chance.whole(0, order.is_melee() ? 5 : 2), left_in(order.to.troops))});
  }
}

std::vector<std::string> faults_in_the_instructions(const Battle& before, const Battle& now) {
  return Inspector(before, now).faults();
}

}  // namespace vedette::test
