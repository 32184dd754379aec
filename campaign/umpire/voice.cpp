#include "campaign/umpire/voice.hpp"

#include "base/text/articles.hpp"
#include "campaign/model/actor_words.hpp"
#include "campaign/rules/couriers/road.hpp"
#include "campaign/rules/intelligence/sightings.hpp"

namespace vedette {
namespace {

Date day_meant(const World& world, std::optional<Date> on) {
  if (world.settings.one_off) refuse("this is a single battle, which has no calendar or post");
  if (on && *on < world.date()) refuse("{} is past; it is now {}", long_date(*on), long_date(world.date()));
  return on.value_or(world.date());
}

std::string hearers(const World& world, const Actor& who) {
  return who.is_umpire() ? "everyone" : actor_in_a_sentence(world, who);
}

// Those that can see the place come first, and then the one that the player is with, and his others.
const Army& observer_for(const World& world, const PlantSighting& command) {
  const Army* best = nullptr;
  const auto merit = [&](const Army& army) {
    const Player* player = player_of(world.players, army);
    const bool is_his = player != nullptr && player->id == command.who.player;
    return std::tuple(sight_of(world, {&army}).contains(world.map->index_of(command.region)),
                      is_his && player->headquarters == army.id, is_his,
                      -distance(world.region(army.region).at, world.region(command.region).at));
  };
  for (const auto& [id, army] : world.armies) {
    if (army.side == command.who.side && !army.detached && (best == nullptr || merit(army) > merit(*best)))
      best = &army;
  }
  if (best == nullptr) refuse("{} no troops to see anything", actor_with_verb(world, command.who, "has", "have"));
  return *best;
}

SideId enemy_meant(const World& world, const PlantSighting& command) {
  const Friends friends = world.friends_of(command.who.side);
  if (command.side && !friends.oppose(command.side))
    refuse("{} no enemy of {}", with_verb(world.side(command.side).name, "is", "are"),
           actor_in_a_sentence(world, command.who));
  for (const SideId& side : {command.side, world.state_of(command.region).owner}) {
    if (friends.oppose(side)) return side;
  }
  for (const Side& side : world.sides) {
    if (friends.oppose(side.id)) return side.id;
  }
  refuse("{} no enemy to see", actor_with_verb(world, command.who, "has", "have"));
}

// That of the side's real troops, so that the estimate of its worth gives nothing away.
double points_for_a_figure(const World& world, const SideId& side) {
  double worth = 0;
  int figures = 0;
  for (const auto& [id, army] : world.armies) {
    worth += army.side == side ? army.worth() : 0;
    figures += army.side == side ? army.figures() : 0;
  }
  return figures > 0 ? worth / figures : 1;
}

void rewrite(Change& change, Dispatch& dispatch, const Intercept& command) {
  dispatch.is_false = true;
  if (dispatch.errand) {
    if (!command.errand || army_of(*command.errand) != army_of(*dispatch.errand))
      refuse("an order can be changed only for another order to the same army");
    Change trial{change.world};
    carry_out(trial, *command.errand, trial.world.date());
    if (trial.journal.empty()) refuse("that is what the army has been told already");
    dispatch.errand = command.errand;
    dispatch.says = errand_fact(trial.journal.front());
    return;
  }
  const Fact text("text", checked_words(command.text));
  dispatch.news = {};
  if (dispatch.kind == DispatchKind::rumour) {
    dispatch.says = Fact("talk", What::talk, {{"place", change.world.region(dispatch.origin)}, text});
    return;
  }
  if (dispatch.kind != DispatchKind::letter) dispatch.kind = DispatchKind::word;
  dispatch.says = text;
}

}  // namespace

std::vector<OnTheRoad> on_the_road(const World& world) {
  return mapped(world.post.road, [&](const auto& entry) {
    return OnTheRoad{entry.second, dispatch_fact(world, entry.second, entry.second.riders.front().to)};
  });
}

void carry_out(Change& change, const Tell& command) {
  const World& world = change.world;
  const Date day = day_meant(world, command.on);
  change.title = "Tell " + hearers(world, command.who);
  send_off(change,
           {.kind = DispatchKind::word,
            .sent = world.date(),
            .riders = {{.to = command.who, .due = day}},
            .says = Fact("text", checked_words(command.text))},
           world.date());
}

void carry_out(Change& change, const PlantSighting& command) {
  World& world = change.world;
  const Date from = day_meant(world, command.on);
  if (!world.settings.fog) refuse("with no fog of war, every army is in plain sight");
  if (command.who.is_umpire()) refuse("say which player or side is to see it");
  if (command.figures < 1 || command.figures > 1'000'000) refuse("a sighting is of 1 to 1,000,000 figures");
  const SideId enemy = enemy_meant(world, command);
  if (world.has_enemy_of(enemy, command.region))
    refuse("there are troops at {} who would know that it is false", world.name_of(command.region));
  // It lasts until a turn begins, when the sides look about them.
  int turn = world.turn;
  while (world.settings.date_of(turn) < command.until.value_or(from)) ++turn;
  if (command.until && *command.until < from) refuse("it cannot end before it begins, on {}", long_date(from));
  const int figures = estimate_of(command.figures, 0, Chance(0));
  const Phantom phantom{{.army = {fmt::format(" phantom {}", ++world.post.last_number)},
                         .side = enemy,
                         .region = command.region,
                         .date = from,
                         .figures = figures,
                         .points = std::max(1.0, std::round(points_for_a_figure(world, enemy) * figures)),
                         .arm = command.arm,
                         .in_sight = true},
                        command.who.side,
                        observer_for(world, command).id,
                        world.settings.date_of(turn)};
  world.post.phantoms.push_back(phantom);
  change.title = "Plant a sighting";
  change.note(What::planted,
              {{"who", hearers(world, command.who)},
               sighting_facts(world, phantom.sighting).front(),
               {"from", from},
               {"until", phantom.until}},
              command.region);
}

void carry_out(Change& change, const PlantRumour& command) {
  using enum PlantRumour::Of;
  const World& world = change.world;
  Dispatch rumour{.origin = command.region, .sent = day_meant(world, command.on), .is_false = true};
  if (command.of == fall && !command.victor) refuse("say to which side it has fallen");
  const Facts facts{{"place", world.region(command.region)},
                    command.victor && command.of != words ? Fact("victor", world.side(command.victor)) : Fact(),
                    command.of == words ? Fact("text", checked_words(command.text)) : Fact()};
  rumour.says =
      Fact("talk", command.of == battle ? What::talk_of_battle : (command.of == fall ? What::talk_of_fall : What::talk),
           facts);
  if (command.of == fall) rumour.news.regions = {{{.owner = command.victor}, command.region}};
  change.title = "Start a rumour";
  change.note(What::planted, {{"who", hearers(world, command.who)}, *rumour.says}, command.region);
  spread_rumour(change, std::move(rumour), world.date(), command.who);
}

void carry_out(Change& change, const Intercept& command) {
  using enum Intercept::Deed;
  World& world = change.world;
  const auto found = world.post.road.find(command.dispatch);
  if (found == world.post.road.end()) refuse("there is no dispatch {} on the road", command.dispatch);
  Dispatch& dispatch = found->second;
  const auto is_meant = [&](const Rider& rider) { return command.reader.is_umpire() || rider.to == command.reader; };
  const auto first = std::ranges::find_if(dispatch.riders, is_meant);
  if (first == dispatch.riders.end())
    refuse("dispatch {} is not on its way to {}", dispatch.id, actor_in_a_sentence(world, command.reader));
  if (command.deed == delay && (command.days < 1 || command.days > 365)) refuse("a delay is of 1 to 365 days");
  if (command.deed == alter && !std::ranges::all_of(dispatch.riders, is_meant))
    refuse("dispatch {} can be altered only for all its readers; stop it for one, and tell him instead", dispatch.id);
  constexpr std::array deeds{"delays", "lets through", "delivers", "stops", "alters"};
  change.title =
      fmt::format("The umpire {} dispatch {}", deeds.at(static_cast<std::size_t>(command.deed)), dispatch.id);
  change.note(What::road_changed,
              {{"deed", deeds.at(static_cast<std::size_t>(command.deed))}, dispatch_fact(world, dispatch, first->to)});
  if (command.deed == alter) return rewrite(change, dispatch, command);
  if (command.deed == stop) std::erase_if(dispatch.riders, is_meant);
  for (Rider& rider : dispatch.riders) {
    if (!is_meant(rider)) continue;
    if (command.deed == delay) {
      rider.due = std::min(rider.due + Days(command.days), last_day_of_the_calendar);
      rider.days_late += command.days;
      if (rider.lost_on) rider.lost_on = std::min(*rider.lost_on + Days(command.days), rider.due);
    } else {
      rider = {rider.to, command.deed == deliver ? RegionId{} : rider.bound_for,
               command.deed == deliver ? world.date() : rider.due, rider.days_late};
    }
  }
  if (dispatch.riders.empty()) world.post.road.erase(found);
  if (command.deed == deliver) deliver_orders(change, world.date(), world.battlegrounds());
}

}  // namespace vedette
