#include "campaign/umpire/table_edits.hpp"

#include "base/geometry/lines.hpp"
#include "base/text/decode.hpp"
#include "battle/ground/buildings.hpp"
#include "battle/ground/country.hpp"
#include "battle/ground/crossings.hpp"
#include "battle/ground/laying.hpp"
#include "battle/ground/outlines.hpp"
#include "battle/ground/supply.hpp"
#include "battle/methods/fantasygrid/board.hpp"
#include "campaign/umpire/moving.hpp"

namespace vedette {
namespace {

using Sort = TableThing::Sort;

// In inches. They are only what a thing starts as, until the umpire gives it a size.
constexpr double usual_across = 7;
constexpr double usual_boundary = 0.4;
constexpr Point usual_stand{4, 1.5};
constexpr double usual_worth = 10;
constexpr double least_size = 0.25;

class TableEditor {
 public:
  TableEditor(Battle& battle, const BattleRules& rules)
      : battle_(battle),
        field_(table_of(battle)),
        dice_(Chance(battle.encounter.seed).branch(battle.encounter.identity), {}),
        setup_{battle.encounter, rules, dice_, field_} {}

  TableThing find(const std::string& what) const { return thing_on(field_, what); }

  // Anything may be named, but only some things moved.
  TableThing hold(const std::string& what) const {
    const TableThing thing = find(what);
    if (const std::string obstacle = obstacle_to_moving(thing); !obstacle.empty()) throw Refusal(obstacle);
    return thing;
  }

  void shift(const TableThing& thing, Point to) {
    require_on_the_table(field_.table, to);
    const bool faces_up = inward(field_.edge_of(thing.side)).x == 0;
    move_whole(setup_, thing,
               thing.points.empty() ? rectangle(to, usual_stand.x, usual_stand.y, faces_up ? 0 : pi / 2)
                                    : moved(thing.points, to - middle_of(thing)));
  }

  void reshape(const TableThing& thing, const Points& points) { move_to(setup_, thing, points); }

  // Gives its id.
  std::string add(const std::string& kind, const Points& at, Values& values) {
    if (at.empty()) refuse("say where it goes, as X,Y");
    for (const Point point : at) require_on_the_table(field_.table, point);
    if (kind == "unit") return add_unit(at.front(), values);
    if (kind == "start") return add_start(at.front(), values);
    Feature feature{.kind = *find_word<Kind>(kind)};
    if (fantasygrid::board_of(field_) != nullptr && !feature.is_marker()) throw Refusal(on_a_board);
    const int id = comes_in_lengths(feature.kind)
                       ? add_line(feature.kind, at)
                       : add_piece(feature, at.front(), value_of(values, "size").has_value());
    field_.feature(id)->tags.insert(Tag::edited);
    return std::to_string(id);
  }

  void describe(Form& form, const std::string& what) {
    const TableThing thing = find(what);
    if (thing.sort == Sort::feature) {
      Feature& feature = *field_.feature(thing.number);
      if (form.optional_name("name", feature.kind == Kind::note ? "Text" : "Name", feature.name) &&
          feature.local.empty())
        feature.local = feature.description();
    }
    if (thing.sort == Sort::unit)
      form.name("name", "Name", find_by(field_.forces[thing.side].units, &Troops::id, thing.id)->name);
    if (!thing.points.empty() && obstacle_to_moving(thing).empty()) describe_shape(form, thing.id);
    if (thing.sort == Sort::feature && field_.feature(thing.number)->kind != Kind::note)
      describe_feature(form, thing.number);
  }

  void fill_in(const std::string& what, const Values& values) {
    Form form(values);
    describe(form, what);
    form.finish();
  }

  Deed finish(const std::string& verb, const TableThing& thing) {
    std::erase_if(battle_.game.tally.features, [&](const auto& held) { return field_.feature(held.first) == nullptr; });
    const Feature* feature = thing.sort == Sort::feature ? field_.feature(thing.number) : nullptr;
    return {fmt::format("{} {}", verb, feature != nullptr ? feature->title() : thing.name),
            thing.sort == Sort::unit ? std::optional(thing.side) : std::nullopt};
  }

 private:
  static constexpr const char* on_a_board =
      "a board's terrain and units go by its areas, on the Board page or with the grid commands";

  static Battlefield& table_of(Battle& battle) {
    if (!battle.field) refuse("battle {} has no table yet; set it up first", number(battle.id));
    return *battle.field;
  }

  std::string obstacle_to_moving(const TableThing& thing) const {
    const Feature* feature = thing.sort == Sort::feature ? field_.feature(thing.number) : nullptr;
    if (fantasygrid::board_of(field_) != nullptr && (feature == nullptr || !feature->is_marker())) return on_a_board;
    if (thing.sort != Sort::unit) return {};
    if (!field_.finished) return "units can be moved once the set-up is finished";
    const Force& force = field_.forces[thing.side];
    const int turn = force.contingent_of(*find_by(force.units, &Troops::id, thing.id)).arrives;
    return turn > battle_.game.turn ? fmt::format("{} does not come on until turn {}", thing.name, turn) : "";
  }

  static std::string take(Values& values, const char* key, const char* missing) {
    const auto value = value_of(values, key);
    if (!value) refuse("{}", missing);
    std::erase_if(values, [&](const auto& each) { return folded(each.first) == key; });
    return *value;
  }

  std::string add_unit(Point at, Values& values) {
    const TableThing unit = hold(
        unit_named(field_, take(values, value_of(values, "unit") ? "unit" : "name", "say which unit, as name=UNIT")));
    shift(unit, at);
    return unit.id;
  }

  std::string add_start(Point at, Values& values) {
    if (fantasygrid::board_of(field_) != nullptr) throw Refusal(on_a_board);
    const BattleSide side = side_named(field_, take(values, "side", "say whose it is, as side=SIDE"));
    field_.marks.push_back({Mark::Style::deployment, "Start: " + field_.forces[side].name,
                            rounded(rectangle(at, 2 * usual_across, usual_across, 0)), side});
    let_the_plan_say(field_, side);
    return things_on(field_).back().id;
  }

  // With one point, water runs across the table, a way runs up it, and a wall is one length.
  int add_line(Kind kind, const Points& at) {
    const bool is_long = setup_.rules.ground.widths.contains(kind);
    Feature line = is_long ? line_of(setup_, kind) : Feature{.kind = kind, .width = usual_boundary};
    Points stops = at;
    const Point middle = at.front();
    const Table& table = field_.table;
    if (at.size() == 1 && !is_long) stops = {middle - Point{usual_across / 2, 0}, middle + Point{usual_across / 2, 0}};
    if (at.size() == 1 && is_long) {
      const Edge from = line.is_way() ? Edge::bottom : Edge::left;
      const Point aside = left_of(inward(from)) * 2;
      stops = {table.box().nearest(table.abreast_on(from, middle) + aside), middle,
               table.box().nearest(table.abreast_on(opposite(from), middle) + aside)};
    }
    stops.erase(std::unique(stops.begin(), stops.end()), stops.end());
    if (stops.size() < 2) refuse("a {} needs two different points", word(kind));
    line.points = is_long ? resampled(curve_through(stops, 12), 1) : stops;
    line.local = setup_.landscape().label_of(line);
    if (field_.scenery && !supply_line(setup_, line)) line.tags.insert(Tag::improvise);
    const int id = field_.add(line).id;
    reshape(find(std::to_string(id)), line.points);
    give_names_to_new_parts();
    return id;
  }

  int add_piece(Feature piece, Point at, bool has_its_size) {
    const GroundRules& rules = setup_.rules.ground;
    const auto waters = field_.all([&](const Feature& each) { return each.is_watercourse() && each.gap_to(at) < 2; });
    if (piece.is_crossing() && !waters.empty()) {
      const int id = add_crossing(setup_, piece.kind, Feature(*waters.front()), at, std::nullopt);
      give_names_to_new_parts();
      return id;
    }
    const Range<double> across =
        rules.across.contains(piece.kind) ? rules.across.at(piece.kind) : Range{usual_across, usual_across};
    if (field_.scenery && !piece.is_marker()) {
      const auto models =
          has_its_size || piece.is_crossing() ? std::vector<Feature>{} : pieces_on_offer(setup_, piece, across);
      if (!models.empty()) piece = models.front();
      if (models.empty()) piece.tags.insert(Tag::improvise);
    }
    Chance chance = dice_.decoration("edits").branch(count_of(field_.features));
    if (piece.kind == Kind::wagons) piece.points = rectangle({}, 7, 2.5, 0);
    if (piece.is_crossing()) piece.points = rectangle({}, 3.5, bridge_breadth, pi / 2);
    if (piece.is_marker() && piece.points.empty()) piece.points = smoothed_outline(rectangle({}, 2.5, 2.5, 0), 2);
    if (piece.points.empty()) piece.points = cut_outline(piece, (across.least + across.most) / 2, chance);
    piece.points = rounded(moved(piece.points, at));
    if (piece.kind == Kind::objective) piece.worth = usual_worth;
    if (piece.kind != Kind::road && rules.buildings.contains(piece.kind))
      piece.buildings = rules.buildings.at(piece.kind).most;
    const int id = field_.add(piece).id;
    if (piece.buildings > 0) build_up(setup_, id);
    give_names_to_new_parts();
    return id;
  }

  // The rest keep the names that the scenario has for them.
  void give_names_to_new_parts() {
    const auto before = field_.features;
    give_local_names(setup_);
    for (std::size_t i = 0; i < before.size(); ++i) {
      if (!before[i].local.empty()) field_.features[i] = before[i];
    }
  }

  bool length(Form& form, const char* key, const char* label, double& inches) const {
    const double most = 2 * std::max(field_.table.width, field_.table.depth);
    const bool is_metric = field_.measure == Measure::centimetres;
    return form.field(
        {key, label, is_metric ? Inches{inches}.text(field_.measure) : figure(std::round(inches * 10) / 10) + " in"},
        [&](const std::string& typed) {
          inches = parse_length(typed);
          if (inches < least_size || inches > most)
            throw Refusal(phrase("it must be from {} to {}", Inches{least_size}, Inches{most}).text(field_.measure));
        });
  }

  void describe_shape(Form& form, const std::string& id) {
    TableThing thing = find(id);
    const double was = thing.width > 0 ? line_length(thing.points) : greatest_width(thing.points);
    if (double size = was; length(form, "size", thing.width > 0 ? "Length" : "Size", size))
      reshape(thing, scaled(thing.points, middle_of(thing), size / was));
    if (thing.width > 0 && length(form, "width", "Width", thing.width))
      field_.feature(thing.number)->width = thing.width;
    thing = find(id);
    if (double degrees = 0; form.number("turn", "Turn it clockwise by", degrees, -360, 360, "Degrees"))
      move_whole(setup_, thing, turned(thing.points, middle_of(thing), -degrees * pi / 180));
  }

  void describe_feature(Form& form, int id) {
    Feature& feature = *field_.feature(id);
    form.number("points", "Points for holding it", feature.worth, 0, 100'000);
    if (feature.parent != 0) return;
    std::string holder = feature.owner ? field_.forces[*feature.owner].side : "";
    const auto sides =
        mapped(both_sides, [&](BattleSide side) { return Named{field_.forces[side].side, field_.forces[side].name}; });
    const bool is_garrisoned = field_.briefing.situation && field_.briefing.situation->walls == id;
    if (!is_garrisoned && form.choice("holder", "Held at the start by", holder, sides, "Nobody"))
      feature.owner = holder.empty() ? std::nullopt : std::optional(side_named(field_, holder));
    auto& situation = field_.briefing.situation;
    if (bool is_it = situation && situation->objective == id; situation && field_.finished && !feature.is_line() &&
                                                              form.flag("objective", "The tasks are about it", is_it) &&
                                                              is_it != (situation->objective == id)) {
      situation->objective = is_it ? id : 0;
      situation->prize = is_it && feature.owner ? Prize::position : (is_it ? Prize::ground : Prize::none);
      let_the_plan_say(field_);
    }
    if (feature.is_marker() || fantasygrid::board_of(field_) != nullptr) return;
    describe_going(form, feature);
    if (feature.buildings > 0 && form.whole("buildings", "Buildings", feature.buildings, 1, 30)) {
      build_up(setup_, id);
      give_names_to_new_parts();
    }
  }

  void describe_going(Form& form, Feature& feature) const {
    using enum Tag;
    auto allowed = landmark_tags();
    allowed.insert(allowed.end(), {track, bad_going, difficult, hard_cover, destroyed});
    const auto shown =
        mapped(filtered(allowed, [&](Tag tag) { return feature.is(tag); }), [](Tag tag) { return spaced(word(tag)); });
    const auto set = [&](const std::vector<std::string>& typed) {
      const auto known = mapped(allowed, [](Tag tag) { return Named{word(tag), word(tag)}; });
      for (const Tag tag : allowed) feature.tags.erase(tag);
      for (const std::string& each : typed)
        feature.tags.insert(*find_word<Tag>(match_name(each, known, "such tag as")));
      feature.like.clear();
      feature.local = setup_.landscape().label_of(feature);
    };
    form.list("tags", "It is", shown, set, "Such as steep, dry, impassable");
  }

  Battle& battle_;
  Battlefield& field_;
  Runner dice_;
  Setup setup_;
};

}  // namespace

std::vector<Property> properties_of(const Battle& battle, const BattleRules& rules, const TableThing& thing) {
  Battle copy = battle;
  Form form;
  TableEditor(copy, rules).describe(form, thing.id);
  return form.properties();
}

Deed make(Change& change, Battle& battle, const AddToTable& edit) {
  TableEditor editor(battle, change.world.rules->battle);
  Values values = edit.values;
  const std::string id =
      editor.add(match_name(edit.kind, kinds_to_add(), "kind of thing to add called"), edit.at, values);
  editor.fill_in(id, values);
  return editor.finish("add", editor.find(id));
}

Deed make(Change& change, Battle& battle, const MoveOnTable& edit) {
  TableEditor editor(battle, change.world.rules->battle);
  const TableThing thing = editor.hold(edit.what);
  editor.shift(thing, edit.to);
  return editor.finish("move", thing);
}

Deed make(Change& change, Battle& battle, const ReshapeOnTable& edit) {
  TableEditor editor(battle, change.world.rules->battle);
  const TableThing thing = editor.hold(edit.what);
  editor.reshape(thing, edit.points);
  return editor.finish("move", thing);
}

Deed make(Change& change, Battle& battle, const SetOnTable& edit) {
  TableEditor editor(battle, change.world.rules->battle);
  const TableThing thing = editor.find(edit.what);
  editor.fill_in(thing.id, edit.values);
  return editor.finish("change", thing);
}

Deed make(Change& change, Battle& battle, const TakeOffTable& edit) {
  TableEditor editor(battle, change.world.rules->battle);
  const TableThing thing = editor.hold(edit.what);
  take_off(*battle.field, thing);
  return editor.finish("remove", thing);
}

}  // namespace vedette
