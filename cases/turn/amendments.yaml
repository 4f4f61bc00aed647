title: A newcomer is given a province in mid-turn, and acts in the same round
scenario: [../scenarios/southern-coast.yaml]
steps:
  - pass: 1
  - ruling:
      do: amend-world
      patch:
        regents: { wren: { name: Dame Wren, bloodline: 12, rp: 9, gb: 6, liege: roesone } }
        provinces: { Edlin: { ruler: wren, name: Wrenmark, holdings: { law: { roesone: null, wren: 1 } } } }
  - orders: { wren: [{ do: rule-holding, in: Edlin, type: law }] }
    dice: { wren: { action: 16 } }
  - show: wren
    expect:
      refused: []
      provinces: { Edlin: { name: Wrenmark, ruler: wren, holdings: { law: { wren: 2, roesone: null } } } }
      regents: { wren: { rp: 7, gb: 5 } }
  - show: rogr
    expect: { regents: { wren: { name: Dame Wren, liege: roesone, rp: null, gb: null } } }
---
title: One fault refuses all of an amendment
scenario: [../scenarios/southern-coast.yaml]
steps:
  - ruling: { do: amend-world, patch: { regents: { rogr: { gb: 70 } }, provinces: { Edlin: { ruler: a-stranger } } } }
  - show: referee
    expect: { refused: [referee], regents: { rogr: { gb: 20 } }, provinces: { Edlin: { ruler: roesone } } }
---
title: A line can be forged into a province that was added a moment ago
scenario: [../scenarios/southern-coast.yaml]
steps:
  - ruling: { do: amend-world, patch: { provinces: { Sedge: { level: 1, magic: 5, borders: [Abbatuor] } } } }
  - orders: { rogr: [{ do: forge-ley-line, name: reedway, path: [Abbatuor, Sedge] }] }
    dice: { rogr: { action: 19 } }
  - show: rogr
    expect: { refused: [], regents: { rogr: { lines: { reedway: {} } } } }
---
title: A regent who still rules cannot be removed, and one whose lands are given away can
scenario:
  - provinces: { Ash: { level: 2, ruler: earl, holdings: { law: { earl: 1 } } } }
    regents: { earl: {}, reeve: { liege: earl, wars: [thane] }, thane: {} }
steps:
  - ruling: { do: amend-world, patch: { regents: { earl: null } } }
  - show: referee
    expect: { refused: [referee], regents: { earl: { name: earl } } }
  - ruling:
      do: amend-world
      patch:
        regents: { earl: null, thane: null, reeve: { liege: null } }
        provinces: { Ash: { ruler: reeve, holdings: { law: { earl: null } } } }
  - pass: 5
  - show: reeve
    expect:
      turn: 2
      regents: { earl: null, thane: null, reeve: { liege: null, wars: null } }
      provinces: { Ash: { ruler: reeve, holdings: { law: null } } }
---
title: A unit that is moved keeps its id, and a war that is started leads to an occupation
scenario:
  - provinces: { Ash: { level: 2, ruler: earl, borders: [Birch] }, Birch: { level: 2, ruler: reeve } }
    regents: { earl: { units: [{ kind: archers, in: Ash }, { kind: pikes, in: Ash }] }, reeve: {} }
steps:
  - ruling: { do: amend-world, patch: { regents: { earl: { wars: [reeve], units: [{ kind: pikes, in: Birch }] } } } }
  - show: spectator
    expect:
      provinces: { Birch: { occupier: earl } }
      regents: { earl: { units: { archers-1: null, pikes-2: { in: Birch } } }, reeve: { wars: [earl] } }
  - ruling: { do: amend-world, patch: { regents: { reeve: { wars: [] } } } }
  - show: spectator
    expect: { provinces: { Birch: { occupier: null } }, regents: { earl: { wars: null }, reeve: { wars: null } } }
---
title: A regent who is removed takes their secret effects along
scenario:
  - provinces: { Ash: { level: 2 } }
    regents: { earl: {}, reeve: {} }
steps:
  - ruling: { do: add-effect, regent: earl, name: A curse, secret: true, effects: [{ income: { gb: -3 } }] }
  - ruling: { do: amend-world, patch: { regents: { earl: null } } }
  - ruling: { do: amend-world, patch: { regents: { earl: { gb: 10, court: none } } } }
  - pass: 1
  - show: earl
    expect: { refused: [], regents: { earl: { gb: 10 } } }
