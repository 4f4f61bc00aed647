title: An army that holds stops short of an enemy
scenario:
  - ../scenarios/straits.yaml
  - regents: { red: { units: [{ kind: infantry, in: Avon }] }, blue: { units: [{ kind: infantry, in: Dun }] } }
steps:
  - orders: { red: [{ do: army-stance, in: Avon, stance: hold }, { do: move-troops, from: Avon, to: Dun }] }
  - show: red
    expect: { regents: { red: { routes: null, units: { infantry-1: { in: Bray, health: 4 } } } } }
---
title: An army withdraws at the odds that it was given, and fights at better ones
scenario:
  - ../scenarios/straits.yaml
  - regents:
      red: { units: [{ kind: elite, in: Bray }] }
      blue: { units: [{ kind: infantry, in: Dun }] }
steps:
  - orders:
      red: [{ do: move-troops, from: Bray, to: Dun }]
      blue: [{ do: army-stance, in: Dun, stance: withdraw, ratio: 2 }]
  - show: blue
    expect: { provinces: { Dun: { occupier: red } }, regents: { blue: { units: { infantry-1: { in: Cove, health: 4 } } } } }
  - orders:
      red: [{ do: move-troops, from: Dun, to: Cove }]
      blue: [{ do: army-stance, in: Cove, stance: withdraw, ratio: 3 }]
  - show: blue
    expect: { regents: { blue: { units: { infantry-1: { in: Dun, health: 3 } } } } }
---
title: An army with no way out does not withdraw
scenario:
  - ../scenarios/straits.yaml
  - regents:
      red: { units: [{ kind: elite, in: Eyot }] }
      blue: { units: [{ kind: infantry, in: Eyot }] }
steps:
  - orders: { blue: [{ do: army-stance, in: Eyot, stance: withdraw }] }
  - show: blue
    expect: { regents: { blue: { units: null }, red: { units: { elite-1: { health: 3 } } } } }
---
title: Interceptors catch even an army that would have ridden through
scenario:
  - ../scenarios/straits.yaml
  - regents:
      red: { units: [{ kind: cavalry, in: Bray }] }
      blue: { units: [{ kind: knights, in: Gale }] }
steps:
  - orders:
      red: [{ do: move-troops, from: Bray, to: Cove }]
      blue: [{ do: army-stance, in: Gale, stance: intercept, guard: [Dun] }]
  - show: blue
    expect:
      provinces: { Cove: { occupier: null } }
      regents:
        blue: { gb: 29, units: { knights-1: { in: Dun, health: 3 } } }
        red: { routes: null, units: { cavalry-1: { in: Bray, health: 3 } } }
---
title: Nothing intercepts beyond one move
scenario:
  - ../scenarios/straits.yaml
  - regents:
      red: { units: [{ kind: infantry, in: Bray }] }
      blue: { units: [{ kind: elite, in: Gale }] }
steps:
  - orders:
      red: [{ do: move-troops, from: Bray, to: Dun }]
      blue: [{ do: army-stance, in: Gale, stance: intercept, guard: [Dun] }]
  - show: blue
    expect: { provinces: { Dun: { occupier: red } }, regents: { blue: { gb: 30, units: { elite-1: { in: Gale } } } } }
---
title: Allies are one side against an enemy that they share
scenario:
  - ../scenarios/straits.yaml
  - regents:
      red: { wars: [blue, green], units: [{ kind: cavalry, in: Bray }] }
      blue: { units: [{ kind: elite, in: Dun }] }
      green: { units: [{ kind: elite, in: Dun }] }
steps:
  - send: { by: blue, type: offer, to: green, title: The League, alliance: true }
  - send: { by: green, type: treaty, act: sign, from: blue, to: green, number: 1 }
  - orders: { red: [{ do: move-troops, from: Bray, to: Dun }] }
  - show: spectator
    expect:
      regents:
        red: { units: { cavalry-1: { in: Bray, health: 3 } } }
        blue: { units: { elite-1: { in: Dun, health: 3, wins: 1 } } }
        green: { units: { elite-1: { in: Dun, health: 3, wins: 1 } } }
---
title: A commander adds 1 for his side, and a veteran 1 for itself
scenario:
  - ../scenarios/straits.yaml
  - regents:
      red: { lieutenants: [Osric], units: [{ kind: infantry, in: Bray, wins: 3 }, { kind: infantry, in: Bray, wins: 2 }] }
      blue: { units: [{ kind: infantry, in: Dun }] }
steps:
  - orders:
      red:
        - { do: form-army, in: Bray, name: The Vanguard, commander: Osric }
        - { do: move-troops, from: Bray, to: Dun, army: The Vanguard }
    dice: { red: { battle: 4 } }
  - show: red
    expect:
      regents:
        red:
          commanders: [{ army: The Vanguard, lieutenant: Osric }]
          units:
            infantry-1: { in: Dun, health: 4, army: The Vanguard, wins: 4 }
            infantry-2: { in: Dun, health: 3, wins: 3, veteran: true }
  - show: blue
    expect: { regents: { red: { commanders: null } } }
---
title: In review, the referee gives the result of a battle that was fought at the table
scenario:
  - ../scenarios/straits.yaml
  - options: { review: true }
    regents:
      red: { units: [{ kind: knights, in: Bray }, { kind: pikes, in: Bray }] }
      blue: { units: [{ kind: levy, in: Dun }] }
steps:
  - send: { by: red, type: orders, orders: [{ do: move-troops, from: Bray, to: Dun }] }
  - send: { by: referee, type: resolve }
  - send: { by: referee, type: review, battles: [{ in: Cove, victor: blue }] }
  - show: referee
    expect: { refused: [referee] }
  - send:
      by: referee
      type: review
      battles: [{ in: Dun, victor: blue, units: [{ regent: red, unit: pikes-2, health: 0 }, { regent: red, unit: knights-1, health: 2 }] }]
  - send: { by: referee, type: publish }
  - show: spectator
    expect:
      regents:
        red: { units: { knights-1: { in: Bray, health: 2 }, pikes-2: null } }
        blue: { units: { levy-1: { in: Dun, health: 4, wins: 1 } } }
