title: Diplomacy needs a court, and sways no player
scenario: [../scenarios/vale.yaml, { regents: { baron: { bot: passive }, fox: { court: none } } }]
steps:
  - orders:
      fox: [{ do: diplomacy, with: baron, ask: goodwill }]
      duke: [{ do: diplomacy, with: witch, ask: goodwill }]
  - show: spectator
    expect: { refused: [duke, fox] }
---
title: A modest court has disadvantage, and an opulent one advantage
scenario: [../scenarios/vale.yaml, { regents: { baron: { bot: passive }, fox: { court: opulent } } }]
steps:
  - orders:
      duke: [{ do: diplomacy, with: baron, ask: tribute }]
      fox: [{ do: diplomacy, with: baron, ask: tribute }]
    dice: { duke: { action: [15, 14] }, fox: { action: [15, 14] } }
  - show: referee
    expect: { regents: { duke: { gb: 29, rp: 29 }, fox: { gb: 33 }, baron: { gb: 26 } } }
---
title: Goodwill turns opposition into support
scenario:
  - ../scenarios/vale.yaml
  - regents: { baron: { bot: passive, stances: [{ side: oppose, by: duke, against: contest, rp: 5 }] } }
steps:
  - orders: { duke: [{ do: diplomacy, with: baron, ask: goodwill }] }
  - show: baron
    expect: { regents: { baron: { stances: [{ side: support, by: duke, rp: 1 }] } } }
---
title: An enemy will hear of nothing but peace
scenario: [../scenarios/vale.yaml, { regents: { baron: { bot: passive, wars: [duke] } } }]
steps:
  - orders: { duke: [{ do: diplomacy, with: baron, ask: tribute }] }
  - show: duke
    expect: { refused: [duke] }
  - orders: { duke: [{ do: diplomacy, with: baron, ask: peace }] }
  - show: spectator
    expect: { regents: { duke: { wars: [] }, baron: { wars: [] } } }
---
title: Only a far weaker regent can be talked into fealty
scenario: [../scenarios/vale.yaml, { regents: { baron: { bot: passive }, fox: { bot: passive } } }]
steps:
  - orders: { duke: [{ do: diplomacy, with: baron, ask: fealty }] }
  - show: duke
    expect: { refused: [duke] }
  - orders: { duke: [{ do: diplomacy, with: fox, ask: fealty, rp: 5 }] }
  - show: spectator
    expect: { regents: { fox: { liege: duke } } }
---
title: A realm that a bot minds for its player grants nothing, until the referee makes it the bot's own
scenario: [../scenarios/vale.yaml]
steps:
  - send: { by: fox, type: seat, regent: fox, bot: passive }
  - send: { by: referee, type: seat, regent: fox, bot: builder }
  - orders:
      duke: [{ do: diplomacy, with: fox, ask: fealty, rp: 5 }]
      baron: [{ do: diplomacy, with: fox, ask: tribute, rp: 5 }]
      witch: [{ do: diplomacy, with: fox, ask: goodwill, rp: 5 }]
  - show: spectator
    expect: { refused: [baron, duke, witch], regents: { fox: { minded: true, liege: null } } }
  - send: { by: referee, type: seat, regent: fox, bot: builder, minding: false }
  - orders: { duke: [{ do: diplomacy, with: fox, ask: fealty, rp: 5 }] }
  - show: spectator
    expect: { regents: { fox: { liege: duke } } }
---
title: Fealty that was asked for ahead of time is void once missed deadlines bring a minder
scenario: [../scenarios/vale.yaml, { clock: { deadline: 1d, misses: 1 } }]
steps:
  - send: { by: duke, type: orders, orders: [] }
  - send: { by: duke, type: orders, phase: round-2, orders: [{ do: diplomacy, with: fox, ask: fealty, rp: 15 }] }
  - wait: 2d
  - show: spectator
    expect: { phase: round-3, regents: { fox: { bot: passive, liege: null } } }
