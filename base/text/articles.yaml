# What the name of a side or an army says about its grammar. This is compiled in, as set-ups store sentences that rest on it.
#
# A name's head is its last word before any "of", number or bracket: Kingdom in "Kingdom of Caldrey". Letter case does
# not matter. An entry that starts with a hyphen is an ending, and any other is a whole word, which outranks an ending.

# Heads that are many: "the Mahdists hold".
many: [-s, -ish, -ese, -men, -folk, -i, -zai, -khel, french, dutch, welsh, swiss, manx, sioux, zulu, xhosa, matabele, ndebele,
       apache, comanche, cheyenne, lakota, cherokee, huron, mohawk, iroquois, tuareg, beja, hadendoa, ansar, abaqulusi,
       mujahideen, fedayeen, men, folk, people, children, brethren, kin, dead, undead, damned, faithful, fallen, chosen, forsaken, fae, fey,
       sidhe, drow, eldar, skaven, zulus, hindus, manchus, bantus, afridis, waziris, orakzais, ashantis, maoris, somalis,
       punjabis, israelis, iraqis, saudis, pakistanis, nazis, sepoys, moros, navajos, filipinos, commandos]

# Heads that are one body: "the Kingdom of Caldrey holds".
bodies: [alliance, armada, army, axis, band, barony, battalion, brigade, brotherhood, caliphate, church, coalition, column,
         commonwealth, commune, company, confederacy, confederation, contingent, corps, council, county, court, covenant, crown,
         crusade, cult, detachment, division, dominion, duchy, dynasty, emirate, empire, entente, expedition, federation, fleet,
         force, front, garrison, government, guard, guild, hegemony, horde, host, impi, imperium, khaganate, khanate, kingdom,
         lashkar, league, legion, levy, mahdiyya, march, militia, monarchy, muster, nation, navy, netherlands, north, south,
         east, west, oligarchy, order, pact, papacy, party, patrol, principality, protectorate, raj, realm, rebellion, regiment,
         reich, republic, reserve, resistance, shogunate, side, squadron, state, sultanate, swarm, theocracy, tribe, tsardom,
         uk, union, usa, ussr, warband]

# Heads that only look like many: "Wales holds".
lone: [-ss, -us, -is, -os, wales, flanders, naples, athens, thebes, rhodes, algiers, orleans, hades, texas, kansas, arkansas,
       honduras, madras, mars, mali, haiti, delhi, hawaii, fiji, tripoli, mississippi, missouri, brunei, yemen, bremen]

# A name that is only one of these wants a noun: "the Colonial side holds".
adjectives: [colonial, native, allied, imperial, confederate, federal, rebel, royalist, loyalist, american, austrian, egyptian,
             german, italian, persian, prussian, roman, russian]

# A name that starts with one of these is a proper name, whatever its head: "Clan Douglas holds".
titles: [house, clan, team, king, queen, prince, princess, lord, lady, duke, sir, general]

# An owner stands in place of "the", as in "Wood's Column", unless it is one of these: "the People's Republic".
common_owners: [people, king, queen, emperor, empress, sultan, khedive, mahdi]
