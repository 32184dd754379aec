#include "battle/scoring/short_form.hpp"

#include "base/text/articles.hpp"
#include "base/text/decode.hpp"
#include "base/text/prose.hpp"

namespace vedette {
namespace {

std::optional<double> share_in(const std::string& text) {
  static const std::map<std::string, double> words{
      {"none", 0}, {"quarter", 0.25}, {"third", 1.0 / 3}, {"half", 0.5}, {"all", 1}};
  const std::string name = folded(text).substr(folded(text).starts_with("a-") ? 2 : 0);
  if (words.contains(name)) return words.at(name);
  const bool is_percent = text.ends_with('%');
  const auto parts = mapped(split(text, "%/"), [](const std::string& part) { return parse_number(trimmed(part)); });
  if (is_percent && parts.size() == 1 && parts[0]) return *parts[0] / 100;
  if (!is_percent && parts.size() == 2 && parts[0] && parts[1] > 0) return *parts[0] / *parts[1];
  return std::nullopt;
}

void share_losses(const Battlefield& field, BattleSide side, Result& result, Chance dice) {
  const Force& force = field.forces[side];
  const int in_all = *result.losses_in_all[side];
  const int given = sum_of(force.units, [&](const Troops& unit) { return result.losses_of(unit.id).total(); });
  const auto units =
      filtered(units_engaged(force, result), [&](const Troops& unit) { return !result.losses.contains(unit.id); });
  if (in_all < given)
    refuse("{} cannot have lost {} in all, as {} units have lost {}", with_article(force.name), in_all,
           agreeing(force.name, "its", "their"), given);
  if (const int most = given + sum_of(units, &Troops::figures); in_all > most)
    refuse("{} cannot lose {}: {} only {} to lose", with_article(force.name), in_all,
           agreeing(force.name, "it has", "they have"), most);
  // Some units are in the thick of it. Latecomers see less of the fighting, and a general's element is the last to go.
  const auto risks = mapped(units, [&](const Troops& unit) {
    const Contingent& own = force.contingent_of(unit);
    const bool is_the_general = field.scoring == Scoring::elements && own.commander_with == unit.id;
    return dice.between(0.5, 1.5) * (own.arrives > 0 ? 0.5 : 1) * (is_the_general ? 1e-9 : 1);
  });
  auto left = mapped(units, &Troops::figures);
  for (int to_share = in_all - given; to_share > 0;) {
    std::vector<double> weights;
    std::ranges::transform(left, risks, std::back_inserter(weights), std::multiplies{});
    double roll = dice.fraction() * sum_of(weights, std::identity{});
    std::size_t hit = 0;
    for (std::size_t i = 0; i < units.size() && roll >= 0; roll -= weights[i++]) hit = left[i] > 0 ? i : hit;
    // One by one, unless they are thousands.
    const int figures = std::min(left[hit], 1 + (to_share / 500));
    left[hit] -= figures;
    to_share -= figures;
    result.losses[units[hit].id].unsorted += figures;
  }
}

}  // namespace

std::optional<BattleSide> victor_named(const Battlefield& field, std::string_view text) {
  for (const BattleSide side : both_sides) {
    const auto allies =
        mapped(field.forces[side].contingents, [](const Contingent& each) { return Named{each.side, each.side_name}; });
    if (is_known(text, allies)) return side;
  }
  const Hold hold = hold_named(field, folded(text) == "draw" ? "none" : text);
  if (hold == Hold::destroyed) refuse("the victor is a side, or none");
  return holder_of(hold);
}

Declaration declaration_of(const Battlefield& field, std::string_view victor, const std::string& level) {
  Declaration declared{victor_named(field, victor)};
  if (level.empty()) return declared;
  const auto levels = mapped(std::array{Level::tactical, Level::decisive, Level::strategic},
                             [](Level each) { return Named{word(each), word(each)}; });
  declared.level = find_word<Level>(match_name(level, levels, "level of victory called"));
  if (!declared.victor) refuse("a {} victory needs a victor", word(*declared.level));
  return declared;
}

std::vector<Troops> units_engaged(const Force& force, const Result& result) {
  return filtered(force.units, [&](const Troops& unit) {
    return result.turns == 0 || has_come_on(force, force.contingent_of(unit), result);
  });
}

int parse_losses_in_all(const Force& force, const Result& result, std::string_view text) {
  if (const auto count = parse_whole(trimmed(text)); count >= 0) return *count;
  const auto share = share_in(trimmed(text));
  if (!share || *share < 0 || *share > 1)
    refuse("give the losses of {} as a number, or as a share such as 25% or 1/3, not \"{}\"", with_article(force.name),
           text);
  return static_cast<int>(std::lround(*share * sum_of(units_engaged(force, result), &Troops::figures)));
}

void give_losses_in_all(Result& result, const Battlefield& field, BattleSide side, std::string_view text) {
  for (const Troops& unit : field.forces[side].units) result.losses.erase(unit.id);
  result.losses_in_all[side] = parse_losses_in_all(field.forces[side], result, text);
}

Result with_losses_shared(const Battlefield& field, Result result, const Chance& dice) {
  for (const BattleSide side : both_sides) {
    if (result.losses_in_all[side]) share_losses(field, side, result, dice.branch(word(side)));
  }
  result.losses_in_all = {};
  return result;
}

}  // namespace vedette
