title: An action of the referee's own has a site, a price, a roll and a cost of failure
scenario:
  - ../scenarios/marches.yaml
  - { edition: 5e, regents: { earl: { bloodline: 10 }, reeve: { bloodline: 10 } }, homebrew: { actions: { tourney: { title: Hold a tourney, in: own-province, gb: 2.5, target: 12, effects: [{ loyalty: 1 }], onFailure: [{ rp: -2 }] } } } }
steps:
  - orders: { earl: [{ do: tourney, in: Holt }], reeve: [{ do: tourney, in: Fell }], seer: [{ do: tourney, in: Thorn }] }
    dice: { earl: { action: 12 }, reeve: { action: 11 } }
  - show: referee
    expect:
      refused: [seer]
      provinces: { Holt: { loyalty: high }, Fell: { loyalty: average } }
      regents: { earl: { gb: 27.5, rp: 30 }, reeve: { gb: 27.5, rp: 28 } }
---
title: What is switched off is refused
scenario:
  - ../scenarios/marches.yaml
  - { edition: 5e, regents: { seer: { spells: [scry] } }, homebrew: { disable: [contest, knights] } }
steps:
  - orders: { earl: [{ do: muster, in: Holt, unit: knights }], mercer: [{ do: contest, in: Holt, type: guild }] }
  - show: referee
    expect: { refused: [earl, mercer] }
---
title: A spell of the referee's own is researched, and needs its temple
scenario:
  - ../scenarios/marches.yaml
  - { edition: 5e, homebrew: { spells: { dew: { magic: divine, level: 3, rp: 2, effects: [{ gb: 2d4+1, to: ruler }] } } } }
steps:
  - orders: { prior: [{ do: research, spell: dew }] }
  - orders: { prior: [{ do: cast, spell: dew, in: Wick }] }
  - show: prior
    expect: { refused: [prior] }
  - orders: { prior: [{ do: cast, spell: dew, in: Holt }] }
    dice: { prior: { effect: [1, 4] } }
  - show: referee
    expect: { regents: { prior: { rp: 28 }, earl: { gb: 36 } } }
---
title: A type of holding yields by its levels
scenario:
  - ../scenarios/marches.yaml
  - { edition: 5e, start: { phase: maintenance }, provinces: { Wick: { holdings: { mine: { seer: 2 } } } }, regents: { seer: { bloodline: 10 } }, homebrew: { holdings: { mine: { rp: 2, gb: 1.5 } } } }
steps:
  - pass: 1
  - show: seer
    expect: { regents: { seer: { rp: 41, gb: 33 } } }
---
title: An asset pays and costs each turn, and an event can bring a gain
scenario:
  - ../scenarios/marches.yaml
  - { edition: 5e, start: { phase: round-3 }, homebrew: { assets: { mill: { gb: 5, upkeep: 1, eachTurn: [{ gb: 2 }] } }, events: { amber: { rolls: [9], effects: [{ gb: d6 }] } } } }
steps:
  - orders: { seer: [{ do: build-asset, asset: mill, in: Thorn }] }
  - pass: 1
    dice: { seer: { event: [4, 5], effect: 6 } }
  - show: seer
    expect: { regents: { seer: { gb: 32 } } }
---
title: A change holds from then on, and what is in use cannot be removed
scenario:
  - ../scenarios/marches.yaml
  - { edition: 5e, homebrew: { units: { trolls: { muster: 3, pay: 1, strength: 2 } } } }
steps:
  - orders: { earl: [{ do: muster, in: Holt, unit: trolls }] }
  - ruling: { do: change-homebrew, homebrew: { units: { trolls: null } } }
  - show: referee
    expect: { refused: [referee] }
  - ruling: { do: change-homebrew, homebrew: { units: { trolls: { muster: 7, pay: 1, strength: 2 } } } }
  - orders: { earl: [{ do: muster, in: Holt, unit: trolls }] }
  - show: earl
    expect: { regents: { earl: { gb: 20, units: { trolls-2: { in: Holt } } } } }
---
title: A lasting effect pays and helps while it lasts
scenario:
  - ../scenarios/marches.yaml
  - { edition: 5e, start: { phase: maintenance }, regents: { seer: { bloodline: 10 } } }
steps:
  - ruling: { do: add-effect, regent: seer, name: A patron, effects: [{ income: { gb: 4 }, turns: 1 }, { bonus: 2, action: create-holding, turns: 1 }] }
  - pass: 1
  - orders: { seer: [{ do: create-holding, in: Wick, type: source }] }
    dice: { seer: { action: 8 } }
  - pass: 3
  - orders: { seer: [{ do: create-holding, in: Fell, type: source }] }
    dice: { seer: { action: 8 } }
  - show: seer
    expect:
      provinces: { Wick: { holdings: { source: { seer: 0 } } }, Fell: { holdings: { source: { seer: null } } } }
      regents: { seer: { gb: 32 } }
---
title: A type of holding yields to any class under 2e
scenario:
  - ../scenarios/marches.yaml
  - { edition: 2e, start: { phase: maintenance }, provinces: { Wick: { holdings: { mine: { seer: 2 } } } }, homebrew: { holdings: { mine: { rp: 2, gb: 1.5 } } } }
steps:
  - pass: 1
  - show: seer
    expect: { regents: { seer: { rp: 41, gb: 33 } } }
---
title: A type of holding yields whatever the skills under brcs
scenario:
  - ../scenarios/marches.yaml
  - { edition: brcs, start: { phase: maintenance }, provinces: { Wick: { holdings: { mine: { seer: 2 } } } }, homebrew: { holdings: { mine: { rp: 2, gb: 1.5 } } } }
steps:
  - pass: 1
  - show: seer
    expect: { regents: { seer: { rp: 41, gb: 35 } } }
