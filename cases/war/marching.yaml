title: Terrain slows an army, and points that are left over are lost
scenario:
  - ../scenarios/long-road.yaml
  - provinces: { Brent: { terrain: hills }, Colne: { terrain: forest }, Dart: { terrain: mountains }, Eden: { terrain: moor } }
    regents: { king: { units: [{ kind: cavalry, in: Aller }] } }
steps:
  - orders: { king: [{ do: move-troops, from: Aller, to: Glen }] }
  - show: king
    expect: { regents: { king: { units: { cavalry-1: { in: Eden } }, routes: [{ path: [Eden, Frome, Glen] }] } } }
---
title: A road counts only where both provinces have one
scenario:
  - ../scenarios/long-road.yaml
  - provinces:
      Aller: { road: true }
      Brent: { terrain: mountains, road: true }
      Colne: { terrain: mountains, road: true }
      Dart: { terrain: mountains }
      Eden: { terrain: mountains, road: true }
      Frome: { terrain: mountains }
      Glen: { terrain: mountains }
    regents: { king: { units: [{ kind: cavalry, in: Aller }] } }
steps:
  - orders: { king: [{ do: move-troops, from: Aller, to: Glen }] }
  - show: king
    expect: { regents: { king: { units: { cavalry-1: { in: Frome } } } } }
---
title: An army goes at the pace of its slowest unit, and pays for every unit
scenario:
  - ../scenarios/long-road.yaml
  - regents: { king: { units: [{ kind: cavalry, in: Aller }, { kind: pikes, in: Aller }, { kind: scouts, in: Aller }] } }
steps:
  - orders: { king: [{ do: move-troops, from: Aller, to: Glen }] }
  - show: king
    expect: { regents: { king: { gb: 28, units: { cavalry-1: { in: Eden }, pikes-2: { in: Eden } } } } }
---
title: A new route replaces the old one, which is not paid for again
scenario: [../scenarios/long-road.yaml]
steps:
  - orders: { king: [{ do: move-troops, from: Aller, to: Glen }] }
  - orders: { king: [{ do: move-troops, from: Eden, to: Colne }] }
  - show: king
    expect: { regents: { king: { gb: 28, routes: null, units: { infantry-1: { in: Colne } } } } }
---
title: A route passes its waypoints, even if it must turn back
scenario: [../scenarios/long-road.yaml]
steps:
  - orders: { king: [{ do: move-troops, from: Aller, to: Brent, via: [Dart] }] }
  - show: king
    expect: { regents: { king: { units: { infantry-1: { in: Colne } }, routes: [{ path: [Colne, Brent] }] } } }
---
title: An army waits while its march cannot be paid, and hold ends the march
scenario: [../scenarios/long-road.yaml, { regents: { king: { gb: 1 } } }]
steps:
  - orders: { king: [{ do: move-troops, from: Aller, to: Glen }] }
  - pass: 1
  - show: king
    expect: { regents: { king: { gb: 0, units: { infantry-1: { in: Eden } }, routes: [{ path: [Eden, Frome, Glen] }] } } }
  - orders: { king: [{ do: army-stance, in: Eden, stance: hold }] }
  - show: king
    expect: { refused: [], regents: { king: { routes: null } } }
---
title: A hostile castle ends a route, and is besieged
scenario: [../scenarios/straits.yaml, { provinces: { Dun: { castle: 2 } }, regents: { red: { units: [{ kind: cavalry, in: Bray }] } } }]
steps:
  - orders: { red: [{ do: move-troops, from: Bray, to: Gale }] }
  - pass: 1
  - show: red
    expect: { provinces: { Dun: { besieger: red } }, regents: { red: { routes: null, units: { cavalry-1: { in: Dun } } } } }
---
title: A victor stays on the field for the round, and marches on in the next
scenario:
  - ../scenarios/straits.yaml
  - regents: { red: { units: [{ kind: knights, in: Bray }] }, blue: { units: [{ kind: levy, in: Dun, health: 1 }] } }
steps:
  - orders: { red: [{ do: move-troops, from: Bray, to: Gale }] }
  - show: red
    expect: { regents: { red: { units: { knights-1: { in: Dun, health: 3, wins: 1 } } }, blue: { units: null } } }
  - pass: 1
  - show: red
    expect: { regents: { red: { units: { knights-1: { in: Gale, health: 3 } } } } }
---
title: Passage opens a realm one way, and an army halts at its border once it is renounced
scenario:
  - ../scenarios/long-road.yaml
  - regents: { queen: { units: [{ kind: infantry, in: Hodder }] } }
steps:
  - orders: { king: [{ do: move-troops, from: Aller, to: Hodder }] }
  - show: king
    expect: { refused: [king] }
  - send: { by: queen, type: offer, to: king, title: The Open Gate, gives: { passage: true } }
  - send: { by: king, type: treaty, act: sign, from: queen, to: king, number: 1 }
  - orders:
      king: [{ do: move-troops, from: Aller, to: Hodder, tentative: true }]
      queen: [{ do: move-troops, from: Hodder, to: Glen }]
  - show: king
    expect: { refused: [queen], regents: { king: { units: { infantry-1: { in: Eden } } } } }
  - send: { by: queen, type: treaty, act: renounce, from: queen, to: king, number: 1 }
  - pass: 1
  - show: king
    expect: { regents: { king: { routes: null, units: { infantry-1: { in: Glen } } } } }
---
title: Units abroad cost half as much again, and a fleet is kept up as a whole
scenario:
  - ../scenarios/straits.yaml
  - start: { phase: maintenance }
    regents:
      red:
        units:
          - { kind: infantry, in: Avon }
          - { kind: infantry, in: Fen }
          - { kind: knights, in: Fen }
          - { kind: caravel, in: Avon }
          - { kind: galleon, in: Avon }
steps:
  - pass: 1
  # Pay of 4, of which 3 abroad, comes to 5.5 and so 6. Ships worth 21 cost 2.
  - show: red
    expect: { regents: { red: { gb: 22 } } }
---
title: Nothing heals on the march, abroad or under siege
scenario:
  - ../scenarios/straits.yaml
  - provinces: { Bray: { castle: 3 } }
    regents:
      red: { units: [{ kind: infantry, in: Avon, health: 1 }, { kind: pikes, in: Avon, health: 1 }, { kind: elite, in: Fen, health: 1 }] }
steps:
  - orders: { red: [{ do: move-troops, from: Avon, to: Bray, units: [pikes-2] }] }
  - show: red
    expect: { regents: { red: { units: { infantry-1: { health: 2 }, pikes-2: { health: 1 }, elite-3: { health: 1 } } } } }
---
title: A province that is taken by force starts rebellious
scenario: [../scenarios/straits.yaml, { regents: { red: { units: [{ kind: infantry, in: Bray }] } } }]
steps:
  - orders: { red: [{ do: move-troops, from: Bray, to: Dun }] }
  - orders: { red: [{ do: investiture, provinces: [Dun] }] }
    dice: { red: { action: 20 } }
  - show: spectator
    expect: { provinces: { Dun: { ruler: red, loyalty: rebellious } } }
---
title: Simple war has no ships, stances or waypoints
scenario: [../scenarios/long-road.yaml, { options: { war: simple } }]
steps:
  - orders: { king: [{ do: muster, in: Aller, unit: caravel }] }
  - show: king
    expect: { refused: [king] }
  - orders: { king: [{ do: army-stance, in: Aller, stance: hold }] }
  - show: king
    expect: { refused: [king] }
  - orders: { king: [{ do: move-troops, from: Aller, to: Glen, via: [Dart] }] }
  - show: king
    expect: { refused: [king] }
---
title: A referee turns full war on in a running campaign, and off again
scenario: [../scenarios/long-road.yaml, { options: { war: simple } }]
steps:
  - ruling: { do: amend-world, patch: { options: { war: full } } }
  - orders: { king: [{ do: move-troops, from: Aller, to: Glen }] }
  - ruling: { do: amend-world, patch: { options: { war: simple } } }
  - pass: 1
  - show: king
    expect: { regents: { king: { routes: null, units: { infantry-1: { in: Eden } } } } }
