title: A school grants its spells up to its level
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - act: { by: wren, do: cast, spell: mend-limb, incant: By moon and by mirror I now mend limb }
  - show: referee
    expect: { refused: [wren] }
---
title: An incant must hold the spell’s name, and is kept for later casts
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - act: { by: wren, do: cast, spell: searing-hand }
  - show: referee
    expect: { refused: [wren] }
  - act: { by: wren, do: cast, spell: searing-hand, incant: By moon and by mirror I burn you now }
  - show: referee
    expect: { refused: [wren] }
  - act: { by: wren, do: cast, spell: searing-hand, incant: Feel the bite of my searing hand now }
  - wait: 1m
  - act: { by: wren, do: cast, spell: searing-hand }
  - show: referee
    expect: { refused: [], characters: { wren: { power: 2, incants: { searing-hand: Feel the bite of my searing hand now } } } }
---
title: An incant can be written ahead of play
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - act: { by: wren, do: compose, spell: searing-hand, incant: My searing hand }
  - show: referee
    expect: { refused: [wren] }
  - act: { by: wren, do: compose, spell: searing-hand, incant: Feel the bite of my searing hand now }
  - act: { by: wren, do: cast, spell: searing-hand }
  - show: referee
    expect: { refused: [] }
---
title: Power runs out, force does not stretch it, and each point returns after 12 hours
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - act: { by: wren, do: cast, spell: quiet-ground }
  - wait: 1h
  - act: { by: wren, do: cast, spell: triple-dart, force: true }
  - show: referee
    expect: { refused: [wren], characters: { wren: { power: 2, dead: false } } }
  - act: { by: wren, do: cast, spell: spark-dart }
  - wait: 659m
  - act: { by: wren, do: cast, spell: triple-dart }
  - show: referee
    expect: { refused: [wren] }
  - wait: 1m
  - act: { by: wren, do: cast, spell: triple-dart }
  - show: referee
    expect: { refused: [], characters: { wren: { power: 2 } } }
---
title: Twenty points is the limit whatever the power, and a scroll is outside it
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml, { characters: { wren: { power: 40 } } }]
steps:
  - act: { by: wren, do: cast, spell: quiet-ground }
  - wait: 1m
  - act: { by: wren, do: cast, spell: quiet-ground }
  - wait: 1m
  - act: { by: wren, do: cast, spell: quiet-ground }
  - wait: 1m
  - act: { by: wren, do: cast, spell: quiet-ground }
  - wait: 1m
  - act: { by: wren, do: cast, spell: quiet-ground }
  - wait: 1m
  - act: { by: wren, do: cast, spell: spark-dart }
  - show: referee
    expect: { refused: [wren] }
  - act: { by: wren, do: cast, spell: ruin-bolt, from: scroll }
  - show: referee
    expect: { refused: [], characters: { wren: { power: 20, channelled: 20 } } }
---
title: A gag, held breath or two wounded arms stop a spell
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - act: { by: wren, do: mark, condition: gagged }
  - act: { by: wren, do: cast, spell: spark-dart }
  - show: referee
    expect: { refused: [wren] }
  - act: { by: wren, do: mark, condition: gagged, on: false }
  - act: { by: wren, do: mark, condition: holding-breath }
  - act: { by: wren, do: cast, spell: spark-dart }
  - show: referee
    expect: { refused: [wren] }
  - act: { by: wren, do: mark, condition: holding-breath, on: false }
  - act: { by: wren, do: mark, condition: left-arm-wounded }
  - act: { by: wren, do: cast, spell: spark-dart }
  - show: referee
    expect: { refused: [], characters: { wren: { power: 5 } } }
  - wait: 1m
  - act: { by: wren, do: mark, condition: right-arm-wounded }
  - act: { by: wren, do: cast, spell: spark-dart }
  - show: referee
    expect: { refused: [wren] }
---
title: Bound hands and darkness stop no spell, but darkness stops reading
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - direct: { do: set-condition, character: wren, condition: bound }
  - act: { by: wren, do: mark, condition: in-darkness }
  - act: { by: wren, do: cast, spell: ruin-bolt, from: scroll }
  - show: referee
    expect: { refused: [wren] }
  - act: { by: wren, do: cast, spell: call-back, from: white-book }
  - show: referee
    expect: { refused: [wren] }
  - act: { by: wren, do: cast, spell: spark-dart }
  - show: referee
    expect: { refused: [] }
---
title: A bag that misses still costs, and each bag reaches one target
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - act: { by: wren, do: cast, spell: spark-dart, target: [bors, tam] }
  - show: referee
    expect: { refused: [wren] }
  - act: { by: wren, do: cast, spell: spark-dart }
  - wait: 1m
  - act: { by: wren, do: cast, spell: triple-dart, target: [bors, tam] }
  - show: referee
    expect: { refused: [], characters: { wren: { power: 2 } } }
---
title: A defence answers “no effect”, never blocks help, and ends by Dispel Magic
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml, { characters: { wren: { power: 12 } } }]
steps:
  - act: { by: wren, do: cast, spell: spell-ward, target: wren }
  - wait: 1m
  - act: { by: wren, do: cast, spell: spark-dart, target: wren }
  - show: referee
    expect: { refused: [], characters: { wren: { power: 9, last: { works: false } } } }
  - act: { by: wren, do: cast, spell: staunch, target: wren }
  - show: referee
    expect: { refused: [], characters: { wren: { flag: wear, last: { works: true } } } }
  - wait: 1m
  - act: { by: wren, do: cast, spell: dispel-magic, target: wren }
  - show: referee
    expect: { refused: [], characters: { wren: { effects: [], flag: remove } } }
---
title: A lasting spell ends by time, and its flag comes off within the minute
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - act: { by: wren, do: cast, spell: spell-ward, target: wren }
  - wait: 5m
  - act: { by: wren, do: cast, spell: spark-dart, target: wren }
  - show: referee
    expect: { refused: [], characters: { wren: { effects: [], flag: remove, last: { works: true } } } }
  - wait: 1m
  - act: { by: wren, do: cast, spell: spark-dart }
  - show: referee
    expect: { refused: [], characters: { wren: { flag: null } } }
---
title: A scroll needs Read Magic and its language
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml, { characters: { wren: { skills: [] } } }]
steps:
  - act: { by: wren, do: cast, spell: ruin-bolt, from: scroll }
  - show: referee
    expect: { refused: [wren] }
  - direct: { do: write-character, character: wren, sheet: { skills: [read-magic] } }
  - act: { by: wren, do: cast, spell: ruin-bolt, from: elf-scroll }
  - show: referee
    expect: { refused: [wren] }
  - direct: { do: write-character, character: wren, sheet: { languages: [Elvish] } }
  - act: { by: wren, do: cast, spell: ruin-bolt, from: elf-scroll }
  - show: referee
    expect: { refused: [], characters: { wren: { power: 6, items: { elf-scroll: null } } } }
---
title: A disrupted scroll does not burn
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - act: { by: wren, do: cast, spell: ruin-bolt, from: scroll, disrupted: true }
  - show: referee
    expect: { refused: [], characters: { wren: { items: { scroll: { kind: scroll } } } } }
---
title: A tome needs a level in its school and the power, and holds that school alone
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml, { characters: { wren: { power: 4 } } }]
steps:
  - act: { by: wren, do: cast, spell: grave-chill, from: black-book }
  - show: referee
    expect: { refused: [wren] }
  - act: { by: wren, do: cast, spell: call-back, from: white-book }
  - show: referee
    expect: { refused: [wren] }
  - direct: { do: write-character, character: wren, sheet: { items: { mixed: { kind: tome, school: life, spells: [ruin-bolt] } } } }
  - show: referee
    expect: { refused: [referee] }
---
title: A wand is bound by the same minute
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - act: { by: wren, do: cast, spell: spark-dart }
  - act: { by: wren, do: cast, spell: spark-dart, from: rod }
  - show: referee
    expect: { refused: [wren] }
  - wait: 1m
  - act: { by: wren, do: cast, spell: spark-dart, from: rod }
  - show: referee
    expect: { refused: [], characters: { wren: { power: 5 } } }
  - wait: 1m
  - act: { by: wren, do: cast, spell: spark-dart, from: rod }
  - show: referee
    expect: { refused: [wren] }
---
title: A ritual waits for the referee, and then burns with its components
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - act: { by: wren, do: ritual, from: gate-rite }
  - direct: { do: answer, character: wren, petition: 1, verdict: unmet }
  - show: referee
    expect: { refused: [], characters: { wren: { petitions: [], items: { salt: { kind: component } } } } }
  - act: { by: wren, do: ritual, from: gate-rite }
  - direct: { do: answer, character: wren, petition: 2, verdict: works }
  - show: referee
    expect: { refused: [], characters: { wren: { last: { works: true }, items: { gate-rite: null, salt: null, key: null } } } }
  - act: { by: wren, do: ritual, from: gate-rite }
  - show: referee
    expect: { refused: [wren] }
---
title: A ritual needs its skill and its components
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml, { characters: { wren: { skills: [] } } }]
steps:
  - act: { by: wren, do: ritual, from: gate-rite }
  - show: referee
    expect: { refused: [wren] }
  - direct: { do: write-character, character: wren, sheet: { skills: [ritual-magic], items: { gate-rite: { kind: ritual, components: [salt] } } } }
  - act: { by: wren, do: ritual, from: gate-rite }
  - show: referee
    expect: { refused: [wren] }
---
# A script's clock starts at 1894017600000.
title: Queued casts are judged by their own times, and a conflict goes to the referee
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - wait: 1h
  - act: { by: wren, do: cast, spell: spark-dart, at: 1894017600000 }
  - act: { by: wren, do: cast, spell: spark-dart, at: 1894017660000 }
  - act: { by: wren, do: cast, spell: spark-dart, at: 1894017690000 }
  - show: referee
    expect: { refused: [], characters: { wren: { power: 4, petitions: [{ id: 1 }] } } }
  - direct: { do: answer, character: wren, petition: 1, verdict: stands }
  - show: referee
    expect: { refused: [], characters: { wren: { power: 3, petitions: [] } } }
---
title: A cast dated before the ledger’s latest, or in the future, goes to the referee
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - wait: 1h
  - act: { by: wren, do: cast, spell: spark-dart }
  - act: { by: wren, do: cast, spell: spark-dart, at: 1894017600000 }
  - act: { by: wren, do: cast, spell: spark-dart, at: 1894026600000 }
  - direct: { do: answer, character: wren, petition: 1, verdict: strike }
  - show: referee
    expect: { refused: [], characters: { wren: { power: 5, petitions: [{ id: 2 }] } } }
---
title: A defence does not stop a queued spell that was cast before it
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml, { characters: { crow: { tradition: live-action, schools: { battle: 1 } } } }]
steps:
  - wait: 1h
  - act: { by: wren, do: cast, spell: spell-ward, target: wren }
  - act: { by: crow, do: cast, spell: spark-dart, target: wren, incant: From flint and fury I loose a spark dart, at: 1894017600000 }
  - show: referee
    expect: { characters: { crow: { power: 4, last: { works: true } } } }
---
title: A ledger keeps the casts of earlier days
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - act: { by: wren, do: cast, spell: spark-dart }
  - wait: 50h
  - act: { by: wren, do: cast, spell: staunch }
  - show: wren
    expect: { characters: { wren: { power: 5, ledger: [{ spell: spark-dart }, { spell: staunch }] } } }
---
title: A mage whom the referee has knocked out must ask to wake, and is told the answer
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - direct: { do: set-condition, character: wren, condition: unconscious }
  - act: { by: wren, do: mark, condition: unconscious }
    as: wren
  - act: { by: wren, do: mark, condition: unconscious, on: false }
    as: wren
  - show: referee
    expect: { refused: [], characters: { wren: { conditions: [unconscious], petitions: [{ id: 1 }] } } }
  - direct: { do: answer, character: wren, petition: 1, verdict: sleeps, text: Five minutes more. }
  - show: wren
    expect:
      characters:
        wren: { conditions: [unconscious], answers: [{ outcome: You are still unconscious, remark: Five minutes more. }] }
  - act: { by: wren, do: mark, condition: unconscious, on: false, at: 1894017600000 }
    as: wren
  - direct: { do: answer, character: wren, petition: 2, verdict: wakes }
  - show: wren
    expect: { refused: [], characters: { wren: { conditions: [] } } }
---
title: A mage lifts their own mark freely, and the referee’s gag in sight of the scene
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - act: { by: wren, do: mark, condition: unconscious }
    as: wren
  - act: { by: wren, do: mark, condition: unconscious, on: false }
    as: wren
  - direct: { do: set-condition, character: wren, condition: gagged }
  - act: { by: wren, do: mark, condition: gagged, on: false }
    as: wren
  - show: referee
    expect:
      characters: { wren: { conditions: [], petitions: [] } }
      scenes: [{ journal: ['Wren: gagged.', 'Wren: no longer gagged.'] }]
