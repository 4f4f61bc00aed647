title: The referee plays a realm, and nobody else can
scenario: [../scenarios/southern-coast.yaml]
steps:
  - send: { by: rogr, type: orders, for: roesone, orders: [{ do: grant, to: rogr, gb: 15 }], ready: true }
  - show: referee
    expect: { refused: [rogr] }
  - send: { by: referee, type: orders, for: medoere, orders: [{ do: grant, to: rogr, gb: 4 }], ready: true }
  - pass: 1
  - show: referee
    expect: { regents: { rogr: { gb: 24 }, roesone: { gb: 20 }, medoere: { gb: 16 } } }
---
title: The referee signs a treaty for a realm
scenario: [../scenarios/southern-coast.yaml]
steps:
  - send: { by: rogr, type: offer, to: medoere, title: A loan, asks: { gb: 3 } }
  - send: { by: roesone, type: treaty, for: medoere, act: sign, from: rogr, to: medoere, number: 1 }
  - show: referee
    expect: { refused: [roesone] }
  - send: { by: referee, type: treaty, for: medoere, act: sign, from: rogr, to: medoere, number: 1 }
  - pass: 1
  - show: referee
    expect: { regents: { rogr: { gb: 23 }, medoere: { gb: 17 } } }
---
title: Where there is no referee, the host plays nobody
scenario: [../scenarios/southern-coast.yaml, { options: { referee: none } }]
steps:
  - send: { by: referee, type: orders, for: medoere, orders: [{ do: grant, to: rogr, gb: 4 }], ready: true }
  - show: rogr
    expect: { refused: [referee] }
  - pass: 1
  - show: rogr
    expect: { regents: { rogr: { gb: 20 } } }
