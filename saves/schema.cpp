#include "saves/schema.hpp"

#include <sqlite3.h>

#include <array>

#include "base/lists.hpp"
#include "saves/faults.hpp"

namespace vedette {
namespace {

// Every table needs a primary key, or undo would silently pass it by. Nothing cascades, as that cannot be redone.
constexpr const char* format_1 = R"sql(
CREATE TABLE campaign (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  name TEXT NOT NULL, seed TEXT NOT NULL, start TEXT NOT NULL, turn_days INTEGER NOT NULL CHECK (turn_days > 0),
  turn INTEGER NOT NULL, contacts_made INTEGER NOT NULL, upkeep_due INTEGER NOT NULL,
  settings TEXT NOT NULL,                       -- JSON: the theatre's other switches
  verdict TEXT NOT NULL                         -- JSON
) STRICT;
CREATE TABLE rules (id INTEGER PRIMARY KEY CHECK (id = 1), yaml TEXT NOT NULL) STRICT;

CREATE TABLE sides (
  id TEXT PRIMARY KEY, position INTEGER NOT NULL, name TEXT NOT NULL, role TEXT, colour TEXT NOT NULL,
  automatic INTEGER NOT NULL,
  successors TEXT NOT NULL,                     -- JSON
  figures_at_start INTEGER NOT NULL, arrived INTEGER NOT NULL, killed INTEGER NOT NULL, missing INTEGER NOT NULL,
  departed INTEGER NOT NULL, last_assisted TEXT,
  player TEXT NOT NULL, temperament TEXT NOT NULL, alliance TEXT NOT NULL, names TEXT NOT NULL,
  replacements REAL NOT NULL, battles INTEGER NOT NULL, victories INTEGER NOT NULL, forces_seen INTEGER NOT NULL,
  transport TEXT NOT NULL, objectives TEXT NOT NULL, expected TEXT NOT NULL, careers TEXT NOT NULL   -- JSON
) STRICT;
-- The last that each side saw of each enemy army, which may since have ceased to be.
CREATE TABLE sightings (
  observer TEXT NOT NULL REFERENCES sides DEFERRABLE INITIALLY DEFERRED, number INTEGER NOT NULL, army TEXT NOT NULL,
  side TEXT NOT NULL REFERENCES sides DEFERRABLE INITIALLY DEFERRED,
  region TEXT NOT NULL REFERENCES regions DEFERRABLE INITIALLY DEFERRED,
  date TEXT NOT NULL, figures INTEGER NOT NULL CHECK (figures > 0), points REAL NOT NULL, arm TEXT NOT NULL,
  in_fort INTEGER NOT NULL, in_sight INTEGER NOT NULL, moved_on INTEGER NOT NULL,
  PRIMARY KEY (observer, number)
) STRICT, WITHOUT ROWID;
CREATE TABLE standings (
  turn INTEGER NOT NULL, side TEXT NOT NULL REFERENCES sides DEFERRABLE INITIALLY DEFERRED, date TEXT NOT NULL,
  regions INTEGER NOT NULL, points INTEGER NOT NULL, figures INTEGER NOT NULL, stability REAL NOT NULL,
  PRIMARY KEY (turn, side)
) STRICT, WITHOUT ROWID;
-- Only the issues that the umpire has reworded. The rest are drafted afresh from the journal.
CREATE TABLE gazettes (turn INTEGER PRIMARY KEY, text TEXT NOT NULL) STRICT;

-- Places are kilometres from the map's origin, with y north.
CREATE TABLE map (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  longitude REAL, latitude REAL,                -- of the origin, unless the theatre was given in kilometres
  seas TEXT NOT NULL, labels TEXT NOT NULL,     -- JSON
  edition INTEGER NOT NULL                      -- one more at each edit, so that undo knows when to read it all again
) STRICT;
CREATE TABLE scan (
  id INTEGER PRIMARY KEY CHECK (id = 1), west REAL NOT NULL, south REAL NOT NULL, east REAL NOT NULL,
  north REAL NOT NULL, in_play INTEGER NOT NULL
) STRICT;
-- Apart, so that an undo step which only moves the picture does not hold it.
CREATE TABLE scan_image (id INTEGER PRIMARY KEY CHECK (id = 1), image BLOB NOT NULL) STRICT;
CREATE TABLE regions (
  id TEXT PRIMARY KEY, name TEXT NOT NULL, x REAL NOT NULL, y REAL NOT NULL,
  hills TEXT, woods TEXT, ground TEXT NOT NULL, mountains INTEGER NOT NULL, glory_region TEXT NOT NULL,
  home TEXT REFERENCES sides DEFERRABLE INITIALLY DEFERRED,
  city TEXT NOT NULL, fort INTEGER NOT NULL, port INTEGER NOT NULL,
  coast REAL,                                   -- the bearing of the sea
  depot INTEGER NOT NULL, provisions INTEGER NOT NULL,
  owner TEXT REFERENCES sides DEFERRABLE INITIALLY DEFERRED,
  stability INTEGER NOT NULL CHECK (stability BETWEEN 0 AND 10),
  rolled_hills TEXT, rolled_woods TEXT,         -- where the map is silent, once a battle has rolled them
  besieged TEXT, days_eaten INTEGER NOT NULL, raided TEXT, patrolled TEXT, calmed TEXT
) STRICT;
-- The table of a city or fort, as the last battle there left it.
CREATE TABLE grounds (
  region TEXT PRIMARY KEY REFERENCES regions DEFERRABLE INITIALLY DEFERRED, json TEXT NOT NULL
) STRICT;
CREATE TABLE region_shapes (
  region TEXT NOT NULL REFERENCES regions DEFERRABLE INITIALLY DEFERRED, ring INTEGER NOT NULL,
  points BLOB NOT NULL,                         -- x and y in hundredths, each 32 bits, least byte first
  PRIMARY KEY (region, ring)
) STRICT, WITHOUT ROWID;
CREATE TABLE borders (
  a TEXT NOT NULL REFERENCES regions DEFERRABLE INITIALLY DEFERRED,
  b TEXT NOT NULL REFERENCES regions DEFERRABLE INITIALLY DEFERRED,
  length REAL NOT NULL, crossing TEXT NOT NULL, river TEXT NOT NULL, closed INTEGER NOT NULL, sea_lane INTEGER NOT NULL,
  PRIMARY KEY (a, b)
) STRICT, WITHOUT ROWID;
CREATE TABLE rivers (
  id INTEGER PRIMARY KEY, kind TEXT NOT NULL CHECK (kind = 'river'), name TEXT NOT NULL, course BLOB NOT NULL,
  table_width REAL NOT NULL
) STRICT;
CREATE TABLE river_regions (
  route INTEGER NOT NULL REFERENCES rivers DEFERRABLE INITIALLY DEFERRED, position INTEGER NOT NULL,
  region TEXT NOT NULL REFERENCES regions DEFERRABLE INITIALLY DEFERRED, PRIMARY KEY (route, position)
) STRICT, WITHOUT ROWID;
CREATE TABLE roads (
  id INTEGER PRIMARY KEY, kind TEXT NOT NULL CHECK (kind IN ('road', 'railroad')), name TEXT NOT NULL,
  course BLOB NOT NULL, table_width REAL NOT NULL
) STRICT;
CREATE TABLE road_regions (
  route INTEGER NOT NULL REFERENCES roads DEFERRABLE INITIALLY DEFERRED, position INTEGER NOT NULL,
  region TEXT NOT NULL REFERENCES regions DEFERRABLE INITIALLY DEFERRED, PRIMARY KEY (route, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE armies (
  id TEXT PRIMARY KEY, name TEXT NOT NULL,
  side TEXT NOT NULL REFERENCES sides DEFERRABLE INITIALLY DEFERRED,
  region TEXT NOT NULL REFERENCES regions DEFERRABLE INITIALLY DEFERRED,
  came_from TEXT REFERENCES regions DEFERRABLE INITIALLY DEFERRED,
  arrived TEXT NOT NULL, in_fort INTEGER NOT NULL,
  commander TEXT NOT NULL, leadership INTEGER NOT NULL, reviews INTEGER NOT NULL,
  commander_battles INTEGER NOT NULL, commander_victories INTEGER NOT NULL, from_the_ranks INTEGER NOT NULL,
  leaders TEXT NOT NULL,                        -- JSON
  fortifications INTEGER NOT NULL, orders TEXT NOT NULL,
  route TEXT NOT NULL, onward TEXT NOT NULL,    -- JSON: the regions still to enter, and a patrol's or raid's next
  days_marched INTEGER NOT NULL, reason TEXT NOT NULL,
  days_dug INTEGER NOT NULL, days_cut_off INTEGER NOT NULL, last_fought INTEGER NOT NULL, tour INTEGER NOT NULL,
  detached INTEGER NOT NULL
) STRICT;
CREATE TABLE units (
  army TEXT NOT NULL REFERENCES armies DEFERRABLE INITIALLY DEFERRED, id TEXT NOT NULL, position INTEGER NOT NULL,
  name TEXT NOT NULL, type TEXT NOT NULL, figures INTEGER NOT NULL CHECK (figures >= 0), points REAL NOT NULL,
  wounded INTEGER NOT NULL CHECK (wounded >= 0), battles INTEGER NOT NULL,
  element TEXT,                                 -- if it has one, figures counts elements
  due_back INTEGER NOT NULL CHECK (due_back BETWEEN 0 AND wounded),
  full_strength INTEGER NOT NULL,
  honours TEXT NOT NULL, ranks TEXT NOT NULL,   -- JSON
  PRIMARY KEY (army, id)
) STRICT, WITHOUT ROWID;
CREATE TABLE men (
  army TEXT NOT NULL REFERENCES armies DEFERRABLE INITIALLY DEFERRED, unit TEXT NOT NULL, position INTEGER NOT NULL,
  name TEXT NOT NULL, rank TEXT NOT NULL, joined_as TEXT NOT NULL, health TEXT NOT NULL, actions INTEGER NOT NULL,
  wounds INTEGER NOT NULL, mentions INTEGER NOT NULL, tours INTEGER NOT NULL,
  PRIMARY KEY (army, unit, position)
) STRICT, WITHOUT ROWID;
-- A tour outlives its garrison, so that is not a foreign key.
CREATE TABLE tours (
  id INTEGER PRIMARY KEY, fort TEXT NOT NULL REFERENCES regions DEFERRABLE INITIALLY DEFERRED,
  side TEXT NOT NULL REFERENCES sides DEFERRABLE INITIALLY DEFERRED, garrison TEXT NOT NULL, start TEXT NOT NULL,
  months INTEGER NOT NULL, state TEXT NOT NULL, ended TEXT, grade TEXT,
  record TEXT NOT NULL                          -- JSON: its district, enemy, incidents and men
) STRICT;

CREATE TABLE battles (
  id INTEGER PRIMARY KEY, turn INTEGER NOT NULL, date TEXT NOT NULL,
  region TEXT NOT NULL REFERENCES regions DEFERRABLE INITIALLY DEFERRED,
  attacker TEXT NOT NULL REFERENCES sides DEFERRABLE INITIALLY DEFERRED,
  defender TEXT NOT NULL REFERENCES sides DEFERRABLE INITIALLY DEFERRED,
  state TEXT NOT NULL, verdict TEXT NOT NULL, deferred INTEGER NOT NULL,
  victor TEXT REFERENCES sides DEFERRABLE INITIALLY DEFERRED,
  tour INTEGER NOT NULL, incident TEXT NOT NULL, estimate INTEGER NOT NULL   -- 0 and empty unless it is a tour's
) STRICT;
CREATE INDEX open_battles ON battles (id) WHERE state <> 'done';
CREATE INDEX battles_by_turn ON battles (turn);
-- The rest of a battle as JSON, in parts so that an undo step holds only the part that changed.
CREATE TABLE battle_parts (
  battle INTEGER NOT NULL REFERENCES battles DEFERRABLE INITIALLY DEFERRED, part TEXT NOT NULL, json TEXT NOT NULL,
  PRIMARY KEY (battle, part)
) STRICT;
CREATE TABLE features (
  battle INTEGER NOT NULL REFERENCES battles DEFERRABLE INITIALLY DEFERRED, id INTEGER NOT NULL,
  position INTEGER NOT NULL, kind TEXT NOT NULL,
  points BLOB NOT NULL,                         -- as for a region, in inches
  width REAL NOT NULL,
  tags TEXT NOT NULL,                           -- JSON
  owner TEXT,                                   -- colonial or native
  parent INTEGER NOT NULL, zone INTEGER NOT NULL, buildings INTEGER NOT NULL, name TEXT NOT NULL,
  rolled INTEGER NOT NULL, stock INTEGER NOT NULL,
  PRIMARY KEY (battle, id)
) STRICT, WITHOUT ROWID;
-- Every roll and choice. A choice has no dice.
CREATE TABLE rolls (
  battle INTEGER NOT NULL REFERENCES battles DEFERRABLE INITIALLY DEFERRED,
  stage TEXT NOT NULL CHECK (stage IN ('setup', 'game')), position INTEGER NOT NULL,
  key TEXT NOT NULL, who TEXT NOT NULL, occurrence INTEGER NOT NULL, question TEXT NOT NULL, secret INTEGER NOT NULL,
  source TEXT NOT NULL, asked INTEGER NOT NULL, dice TEXT NOT NULL,
  numbers TEXT NOT NULL,                        -- JSON
  choice TEXT NOT NULL, points BLOB NOT NULL, result TEXT NOT NULL,
  PRIMARY KEY (battle, stage, position)
) STRICT, WITHOUT ROWID;

-- An entry outlives the army that it names, so that is not a foreign key.
CREATE TABLE journal (
  id INTEGER PRIMARY KEY, turn INTEGER NOT NULL, date TEXT NOT NULL, kind TEXT NOT NULL, text TEXT NOT NULL,
  side TEXT, army TEXT, region TEXT,
  enemy TEXT, news TEXT NOT NULL                -- under fog, the two sides' friends read the text, and the rest the news
) STRICT;

-- So that the journal can still be searched by their names.
CREATE TABLE former_armies (
  id TEXT NOT NULL, side TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (id, side)
) STRICT, WITHOUT ROWID;

-- Undo does not record the rest, so what was undone stays in the audit trail and the dice log.
CREATE TABLE undo_steps (
  id INTEGER PRIMARY KEY AUTOINCREMENT,         -- never used twice, as the dice log outlives a step
  title TEXT NOT NULL, undone INTEGER NOT NULL,
  turn INTEGER NOT NULL,                        -- as it left the campaign
  entries INTEGER NOT NULL,                     -- in the journal by then
  carries_on INTEGER NOT NULL,                  -- from the row before: a step that ends several turns has a row for each
  changes BLOB NOT NULL
) STRICT;
CREATE INDEX undone_steps ON undo_steps (undone, id);
CREATE TABLE audit (id INTEGER PRIMARY KEY, action TEXT NOT NULL, title TEXT NOT NULL) STRICT;
CREATE TABLE dice_log (
  id INTEGER PRIMARY KEY, step INTEGER NOT NULL, turn INTEGER NOT NULL, kind TEXT NOT NULL, battle INTEGER,
  who TEXT NOT NULL, what TEXT NOT NULL, dice TEXT NOT NULL, faces TEXT NOT NULL, source TEXT, result TEXT NOT NULL,
  slot TEXT NOT NULL                            -- for one of `rolls`: its stage, key, who and occurrence
) STRICT;
)sql";

constexpr const char* format_2 = R"sql(
-- JSON: the side's messages that have been applied this turn.
ALTER TABLE sides ADD COLUMN messages TEXT NOT NULL DEFAULT '[]';
)sql";

constexpr std::array all_steps{format_1, format_2};

// Only a write tells, as the folder must take the journal too.
bool is_read_only(Database& database, int format) {
  try {
    const Transaction trial(database, Transaction::Mode::write);
    database.sqlite().exec(fmt::format("PRAGMA user_version = {}", format));
    return false;
  } catch (const SQLite::Exception& error) {
    if (error.getErrorCode() != SQLITE_READONLY) throw;
    return true;
  }
}

void run_steps(Database& database, std::span<const char* const> steps) {
  Transaction transaction(database, Transaction::Mode::write);
  // Read under the lock, as another program may have got there first.
  for (int done = database.one<int>("PRAGMA user_version"); done < count_of(steps); ++done) {
    database.sqlite().exec(steps[done]);
    database.sqlite().exec(
        fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, done + 1));
  }
  transaction.commit();
}

}  // namespace

std::span<const char* const> migrations() { return all_steps; }

void create_schema(Database& database) { run_steps(database, all_steps); }

int readable_format(Database& database, const Path& path, std::span<const char* const> steps) {
  const int format = database.one<int>("PRAGMA user_version");
  if (database.one<int>("PRAGMA application_id") != application_id || format < 1)
    throw Unreadable(path, "{} is not a Vedette campaign");
  if (format > count_of(steps)) {
    throw Unreadable(
        path,
        "{} was saved by a newer Vedette (format {}; this one reads up to {}). It has not been touched: open it with "
        "the newer one",
        format, steps.size());
  }
  return format;
}

bool bring_up_to_date(Database& database, const Path& path, std::span<const char* const> steps) {
  const int format = readable_format(database, path, steps);
  if (format == count_of(steps)) return true;
  if (is_read_only(database, format)) return false;
  Path backup = path_from(fmt::format("{}.format-{}.bak", text_of(path), format));
  for (int copy = 2; std::filesystem::exists(backup); ++copy)
    backup = path_from(fmt::format("{}.format-{}-{}.bak", text_of(path), format, copy));
  copy_database(database, backup);
  try {
    run_steps(database, steps);
  } catch (const SQLite::Exception& error) {
    refuse("{} could not be brought up to date ({}). It is as it was, and {} is a copy of it", text_of(path),
           error.what(), text_of(backup));
  }
  return true;
}

std::unique_ptr<Database> up_to_date_copy(Database& database) {
  auto copy = std::make_unique<Database>();
  database.copy_to(*copy);
  create_schema(*copy);
  copy->run("PRAGMA query_only = ON");
  return copy;
}

void copy_database(Database& database, const Path& to, const std::function<void(Database&)>& alter) {
  create_file(to, [&](const Path& aside) {
    Database copy(aside);
    try {
      database.copy_to(copy);
    } catch (const SQLite::Exception& error) {
      if (has(std::array{SQLITE_FULL, SQLITE_IOERR}, error.getErrorCode() & 0xFF)) explain(error, to);
      throw;
    }
    if (alter) alter(copy);
    if (copy.one<std::string>("PRAGMA integrity_check(1)") != "ok")
      refuse("the copy {} did not pass its check", text_of(to));
  });
}

}  // namespace vedette
