title: Ships are mustered in a port, which a seaport makes of any coast
scenario: [../scenarios/straits.yaml]
steps:
  - orders: { blue: [{ do: muster, in: Eyot, unit: caravel }], red: [{ do: build, in: Bray, type: seaport }] }
  - show: referee
    expect: { refused: [blue, red] }
  - orders: { blue: [{ do: build, in: Eyot, type: seaport }, { do: muster, in: Eyot, unit: roundship }] }
  - show: blue
    expect: { refused: [], regents: { blue: { gb: 12, units: { roundship-1: { in: Eyot } } } } }
---
title: Troops need room aboard
scenario:
  - ../scenarios/straits.yaml
  - regents: { red: { units: [{ kind: infantry, in: Avon }, { kind: pikes, in: Avon }, { kind: caravel, in: Avon }] } }
steps:
  - orders: { red: [{ do: move-troops, from: Avon, to: Eyot }] }
  - show: red
    expect: { refused: [red] }
  - orders: { red: [{ do: move-troops, from: Avon, to: Eyot, units: [pikes-2, caravel-1] }] }
  - show: red
    expect:
      provinces: { Eyot: { occupier: red, blockader: red }, Cove: { occupier: null } }
      regents: { red: { units: { infantry-1: { in: Avon }, pikes-2: { in: Eyot, aboard: null }, caravel-1: { in: Eyot } } } }
---
title: Troops march on from where they land, and their ships stay. On land alone, ships are left behind
scenario:
  - ../scenarios/straits.yaml
  - regents: { red: { units: [{ kind: infantry, in: Avon }, { kind: caravel, in: Avon }] } }
steps:
  - orders: { red: [{ do: move-troops, from: Avon, to: Gale }] }
  - show: red
    expect: { regents: { red: { routes: null, units: { infantry-1: { in: Gale }, caravel-1: { in: Cove } } } } }
  - orders: { red: [{ do: move-troops, from: Gale, to: Cove }] }
  - orders: { red: [{ do: move-troops, from: Cove, to: Dun }] }
  - show: red
    expect: { regents: { red: { units: { infantry-1: { in: Dun }, caravel-1: { in: Cove } } } } }
---
title: Troops that land against an army fight at -1, and if beaten sail back
scenario:
  - ../scenarios/straits.yaml
  - regents:
      red: { units: [{ kind: infantry, in: Avon }, { kind: caravel, in: Avon }] }
      blue: { units: [{ kind: infantry, in: Cove }] }
steps:
  - orders: { red: [{ do: move-troops, from: Avon, to: Cove }] }
    dice: { red: { battle: 2 }, blue: { battle: 2 } }
  - show: red
    expect:
      regents:
        red: { units: { infantry-1: { in: Avon, health: 2, aboard: null }, caravel-1: { in: Avon, health: 4 } } }
        blue: { units: { infantry-1: { in: Cove, health: 3 } } }
---
title: Fleets fight first, and the troops aboard a lost ship are lost
scenario:
  - ../scenarios/straits.yaml
  - regents:
      red: { units: [{ kind: knights, in: Avon }, { kind: pikes, in: Avon }, { kind: caravel, in: Avon }, { kind: caravel, in: Avon, health: 1 }] }
      blue: { units: [{ kind: galleon, in: Cove }] }
steps:
  - orders: { red: [{ do: move-troops, from: Avon, to: Cove }] }
  - show: spectator
    expect:
      provinces: { Cove: { occupier: null, blockader: null } }
      regents:
        red: { units: { knights-1: { in: Avon, health: 4 }, pikes-2: null, caravel-1: { in: Avon, health: 3 }, caravel-2: null } }
        blue: { units: { galleon-1: { in: Cove, health: 3 } } }
---
title: A fleet holds no ground, and its blockade stops trade by sea
scenario:
  - ../scenarios/straits.yaml
  - start: { phase: round-3 }
    provinces: { Eyot: { holdings: { guild: { green: 0 } }, routes: [{ regent: green, to: Cove }] } }
    regents: { red: { units: [{ kind: caravel, in: Avon }] } }
steps:
  - orders: { red: [{ do: move-troops, from: Avon, to: Cove }] }
  - pass: 1
  - show: green
    expect: { provinces: { Cove: { blockader: red, occupier: null } }, regents: { green: { gb: 30 } } }
  - orders: { red: [{ do: move-troops, from: Cove, to: Avon }] }
  - pass: 3
  - show: green
    expect: { provinces: { Cove: { blockader: null } }, regents: { green: { gb: 33 } } }
