# Laid over cases/scenarios/vale.yaml, vale-at-war.yaml and wayfarers.yaml, to fill in what a scenario may leave out.
options: { bidding: declared, review: true, sources: hidden, forging: discount, spectatorDelay: 0s }
ruleset: { court: { fine: 6 } }
ancientLines: { The Old Way: { path: [Fen, Eastmark] } }
leyCircles: { Briar: 8 }
spellbook:
  hoar-frost: { tradition: mystic, name: Hoar frost, text: Rime spreads a pace for each die. }
provinces:
  Ashford:
    realm: Ambry
    at: [10, 10]
    shape: [[[0, 0], [20, 0], [20, 20], [0, 20]]]
    routes: [{ regent: fox, to: Crag }, { regent: baron, to: Dunmere }]
    holdings:
      { law: { duke: { level: 2, fortified: 1 } }, guild: { fox: { level: 2 }, baron: { level: 1, contested: true } } }
  Briar: { realm: Ambry, at: [30, 30], holdings: { source: { mage: 0 } } }
  Crag: { loyalty: high, enchantments: [{ spell: bless-land, rp: 1, until: { turn: 9, phase: round-1 } }] }
  Fen: { holdings: { source: { mage: 6 } } }
  Gull: { ruler: hermit }
regents:
  duke:
    colour: '#aa3322'
    rp: 90
    gb: 150
    coin: 500
    court: fine
    heir: abbess
    lieutenants: [Sir Edda]
    taxes: { everywhere: light, except: { Crag: severe } }
    claims: { everywhere: true, except: { Dunmere: false } }
  baron: { gb: 90, stances: [{ side: oppose, rp: 1, against: contest, by: duke, in: Dunmere }] }
  fox: { gb: 90, items: [a-brass-key] }
  abbess: { gb: 90, liege: duke }
  hermit: { name: Ó Dúnlaing the "Hermit" \ 隠者, bot: builder }
  witch:
    rp: 150
    gb: 150
    elf: true
    spells: [scry, mask-ley-line, ley-ward, protect-ley-line, ley-trap]
    ancientLines: [The Old Way]
    lines:
      spine: { path: [Briar, Ashford, Crag] }
      tap: { line: spine, at: Ashford }
      spur: { path: [Dunmere, Eastmark] }
  mage:
    name: The Fen Mage
    rp: 150
    gb: 150
    caster: { kind: arcane, level: 9 }
    spells: [scry, deactivate-ley-line]
    items: [potion-of-ley-line-finding]
    sightings: [[Dunmere, Eastmark]]
    lines: { causeway: { path: [Fen, Eastmark, Dunmere] } }
characters:
  ione: { regent: witch, in: Briar, hp: 60, spells: [gust, hoar-frost] }
  nessa: { regent: abbess }
scenes:
  - { title: Under the oaks, in: Briar, present: [ione, nessa, ulf, wren] }
  - { title: The market, in: Ashford, present: [tam, bors], public: true }
