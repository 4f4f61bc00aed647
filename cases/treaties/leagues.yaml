title: A treaty of three waits for every signature, and stands among the rest when one leaves
scenario: [../scenarios/straits.yaml]
steps:
  - send:
      by: green
      type: offer
      to: red
      others: [blue]
      title: The Concord
      peace: true
      alliance: true
      pledges: [{ giver: blue, taker: red, pledge: { gb: 5 } }]
  - send: { by: red, type: treaty, act: sign, from: green, to: red, others: [blue], number: 1 }
  - pass: 1
  - show: blue
    expect: { regents: { blue: { gb: 30, wars: [red], treaties: { The Concord: offered } } } }
  - send: { by: blue, type: treaty, act: sign, from: green, to: red, others: [blue], number: 1 }
  - pass: 1
  - show: referee
    expect: { regents: { blue: { gb: 25, wars: null }, red: { gb: 35 }, green: { treaties: { The Concord: in-force } } } }
  - send: { by: green, type: treaty, act: renounce, from: green, to: red, others: [blue], number: 1 }
  - show: referee
    expect: { regents: { green: { treaties: null }, red: { treaties: { The Concord: in-force } } } }
  - send: { by: blue, type: treaty, act: renounce, from: green, to: red, others: [blue], number: 1 }
  - show: red
    expect: { regents: { red: { treaties: null } } }
---
title: One refusal ends an offer for all, and its number tells no party of other dealings
scenario: [../scenarios/straits.yaml]
steps:
  - send: { by: green, type: offer, to: red, title: A Secret, text: Between us. }
  - send: { by: green, type: offer, to: red, others: [blue], title: The Concord, peace: true }
  - send: { by: blue, type: treaty, act: decline, from: green, to: red, others: [blue], number: 1 }
  - show: red
    expect: { refused: [], regents: { red: { treaties: { A Secret: offered, The Concord: null } } } }
---
title: A pledge must be between parties
scenario: [../scenarios/straits.yaml]
steps:
  - send: { by: green, type: offer, to: red, title: Astray, pledges: [{ giver: blue, taker: red, pledge: { gb: 5 } }] }
  - show: green
    expect: { refused: [green] }
