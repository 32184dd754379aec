// What is on the road between the players: letters, orders, reports and rumours.
#pragma once

#include "campaign/model/errands.hpp"
#include "campaign/model/player.hpp"

namespace vedette {

// An army as it stood when it reported, and the enemies that it had in sight.
struct ArmyReturn {
  Army army;
  std::vector<Sighting> seen;
  bool operator==(const ArmyReturn&) const = default;
  FIELDS(army, seen)
};

// One copy of a dispatch. What will become of it is settled when it sets out.
struct Rider {
  Actor to;  // the umpire stands for everybody
  RegionId bound_for;
  Date due;
  int days_late = 0;
  std::optional<Date> lost_on;
  RegionId lost_at;
  SideId taken_by;
  bool operator==(const Rider&) const = default;
  FIELDS(to, bound_for, due, days_late, lost_on, lost_at, taken_by)
};

// Word of an event of the journal.
struct Tiding {
  int tidings = 0;
  Known known = Known::whole;
  Date date;
  bool operator==(const Tiding&) const = default;
  FIELDS(tidings, known, date)
};

// What a report or a rumour tells its reader.
struct News {
  std::vector<Tiding> events;
  std::vector<int> returns;
  std::vector<ArmyId> gone;
  std::vector<RegionNews> regions;
  std::set<BattleId> battles;
  std::set<std::string> settled;
  bool operator==(const News&) const = default;
  FIELDS(events, returns, gone, regions, battles, settled)
};

WORDED_ENUM(DispatchKind, letter, order, report, rumour, word, capture)

struct Dispatch {
  int id = 0;
  DispatchKind kind = DispatchKind::letter;
  Actor from;
  RegionId origin;
  Date sent;
  std::vector<Rider> riders;  // that have yet to arrive
  std::optional<Fact> says;   // a letter's or the umpire's text, an order or a rumour as a clause, or what was captured
  std::optional<Errand> errand;
  News news;
  bool is_false = false;  // the umpire has made it up, or altered it
  bool operator==(const Dispatch&) const = default;
  FIELDS(id, kind, from, origin, sent, riders, says, errand, news, is_false)
};

// An army that is not there, and that one side sees.
struct Phantom {
  Sighting sighting;
  SideId seen_by;
  ArmyId observer;  // it sees it wherever it is; the rest of its side, only if the place is in their sight
  Date until;
  bool operator==(const Phantom&) const = default;
  FIELDS(sighting, seen_by, observer, until)
};

struct Post {
  std::map<int, Dispatch> road;
  std::map<int, ArmyReturn> returns;  // each is kept for as long as somebody has it, or is going to
  std::map<ArmyId, int> latest;       // the return of each army that is on the map
  std::vector<Phantom> phantoms;
  int last_dispatch = 0;
  int last_number = 0;  // of a return, a phantom or an event's tidings
  bool operator==(const Post&) const = default;
  FIELDS(latest, phantoms, last_dispatch, last_number)  // the road and the returns have tables of their own
};

}  // namespace vedette
