#include "battle/methods/fantasygrid/fight.hpp"

#include "base/text/prose.hpp"
#include "battle/methods/fantasygrid/areas.hpp"
#include "battle/methods/fantasygrid/moves.hpp"

namespace vedette::fantasygrid {
namespace {

std::optional<int> chance_for(const Chances& chances, const Board& board, const Counter& unit) {
  const auto found = chances.find({terrain_in(board, unit.area), unit.arm});
  return found == chances.end() || found->second > d8.highest() ? std::nullopt : std::optional(found->second);
}

void check_fighter(const Battlefield& field, const Counter& unit, Tactic tactic, bool token) {
  const std::string name = counter_name(field, unit);
  if (unit.lost) refuse("{} has been lost", name);
  if (tactic == Tactic::battle && unit.avoiding)
    refuse("{} has avoided battle, so it neither gives nor takes battle until the next turn", name);
  if (token && !unit.token) refuse("{} has no token to spend", name);
}

// Thrown when the real dice run out.
struct RollWanted {
  std::string roll;
};

class Clash {
 public:
  // With no `dice`, the fight's faces are used.
  Clash(Battlefield& field, const Rules& rules, const Fight& fight, std::optional<Chance> dice)
      : field_(field),
        board_(*board_of(field)),
        rules_(rules),
        fight_(fight),
        prospect_(prospect_of(field, rules, fight)),
        attacker_(counter_numbered(board_, fight.attacker)),
        target_(counter_numbered(board_, fight.target)),
        dice_(dice) {}

  void run() {
    tell("{} {} {} in {}.", name(attacker_), prospect_.reply ? "gives battle to" : "shoots at", name(target_),
         area_name(board_, target_.area));
    if (!prospect_.reply) {
      target_.lost = strikes(attacker_, prospect_.attack);
    } else if (!avoids()) {
      trade_blows();
    }
    for (const Counter* unit : {&attacker_, &target_}) {
      if (unit->lost) tell("{} is lost.", name(*unit));
    }
    for (Counter* unit : rollers_) ++unit->fights;
    if (const int spare = count_of(fight_.faces) - rolls_; spare > 0)
      refuse("this fight is decided by {}, so there {} too many", counted(rolls_, "roll"),
             spare == 1 ? "is 1 face" : fmt::format("are {} faces", spare));
  }

 private:
  std::string name(const Counter& unit) const { return counter_name(field_, unit); }

  template <class... Args>
  void tell(fmt::format_string<Args...> text, Args&&... args) {
    board_.log.back() += (board_.log.back().empty() ? "" : " ") + fmt::format(text, std::forward<Args>(args)...);
  }

  int roll(Counter& unit, int sides, const std::string& purpose) {
    rollers_.insert(&unit);
    if (dice_) return dice_->branch(unit.id).branch(unit.fights).branch(purpose).whole(1, sides);
    if (rolls_ == count_of(fight_.faces)) throw RollWanted{fmt::format("a d{} for {} {}", sides, name(unit), purpose)};
    const int face = fight_.faces[static_cast<std::size_t>(rolls_++)];
    if (face < 1 || face > sides) refuse("a d{} has no face {}", sides, face);
    return face;
  }

  bool avoids() {
    if (!fight_.avoid) return false;
    const int face = roll(target_, d8.sides, "to avoid battle");
    target_.tried_to_avoid = true;
    target_.avoiding = face >= *prospect_.avoids_on;
    tell("{} rolls {} and {} battle ({}+).", name(target_), face, target_.avoiding ? "avoids" : "fails to avoid",
         *prospect_.avoids_on);
    if (target_.avoiding && fight_.fall_back && face >= rules_.falls_back_on) fall_back();
    return target_.avoiding;
  }

  void fall_back() {
    const auto behind = area_behind(field_, target_.side, target_.area);
    if (!behind) return tell("It is on its baseline, and cannot fall back.");
    const auto there = counters_in(board_, *behind);
    if (find_by(there, &Counter::side, attacker_.side) != nullptr)
      return tell("The enemy in {} keeps it from falling back.", area_name(board_, *behind));
    enter_area(board_, target_, *behind);
    tell("It falls back to {}.", area_name(board_, *behind));
  }

  bool ambushes() {
    if (!prospect_.ambushes_on) return false;
    const int face = roll(target_, d8.sides, "to spring an ambush");
    const bool sprung = face >= *prospect_.ambushes_on;
    tell("{} rolls {} for an ambush ({}+){}.", name(target_), face, *prospect_.ambushes_on,
         sprung ? ", and strikes first" : ", and has none");
    return sprung;
  }

  void trade_blows() {
    if (ambushes()) {
      attacker_.lost = strikes(target_, *prospect_.reply);
      if (!attacker_.lost) target_.lost = strikes(attacker_, prospect_.attack);
    } else {
      target_.lost = strikes(attacker_, prospect_.attack);
      attacker_.lost = strikes(target_, *prospect_.reply);
    }
    attacker_.moved_in = target_.moved_in = false;
  }

  bool strikes(Counter& unit, const Blow& blow) {
    const int face = roll(unit, rules_.die, "to hit");
    const int modifier = net_modifier(blow, rules_);
    const bool hit = face >= face_needed(blow, rules_);
    if (blow.token) unit.token = false;
    tell("{} {}rolls {}{}: {}.", name(unit), blow.token ? "spends its token and " : "", face,
         modifier == 0 ? "" : fmt::format(" {} = {}", signed_text(modifier), face + modifier),
         hit ? "a hit" : "a miss");
    return hit;
  }

  Battlefield& field_;
  Board& board_;
  const Rules& rules_;
  const Fight& fight_;
  Prospect prospect_;
  Counter& attacker_;
  Counter& target_;
  std::optional<Chance> dice_;
  int rolls_ = 0;
  std::set<Counter*> rollers_;
};

}  // namespace

Blow blow_between(const Battlefield& field, const Counter& striker, const Counter& struck, Tactic tactic, bool token) {
  const Board& board = *board_of(field);
  const Troops& troops = troops_of(field, striker);
  const bool together = striker.area == struck.area;
  return {.terrain = terrain_in(board, struck.area),
          .tactic = tactic,
          .attacker = striker.arm,
          .target = struck.arm,
          .scouted = board.scouted[striker.side].contains(struck.area),
          .moved_in = together && striker.moved_in && striker.arrived > struck.arrived,
          .from_hill =
              terrain_in(board, striker.area) == Terrain::hill && steps_between(board, striker.area, struck.area) == 1,
          .token = token,
          .sally = holder_of(board, struck.area) == striker.side,
          .came_later = together && struck.arrived > striker.arrived,
          .element = troops.element,
          .dearer_by = static_cast<int>(std::lround(troops.points - troops_of(field, struck).points))};
}

std::optional<int> chance_to_avoid(const Board& board, const Rules& rules, const Counter& unit) {
  return unit.tried_to_avoid ? std::nullopt : chance_for(rules.avoids_on, board, unit);
}

Prospect prospect_of(const Battlefield& field, const Rules& rules, const Fight& fight) {
  const Board& board = *board_of(field);
  const Counter& attacker = counter_numbered(board, fight.attacker);
  const Counter& target = counter_numbered(board, fight.target);
  const std::string first = counter_name(field, attacker);
  const std::string second = counter_name(field, target);
  if (attacker.side == target.side) refuse("{} and {} are on the same side", first, second);
  check_fighter(field, attacker, fight.tactic, fight.attacker_token);
  check_fighter(field, target, fight.tactic, fight.target_token);

  Prospect prospect{.attack = blow_between(field, attacker, target, fight.tactic, fight.attacker_token)};
  if (fight.tactic == Tactic::shooting) {
    if (fight.avoid) refuse("only a battle can be avoided, not shooting");
    if (fight.target_token) refuse("{} makes no roll against shooting, so it cannot spend its token", second);
    return prospect;
  }

  if (attacker.area != target.area)
    refuse("a battle is fought within one area, so {} must first move from {} to {}", first,
           area_name(board, attacker.area), area_name(board, target.area));
  prospect.reply = blow_between(field, target, attacker, fight.tactic, fight.target_token);
  prospect.avoids_on = chance_to_avoid(board, rules, target);
  if (fight.avoid && target.tried_to_avoid) refuse("{} has already tried to avoid battle this turn", second);
  if (fight.avoid && !prospect.avoids_on)
    refuse("{} cannot avoid battle: that is not open to {} in {} terrain", second, spaced(word(target.arm)),
           spaced(word(prospect.attack.terrain)));

  prospect.ambushes_on = chance_for(rules.ambushes_on, board, target);
  prospect.ambush_scouted = prospect.ambushes_on && prospect.attack.scouted;
  if (prospect.ambush_scouted) prospect.ambushes_on.reset();
  return prospect;
}

std::optional<std::string> next_roll(const Battlefield& field, const Rules& rules, const Fight& fight) {
  Battlefield trial = field;
  board_of(trial)->log.emplace_back();
  try {
    Clash(trial, rules, fight, std::nullopt).run();
    return std::nullopt;
  } catch (const RollWanted& wanted) {
    return wanted.roll;
  }
}

void fight_out(Battlefield& field, const Rules& rules, const Fight& fight, Chance dice) {
  const bool real_dice = !fight.faces.empty();
  if (const auto wanted = real_dice ? next_roll(field, rules, fight) : std::nullopt)
    refuse("the fight needs another face after those: roll {}", *wanted);
  Clash clash(field, rules, fight, real_dice ? std::nullopt : std::optional(dice));
  board_of(field)->log.emplace_back();
  clash.run();
  if (real_dice) board_of(field)->log.back() += " (Real dice.)";
}

}  // namespace vedette::fantasygrid
