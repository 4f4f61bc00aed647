# A script's clock starts at noon, UTC, on Monday 7 January 2030.
title: A step closes at its deadline, after its grace, and a draft counts
scenario: [../scenarios/reach.yaml]
steps:
  - send: { by: referee, type: clock, settings: { deadline: 2d, grace: 1h } }
  - wait: 48.5h
  - send: { by: mira, type: orders, orders: [{ do: forge-ley-line, name: a, path: [Tor, Ash] }] }
  - wait: 30m
  - show: mira
    expect: { phase: round-2, deadline: '2030-01-11T13:00:00.000Z', regents: { mira: { lines: { a: {} } } } }
---
title: A pause gives back its time, and an extension adds to it
scenario: [../scenarios/reach.yaml]
steps:
  - send: { by: referee, type: clock, settings: { deadline: 2d } }
  - wait: 1d
  - send: { by: referee, type: pause }
  - wait: 1w
  - send: { by: referee, type: resume }
  - send: { by: referee, type: extend, time: 1h }
  - show: spectator
    expect: { phase: round-1, deadline: '2030-01-16T13:00:00.000Z' }
---
title: A schedule keeps to its zone's clocks through a change to summer time
scenario: [../scenarios/reach.yaml]
steps:
  - wait: 10w
  - send: { by: referee, type: clock, settings: { deadline: Sundays at 20:00 in Europe/Berlin } }
  - show: spectator
    expect: { deadline: '2030-03-24T19:00:00.000Z' }
  - wait: 1w
  - show: spectator
    expect: { phase: round-2, deadline: '2030-03-31T18:00:00.000Z' }
---
title: One deadline covers a season, and orders saved ahead run in turn
scenario: [../scenarios/reach.yaml, { options: { pace: season, bidding: declared } }]
steps:
  - send: { by: referee, type: clock, settings: { deadline: 1w } }
  - send: { by: mira, type: orders, phase: round-3, orders: [{ do: forge-ley-line, name: a, path: [Tor, Ash] }] }
  - wait: 1w
  - show: mira
    expect: { turn: 2, phase: maintenance, deadline: '2030-01-21T12:00:00.000Z', regents: { mira: { lines: { a: {} } } } }
---
title: After missed deadlines in a row, a bot minds the realm
scenario: [../scenarios/reach.yaml]
steps:
  - send: { by: referee, type: clock, settings: { deadline: 1d, misses: 2, minder: builder } }
  - wait: 1d
  - send: { by: mira, type: orders, orders: [] }
  - wait: 2d
  - show: spectator
    expect: { regents: { mira: { bot: null }, vex: { bot: builder } } }
---
title: Orders queued ahead meet their deadline, so scattered misses never make a row
scenario: [../scenarios/reach.yaml]
steps:
  - send: { by: referee, type: clock, settings: { deadline: 1d, misses: 2 } }
  - send: { by: mira, type: orders, phase: round-2, orders: [{ do: ply-trade }] }
  - send: { by: vex, type: orders, phase: round-2, orders: [], ready: true }
  - wait: 3d
  - show: spectator
    expect: { turn: 2, regents: { mira: { bot: null }, vex: { bot: null }, pip: { bot: passive, minded: true } } }
---
title: Queued orders end a run of misses in a phase that closes before its deadline too
scenario: [../scenarios/reach.yaml]
steps:
  - send: { by: referee, type: clock, settings: { deadline: 1d, misses: 2 } }
  - send: { by: mira, type: orders, phase: round-2, orders: [{ do: ply-trade }] }
  - wait: 1d
  - send: { by: referee, type: resolve }
  - wait: 1d
  - show: spectator
    expect: { turn: 2, regents: { mira: { bot: null }, pip: { bot: passive } } }
---
title: With every player absent the clock pauses, and the first one back sets it going
scenario: [../scenarios/reach.yaml, { regents: { reeve: { bot: builder } } }]
steps:
  - send: { by: referee, type: clock, settings: { deadline: 1d, misses: 2 } }
  - wait: 100d
  - show: spectator
    expect: { turn: 1, phase: round-3, paused: true }
  - send: { by: mira, type: seat, regent: mira, bot: null }
  - show: spectator
    expect: { phase: round-3, paused: false, deadline: '2030-04-18T12:00:00.000Z' }
---
title: Resumed with every player absent, it runs for one deadline, and on once the realms are the bots' own
scenario: [../scenarios/reach.yaml]
steps:
  - send: { by: referee, type: clock, settings: { deadline: 1d, misses: 1 } }
  - wait: 9d
  - send: { by: referee, type: resume }
  - wait: 9d
  - show: spectator
    expect: { turn: 1, phase: round-3, paused: true }
  - send: { by: referee, type: seat, regent: mira, bot: passive, minding: false }
  - send: { by: referee, type: seat, regent: vex, bot: passive, minding: false }
  - send: { by: referee, type: seat, regent: pip, bot: passive, minding: false }
  - send: { by: referee, type: seat, regent: earl, bot: passive, minding: false }
  - send: { by: referee, type: seat, regent: reeve, bot: passive, minding: false }
  - wait: 9d
  - show: spectator
    expect: { turn: 4, paused: false }
---
title: A player's return does not end the referee's own pause
scenario: [../scenarios/reach.yaml]
steps:
  - send: { by: referee, type: clock, settings: { deadline: 1d, misses: 1 } }
  - wait: 2d
  - send: { by: referee, type: resume }
  - send: { by: referee, type: pause }
  - send: { by: mira, type: seat, regent: mira, bot: null }
  - show: spectator
    expect: { paused: true }
---
title: Where no bot steps in, six deadlines that everyone misses pause the clock
scenario: [../scenarios/reach.yaml]
steps:
  - send: { by: referee, type: clock, settings: { deadline: 1d, misses: 0 } }
  - wait: 100d
  - show: spectator
    expect: { turn: 2, phase: round-3, paused: true, regents: { mira: { bot: null } } }
  - send: { by: mira, type: orders, orders: [] }
  - show: spectator
    expect: { paused: false }
---
title: A deserted season is played to its end, and the next one waits
scenario: [../scenarios/reach.yaml, { options: { pace: season } }]
steps:
  - send: { by: referee, type: clock, settings: { deadline: 1w, misses: 1 } }
  - wait: 10w
  - show: spectator
    expect: { turn: 2, phase: maintenance, paused: true }
---
title: A season's deadline stands still during a review
scenario: [../scenarios/reach.yaml, { options: { pace: season, review: true } }]
steps:
  - send: { by: referee, type: clock, settings: { deadline: 3d } }
  - wait: 1d
  - send: { by: referee, type: resolve }
  - wait: 5d
  - show: mira
    expect: { phase: round-1, reviewing: true }
  - send: { by: referee, type: publish }
  - wait: 1d
  - show: mira
    expect: { phase: round-2, reviewing: false, deadline: '2030-01-15T12:00:00.000Z' }
---
title: Time that a pause and a review share is given back once, whichever ends first
scenario: [../scenarios/reach.yaml, { options: { pace: season, review: true } }]
steps:
  - send: { by: referee, type: clock, settings: { deadline: 3d } }
  - wait: 1d
  - send: { by: referee, type: pause }
  - wait: 1d
  - send: { by: referee, type: resolve }
  - wait: 1d
  - send: { by: referee, type: resume }
  - wait: 1d
  - send: { by: referee, type: publish }
  - show: mira
    expect: { deadline: '2030-01-13T12:00:00.000Z' }
  - send: { by: referee, type: resolve }
  - wait: 1d
  - send: { by: referee, type: pause }
  - wait: 1d
  - send: { by: referee, type: publish }
  - wait: 1d
  - send: { by: referee, type: resume }
  - show: mira
    expect: { phase: round-3, deadline: '2030-01-16T12:00:00.000Z' }
---
title: A season's deadline is missed once, though the clock is paused in a review that follows it
scenario: [../scenarios/reach.yaml, { options: { pace: season, review: true } }]
steps:
  - send: { by: referee, type: clock, settings: { deadline: 1d, misses: 2 } }
  - wait: 1d
  - send: { by: referee, type: pause }
  - send: { by: referee, type: resume }
  - send: { by: referee, type: publish }
  - wait: 1h
  - show: mira
    expect: { phase: round-2, reviewing: true, regents: { mira: { bot: null } } }
---
title: A step that opens in a pause keeps its extension
scenario: [../scenarios/reach.yaml]
steps:
  - send: { by: referee, type: clock, settings: { deadline: 1d } }
  - send: { by: referee, type: pause }
  - wait: 1d
  - send: { by: referee, type: resolve }
  - send: { by: referee, type: extend, time: 2d }
  - wait: 1d
  - send: { by: referee, type: resume }
  - show: spectator
    expect: { deadline: '2030-01-12T12:00:00.000Z' }
