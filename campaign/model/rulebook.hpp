// The campaign's own numbers, from data/rules/campaign.yaml, and the whole rule book.
#pragma once

#include <memory>

#include "battle/model/rules.hpp"
#include "battle/scoring/score.hpp"
#include "campaign/model/event_file.hpp"
#include "campaign/model/side.hpp"
#include "campaign/model/story_rules.hpp"
#include "campaign/model/tour_rules.hpp"

namespace vedette {

struct MarchRules {
  std::map<UnitType, double> km_a_day;
  std::map<Hills, double> hills;  // each multiplies the speed
  std::map<Woods, double> woods;
  std::map<Ground, double> ground;
  double mountains = 1;
  double road = 1;
  double river = 1;
  int ford_days = 0;
  double downstream = 0;  // km a day
  double upstream = 0;
  double rail = 0;
  double sea = 0;
  int embarking_days = 0;
};

// What one level of victory does.
struct LevelRule {
  int colonial_stability = 0;  // gained by a colonial victor; the same is lost by a native owner
  int native_stability = 0;
  double desertion = 0;  // the share of the beaten natives who leave
  double recruits = 0;   // the share of the smaller force's figures that victorious natives gain
};

struct CasualtySplit {
  double killed = 0;
  double wounded = 0;  // the rest are missing
};

struct AftermathRules {
  std::map<Level, LevelRule> levels;
  int reviews_to_relieve = 0;
  int assistance_days = 0;
  int assistance_figures = 0;
  CasualtySplit holding_the_field;
  CasualtySplit leaving_the_field;
  double commander_safe_below = 0;
  double commander_risk = 0;
  std::vector<std::string> successors;
  Range<int> successor_leadership;
  double shaken_at = 0;  // the share of its figures that a beaten army has lost
  int shaken_days = 0;
};

struct ResolutionRules {
  double leadership = 0;
  std::map<Hills, double> hills;
  std::map<Woods, double> woods;
  double city = 1;
  double fort = 1;
  double river = 1;
  double command = 1;
  double scouting = 1;
  double surprise = 1;
  double fieldworks = 1;
  double decisiveness = 1;
  Range<int> winner_percent;
  Range<int> loser_percent;
  double most_lost = 0;         // a share
  double broken = 0;            // the least share that is lost with one's walls, or by a beaten army of elements
  double inflicts_at_most = 0;  // points, for each of a side's own strength
  double task = 1;              // multiplies an outmatched side's strength, for its chance of doing its task

  // What a commander multiplies his army's strength by. A middling one has a leadership of 5.
  double for_leadership(int rating) const { return 1 + (leadership * (rating - 5)); }
};

struct OrderRules {
  int scouts_see = 0;
  double estimate_error = 0;
  double scouts_estimate_error = 0;
  int days_to_dig = 0;
  int most_fieldworks = 0;
  int raid_stability = 0;
  int raid_days = 0;
  double stragglers = 0;
  double stragglers_outscouted = 0;
  double stragglers_deployed = 0;  // under fog, once the table is being set up

  int fieldworks_of(const Army& army) const { return std::min(army.days_dug / days_to_dig, most_fieldworks); }
};

struct ContactRules {
  int late_days = 0;
  int forced_march_days = 0;
  int settled_days = 0;
  double ambush_in_the_open = 0;  // the chances that one is sprung
  double ambush_in_cover = 0;
  double ambush_scouted = 0;
  double besieges_at = 0;  // odds
};

struct CountryRules {
  double home = 0;  // shares of a usual army
  double town = 0;
  double turned_back = 0;  // the share that a force loses then
  double pool = 0;         // the least share of a tour's enemy that turns out
  int slips_days = 0;
};

struct SupplyRules {
  double reach = 0;
  double road = 1;  // each multiplies a border's length
  double river = 1;
  double rail = 1;
  double sea = 1;
  int rations_days = 0;
  double dwindle = 0;  // a week
  int provisions_days = 0;
};

struct RecoveryRules {
  double wounded = 0;  // the share, and the points, in a week
  double from_region = 0;
  double from_city = 0;
  double most_waiting = 0;
  double reform_at = 0;
  int leader_days = 0;
  int reform_days = 0;
  int muster_days = 0;
  int least_draft = 0;
  std::vector<UnitType> lost_arms;
  std::vector<Element> lost_elements;

  bool replaces(const Troops& unit) const {
    return unit.element ? !has(lost_elements, *unit.element) : !has(lost_arms, unit.type);
  }
};

struct CourierRules {
  struct Going {
    double pace = 1;  // times that of infantry
    double gets_through = 1;
  };
  Going friendly;
  Going hostile;
  double past_an_army = 1;  // each multiplies the chance of getting through
  double through_a_siege = 1;
  double read_by_the_enemy = 0;  // of those that are lost in hostile country
  double late = 0;
  int most_days_late = 1;
  double warning_days = 0;  // before a battle opens, when the call for help goes out
  double rumour_pace = 1;   // times that of a rider in friendly country
  int rumour_vague_days = 0;
  int rumour_far_days = 0;
};

struct CalmRule {
  int days = 0;
  int by_troops = 0;
  int by_patrols = 0;
};

// From data/rules/opponent.yaml.
struct OpponentRules {
  struct Nerve {
    double attacks_at = 1;
    double storms_at = 1;
    double withdraws_under = 0;
    double defence = 1;
  };
  struct Judgement {
    double at_an_objective = 0;
    double at_a_town = 0;
    double for_each_border = 0;
    double invader_fades = 0;
    double dug_in = 0;
    double two_borders_away = 0;
    double lost_track_of = 0;
    double joins_a_defence = 0;
    int stale_turns = 0;
    double impatience = 0;
    double comfort = 0;
    double support = 0;
    double invader = 0;
    double when_behind = 0;
    double when_idle = 0;
    double most_when_idle = 0;
    double small_army = 0;
  };
  // Shares of the side's usual army, unless they are counts.
  struct Detachments {
    double garrison = 0;
    double scouts = 0;
    double remnant = 0;
    double parent = 0;
    int armies_for_each_scout = 0;
  };
  std::map<Temperament, Nerve> temperaments;
  Detachments detachments;
  double hopeless = 0;  // odds
  double raider = 0;
  Judgement judgement;
  double region = 0;
  double city = 0;
  double fort = 0;
  double home = 0;
  double objective = 0;
  double enemy_objective = 0;
  double enemy_army = 0;
  double siege = 0;
  double raid = 0;
  double blockade = 0;
  double watch = 0;
  double under_way = 1;
  double out_of_supply = 0;
  int regions_weighed = 0;
  double rests_at = 0;
};

struct CountingRules {
  Counting in = Counting::figures;
  std::map<Counting, std::map<UnitType, int>> sizes;  // of a base and of a unit, in figures

  int figures_in_one(UnitType type) const { return in == Counting::figures ? 1 : sizes.at(in).at(type); }
  // A number of the rules, which are written in figures. Some never become none.
  int counted(int figures, UnitType type = UnitType::infantry) const {
    return std::max(std::min(figures, 1), (figures + (figures_in_one(type) / 2)) / figures_in_one(type));
  }
};

struct CampaignRules {
  MarchRules march;
  int starting_stability = 0;
  int stability_when_taken = 0;
  int token_force_under = 0;
  int token_elements_under = 0;
  double overrun_at_odds = 0;
  AftermathRules aftermath;
  ResolutionRules resolution;
  OrderRules orders;
  ContactRules contact;
  CountryRules country;
  SupplyRules supply;
  RecoveryRules recovery;
  CalmRule calm;
  TourRules tours;
  OpponentRules opponent;
  CountingRules counting;
  CourierRules couriers;
  StoryRules story;
};

// What comes with Vedette: a key for each file of data/rules, and `landscapes`; and the decks of events. The last two
// are no part of a campaign's own rules.
struct Shipped : Yaml {
  std::shared_ptr<const Decks> decks;
};

struct Rulebook {
  BattleRules battle;
  CampaignRules campaign;
  std::string text;  // all of it as YAML, which a campaign file keeps
  std::shared_ptr<const Decks> decks;

  Yaml as_yaml() const { return Yaml::parse(text, "the campaign's rules"); }
  // `changes` has the same form as `shipped`, and may be null.
  static std::shared_ptr<const Rulebook> read(Shipped shipped, const Yaml* changes);
  std::shared_ptr<const Rulebook> with(const Yaml& changes) const;
};

}  // namespace vedette
