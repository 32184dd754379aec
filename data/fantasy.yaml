# What makes a fantasy campaign of a generated world, or of one of Azgaar's. In a phrase, {} stands for a name.

# A turn is a month, in which an army crosses one or two borders.
rules:
  campaign:
    march:
      hills: {flat: 1, low: 0.9, high: 0.8}
      woods: {open: 1, light: 0.95, heavy: 0.8}
      ground: {firm: 1, desert: 0.85, swamp: 0.65}
      mountains: 0.8
      ford_days: 2
      embarking_days: 5
    stability:
      calm: {days: 56, by_troops: 6, by_patrols: 8}
    contact: {late_days: 4, forced_march_days: 15, settled_days: 20}
    country: {slips_days: 30}
    aftermath: {shaken: {days: 28}}
    orders:
      days_to_dig: 27
      raid: {stability: 2, cuts_supply_days: 31}
    supply: {rations_days: 62, dwindle_percent: 2, provisions_days: 120}
    recovery:
      replacements: {region: 0.02, city: 0.03, most: 24}
      reform_days: 60
  opponent:               # equal armies are the usual game, so nobody splits one, or waits for long odds
    detachments: {garrison: 0, scouts: 0}
    temperaments:
      cautious: {attacks_at: 1, storms_at: 1.1, withdraws_under: 0.4}
      steady: {attacks_at: 0.85, storms_at: 0.95, withdraws_under: 0.35}
      bold: {attacks_at: 0.75, storms_at: 0.8, withdraws_under: 0.3}
  tours:                  # for new heroes, and the men of a garrison
    names:
      invented:
        given: [Adrec, Berisande, Brathe, Cadmer, Corvane, Delmora, Drusk, Edrisse, Emmoc, Fenwyth, Gaudry, Hesper, Hollin,
                Ilvesh, Jessamy, Kadrun, Lusk, Meliot, Nadrith, Osmer, Pellam, Quillon, Ruddoc, Sabreth, Thessick, Ushane,
                Vorrick, Wulmar, Yarrow, Zephane]
        family: [Ashcloak, Blackbriar, Coldhand, Crowfoot, Eelskin, Farwalker, Flintheart, Greyhood, Halfpenny, Hartshorn,
                 Lackland, Longstride, Moonshy, Nettlebed, Oddeye, Quickthorn, Ravenshock, Saltmane, Thistledown, Wolfmilk]

# These are in borders of the map's usual length, whatever its scale.
borders_a_month: {infantry: 1.9, light-infantry: 2, cavalry: 2.2, light-cavalry: 2.5, camelry: 2.2, artillery: 1.8}
borders_a_month_by: {downstream: 2.8, upstream: 2, rail: 2.6, sea: 5}
supply_reach: 4.5

months_of_war: 24
currency: crowns
treasury: 3
minor_under_percent: 50   # of the usual realm's land
objectives: {own_capital: 3, rival_capital: 4, more_regions: 2}   # points
gains: [1, 3, 5, 8]       # of regions; each is an objective

calendars:                # from midwinter
  - [Deepfrost, Wolfmoon, Thaw, Seedfall, Blossom, Highsun, Haymoon, Sheaf, Vintage, Leaffall, Smoke, Longnight]
  - [Gate, Lantern, Plough, Lamb, Garland, Bee, Sickle, Wain, Press, Stag, Barrow, Ember]
  - [Rimetide, Fasting, Windmonth, Rainmonth, Greening, Shearing, Swelter, Reaping, Gleaning, Mastfall, Culling, Hearthtide]
eras: [AF, AR, YC, YS]
title: The Wars of {}     # for a map that has no name, after its greatest realm
quarrel: "No realm is greater than {}, and every neighbour has a reason why that should not be so."
omens:
  - In the winter past a calf was born speaking, and it spoke of war.
  - The barrows have stood open since midwinter, and no shepherd will say what he has seen.
  - The stars have been wrong since the autumn, and every magician who can read them has taken service with an army.
  - Things that were only in songs have been seen at the fords, and heroes are in demand.

regions_to_a_site: 6      # a world has at least two for each realm and from 4 to 40, or more if its map has markers
sites:                    # guardians are always many. `markers` are Azgaar's kinds of marker
  - {kind: lair, guardians: fire-drakes, element: dragon, danger: 4, markers: [volcanoes],
     names: ["the Cinder Pit of {}", "the Scorched Crag of {}"]}
  - {kind: barrow, guardians: barrow-lords, element: blade, danger: 3, markers: [necropolises, disturbed-burials],
     names: ["the Long Barrow of {}", "the Nine Mounds of {}", "the Kings' Howe of {}"]}
  - {kind: ruin, guardians: stone sentinels, element: spear, danger: 2, markers: [ruins, statues],
     names: ["the Broken Tower of {}", "the Roofless Hall of {}", "Old {}"]}
  - {kind: shrine, guardians: white harts, element: beast, danger: 1,
     markers: [sacred-forests, sacred-pineries, sacred-palm-groves],
     names: ["the Hushed Grove of {}", "the Elder Tree of {}"]}
  - {kind: lair, guardians: trolls, element: behemoth, danger: 3, markers: [caves, hill-monsters],
     names: ["the Gnawing Caves of {}", "the Bone Midden of {}"]}
  - {kind: ruin, guardians: goblins, element: warband, danger: 2, markers: [dungeons],
     names: ["the Undercroft of {}", "the Deep Delvings of {}"]}
  - {kind: barrow, guardians: unburied dead, element: horde, danger: 2, markers: [battlefields],
     names: ["the Field of Helms at {}", "the Crow Acre of {}"]}
  - {kind: shrine, guardians: well-maidens, element: lurker, danger: 2, markers: [water-sources, hot-springs],
     names: ["the Whispering Well of {}", "the Seven Springs of {}"]}
  - {kind: lair, guardians: marsh serpents, element: beast, danger: 2, markers: [lake-monsters],
     names: ["the Black Pool of {}", "the Coiling Mere of {}"]}
  - {kind: ruin, guardians: bound spirits, element: flyer, danger: 3, markers: [libraries, portals],
     names: ["the Sealed Library of {}", "the Stargazers' House of {}"]}
  - {kind: shrine, guardians: blind hermits, element: cleric, danger: 2, markers: [sacred-mountains],
     names: ["the Thousand Steps of {}", "the Wind Altar of {}"]}
  - {kind: lair, guardians: harpies, element: flyer, danger: 3, markers: [rifts],
     names: ["the Shrieking Cleft of {}", "the Roost of {}"]}
marker_names:             # what becomes of a marker's own name
  hot-springs: the {}
  water-sources: the {}
  battlefields: the {}
  statues: the {}
  libraries: the {}
  caves: the {}
  necropolises: the {}
  portals: the {}
  hill-monsters: the Haunt of the {}
  lake-monsters: the Pool of the {}
nameless_markers: [dungeons, ruins, rifts, disturbed-burials]   # each is named after its region instead

relics:                   # each is worded for any rules
  - {name: the Horn of the Last Muster, gift: "Once in the game, reroll the die for command."}
  - {name: the Widow's Lantern, gift: "Hidden enemies within a move of the bearer are shown."}
  - {name: the Sword Afterthought, gift: "Once in the game, the bearer rerolls a lost combat."}
  - {name: the Banner of Moths, gift: "Shooting at the bearer's element is at −1."}
  - {name: the Ferryman's Penny, gift: "The first time that the bearer is destroyed, the element recoils instead."}
  - {name: the Thunder Bridle, gift: "Once in the game, the bearer moves twice."}
  - {name: the Cold Iron Collar, gift: "Spells against the bearer are at −2."}
  - {name: the Cup of Second Mornings, gift: "Once in the game, a lost element of 2 AP or less returns at the base edge."}
  - {name: the Giant's Thimble, gift: "The bearer fights at +1 against behemoths and dragons."}
  - {name: the Heron Cloak, gift: "The bearer treats marsh and rivers as good going."}
  - {name: the Drum of Dry Bones, gift: "Enemy hordes next to the bearer fight at −1."}
  - {name: the Key to No Door, gift: "The bearer fights at +2 against a stronghold."}
  - {name: the Weathercock Helm, gift: "After both sides deploy, move any two of your elements."}
  - {name: the Spear Long Patience, gift: "The bearer fights at +1 in a bound without moving."}
  - {name: the Ring of Small Hours, gift: "Once in the game, the enemy has one point less for command."}
  - {name: the Oathstone, gift: "The army breaks at 2 AP more than usual."}
  - {name: the Bow of Yesterday's Wind, gift: "Once in the game, one element shoots at double range."}
  - {name: the Mirror Shield, gift: "A spell that fails against the bearer strikes its caster."}
  - {name: the Wolfskin Glove, gift: "Beasts will not move into contact with the bearer."}
  - {name: the Shepherd King's Crook, gift: "Once in the game, a group wheels or turns for nothing."}
  - {name: the Ember in the Jar, gift: "Once in the game, set a wood alight. Those in it recoil."}
  - {name: the Drowned Pedlar's Staff, gift: "The bearer treats woods and rough ground as good going."}
  - {name: the Bell Without a Tongue, gift: "No enemy god or dragon may arrive in the first three bounds."}
  - {name: the Axe Good Counsel, gift: "The bearer wins a drawn combat."}
lesser_relics: ["the Sword of {}", "the Ring of {}", "the Helm of {}", "the Horn of {}", "the Staff of {}"]   # when those run out

army_points: 24           # the weakest of a map's own forces has three quarters of this
regions_to_an_army: 4     # a realm with fewer armies than this gives it musters more,
most_mustered: 4          # up to so many in all
successors: 4

names: [Adrec, Aumeline, Baldrun, Berisande, Brathe, Cadmer, Caluvane, Corvane, Dathric, Delmora, Drusk, Edrisse, Elvane,
        Emmoc, Faldric, Fenwyth, Gaudry, Gerrec, Ghislen, Haldrec, Hesper, Hollin, Idrane, Ilvesh, Isembard, Jorrec,
        Jessamy, Kadrun, Kessaly, Korvath, Lethany, Lodric, Lusk, Maddrec, Marrowen, Meliot, Nadrith, Norrec, Nyssane,
        Odrane, Orlaith, Osmer, Pellam, Perrisca, Quenneth, Quillon, Radmer, Rhoswen, Ruddoc, Sabreth, Selvane, Sorrec,
        Tamsaly, Thessick, Torvane, Ulmeric, Ushane, Valdrec, Vessaly, Vorrick, Wendrith, Wulmar, Yarrow, Ysolt, Zadrec,
        Zephane]
generals: ["Marshal {}", "Constable {}", "Warden {}", "Castellan {}", "Seneschal {}", "{} the Elder", "{} the Younger",
           "{} the Grim", "{} Ironhand", "{} the Lame", "{} of the Marches", "Old {}"]
heroes: ["{} Wyrmbane", "{} the Unhorsed", "{} Half-Shield", "{} of the Seven Scars", "{} the Laughing", "{} Oakenarm",
         "{} the Foundling", "{} Twice-Drowned", "{} Redspur", "{} the Late", "{} Gatebreaker", "{} of the Ford", "{} Boarspear",
         "{} the Left-Handed", "{} Lackhorse", "{} the Tall", "{} Trollsgrief", "{} of the White Shield", "{} Ironshin",
         "{} the Outlaw", "{} Longleap"]
magicians: ["{} the Ashen", "{} of the Nine Knots", "{} Starcounter", "{} the Sleepless", "{} Crowtongue",
            "{} of the Blue Flame", "{} the Unblinking", "{} Rainbinder", "{} Inkfinger", "{} Mothmantle",
            "{} of the Tower", "{} the Whisperer", "{} Toadfriend", "{} Thrice-Burned", "{} the Moonstruck", "{} Glasseye",
            "{} of the Hollow Hill", "{} Bonecaster", "{} the Unborn", "{} Candlewick", "{} Saltcircle"]
hosts: ["The Host of {}", "The Banners of {}", "The {} Array", "The Spears of {}", "The {} Muster"]

peoples:                  # each realm is of one, and each of its armies has one of the wonders
  - foot: {name: Town spears, element: spear}
    bows: {name: Longbowmen, element: shooter}
    horse: {name: Knights, element: knight}
    rabble: Peasants
    wonders:
      - {name: Sworn champion, element: paladin}
      - {name: Gryphon riders, element: flyer, count: 2}
      - {name: Relic bearers, element: cleric}
  - foot: {name: Hearth axes, element: blade}
    bows: {name: Fowlers, element: shooter}
    horse: {name: War hounds, element: beast}
    rabble: Bondsmen
    wonders:
      - {name: Hill giant, element: behemoth}
      - {name: Ice drake, element: dragon}
      - {name: Wolf-coats, element: warband, count: 2}
  - foot: {name: Thorn guard, element: spear}
    bows: {name: Greenwood bows, element: shooter}
    horse: {name: Elk riders, element: rider}
    rabble: Hedge folk
    wonders:
      - {name: Walking elm, element: behemoth}
      - {name: Great hawks, element: flyer, count: 2}
      - {name: Root-lurkers, element: lurker, count: 2}
  - foot: {name: Temple guard, element: blade}
    bows: {name: Reed archers, element: shooter}
    horse: {name: Sun chariots, element: knight}
    rabble: Pilgrims
    wonders:
      - {name: The Noon Lion, element: god}
      - {name: Towered elephant, element: behemoth}
      - {name: Chanting priests, element: cleric}
  - foot: {name: Clan warriors, element: warband}
    bows: {name: Slingers, element: shooter}
    horse: {name: Horse archers, element: rider}
    rabble: Herd boys
    wonders:
      - {name: Thunder birds, element: flyer, count: 2}
      - {name: Woolly tusker, element: behemoth}
      - {name: Drum seers, element: cleric}
  - foot: {name: Delvers in mail, element: blade}
    bows: {name: Arbalesters, element: shooter}
    horse: {name: Ram riders, element: knight}
    rabble: Pit gangs
    wonders:
      - {name: Fire engine, element: artillery}
      - {name: Iron walker, element: behemoth}
      - {name: Smoke balloon, element: airboat}
  - foot: {name: Grave wardens, element: spear}
    bows: {name: Bone bows, element: shooter}
    horse: {name: Pale riders, element: rider}
    rabble: The restless
    wonders:
      - {name: Carrion wyrm, element: dragon}
      - {name: Bat swarms, element: flyer, count: 2}
      - {name: The Quiet Ones, element: sneaker}
  - foot: {name: Guild pikes, element: spear}
    bows: {name: Marine crossbows, element: shooter}
    horse: {name: Hired lances, element: knight}
    rabble: Dockhands
    wonders:
      - {name: Cloud galley, element: airboat}
      - {name: Great bombard, element: artillery}
      - {name: Masked knives, element: sneaker}
