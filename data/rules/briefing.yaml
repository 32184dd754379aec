# How the campaign map shapes a briefing. These rules are Vedette's own.

# The geographies that suit a region; the first row that matches applies. Any other is rolled again, and if the
# region's GLORY column has none of them, the first is used.
geographies:
  - {ground: swamp, allowed: [swamp, mixed]}
  - {ground: desert, hills: flat, allowed: [desert]}
  - {ground: desert, allowed: [desert, rough]}
  - {woods: heavy, allowed: [heavy-woods, light-woods]}
  - {hills: high, allowed: [rough, rolling-hills]}
  - {hills: low, woods: light, allowed: [mixed, rolling-hills, light-woods]}
  - {hills: low, allowed: [rolling-hills, rough]}
  - {woods: light, allowed: [light-woods, mixed]}
  - {allowed: [flat]}

stand_ins:                # when a side's collection is short of a type, the figures that may show it, best first
  infantry: [light-infantry]
  light-infantry: [infantry]
  cavalry: [light-cavalry, camelry]
  light-cavalry: [cavalry, camelry]
  camelry: [light-cavalry, cavalry, infantry]   # camel troops mostly fought on foot
  artillery: []
