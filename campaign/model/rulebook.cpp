#include "campaign/model/rulebook.hpp"
#include "battle/play/methods.hpp"

namespace vedette {
namespace {

double read_factor(const Yaml& value) { return value.number(0.05, 20); }
double read_share(const Yaml& percent) { return percent.number(0, 100) / 100; }

template <class Key>
std::map<Key, double> read_factors(const Yaml& table, double most = 20) {
  std::map<Key, double> factors;
  for (const Yaml& entry : table.entries())
    factors[parse_word<Key>(entry.key(), "such entry as")] = entry.number(0.05, most);
  return factors;
}

Range<int> read_between(const Yaml& entry, int least, int most) {
  const int low = entry["least"].whole(least, most);
  return {low, entry["most"].whole(low, most)};
}

MarchRules read_march(const Yaml& march) {
  const auto speed = [&](const char* by) { return march["km_a_day_by"][by].number(0.05, 5000); };
  return {.km_a_day = read_factors<UnitType>(march["km_a_day"], 5000),
          .hills = read_factors<Hills>(march["hills"]),
          .woods = read_factors<Woods>(march["woods"]),
          .ground = read_factors<Ground>(march["ground"]),
          .mountains = read_factor(march["mountains"]),
          .road = read_factor(march["road"]),
          .river = read_factor(march["river"]),
          .ford_days = march["ford_days"].whole(0, 30),
          .downstream = speed("downstream"),
          .upstream = speed("upstream"),
          .rail = speed("rail"),
          .sea = speed("sea"),
          .embarking_days = march["embarking_days"].whole(0, 30)};
}

CasualtySplit read_split(const Yaml& split) {
  const double killed = split["killed"].number(0, 100);
  return {killed / 100, split["wounded"].number(0, 100 - killed) / 100};
}

AftermathRules read_aftermath(const Yaml& entry) {
  AftermathRules rules{.reviews_to_relieve = entry["reviews_to_relieve"].whole(1, 100),
                       .assistance_days = entry["assistance"]["days_between"].whole(0, 10'000),
                       .assistance_figures = entry["assistance"]["figures"].whole(0, 10'000),
                       .holding_the_field = read_split(entry["casualties"]["holding_the_field"]),
                       .leaving_the_field = read_split(entry["casualties"]["leaving_the_field"]),
                       .commander_safe_below = read_share(entry["commander"]["safe_below_percent"]),
                       .commander_risk = entry["commander"]["risk"].number(0, 1),
                       .successors = mapped(entry["successors"]["names"].items(), &Yaml::text),
                       .successor_leadership = read_between(entry["successors"]["leadership"], 1, 10),
                       .shaken_at = read_share(entry["shaken"]["at_percent"]),
                       .shaken_days = entry["shaken"]["days"].whole(0, 1000)};
  if (rules.successors.empty()) entry["successors"]["names"].fail("give at least one name");
  for (const Yaml& level : entry["levels"].entries()) {
    rules.levels[parse_word<Level>(level.key(), "level")] = {
        level["colonial_stability"].whole(-10, 10), level["native_stability"].whole(-10, 10),
        read_share(level["desert_percent"]), read_share(level["recruit_percent"])};
  }
  return rules;
}

ResolutionRules read_resolution(const Yaml& entry) {
  return {.leadership = entry["leadership"].number(0, 0.2),
          .hills = read_factors<Hills>(entry["hills"]),
          .woods = read_factors<Woods>(entry["woods"]),
          .city = read_factor(entry["city"]),
          .fort = read_factor(entry["fort"]),
          .river = read_factor(entry["river"]),
          .command = read_factor(entry["command"]),
          .scouting = read_factor(entry["scouting"]),
          .surprise = read_factor(entry["surprise"]),
          .fieldworks = read_factor(entry["fieldworks"]),
          .decisiveness = entry["decisiveness"].number(0.1, 10),
          .winner_percent = read_between(entry["winner_loses_percent"], 0, 100),
          .loser_percent = read_between(entry["loser_loses_percent"], 0, 100),
          .most_lost = read_share(entry["loses_at_most_percent"]),
          .broken = read_share(entry["broken_loses_percent"]),
          .inflicts_at_most = read_factor(entry["inflicts_at_most"]),
          .task = entry["task"].number(1, 20)};
}

OrderRules read_order_rules(const Yaml& entry) {
  return {.scouts_see = entry["scouts_see"].whole(1, 10),
          .estimate_error = entry["estimate_percent"].number(0, 90) / 100,
          .scouts_estimate_error = entry["scouts_estimate_percent"].number(0, 90) / 100,
          .days_to_dig = entry["days_to_dig"].whole(1, 1000),
          .most_fieldworks = entry["most_fieldworks"].whole(0, 12),
          .raid_stability = entry["raid"]["stability"].whole(0, 10),
          .raid_days = entry["raid"]["cuts_supply_days"].whole(0, 1000),
          .stragglers = entry["withdrawal"]["stragglers_percent"].number(0, 90) / 100,
          .stragglers_outscouted = entry["withdrawal"]["outscouted_percent"].number(0, 90) / 100,
          .stragglers_deployed = entry["withdrawal"]["deployed_percent"].number(0, 90) / 100};
}

ContactRules read_contact(const Yaml& entry) {
  const auto days = [&](const char* key) { return entry[key].whole(1, 1000); };
  const auto ambush = [&](const char* key) { return read_share(entry["ambush_percent"][key]); };
  return {days("late_days"),
          days("forced_march_days"),
          days("settled_days"),
          ambush("open"),
          ambush("cover"),
          ambush("scouted"),
          entry["besieges_at_odds"].number(0, 20)};
}

CountryRules read_country(const Yaml& entry) {
  return {entry["home_percent"].number(0, 1000) / 100, entry["town_percent"].number(0, 1000) / 100,
          entry["turned_back_percent"].number(0, 90) / 100, read_share(entry["pool_percent"]),
          entry["slips_days"].whole(1, 10'000)};
}

SupplyRules read_supply(const Yaml& entry) {
  const auto share = [&](const char* key) { return entry[key].number(0, 1); };
  return {.reach = entry["reach_km"].number(0, 100'000),
          .road = share("road"),
          .river = share("river"),
          .rail = share("rail"),
          .sea = share("sea"),
          .rations_days = entry["rations_days"].whole(0, 1000),
          .dwindle = read_share(entry["dwindle_percent"]),
          .provisions_days = entry["provisions_days"].whole(1, 10'000)};
}

RecoveryRules read_recovery(const Yaml& entry) {
  const auto points = [&](const char* key) { return entry["replacements"][key].number(0, 1'000'000); };
  return {read_share(entry["wounded_percent"]),
          points("region"),
          points("city"),
          points("most"),
          entry["reform_percent"].number(1, 100) / 100,
          entry["leader_days"].whole(0, 10'000),
          entry["reform_days"].whole(0, 10'000),
          entry["drafts"]["muster_days"].whole(0, 10'000),
          entry["drafts"]["least_figures"].whole(1, 10'000),
          mapped(entry["never_replaced"]["types"].items(), &Yaml::as<UnitType>),
          mapped(entry["never_replaced"]["elements"].items(), &Yaml::as<Element>)};
}

OpponentRules::Judgement read_judgement(const Yaml& table) {
  const auto share = [&](const char* key) { return table[key].number(0, 10); };
  return {.at_an_objective = share("at_an_objective"),
          .at_a_town = share("at_a_town"),
          .for_each_border = share("for_each_border"),
          .invader_fades = share("invader_fades"),
          .dug_in = read_factor(table["dug_in"]),
          .two_borders_away = share("two_borders_away"),
          .lost_track_of = share("lost_track_of"),
          .joins_a_defence = share("joins_a_defence"),
          .stale_turns = table["stale_turns"].whole(0, 1000),
          .impatience = share("impatience"),
          .comfort = read_factor(table["comfort"]),
          .support = share("support"),
          .invader = share("invader"),
          .when_behind = read_factor(table["when_behind"]),
          .when_idle = share("when_idle"),
          .most_when_idle = table["most_when_idle"].number(0, 0.9),
          .small_army = share("small_army")};
}

OpponentRules read_opponent(const Yaml& file) {
  const auto worth = [&](const char* key) { return file["worth"][key].number(0, 1000); };
  const auto share = [&](const char* key) { return file["detachments"][key].number(0, 10); };
  OpponentRules rules{.detachments = {share("garrison"), share("scouts"), share("remnant"), share("parent"),
                                      file["detachments"]["armies_for_each_scout"].whole(1, 1000)},
                      .hopeless = file["hopeless_under"].number(0, 20),
                      .raider = worth("raider"),
                      .judgement = read_judgement(file["judgement"]),
                      .region = worth("region"),
                      .city = worth("city"),
                      .fort = worth("fort"),
                      .home = worth("home"),
                      .objective = worth("objective"),
                      .enemy_objective = worth("enemy_objective"),
                      .enemy_army = worth("enemy_army"),
                      .siege = worth("siege"),
                      .raid = worth("raid"),
                      .blockade = worth("blockade"),
                      .watch = worth("watch"),
                      .under_way = worth("under_way"),
                      .out_of_supply = file["out_of_supply"].number(0, 1),
                      .regions_weighed = file["regions_weighed"].whole(2, 100'000),
                      .rests_at = read_share(file["rests_at_wounded_percent"])};
  for (const Yaml& entry : file["temperaments"].entries()) {
    rules.temperaments[parse_word<Temperament>(entry.key(), "temperament")] = {
        read_factor(entry["attacks_at"]), read_factor(entry["storms_at"]), entry["withdraws_under"].number(0, 20),
        read_factor(entry["defence"])};
  }
  return rules;
}

CourierRules read_couriers(const Yaml& entry) {
  const auto going = [&](const char* key) {
    return CourierRules::Going{read_factor(entry["pace"][key]), read_share(entry["gets_through_percent"][key])};
  };
  return {going("friendly"),
          going("hostile"),
          read_share(entry["past_an_army_percent"]),
          read_share(entry["through_a_siege_percent"]),
          read_share(entry["read_by_the_enemy_percent"]),
          read_share(entry["late"]["percent"]),
          entry["late"]["most_days"].whole(1, 100),
          entry["warning_days"].number(0, 10),
          read_factor(entry["rumour"]["pace"]),
          entry["rumour"]["vague_after_days"].whole(0, 1000),
          entry["rumour"]["far_after_days"].whole(0, 1000)};
}

CountingRules read_counting(const Yaml& entry) {
  const auto sizes = [&](const char* key) {
    return entry[key].for_every<UnitType>([](const Yaml& figures) { return figures.whole(1, 1000); });
  };
  return {entry["in"].as<Counting>(), {{Counting::bases, sizes("base")}, {Counting::units, sizes("unit")}}};
}

std::shared_ptr<const Rulebook> rulebook_from(Yaml shipped, const Yaml* changes,
                                              std::shared_ptr<const Landscapes> landscapes,
                                              std::shared_ptr<const Decks> decks) {
  if (changes != nullptr) shipped.overlay(*changes);
  BattleRules battle = read_battle_rules(shipped, std::move(landscapes));
  const Yaml& file = shipped["campaign"];
  const Yaml& calm = file["stability"]["calm"];
  CampaignRules campaign{
      .march = read_march(file["march"]),
      .starting_stability = file["stability"]["at_the_start"].whole(0, 10),
      .stability_when_taken = file["stability"]["when_taken"].whole(0, 10),
      .token_force_under = file["token_force_under"].whole(0, 10'000),
      .token_elements_under = file["token_elements_under"].whole(0, 1000),
      .overrun_at_odds = file["overrun_at_odds"].number(2, 1'000'000),
      .aftermath = read_aftermath(file["aftermath"]),
      .resolution = read_resolution(file["resolution"]),
      .orders = read_order_rules(file["orders"]),
      .contact = read_contact(file["contact"]),
      .country = read_country(file["country"]),
      .supply = read_supply(file["supply"]),
      .recovery = read_recovery(file["recovery"]),
      .calm = {calm["days"].whole(1, 10'000), calm["by_troops"].whole(0, 10), calm["by_patrols"].whole(0, 10)},
      .tours = TourRules::read(shipped["tours"], battle.situations),
      .opponent = read_opponent(shipped["opponent"]),
      .counting = read_counting(file["counting"]),
      .couriers = read_couriers(file["couriers"]),
      .story = StoryRules::read(shipped["story"])};
  for (int* figures :
       {&campaign.token_force_under, &campaign.aftermath.assistance_figures, &campaign.recovery.least_draft})
    *figures = campaign.counting.counted(*figures);
  for (auto& [type, basing] : battle.elements.basing) basing.figures = campaign.counting.counted(basing.figures, type);
  return std::make_shared<const Rulebook>(Rulebook{battle, campaign, shipped.emit(), std::move(decks)});
}

}  // namespace

std::shared_ptr<const Rulebook> Rulebook::read(Shipped shipped, const Yaml* changes) {
  auto landscapes = std::make_shared<const Landscapes>(Landscapes::read(shipped["landscapes"]));
  shipped.remove(std::array{std::string("landscapes")});
  auto decks = shipped.decks;
  return rulebook_from(std::move(shipped), changes, std::move(landscapes), std::move(decks));
}

std::shared_ptr<const Rulebook> Rulebook::with(const Yaml& changes) const {
  return rulebook_from(as_yaml(), &changes, battle.landscapes, decks);
}

}  // namespace vedette
