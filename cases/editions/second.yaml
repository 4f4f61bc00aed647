title: Class decides regency, halves are rounded up singly, and several classes take the best rate
scenario:
  - ../scenarios/marches.yaml
  - { edition: 2e, start: { phase: maintenance } }
steps:
  - pass: 1
  - show: referee
    # The prior: temples 5 and half of law 1. The reeve: provinces 6, law 2, and half of guilds 1 and 3.
    expect: { regents: { earl: { rp: 42 }, prior: { rp: 36 }, mercer: { rp: 33 }, seer: { rp: 37 }, reeve: { rp: 41 } } }
---
title: Regency stops at the bloodline score, and a vassal owes nothing unasked
scenario:
  - ../scenarios/marches.yaml
  - { edition: 2e, start: { phase: maintenance }, regents: { earl: { bloodline: 7 }, prior: { liege: earl } } }
steps:
  - pass: 1
  - show: referee
    expect: { regents: { earl: { rp: 37 }, prior: { rp: 36 } } }
---
title: A thief draws a point from each bar of trade, and a route overseas yields half its port's level
scenario:
  - ../scenarios/marches.yaml
  - { edition: 2e, start: { phase: maintenance }, provinces: { Holt: { routes: [{ regent: mercer, to: Wick }, { regent: mercer, to: Holt }] } } }
steps:
  - pass: 1
  - show: mercer
    # Routes of 4 and 2, and guilds that roll 2 and 0.
    expect: { regents: { mercer: { rp: 39, gb: 38 } } }
---
title: Upkeep goes by the table, and counts fortified holdings but no lieutenant
scenario:
  - ../scenarios/marches.yaml
  - { edition: 2e, start: { phase: maintenance }, provinces: { Holt: { holdings: { temple: { prior: { level: 3, fortified: 2 } } } } }, regents: { prior: { court: 4, lieutenants: [Odo] } } }
steps:
  - pass: 1
  - show: prior
    # Temples roll 2, 0 and 1. Four holdings cost 1, the walls 1 and the court 4.
    expect: { regents: { prior: { gb: 27 } } }
---
title: The ruler's law claims from guilds and temples by the dice
scenario:
  - ../scenarios/marches.yaml
  - { edition: 2e, start: { phase: maintenance }, regents: { earl: { claims: { everywhere: false, except: { Holt: true } } } } }
steps:
  - pass: 1
    dice: { earl: { claim: 2 }, mercer: { tax: [3, 1] } }
  - show: mercer
    # Law 3 is above guild 2, which collected 3: d3-1.
    expect: { regents: { mercer: { gb: 32 } } }
---
title: Troops can be paid in regency, up to their pay
scenario:
  - ../scenarios/marches.yaml
  - { edition: 2e, options: { war: simple }, start: { phase: maintenance }, regents: { seer: { units: [{ kind: knights, in: Thorn }] } } }
steps:
  - orders: { seer: [{ do: pay-troops, gb: 2 }], earl: [{ do: pay-troops, gb: 1 }] }
  - show: referee
    expect: { refused: [earl], regents: { seer: { rp: 27, gb: 30 } } }
---
title: Severe tax without law costs two grades
scenario:
  - ../scenarios/marches.yaml
  - { edition: 2e, start: { phase: maintenance }, regents: { earl: { taxes: severe } } }
steps:
  - pass: 4
  - show: spectator
    expect: { provinces: { Holt: { loyalty: average }, Wick: { loyalty: rebellious } } }
---
title: No bloodline helps a check, and ruling from level 0 takes no regency
scenario:
  - ../scenarios/marches.yaml
  - { edition: 2e }
steps:
  - orders: { earl: [{ do: rule-holding, in: Wick, type: law }] }
    dice: { earl: { action: 9 } }
  - show: earl
    expect: { provinces: { Wick: { holdings: { law: { earl: 0 } } } }, regents: { earl: { rp: 30, gb: 29 } } }
  - orders: { earl: [{ do: rule-holding, in: Wick, type: law }] }
  - show: earl
    expect: { provinces: { Wick: { holdings: { law: { earl: 1 } } } } }
---
title: Each target of a realm action is paid for, bid on and rolled by itself
scenario:
  - ../scenarios/marches.yaml
  - { edition: 2e, regents: { earl: { stances: [{ side: oppose, in: Wick, rp: 0 }] } } }
steps:
  - orders: { mercer: [{ do: rule-holding, in: Holt, type: guild, rp: 1, also: [{ in: Wick, rp: 2 }] }] }
    dice: { mercer: { action: [9, 10] } }
  - show: referee
    # In Wick the ruler's three free levels outweigh her two points.
    expect:
      provinces: { Holt: { holdings: { guild: { mercer: 3 } } }, Wick: { holdings: { guild: { mercer: 1 } } } }
      regents: { mercer: { rp: 22, gb: 28 }, earl: { rp: 30 } }
---
title: A realm action stays in one realm, and names no target twice
scenario:
  - ../scenarios/marches.yaml
  - { edition: 2e }
steps:
  - orders:
      prior: [{ do: rule-holding, in: Holt, type: temple, also: [Fell] }]
      mercer: [{ do: rule-holding, in: Holt, type: guild, also: [Wick, Wick] }]
  - show: referee
    expect: { refused: [mercer, prior] }
---
title: A tentative realm action loses only the targets that are impossible
scenario:
  - ../scenarios/marches.yaml
  - { edition: 2e }
steps:
  - orders: { prior: [{ do: rule-holding, in: Thorn, type: temple, also: [Wick, Fell, Wick], tentative: true, else: { do: ply-trade } }] }
  - show: prior
    expect:
      provinces: { Wick: { holdings: { temple: { prior: 2 } } }, Fell: { holdings: { temple: { prior: 1 } } } }
      regents: { prior: { rp: 28, gb: 29 } }
---
title: Several provinces can be ruled, each once a turn
scenario:
  - ../scenarios/marches.yaml
  - { edition: 2e }
steps:
  - orders: { earl: [{ do: rule-province, in: Wick, also: [Thorn] }] }
    dice: { earl: { action: 13 } }
  - orders: { earl: [{ do: rule-province, in: Wick }] }
  - show: earl
    expect: { refused: [earl], provinces: { Wick: { level: 4 }, Thorn: { level: 2 } }, regents: { earl: { rp: 24, gb: 24 } } }
---
title: A contest counts one's own holding, or the ruler's province
scenario:
  - ../scenarios/marches.yaml
  - { edition: 2e }
steps:
  - orders: { earl: [{ do: contest, in: Holt, type: temple }], mercer: [{ do: contest, in: Holt, type: guild }] }
    dice: { earl: { action: 8 }, mercer: { action: 9 } }
  - pass: 3
  - show: referee
    # The prior has lost temple 3, and the reeve guild 1.
    expect: { regents: { prior: { rp: 33 }, reeve: { rp: 40 } } }
---
title: A priest agitates free once a turn, against the province's level and its ruler's law
scenario:
  - ../scenarios/marches.yaml
  - { edition: 2e }
steps:
  - orders: { prior: [{ do: agitate, in: Holt, steps: -1, gb: 2 }, { do: ply-trade }] }
    dice: { prior: { action: 13 } }
  - show: prior
    expect: { refused: [], provinces: { Holt: { loyalty: poor } }, regents: { prior: { rp: 29, gb: 27 } } }
  - orders: { prior: [{ do: agitate, in: Holt, steps: -1, gb: 2 }] }
    dice: { prior: { action: 12 } }
  - show: prior
    expect: { provinces: { Holt: { loyalty: poor } } }
---
title: A lieutenant adds no regency to a roll, and takes no character action
scenario:
  - ../scenarios/marches.yaml
  - { edition: 2e, regents: { earl: { lieutenants: [Odo] }, mercer: { lieutenants: [Una] }, prior: { lieutenants: [Ivo] } } }
steps:
  - orders:
      earl: [{ do: ply-trade }, { do: rule-holding, in: Wick, type: law, rp: 1 }]
      mercer: [{ do: rule-holding, in: Wick, type: guild }, { do: ply-trade }]
      prior: [{ do: ply-trade }, { do: rule-holding, in: Wick, type: temple }]
  - show: referee
    expect: { refused: [earl, mercer], provinces: { Wick: { holdings: { temple: { prior: 2 } } } } }
---
title: Diplomacy needs a court, whose size moves its target
scenario:
  - ../scenarios/marches.yaml
  - { edition: 2e, regents: { mercer: { court: 3 } } }
steps:
  - orders: { earl: [{ do: diplomacy, with: reeve }], mercer: [{ do: diplomacy, with: reeve, ask: tribute }] }
    dice: { mercer: { action: 11 } }
  - show: referee
    expect: { refused: [earl], regents: { mercer: { gb: 29 } } }
  - orders: { mercer: [{ do: diplomacy, with: reeve, ask: tribute }] }
    dice: { mercer: { action: 12 } }
  - show: mercer
    expect: { regents: { mercer: { gb: 32 } } }
---
title: An investiture needs a priest, whose spell serves for the turn
scenario:
  - ../scenarios/marches.yaml
  - { edition: 2e, regents: { prior: { spells: [investiture] } } }
steps:
  - orders: { earl: [{ do: investiture, to: mercer, provinces: [Wick] }], prior: [{ do: cast, spell: investiture, in: Holt, regent: earl }] }
  - show: referee
    expect: { refused: [earl] }
  - orders: { earl: [{ do: investiture, to: mercer, provinces: [Wick] }], mercer: [{ do: accept, from: earl }] }
  - show: referee
    expect: { refused: [], provinces: { Wick: { ruler: mercer } } }
---
title: A bloodline grows by one a turn, for its new score
scenario:
  - ../scenarios/marches.yaml
  - { edition: 2e }
steps:
  - orders: { mercer: [{ do: raise-bloodline }] }
  - orders: { mercer: [{ do: raise-bloodline }] }
  - show: mercer
    expect: { refused: [mercer], regents: { mercer: { rp: 8 } } }
---
title: Roads and walls need a roll
scenario:
  - ../scenarios/marches.yaml
  - { edition: 2e }
steps:
  - orders: { earl: [{ do: build, in: Thorn }, { do: fortify, in: Holt }] }
    dice: { earl: { action: [4, 2] } }
  - show: earl
    expect: { refused: [], regents: { earl: { rp: 29, gb: 18 } } }
  - orders: { earl: [{ do: build, in: Thorn }] }
    dice: { earl: { action: 5 } }
  - orders: { earl: [{ do: build, in: Thorn }] }
  - show: earl
    expect: { refused: [earl], regents: { earl: { gb: 14 } } }
---
title: Blessed land shows its best dice and blighted land its worst, at the next maintenance
scenario:
  - ../scenarios/marches.yaml
  - { edition: 2e, regents: { prior: { spells: [bless-land, blight] } } }
steps:
  - orders: { prior: [{ do: cast, spell: bless-land, in: Wick, also: [Thorn] }] }
  - orders: { prior: [{ do: cast, spell: blight, in: Holt }] }
  - show: prior
    expect: { refused: [], regents: { prior: { rp: 25, gb: 27 } } }
  - pass: 2
  - show: earl
    # Taxes of 2, 4 and 2, less 1 for upkeep.
    expect: { regents: { earl: { gb: 37 } } }
---
title: Alchemy works once a turn, and monsters cost gold by the unit
scenario:
  - ../scenarios/marches.yaml
  - { edition: 2e, regents: { seer: { spells: [alchemy, summoning] } } }
steps:
  - orders: { seer: [{ do: cast, spell: alchemy, in: Thorn, gb: 2 }] }
  - orders: { seer: [{ do: cast, spell: alchemy, in: Thorn, gb: 1 }] }
  - show: seer
    expect: { refused: [seer], regents: { seer: { rp: 22, gb: 31 } } }
  - orders: { seer: [{ do: cast, spell: summoning, in: Thorn, count: 3 }] }
  - show: seer
    expect: { regents: { seer: { rp: 7, gb: 25 } } }
---
title: A priest can dispel, and honest dealings cost by the province's level
scenario:
  - ../scenarios/marches.yaml
  - { edition: 2e, regents: { prior: { spells: [honest-dealings, dispel-realm-magic] } } }
steps:
  - orders: { prior: [{ do: cast, spell: honest-dealings, in: Holt }] }
  - orders: { mercer: [{ do: espionage, in: Holt }], prior: [{ do: cast, spell: dispel-realm-magic, in: Holt }] }
  - show: referee
    expect: { refused: [mercer], regents: { prior: { rp: 0, gb: 27 } } }
  - orders: { mercer: [{ do: espionage, in: Holt }] }
  - show: mercer
    expect: { refused: [] }
---
title: House rules change the edition's own figures
scenario:
  - ../scenarios/marches.yaml
  - { edition: 2e, start: { phase: maintenance }, ruleset: { formulas: { regencyPercent: { priest: { law: 0, temple: 50 } } } } }
steps:
  - pass: 1
  - show: prior
    expect: { regents: { prior: { rp: 34 } } }
