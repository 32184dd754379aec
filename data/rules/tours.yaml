# Garrison tours. All of these rules are Vedette's own.

months: 12
most_named: 400           # a larger garrison has no roster
company: {captain: 1, lieutenant: 2, senior-nco: 2, sergeant: 9, corporal: 10, private: 76}
stay_on_percent: 15       # of the men, when a fresh garrison relieves them

pool:                     # the enemy in the district, unless the theatre says
  for_each_figure: 3      # of the garrison
  points_percent: 60      # of the points of one of the garrison's figures
  recovers_percent: 50    # of its losses, between tours
  smallest_band: 4
  rifles_percent: 35      # of a band; the rest fight hand to hand

activity:
  incidents_a_month: 1    # on average at stability 5; twice that at 0, and none at 10
  patrolled: 0.5          # multiplies a region's share, if a patrol was there that month
  most_in_a_month: 3
  most_sent: 30           # by a commander who leaves the choice to the app
  odds_sought: 1.5        # by him, in points, against what is reported
  table: [[0-2, farm-raid], [3-4, ambush], [5-6, convoy], [7-8, village-search], [9, rising]]
  rising_at_stability: 6  # where it is higher, a rising is only a village to search

# An incident is scored as scaled where the campaign has printed. Its table has no other major features or villages.
# Sending nobody costs the region 1 stability.
incidents:                # GLORY's force ratio sizes the enemy against the usual detachment. Each names an entry of
                          # situations.yaml, and the side that it is about; `needs` is its objective.
  farm-raid:
    {name: Raid on a farm, attacker: native, situation: raid, about: native, needs: farm, usual_detachment: 12,
     note: "Raiders are making for a farm that is under the garrison's protection."}
  ambush:
    {name: Ambushed patrol, attacker: native, situation: ambush, about: native, needs: nothing, usual_detachment: 12,
     note: "The enemy lies in wait beside the patrol's path."}
  convoy:
    {name: Convoy, attacker: colonial, situation: breakthrough, about: colonial, needs: road, usual_detachment: 14,
     note: "Two wagons go with the escort. They keep to the road, and must leave the table with it."}
  village-search:
    {name: Search of a village, attacker: colonial, situation: position, about: colonial, needs: village,
     usual_detachment: 12, note: "Wanted men and stolen rifles are said to be in the village."}
  fort-attack:
    {name: Attack on the fort, attacker: native, situation: storm, about: native, needs: nothing, usual_detachment: 12,
     note: "Everyone who is in the fort mans the walls."}
  rising:
    {name: Rising, attacker: colonial, situation: camp, about: colonial, needs: camp, usual_detachment: 18,
     note: "The standard has been raised, and men are gathering to it."}

fort:                     # after each month's other incidents
  attack_percent: 3       # the chance of an attack on a fort at full strength
  weak_percent: 90        # added to it, times the square of the share of its points that is away, wounded or lost
  sized_against_percent: 50   # of the whole garrison, in place of the usual detachment
  besiegers_tire_percent: 45  # each month

report:                   # marks; a lost fort is always disastrous
  actions: 40             # times actions won less actions lost, as a share of all
  stability: 15           # for each point that the district's mean has gained
  losses: 60              # off, times the share of the garrison killed or missing
  relief: 10              # off, for each commander relieved
  grades: {adequate: -10, creditable: 12, distinguished: 40}
  wins_with: creditable

names:
  british:
    given: [Albert, Alfred, Arthur, Benjamin, Charles, Daniel, David, Edward, Edwin, Ernest, Francis, Frederick, George,
            Harry, Henry, Herbert, Hugh, Isaac, James, John, Joseph, Michael, Owen, Patrick, Peter, Richard, Robert,
            Samuel, Sidney, Thomas, Walter, William]
    family: [Abbott, Archer, Bates, Bevan, Bishop, Boyle, Brady, Burns, Carter, Chalk, Cole, Connor, Cooper, Dale, Dixon,
             Doyle, Drew, Dunn, Ellis, Evans, Finch, Flynn, Foster, Fraser, Gale, Gibbs, Grant, Griffiths, Hardy, Harper,
             Hayes, Hobbs, Holt, Hughes, Hunt, Jarvis, Jenkins, Kemp, Kerr, Lamb, Lloyd, Lowe, Marsh, Mason, Moss, Munro,
             Nash, Nolan, Oakes, Page, Parry, Pike, Price, Quinn, Reed, Ross, Rudd, Shaw, Slade, Stone, Tate, Thorne,
             Tucker, Vaughan, Wade, Walsh, Webb, Wells, Wood, Yates]
  pashtun:
    given: [Akbar, Amir, Ayub, Aziz, Daud, Dilawar, Faiz, Gul, Habib, Hamid, Jalal, Karim, Mir, Nur, Rahim, Sadiq, Sher,
            Umar, Yusuf, Zaman]
    family: [Khan, Shah, Jan, Din, Baz, Gul, Ali, Dad, Wali, Akhtar, Zada, Alam]
  sudanese:
    given: [Abdallah, Adam, Ahmad, Ali, Babikr, Bashir, Fadl, Hamid, Hasan, Ibrahim, Idris, Ismail, Mahmud, Musa, Osman,
            Salih, Sulayman, Tahir, Yaqub, Yusuf]
    family: [wad Adam, wad Ahmad, wad Ali, wad Bashir, wad Fadl, wad Hamid, wad Idris, wad Isa, wad Jubara, wad Musa,
             wad Nasir, wad Salim, wad Taha, wad Umar, wad Zayd]
  zulu:
    given: [Bheki, Dumisa, Jabulani, Khulekani, Langa, Mandla, Mehlo, Muzi, Ndaba, Nkosana, Sandile, Sipho, Themba, Vusi,
            Zwide]
    family: [Biyela, Cele, Dlamini, Gumede, Khumalo, Mbatha, Mdlalose, Mkhize, Mthethwa, Ndlovu, Ngcobo, Ntombela,
             Sithole, Zungu]
  invented:
    given: [Aldo, Ansel, Bram, Corin, Dagan, Edric, Fenn, Garth, Hale, Ivo, Joren, Kell, Lorn, Maro, Nial, Orrin, Pell,
            Rook, Soren, Tam, Ulric, Varn, Wystan, Yorn]
    family: [Ashdown, Blackthorn, Coldwell, Dunmore, Eastmarch, Fallow, Greyling, Harrow, Ironside, Kestrel, Longmead,
             Marl, Northey, Oakhanger, Penn, Redfern, Stonor, Thackray, Underhill, Whitlock]
