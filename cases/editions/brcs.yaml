title: Skills decide regency, and gold comes in thirds
scenario:
  - ../scenarios/marches.yaml
  - { edition: brcs, start: { phase: maintenance } }
steps:
  - pass: 1
  - show: referee
    # The earl: 80% of provinces 9 and 40% of law 3, with two roads to keep. Only the mercer's best craft counts: a rating of 7.
    expect:
      regents:
        earl: { rp: 38, gb: 39.5 }
        prior: { rp: 35, gb: 33.6667 }
        mercer: { rp: 31, gb: 32 }
        seer: { rp: 37, gb: 32 }
        reeve: { rp: 30 }
---
title: The reserve stops at twice the bloodline score
scenario:
  - ../scenarios/marches.yaml
  - { edition: brcs, start: { phase: maintenance }, regents: { seer: { rp: 45 }, prior: { bloodline: 3, rp: 0 } } }
steps:
  - pass: 1
  - show: referee
    expect: { regents: { seer: { rp: 48 }, prior: { rp: 3 } } }
---
title: Each end of a route earns half its guild's level
scenario:
  - ../scenarios/marches.yaml
  - { edition: brcs, start: { phase: maintenance }, provinces: { Wick: { routes: [{ regent: mercer, to: Fell }] } } }
steps:
  - pass: 1
  - show: referee
    expect: { regents: { mercer: { gb: 32.5 }, reeve: { gb: 40.8333 } } }
---
title: Castles, walls, buildings and troops cost by their size, and a garrison half
scenario:
  - ../scenarios/marches.yaml
  - { edition: brcs, start: { phase: maintenance }, provinces: { Fell: { castle: 2, palace: 1, holdings: { law: { reeve: { level: 2, fortified: 2 } } } } }, regents: { reeve: { units: [{ kind: knights, in: Fell }, { kind: infantry, in: Thorn }] } } }
steps:
  - pass: 1
  - show: reeve
    # 9⅓ come in. The castle takes 1⅓, the walls ⅔, the palace ½ and the troops 1½ and 1.
    expect: { regents: { reeve: { gb: 34.3333 } } }
---
title: There are no taxes to set, and a court is only lowered in maintenance
scenario:
  - ../scenarios/marches.yaml
  - { edition: brcs, start: { phase: maintenance }, regents: { mercer: { court: 4 }, prior: { court: 4 } } }
steps:
  - orders: { earl: [{ do: tax, rate: severe }], prior: [{ do: court, court: 5 }], mercer: [{ do: court, court: 1 }] }
  - show: referee
    expect: { refused: [earl, prior], regents: { mercer: { gb: 31 } } }
---
title: Ruling a holding costs no regency, and its level is added to the target
scenario:
  - ../scenarios/marches.yaml
  - { edition: brcs }
steps:
  - orders: { prior: [{ do: rule-holding, in: Holt, type: temple }] }
    dice: { prior: { action: 12 } }
  - orders: { prior: [{ do: rule-holding, in: Holt, type: temple, rp: 1 }] }
    dice: { prior: { action: 12 } }
  - show: prior
    expect: { provinces: { Holt: { holdings: { temple: { prior: 4 } } } }, regents: { prior: { rp: 29, gb: 28 } } }
---
title: Skill counts unless the character action is wanted, or a lieutenant lends it
scenario:
  - ../scenarios/marches.yaml
  - { edition: brcs, regents: { prior: { skills: { administrate: 11 } }, mercer: { skills: { administrate: 11 }, lieutenants: [Una] } } }
steps:
  - orders:
      prior: [{ do: rule-holding, in: Wick, type: temple }, { do: ply-trade }]
      mercer: [{ do: rule-holding, in: Wick, type: guild }, { do: ply-trade }]
    dice: { prior: { action: 9 }, mercer: { action: 9 } }
  - show: spectator
    expect: { refused: [], provinces: { Wick: { holdings: { temple: { prior: 1 }, guild: { mercer: 2 } } } } }
  - orders: { prior: [{ do: rule-holding, in: Wick, type: temple }] }
    dice: { prior: { action: 9 } }
  - show: spectator
    expect: { provinces: { Wick: { holdings: { temple: { prior: 2 } } } } }
---
title: Each further province of a realm action takes a court action
scenario:
  - ../scenarios/marches.yaml
  - { edition: brcs, regents: { prior: { court: 3 } } }
steps:
  - orders:
      prior: [{ do: rule-holding, in: Holt, type: temple, also: [Wick] }]
      mercer: [{ do: rule-holding, in: Holt, type: guild, also: [Wick] }]
    dice: { prior: { action: 13 } }
  - show: referee
    expect: { refused: [mercer], provinces: { Holt: { holdings: { temple: { prior: 4 } } }, Wick: { holdings: { temple: { prior: 2 } } } } }
  - orders: { prior: [{ do: rule-holding, in: Holt, type: law, also: [{ in: Wick, type: temple }] }] }
  - show: referee
    expect: { refused: [prior] }
---
title: A free action takes a court action, or else the standard one, and a lieutenant takes none
scenario:
  - ../scenarios/marches.yaml
  - { edition: brcs, regents: { earl: { lieutenants: [Odo] }, prior: { court: 3 } } }
steps:
  - orders:
      earl: [{ do: grant, to: seer, gb: 1 }, { do: rule-holding, in: Wick, type: law }]
      prior: [{ do: grant, to: seer, gb: 2 }, { do: rule-holding, in: Wick, type: temple }]
      mercer: [{ do: grant, to: seer, gb: 4 }, { do: stance, side: oppose, rp: 0 }]
  - show: referee
    expect: { refused: [earl], regents: { seer: { gb: 36 } } }
---
title: A court rises by decree, once a turn, as far as its seat bears
scenario:
  - ../scenarios/marches.yaml
  - { edition: brcs, regents: { seer: { court: 1 }, earl: { court: 4 } } }
steps:
  - orders: { seer: [{ do: raise-court }], earl: [{ do: raise-court }] }
  - show: referee
    expect: { refused: [seer] }
  - orders: { earl: [{ do: raise-court }] }
  - show: referee
    expect: { refused: [earl] }
  - orders: { earl: [{ do: grant, to: seer, gb: 1 }, { do: grant, to: prior, gb: 1 }, { do: rule-holding, in: Wick, type: law }] }
  - show: referee
    expect: { refused: [] }
---
title: A contest takes d3 levels, and destroys below 0
scenario:
  - ../scenarios/marches.yaml
  - { edition: brcs }
steps:
  - orders: { mercer: [{ do: contest, in: Holt, type: guild }], prior: [{ do: contest, in: Holt, type: law }] }
    dice: { mercer: { action: 9, effect: 2 }, prior: { action: 12, effect: 3 } }
  - show: referee
    expect: { provinces: { Holt: { holdings: { guild: { reeve: null }, law: { earl: 0 } } } }, regents: { mercer: { rp: 30, gb: 29 } } }
---
title: Law lends its levels to a bid on a guild
scenario:
  - ../scenarios/marches.yaml
  - { edition: brcs, regents: { earl: { stances: [{ side: oppose, rp: 0 }] } } }
steps:
  - orders: { mercer: [{ do: rule-holding, in: Holt, type: guild }] }
    dice: { mercer: { action: 14 } }
  - show: spectator
    expect: { provinces: { Holt: { holdings: { guild: { mercer: 2 } } } } }
---
title: A province is ruled for its level in gold, once a turn, with no bids
scenario:
  - ../scenarios/marches.yaml
  - { edition: brcs, regents: { prior: { stances: [{ side: oppose, rp: 9 }] } } }
steps:
  - orders: { earl: [{ do: rule-province, in: Wick }] }
    dice: { earl: { action: 12 } }
  - orders: { earl: [{ do: rule-province, in: Thorn }] }
  - show: referee
    expect: { refused: [earl], regents: { earl: { rp: 30, gb: 27 }, prior: { rp: 30 } } }
---
title: Agitation against a ruler rolls low, and the ruler's attitude is the province's loyalty
scenario:
  - ../scenarios/marches.yaml
  - { edition: brcs }
steps:
  - orders: { prior: [{ do: agitate, in: Holt, rp: 2, gb: 3 }] }
    dice: { prior: { action: 6 } }
  - show: spectator
    expect: { provinces: { Holt: { loyalty: average } } }
  - orders: { prior: [{ do: agitate, in: Holt, rp: 2, gb: 3 }] }
    dice: { prior: { action: 5 } }
  - show: prior
    expect: { provinces: { Holt: { loyalty: poor } }, regents: { prior: { rp: 26, gb: 22 } } }
---
title: An unfriendly people hinder a check, until agitation wins them over
scenario:
  - ../scenarios/marches.yaml
  - { edition: brcs, provinces: { Wick: { attitudes: { mercer: unfriendly } } } }
steps:
  - orders: { mercer: [{ do: rule-holding, in: Wick, type: guild }] }
    dice: { mercer: { action: 12 } }
  - orders: { mercer: [{ do: agitate, in: Wick, regent: mercer }] }
    dice: { mercer: { action: 19 } }
  - orders: { mercer: [{ do: rule-holding, in: Wick, type: guild }] }
    dice: { mercer: { action: 11 } }
  - show: spectator
    expect: { provinces: { Wick: { holdings: { guild: { mercer: 2 } } } } }
---
title: The season's attitude check moves one step, on a 20
scenario:
  - ../scenarios/marches.yaml
  - { edition: brcs, start: { phase: round-3 } }
steps:
  - pass: 1
    dice: { earl: { attitude: [20, 19, 1] } }
  - show: spectator
    expect: { provinces: { Holt: { loyalty: high }, Thorn: { loyalty: average }, Wick: { loyalty: average } } }
---
title: Building goes by d4 a stint, and is paid as it is done
scenario:
  - ../scenarios/marches.yaml
  - { edition: brcs }
steps:
  - orders: { earl: [{ do: build, in: Thorn }] }
    dice: { earl: { effect: 3 } }
  - show: earl
    expect: { regents: { earl: { gb: 27 } } }
  - orders: { earl: [{ do: build, in: [Thorn] }] }
    dice: { earl: { effect: 4 } }
  - orders: { earl: [{ do: build, in: Thorn }] }
  - show: earl
    expect: { refused: [earl], regents: { earl: { gb: 26 } } }
---
title: A trade route's target is the gap between its guilds, and a rival can close it
scenario:
  - ../scenarios/marches.yaml
  - { edition: brcs }
steps:
  - orders: { mercer: [{ do: trade-route, from: Holt, to: Wick }] }
    dice: { mercer: { action: 9 } }
  - orders: { mercer: [{ do: trade-route, from: Holt, to: Thorn }], reeve: [{ do: contest-trade-route, from: Holt }] }
    dice: { reeve: { action: 11 } }
  - show: referee
    expect: { refused: [mercer], regents: { mercer: { rp: 30, gb: 29 } } }
  - orders: { reeve: [{ do: contest-trade-route, from: Holt }] }
  - show: referee
    expect: { refused: [reeve] }
---
title: An army occupies only when it is told to
scenario:
  - ../scenarios/marches.yaml
  - { edition: brcs, regents: { earl: { wars: [reeve], units: [{ kind: infantry, in: Thorn }] } } }
steps:
  - orders: { earl: [{ do: move-troops, from: Thorn, to: Fell }] }
  - show: spectator
    expect: { provinces: { Fell: { occupier: null } } }
  - orders: { earl: [{ do: occupy, in: Fell }] }
  - show: spectator
    expect: { provinces: { Fell: { occupier: earl } } }
---
title: Lines cost no upkeep and take no hook-ups, and magic pays for each province that it crosses
scenario:
  - ../scenarios/marches.yaml
  - { edition: brcs, start: { phase: maintenance }, regents: { seer: { spells: [alchemy], lines: { way: { path: [Thorn, Wick, Holt] } } } } }
steps:
  - pass: 1
  - orders: { seer: [{ do: cast, spell: alchemy, in: Holt, gb: 1 }] }
  - show: seer
    expect: { regents: { seer: { rp: 31, gb: 32 } } }
  - orders: { seer: [{ do: cast, spell: alchemy, in: Thorn, gb: 8 }] }
  - show: seer
    expect: { refused: [seer] }
  - orders: { seer: [{ do: forge-ley-line, line: way, at: Wick }] }
  - show: seer
    expect: { refused: [seer] }
---
title: Battle Arms destroy a unit that would have been only hurt
scenario:
  - ../scenarios/marches.yaml
  - { edition: brcs, regents: { seer: { wars: [reeve], spells: [battle-armor, battle-arms], units: [{ kind: infantry, in: Thorn }] }, reeve: { units: [{ kind: infantry, in: Fell }] } } }
steps:
  - orders: { seer: [{ do: cast, spell: battle-armor, in: Thorn }] }
  - orders: { seer: [{ do: cast, spell: battle-arms, in: Thorn }] }
  - orders: { seer: [{ do: move-troops, from: Thorn, to: Fell }] }
    dice: { seer: { battle: 4 }, reeve: { battle: 1 } }
  - show: referee
    expect: { regents: { seer: { rp: 25, gb: 26, units: { infantry-1: { in: Fell } } }, reeve: { units: null } } }
