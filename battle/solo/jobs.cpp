#include "battle/solo/jobs.hpp"

#include "base/geometry/lines.hpp"
#include "battle/ground/starting_places.hpp"

namespace vedette::solo {
namespace {

// In moves.
constexpr double found_out = 0.75;
constexpr double too_close = 1.1;
constexpr double stands_off = 2.25;
constexpr double reserve_behind = 3.25;

bool lies_in_wait(Job job) { return job == Job::lurk || job == Job::hide; }

bool waits_for_the_signal(Job job) {
  return lies_in_wait(job) || has(std::array{Job::pin, Job::left, Job::right, Job::stalk}, job);
}

// With only just the time to get there, and to fight for it.
bool is_pressed_for_time(const Position& at, Point from) {
  constexpr int turns_of_fighting = 3;
  const Feature* goal = at.goal();
  if (is_defensive(at.aim) || (goal == nullptr && at.foes().empty())) return false;
  const double gap = goal != nullptr ? goal->gap_to(from) : at.gap_to_foe(from);
  return at.turns_left() <= (gap / at.moves(at.habit.pace)) + turns_of_fighting;
}

class Captain {
 public:
  Captain(const Position& position, Group& group)
      : at_(position),
        group_(group),
        can_(position, group),
        nature_(can_.nature()),
        goal_(position.goal()),
        gap_(position.gap_to_foe(group.at) / position.state.move),
        has_signal_(position.state.plan.signal > 0) {}

  Instruction decide() {
    const Marker* locked = find_by(at_.state.markers, &Marker::unit, group_.target);
    if (Instruction{.verb = group_.last}.is_melee() && has(at_.foes(), locked)) {
      if (Order order = can_.charge(*locked); order && order->verb == Verb::fight_on) return *order;
    }
    // Guns under a blind open fire as soon as they usefully can.
    const bool may_open_fire = (has_signal_ || !lies_in_wait(group_.job)) && at_.aim != Aim::through;
    if (Order order = !group_.spotted && may_open_fire && at_.nature_of(group_).is_guns ? can_.shoot() : std::nullopt)
      return *order;
    const Order order = nature_.is_guns ? serve_the_guns() : do_its_job();
    return order.value_or(can_.stay(is_in_cover() && !group_.spotted ? Verb::lie_low : Verb::hold));
  }

 private:
  Order do_its_job() {
    switch (group_.job) {
      case Job::advance: return assault();
      case Job::flank_march: return at_.aim == Aim::raid ? plunder() : assault();
      case Job::pin: return pin();
      case Job::left: return horn(1);
      case Job::right: return horn(-1);
      case Job::stalk: return stalk();
      case Job::lurk:
      case Job::hide: return rises() ? assault() : can_.stay(Verb::lie_low);
      case Job::lure: return lure();
      case Job::snipe:
      case Job::support: return skirmish();
      case Job::hold: return hold();
      case Job::reserve: return reserve();
      case Job::plunder: return plunder();
      case Job::march:
      case Job::escort: return march();
      case Job::delay: break;
    }
    return delay();
  }

  bool is_in_cover() const { return at_.going.cover_at(group_.at) != nullptr; }
  // Whatever its side's aim.
  bool goes_out() const { return has(std::array{Job::pin, Job::left, Job::right}, group_.job); }
  bool rises() const {
    return has_signal_ && (at_.game.turn >= at_.state.plan.signal + group_.wave || group_.spotted || gap_ < found_out);
  }
  bool is_late() const { return is_pressed_for_time(at_, group_.at); }
  bool has_lost_its_ground() const { return at_.aim == Aim::hold && goal_ != nullptr && !at_.holds(*goal_); }
  bool is_threatened() const { return goal_ != nullptr && at_.has_foe_near(*goal_, at_.moves(1)); }
  Order go_to(const Feature& piece, Verb verb = Verb::advance) const {
    return can_.go(verb, piece.centre(), {.piece = piece.id});
  }

  Order charge_anybody() const {
    const Marker* prey = can_.prey();
    if (prey == nullptr) return std::nullopt;
    if (Order order = can_.charge(*prey)) return order;
    auto others = at_.foes();
    std::ranges::stable_sort(others, {}, [&](const Marker* foe) { return distance(foe->at, group_.at); });
    for (const Marker* foe : others) {
      if (Order order = can_.charge(*foe)) return order;
    }
    return std::nullopt;
  }

  // Troops who trust to their fire go in when it has told, when they have given it a fair trial, or when time is short.
  Order soften_him_up(const Marker& prey) const {
    if (nature_.keeps_its_distance()) return can_.shoot();
    const int volleys = nature_.is_light ? std::max(at_.habit.volleys, 3) : at_.habit.volleys;
    const bool must_go_in = at_.turns_left() <= 2 && !is_defensive(at_.aim);
    const bool is_shaken = at_.share_lost(prey) >= 1.0 / 3 && group_.volleys > 0;
    const bool stays_off = is_defensive(at_.aim) && !goes_out() && !has_lost_its_ground() && volleys > 0;
    if (!stays_off && (group_.volleys >= volleys || must_go_in || is_shaken)) return std::nullopt;
    return lies_in_wait(group_.job) && is_in_cover() ? can_.shoot() : can_.shoot(at_.moves(at_.rules.volley));
  }

  Order assault() const {
    const Marker* prey = can_.prey();
    const bool wants_the_goal = goal_ != nullptr && (at_.aim == Aim::take || has_lost_its_ground());
    if (wants_the_goal && goal_->gap_to(group_.at) <= 0 && !at_.is_guarded(*goal_)) return hold_here();
    if (prey != nullptr && is_defensive(at_.aim) && !has_lost_its_ground() && !goes_out() && gap_ > at_.rules.leash)
      return hold();
    if (Order order = prey != nullptr ? soften_him_up(*prey) : std::nullopt) return order;
    // Ground that is there for the taking comes before a fight that is not yet upon it.
    const bool is_open = wants_the_goal && !at_.is_guarded(*goal_) && gap_ > too_close;
    if (Order order = is_open && goal_->gap_to(group_.at) < can_.pace() ? go_to(*goal_, Verb::occupy) : std::nullopt)
      return order;
    if (Order order = charge_anybody()) return order;
    const bool goes_for_the_goal = wants_the_goal && (prey == nullptr || goal_->gap_to(prey->at) > at_.moves(1));
    if (Order order = goes_for_the_goal ? go_to(*goal_) : std::nullopt) return order;
    if (Order order = prey != nullptr ? can_.go_for(*prey) : std::nullopt) return order;
    const Order order = can_.shoot();
    return order || gap_ > too_close ? order : can_.stay(Verb::back_up);
  }

  Order hold_here() const {
    if (Order order = can_.shoot()) return order;
    const bool sallies = !can_.is_within_own_walls() && gap_ <= 1 && at_.habit.volleys == 0;
    return sallies || (is_threatened() && at_.has_foe_near(*goal_, 0)) ? charge_anybody() : std::nullopt;
  }

  Order hold() const {
    if (has_lost_its_ground()) return assault();
    if (Order order = hold_here()) return order;
    // An army of elements has nothing to wait for, once it is plain that the enemy will not come.
    if (at_.state.base > 0 && at_.game.turn > last_turn_of(at_.field, at_.rules) / 2 && can_.prey() != nullptr)
      return can_.go_for(*can_.prey());
    if (at_.aim == Aim::bar) return block_the_road();
    if (goal_ == nullptr || goal_->gap_to(group_.at) <= 0) return std::nullopt;
    const bool has_a_guard = std::ranges::any_of(
        at_.state.groups, [&](const Group& other) { return other.is_on_table() && goal_->gap_to(other.at) <= 0; });
    return !has_a_guard || (is_threatened() && gap_ > 1) ? go_to(*goal_, Verb::occupy) : std::nullopt;
  }

  // It goes after anybody who has slipped past it.
  Order block_the_road() const {
    const Point onward = inward(at_.field.edge_of(at_.state.player()));
    for (const Marker* foe : at_.foes()) {
      if (dot(foe->at - group_.at, onward) <= 0) continue;
      const Order order = can_.charge(*foe);
      return order ? order : can_.go_for(*foe);
    }
    return std::nullopt;
  }

  Order serve_the_guns() const {
    if (Order order = can_.shoot(); order && (at_.aim != Aim::through || gap_ < stands_off)) return order;
    if (at_.aim == Aim::through) return march();
    if (at_.aim == Aim::delay) return delay();
    const bool stays =
        is_defensive(at_.aim) || can_.prey() == nullptr || gap_ < stands_off ||
        (at_.moves(gap_) < nature_.range && at_.going.can_see(group_.at, at_.nearest_foe(group_.at)->at));
    return stays ? std::nullopt : can_.go_for(*can_.prey());
  }

  Order pin() {
    if (has_signal_ || gap_ < too_close || can_.prey() == nullptr) return assault();
    group_.is_ready = gap_ < stands_off + 0.5;
    if (Order order = group_.is_ready ? can_.shoot() : std::nullopt) return order;
    const Marker& foe = *at_.nearest_foe(group_.at);
    const Point halt = foe.at + unit(group_.at - foe.at) * at_.moves(stands_off);
    if (Order order = group_.is_ready ? std::nullopt : can_.go(Verb::advance, halt, {.troops = foe.unit})) return order;
    group_.is_ready = true;
    return can_.stay(Verb::wait);
  }

  // `hand` is 1 for its own left.
  Order horn(int hand) {
    if (gap_ < too_close || can_.prey() == nullptr || (has_signal_ && (group_.is_ready || is_late()))) return assault();
    const Point middle = at_.middle_of_the_foe();
    const Point forward = inward(at_.field.edge_of(at_.state.side));
    const Point outward = left_of(forward) * hand;
    const double flank =
        std::ranges::max(mapped(at_.foes(), [&](const Marker* foe) { return dot(foe->at - middle, outward); }));
    const Point post = at_.field.table.box().grown(-2).nearest(middle + outward * (flank + at_.moves(1.5)));
    const Marker& outermost = *at_.nearest_foe(post);
    const bool is_round = distance(post, group_.at) < at_.moves(0.6) || dot(group_.at - middle, forward) >= 0;
    if (Order order =
            is_round || group_.is_ready ? std::nullopt : can_.go(Verb::swing, post, {.troops = outermost.unit})) {
      group_.is_ready = distance(post, order->path.back()) < at_.moves(0.6);
      return order;
    }
    group_.is_ready = true;
    if (has_signal_) return assault();
    const Order order = can_.shoot();
    return order ? order : can_.stay(Verb::wait);
  }

  // To cover that is a good deal nearer, and not under the enemy's very nose.
  Order creep_towards(const Marker& foe, double least) const {
    const auto post = can_.best_post([&](Point place) {
      const double gained = distance(group_.at, foe.at) - distance(place, foe.at);
      return gained > can_.pace() * 0.45 && at_.gap_to_foe(place) > at_.moves(least) ? std::optional(gained)
                                                                                     : std::nullopt;
    });
    return post ? can_.go(Verb::creep, *post) : std::nullopt;
  }

  Order stalk() {
    const Marker* prey = can_.prey();
    if (has_signal_ || prey == nullptr || gap_ < found_out) return assault();
    const double spring = (can_.reach() / at_.state.move) + 0.25;
    group_.is_ready = gap_ <= spring + 0.25;
    Order order = group_.is_ready && is_in_cover() ? std::nullopt : creep_towards(*prey, too_close);
    if (!order && !group_.is_ready)
      order = can_.go(Verb::advance, prey->at + unit(group_.at - prey->at) * at_.moves(spring), {.troops = prey->unit});
    group_.is_ready = !order || at_.gap_to_foe(order->path.back()) <= at_.moves(spring + 0.25);
    return order ? order : can_.stay(Verb::lie_low);
  }

  Order lure() {
    const Marker* foe = at_.nearest_foe(group_.at);
    if (foe == nullptr || (has_signal_ && at_.aim != Aim::raid)) return assault();
    constexpr double shows_itself = 1.6;
    if (!group_.is_ready && gap_ > shows_itself + 0.25) {
      const Point near = foe->at + unit(group_.at - foe->at) * at_.moves(shows_itself);
      if (Order order = can_.go(Verb::advance, near, {.troops = foe->unit})) return order;
    }
    if (!std::exchange(group_.is_ready, true)) {
      if (Order order = can_.shoot()) return order;
    }
    if (gap_ > at_.rules.leash) {
      group_.is_ready = false;
      return can_.stay(Verb::wait);
    }
    const Order order = can_.give_ground(Verb::feign);
    return order ? order : assault();
  }

  Order skirmish() {
    const Marker* prey = can_.prey();
    if (prey == nullptr) return assault();
    // Those who turn out to have nothing to shoot with are not left idle.
    if (group_.spotted && nature_.range == 0) return is_defensive(at_.aim) ? hold() : stalk();
    const bool snipes = group_.job == Job::snipe && !can_.is_within_own_walls();
    if (Order order = snipes && gap_ < too_close ? can_.give_ground(Verb::slip_away) : std::nullopt) return order;
    if (at_.aim == Aim::take && at_.turns_left() <= 3 && goal_ != nullptr && !at_.holds(*goal_)) return assault();
    if (at_.aim == Aim::ambush && !has_signal_ && at_.game.turn + 1 < at_.state.plan.not_before)
      return can_.stay(Verb::lie_low);
    const double range = nature_.keeps_its_distance() ? nature_.range : at_.moves(at_.habit.range);
    const auto serves = [&](Point place) {
      return at_.gap_to_foe(place) > at_.moves(too_close) && distance(place, prey->at) < range &&
             at_.going.can_see(place, prey->at);
    };
    const auto post = can_.best_post(
        [&](Point place) { return serves(place) ? std::optional(-distance(place, group_.at)) : std::nullopt; });
    // A marksman does not stay where his smoke has been seen.
    const bool shifts = snipes && post && (group_.volleys >= 2 || (group_.volleys > 0 && !is_in_cover()));
    if (Order order = shifts ? std::nullopt : can_.shoot()) return order;
    if (is_defensive(at_.aim) && !snipes) return hold();
    if (!group_.spotted && is_in_cover() && serves(group_.at)) return has_signal_ ? assault() : std::nullopt;
    if (Order order = post ? can_.go(Verb::creep, *post) : std::nullopt) return order;
    if (is_defensive(at_.aim)) return std::nullopt;
    if (has_signal_ && gap_ < at_.rules.leash && group_.last != Verb::shoot && group_.last != Verb::slip_away)
      return assault();
    if (Order order = creep_towards(*prey, 1.5)) return order;
    return gap_ > 2 ? can_.go_for(*prey) : std::nullopt;
  }

  Order reserve() const {
    const Force& force = at_.field.forces[at_.state.side];
    const int signal = at_.state.plan.signal;
    const bool is_needed = points_lost(force, at_.game.tally) >= 0.2 * points_fielded(force, at_.game.tally);
    const bool is_due = is_defensive(at_.aim) ? is_threatened() || has_lost_its_ground()
                                              : (has_signal_ && at_.game.turn > signal + 1) || is_late();
    if (is_due || gap_ < too_close || (is_needed && !is_defensive(at_.aim)))
      return can_.is_within_own_walls() && !has_lost_its_ground() ? hold() : assault();
    const Marker* foe = at_.nearest_foe(group_.at);
    const bool follows = !is_defensive(at_.aim) && foe != nullptr && gap_ > reserve_behind + 0.5;
    const Order order = follows
                            ? can_.go(Verb::advance, foe->at + unit(group_.at - foe->at) * at_.moves(reserve_behind),
                                      {.troops = foe->unit})
                            : std::nullopt;
    return order ? order : can_.stay(Verb::wait);
  }

  Order plunder() const {
    if (goal_ == nullptr) return assault();
    if (at_.is_guarded(*goal_) && !at_.foes().empty()) {
      const Marker& guard = *at_.nearest_foe(goal_->centre());
      const Order order = can_.charge(guard);
      return order ? order : can_.go_for(guard);
    }
    const double in_contact = at_.moves(at_.rules.keeps_off) - 0.1;
    if (goal_->gap_to(group_.at) <= 0.5 && at_.gap_to_foe(group_.at) >= in_contact) {
      Instruction order = can_.stay(Verb::burn);
      order.to = {.piece = goal_->id};
      return order;
    }
    // To whichever part of it is least guarded.
    const Point door = std::ranges::max(
        mapped(resampled(closed(goal_->points), 2), [&](Point rim) { return between(rim, goal_->centre(), 0.15); }), {},
        [&](Point place) {
          return std::min(at_.gap_to_foe(place), at_.moves(1)) - (0.25 * distance(place, group_.at));
        });
    Order order = can_.go(Verb::advance, door, {.piece = goal_->id});
    const bool gets_on =
        order && (line_length(order->path) > can_.pace() * 0.6 || goal_->gap_to(order->path.back()) <= 0.5);
    if (Order fight = gets_on ? std::nullopt : charge_anybody()) return fight;
    return order;
  }

  Points road_ahead() const {
    const Battlefield& field = at_.field;
    const Points road = line_of_march_for(field, at_.state.side);
    const Edge far = opposite(field.edge_of(at_.state.side));
    if (road.empty()) return at_.going.way(group_.at, field.table.abreast_on(far, group_.at));
    const double joins = nearest_station(road, group_.at).along + at_.moves(0.5);
    Points way = at_.going.way(group_.at, station_at(road, std::min(joins, line_length(road))).at);
    for (double along = joins + 2; !way.empty() && along < line_length(road) + 2; along += 2) {
      const Point next = field.table.box().nearest(station_at(road, std::min(along, line_length(road))).at);
      const Points leg = at_.going.way(way.back(), next);
      if (leg.size() > 1) way.insert(way.end(), leg.begin() + 1, leg.end());
    }
    return way;
  }

  Order march() const {
    const Points way = road_ahead();
    if (way.empty()) return assault();
    const bool can_spare_a_turn = (at_.turns_left() - 1) * can_.pace() > line_length(way);
    if (group_.job == Job::escort && gap_ < stands_off && can_spare_a_turn) {
      if (Order order = can_.shoot(); order && at_.habit.volleys > 0) return order;
      if (Order order = charge_anybody()) return order;
    }
    const Edge edge = at_.field.table.nearest_edge(way.back());
    Order order = line_length(way) < 1 ? can_.stay(Verb::march) : can_.follow(Verb::march, way, {.edge = edge});
    if (order) order->leaves = order->path.empty() || distance(order->path.back(), way.back()) < 1;
    if (order && order->leaves) order->to = {.edge = edge};
    if (order && (order->leaves || gap_ > too_close || line_length(order->path) > can_.pace() * 0.5)) return order;
    if (Order volley = group_.volleys < at_.habit.volleys || nature_.is_guns ? can_.shoot() : std::nullopt)
      return volley;
    const Order fight = at_.foes().empty() ? std::nullopt : can_.charge(*at_.nearest_foe(group_.at));
    return fight ? fight : order;
  }

  Order delay() const {
    if (Order order = gap_ < 1.5 ? can_.give_ground(Verb::fall_back) : std::nullopt) return order;
    if (Order order = can_.shoot()) return order;
    return gap_ < found_out ? charge_anybody() : std::nullopt;
  }

  const Position& at_;
  Group& group_;
  Manoeuvres can_;
  Nature nature_;
  const Feature* goal_;
  double gap_;  // to the nearest enemy, in moves
  bool has_signal_;
};

}  // namespace

bool is_time_for_the_signal(const Position& position) {
  const State& state = position.state;
  const auto waiting = filtered(state.groups, [](const Group& each) {
    return waits_for_the_signal(each.job) && (each.is_on_table() || each.presence == Presence::hidden);
  });
  const auto gap = [&](const Group& group) { return position.gap_to_foe(group.at) / state.move; };
  const auto is_found_out = [&](const Group& group) {
    return gap(group) < found_out || (lies_in_wait(group.job) && group.spotted && state.has_blinds);
  };
  const auto is_ready = [&](const Group& group) {
    return lies_in_wait(group.job)
               ? gap(group) <=
                     std::max(position.habit.charge, position.habit.volleys > 0 ? position.rules.volley : 0) + 0.25
               : group.is_ready;
  };
  const auto is_late = [&](const Group& group) { return is_pressed_for_time(position, group.at); };
  if (std::ranges::any_of(waiting, is_found_out)) return true;
  if (position.aim != Aim::ambush && std::ranges::any_of(waiting, is_late)) return true;
  if (position.game.turn < state.plan.not_before) return false;
  const bool awaits_a_flank_march = std::ranges::any_of(state.groups, [&](const Group& each) {
    return each.job == Job::flank_march && each.presence == Presence::to_come;
  });
  // A column that is not stopped soon will be gone.
  if (position.aim == Aim::ambush && position.game.turn > std::max(2, state.plan.not_before)) return true;
  constexpr double enough = 0.6;
  return !waiting.empty() && !awaits_a_flank_march &&
         static_cast<double>(std::ranges::count_if(waiting, is_ready)) >= enough * count_of(waiting);
}

Instruction by_its_job(const Position& position, Group& group) { return Captain(position, group).decide(); }

}  // namespace vedette::solo
