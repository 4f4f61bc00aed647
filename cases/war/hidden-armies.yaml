title: Scouts see into the next province, and what they saw stays as a dated report
scenario:
  - ../scenarios/straits.yaml
  - options: { armies: hidden }
    regents:
      red: { units: [{ kind: scouts, in: Avon }] }
      blue: { units: [{ kind: pikes, in: Dun }, { kind: elite, in: Cove }] }
steps:
  - orders: { red: [{ do: move-troops, from: Avon, to: Bray }] }
  - show: red
    expect: { regents: { blue: { units: { pikes-1: { in: Dun }, elite-2: null } } } }
  - orders: { red: [{ do: move-troops, from: Bray, to: Avon }] }
  - orders: { blue: [{ do: move-troops, from: Dun, to: Gale }] }
  - show: red
    expect:
      regents:
        blue: { units: null }
        red: { armiesSeen: [{ in: Dun, of: blue, current: false, when: { phase: round-2 }, units: [{ id: pikes-1 }] }] }
---
title: A spy gives a dated report
scenario:
  - ../scenarios/straits.yaml
  - { options: { armies: hidden }, regents: { blue: { units: [{ kind: elite, in: Cove }] } } }
steps:
  - orders: { red: [{ do: espionage, in: Cove, subject: armies }] }
    dice: { red: { action: 20 } }
  - show: red
    expect:
      regents:
        blue: { units: null }
        red:
          reports: [{ subject: armies, in: Cove, armies: [{ of: blue, units: [{ kind: elite }] }] }]
          armiesSeen: [{ in: Cove, current: false }]
---
title: An army that rides through a province is seen there
scenario:
  - ../scenarios/long-road.yaml
  - options: { armies: hidden }
    provinces: { Colne: { holdings: { temple: { queen: 1 } } } }
    regents: { king: { units: [{ kind: cavalry, in: Aller }] } }
steps:
  - orders: { king: [{ do: move-troops, from: Aller, to: Glen }] }
  - show: queen
    expect: { regents: { king: { units: null }, queen: { armiesSeen: [{ in: Colne, current: false }] } } }
---
title: An occupation shows the units that hold the ground to all, and no others
scenario:
  - ../scenarios/straits.yaml
  - { options: { armies: hidden }, regents: { red: { units: [{ kind: infantry, in: Bray }, { kind: knights, in: Avon }] } } }
steps:
  - orders: { red: [{ do: move-troops, from: Bray, to: Dun }] }
  - show: spectator
    expect: { regents: { red: { units: { infantry-1: { in: Dun }, knights-2: null } } } }
  - orders: { red: [{ do: move-troops, from: Dun, to: Bray }] }
  - show: spectator
    expect: { regents: { red: { units: null } } }
---
title: A referee hides the armies of a running campaign, and shows them again
scenario: [../scenarios/long-road.yaml]
steps:
  - ruling: { do: amend-world, patch: { options: { armies: hidden } } }
  - orders: { king: [{ do: move-troops, from: Aller, to: Dart }] }
  - show: queen
    expect: { regents: { king: { units: null } } }
  - ruling: { do: amend-world, patch: { options: { armies: public } } }
  - show: queen
    expect: { regents: { king: { units: { infantry-1: { in: Dart } } } } }
---
title: A beaten attacker knows what is left of the defender
scenario:
  - ../scenarios/straits.yaml
  - options: { armies: hidden }
    regents: { red: { units: [{ kind: infantry, in: Bray }] }, blue: { units: [{ kind: elite, in: Dun }] } }
steps:
  - orders: { red: [{ do: move-troops, from: Bray, to: Dun }] }
  - show: red
    expect: { regents: { red: { armiesSeen: [{ in: Dun, current: false, units: [{ id: elite-1, health: 3 }] }] } } }
