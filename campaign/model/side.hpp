// A side: who plays it, what it wants, what it knows and what it is waiting for.
#pragma once

#include <set>

#include "battle/model/collection.hpp"
#include "campaign/model/army.hpp"
#include "campaign/model/treaty.hpp"

namespace vedette {

// A side's figures that no unit holds. With the fit and the wounded, the last three add up to the first two.
struct Ledger {
  int start = 0;
  int arrived = 0;
  int killed = 0;
  int missing = 0;
  int departed = 0;
  bool operator==(const Ledger&) const = default;
  FIELDS(start, arrived, killed, missing, departed)
};

enum class Conveyance { foot, river, rail, sea };
constexpr auto words_for(Conveyance /*unused*/) { return std::array{"foot", "river", "rail", "sea"}; }

enum class Aim { hold, take, relieve, regions, stability, break_army, tour };
constexpr auto words_for(Aim /*unused*/) {
  return std::array{"hold", "take", "relieve", "regions", "stability", "break", "tour"};
}

// `holding` would be met if the campaign ended now.
enum class Progress { open, holding, met, failed };
constexpr auto words_for(Progress /*unused*/) { return std::array{"open", "holding", "met", "failed"}; }

struct Objective {
  Aim aim = Aim::hold;
  std::string text;  // the theatre's own words, if it has any; a view always has some
  std::vector<RegionId> places;
  ArmyId army;
  int level = 0;  // of stability, or a number of regions
  std::optional<Date> by;
  int points = 1;
  bool decisive = false;  // meeting it ends the campaign
  Progress progress = Progress::open;
  std::string quarry;  // the name of the army that it was set against, which is not given away by a merger
  bool operator==(const Objective&) const = default;
  FIELDS(aim, text, places, army, quarry, level, by, points | Editable{"Points", 0, 1000},
         decisive | Editable{"Meeting it wins the campaign"}, progress)

  bool scores() const { return progress == Progress::holding || progress == Progress::met; }
  bool is_settled() const { return progress == Progress::met || progress == Progress::failed; }
  // Whether it rests only on what everybody knows.
  bool is_public() const { return aim < Aim::stability; }
};

// The last that a side saw of an enemy army.
struct Sighting {
  ArmyId army;     // never shown to the side, which knows it by `number`
  int number = 0;  // in the order in which this side first saw them
  SideId side;
  RegionId region;
  Date date;
  int figures = 0;  // an estimate, like the points
  double points = 0;
  UnitType arm = UnitType::infantry;
  bool in_fort = false;
  bool in_sight = false;
  bool moved_on = false;  // the place has since been seen without it
  bool operator==(const Sighting&) const = default;
  FIELDS(army, number, side, region, date, figures, points, arm, in_fort, in_sight, moved_on)
};

// A command that has ended.
struct Career {
  Commander commander;
  Fact army;
  Date until;
  Fact end;  // his fate, as a clause
  bool operator==(const Career&) const = default;
  FIELDS(commander, army, until, end)
};

// Troops that a side can raise.
struct Levy : Troops {
  std::string needs;  // what the place must be, as a `RegionTrait`; none for whatever suits their arm

  bool operator==(const Levy&) const = default;
  MORE_FIELDS(Troops, needs)
};

struct Side {
  SideId id;
  std::string name;
  std::optional<BattleSide> role;
  std::string colour;
  bool automatic = false;
  std::vector<Commander> successors;  // next in line first
  Ledger ledger;
  std::optional<Date> last_assisted;

  std::string player;
  Temperament temperament = Temperament::steady;
  std::string habit;     // of fighting, when the app plays it on the table; none for its country's
  std::string alliance;  // sides that name the same one are allies
  std::set<Conveyance> transport{Conveyance::rail, Conveyance::sea};
  std::string names;  // the list that its men are named from
  std::vector<Objective> objectives;
  std::vector<Army> expected;  // one with no date is lost, and forms again when replacements can fill it
  std::vector<Career> careers;
  double replacements = 0;  // raised and not yet sent, in points
  int battles = 0;
  int victories = 0;
  int forces_seen = 0;
  std::vector<Sighting> sightings;    // by number
  std::vector<std::string> messages;  // the gist of each that has been applied this turn
  std::set<SideId> former_enemies;    // with which it has made peace; what they hold meets none of its objectives
  Collection collection;
  int treasury = 0;
  std::string currency;                // none for the usual
  std::map<std::string, Levy> levies;  // by id; none for more of what it has
  std::map<SideId, Treaty> treaties;   // it is at war with any other side that is no ally
  SideId overlord;
  std::optional<Date> pledged_until;  // to its allies
  int broken_word = 0;                // how often
  std::map<SideId, int> regard;
  bool minor = false;  // it leans to whoever wins near it
  bool wild = false;   // the monsters, who take no ground and make no terms
  bool operator==(const Side&) const = default;
  // Those that are expected are stored with the other armies.
  FIELDS(id, name, role, colour, automatic, successors, ledger, last_assisted, player, temperament, habit, alliance,
         transport, names, objectives, careers, replacements, battles, victories, forces_seen, sightings, messages,
         former_enemies, collection, treasury, currency, levies, treaties, overlord, pledged_until, broken_word, regard,
         minor, wild)

  bool is_friend_of(const Side& other) const {
    return id == other.id || (!alliance.empty() && alliance == other.alliance);
  }
  Relation relation_to(const Side& other) const {
    if (is_friend_of(other))
      return overlord == other.id ? Relation::submission
                                  : (other.overlord == id ? Relation::vassalage : Relation::alliance);
    const auto treaty = treaties.find(other.id);
    return treaty != treaties.end() ? treaty->second.relation : Relation::war;
  }
  int regard_for(const SideId& other) const { return regard.contains(other) ? regard.at(other) : 0; }
  // In a colonial theatre it is the government's patience.
  std::string coin() const {
    return !currency.empty() ? currency : (role == glory::colonial ? "patience" : "treasure");
  }
  int points() const {
    return sum_of(objectives, [](const Objective& each) { return each.scores() ? each.points : 0; });
  }
};

// A side and its allies, and how it stands to the rest. The sides must outlive it.
class Friends {
 public:
  template <class Sides>
  Friends(const Sides& sides, const SideId& side) {
    const Side* own = find_by(sides, &Side::id, side);
    if (own != nullptr) treaties_ = &own->treaties;
    for (const Side& other : sides) {
      if (own != nullptr && own->is_friend_of(other)) ids_.push_back(other.id);
    }
  }

  bool include(const SideId& side) const { return has(ids_, side); }
  // Nobody is not an enemy.
  bool oppose(const SideId& side) const { return side && !include(side) && treaty_with(side) == nullptr; }
  // Whether a truce or a peace keeps it out of that side's land.
  bool are_kept_out_by(const SideId& side) const {
    const Treaty* treaty = treaty_with(side);
    return treaty != nullptr && treaty->relation != Relation::passage && !include(side);
  }

 private:
  const Treaty* treaty_with(const SideId& side) const {
    if (treaties_ == nullptr) return nullptr;
    const auto found = treaties_->find(side);
    return found != treaties_->end() ? &found->second : nullptr;
  }

  std::vector<SideId> ids_;
  const std::map<SideId, Treaty>* treaties_ = nullptr;
};

}  // namespace vedette
