title: A scene is seen by those present, a sheet by its own seat, and neither by spectators
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - direct: { do: open-scene, title: The ford, present: [ione, tam] }
  - act: { by: ione, do: speak, text: Who goes there? }
    as: rogr
  - show: tam
    expect: { scenes: [{ journal: ['Ione: Who goes there?'] }], characters: { ione: null, tam: { hits: 20 } } }
  - show: wren
    expect: { scenes: [] }
  - show: spectator
    expect: { scenes: [], characters: null }
---
title: A scene made public shows its journal and still no sheet
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - direct: { do: open-scene, title: The ford, present: [ione] }
  - direct: { do: narrate, scene: The ford, text: Rain falls. }
  - direct: { do: publish-scene, scene: The ford }
  - show: spectator
    expect: { scenes: [{ journal: [Rain falls.] }], characters: null }
---
title: One who joins sees nothing earlier, and one who leaves nothing later
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - direct: { do: open-scene, title: The ford, present: [tam] }
  - direct: { do: narrate, scene: The ford, text: Before. }
  - direct: { do: change-scene, scene: The ford, present: [wren] }
  - direct: { do: narrate, scene: The ford, text: After. }
  - show: tam
    expect: { scenes: [{ present: [], journal: [Before.] }] }
  - show: wren
    expect: { scenes: [{ journal: [After.] }] }
---
title: A character is in one scene at a time, and reaches only those in it
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - direct: { do: open-scene, title: The ford, in: Duerlin, present: [tam] }
  - direct: { do: open-scene, title: The hill, present: [tam, bors] }
  - show: referee
    expect: { refused: [referee], characters: { tam: { in: Duerlin } } }
  - act: { by: tam, do: cast, spell: green-again, target: bors }
  - show: referee
    expect: { refused: [tam] }
---
title: A seat plays only its own characters, and does not direct
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - act: { by: ione, do: cast, spell: gust, throw: 1 }
    as: tam
  - show: referee
    expect: { refused: [ione] }
  - act: { by: ione, do: cast, spell: gust, throw: 1 }
    as: spectator
  - show: referee
    expect: { refused: [ione] }
  - send: { by: rogr, type: direct, do: harm, character: bors, damage: 1 }
  - show: referee
    expect: { refused: [rogr] }
  - send: { by: tam, type: say, to: all, text: Hello }
  - show: referee
    expect: { refused: [tam] }
---
title: An adventure opens a scene, and what comes of it reaches the domain
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml, { regents: { rogr: { gb: 5 } } }]
steps:
  - orders: { rogr: [{ do: adventure, text: The barrow, in: Duerlin, with: [ione] }] }
  - show: rogr
    expect: { scenes: [{ title: The barrow, in: Duerlin, present: [ione] }], regents: { rogr: { matters: [adventure] } } }
  - direct: { do: close-scene, scene: The barrow, outcome: They come back with gold., gb: 3 }
  - show: rogr
    expect: { scenes: [{ open: false }], regents: { rogr: { matters: [], gb: 8 } } }
---
title: The referee makes, changes and retires characters and spells
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - direct: { do: write-spell, spell: frost, entry: { tradition: mystic } }
  - direct: { do: write-character, character: ada, sheet: { tradition: mystic, level: 2, spells: [frost] } }
  - direct: { do: erase-spell, spell: frost }
  - show: referee
    expect: { refused: [referee] }
  - direct: { do: write-character, character: ada, sheet: { items: { lantern: { text: Brass } } } }
  - show: ada
    expect: { characters: { ada: { manaDice: 2, items: { lantern: { text: Brass } } } } }
  - direct: { do: retire-character, character: ada }
  - direct: { do: erase-spell, spell: frost }
  - show: referee
    expect: { refused: [], characters: { ada: null } }
  - direct: { do: write-character, character: ada, sheet: {} }
  - show: referee
    expect: { refused: [referee] }
  - direct: { do: write-character, character: rogr, sheet: {} }
  - show: referee
    expect: { refused: [referee] }
---
title: A rewind leaves scenes standing
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - pass: 1
  - direct: { do: harm, character: bors, damage: 4 }
  - send: { by: referee, type: rewind, turn: 1, phase: round-1 }
  - show: referee
    expect: { refused: [], characters: { bors: { hp: 11 } } }
---
title: A campaign may be scenes alone
scenario: [{ characters: { ada: { tradition: mystic, level: 2, spells: [gust] } } }]
steps:
  - act: { by: ada, do: cast, spell: gust, throw: 2 }
    as: ada
  - show: ada
    expect: { provinces: null, regents: null, characters: { ada: { last: { works: true } } } }
---
title: A rewind takes scenes back when the referee says so
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - pass: 1
  - act: { by: tam, do: cast, spell: thorn-curse }
  - direct: { do: write-character, character: ada, sheet: {} }
  - send: { by: referee, type: rewind, turn: 1, phase: round-1, scenes: true }
  - show: tam
    expect: { refused: [], scenes: [], characters: { tam: { end: 10, hits: 20, last: null } } }
  - show: referee
    expect: { characters: { ada: null } }
  - ruling: { do: adjust-treasury, regent: ada, gb: 1 }
  - show: referee
    expect: { refused: [referee] }
---
title: An adventure takes its characters out of the scene that they are in
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - direct: { do: open-scene, title: The ford, present: [ione, nessa, tam] }
  - orders: { rogr: [{ do: adventure, text: The barrow }] }
  - show: referee
    expect:
      scenes:
        - { title: The ford, present: [tam], journal: [Ione leaves., Nessa leaves.] }
        - { title: The barrow, present: [ione, nessa] }
  - show: tam
    expect: { scenes: [{ title: The ford, present: [tam] }] }
---
title: An adventure that names nobody takes those who are free, and one that names somebody takes them
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - direct: { do: open-scene, title: The ford, present: [ione] }
  - orders: { rogr: [{ do: adventure, text: The barrow }] }
  - show: rogr
    expect: { scenes: [{ present: [ione] }, { present: [nessa] }] }
  - orders: { rogr: [{ do: adventure, text: The tower, with: [ione] }] }
  - show: rogr
    expect: { scenes: [{ present: [] }, { present: [nessa] }, { present: [ione] }] }
---
title: An adventure that ends for nobody pays nobody
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml, { regents: { rogr: { gb: 5 } } }]
steps:
  - orders: { rogr: [{ do: adventure, text: The barrow }] }
  - direct: { do: close-scene, scene: The barrow, regent: null, gb: 3 }
  - show: rogr
    expect: { scenes: [{ open: false }], regents: { rogr: { matters: [], gb: 5 } } }
---
title: A scene left over from a rewind answers no later adventure
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - orders: { rogr: [{ do: adventure, text: The barrow, with: [ione] }] }
  - send: { by: referee, type: rewind, turn: 1, phase: round-1 }
  - orders: { rogr: [{ do: adventure, text: The tower, with: [nessa] }] }
  - direct: { do: close-scene, scene: The barrow }
  - show: referee
    expect: { refused: [], regents: { rogr: { matters: [adventure] } } }
  - direct: { do: close-scene, scene: The tower }
  - show: referee
    expect: { refused: [], regents: { rogr: { matters: [] } } }
---
title: A scene left over from a rewind answers no other kind of matter
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - orders: { rogr: [{ do: adventure, text: The barrow }] }
  - send: { by: referee, type: rewind, turn: 1, phase: round-1 }
  - orders: { rogr: [{ do: custom, text: I buy the harbourmaster. }] }
  - direct: { do: close-scene, scene: The barrow }
  - show: referee
    expect: { refused: [], regents: { rogr: { matters: [custom] } } }
---
title: An edit changes only what it changed, and brings back nothing that was used up meanwhile
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - act: { by: wren, do: cast, spell: ruin-bolt, from: scroll }
  - wait: 1m
  - act: { by: wren, do: cast, spell: spark-dart, from: rod }
  - direct: { do: write-character, character: wren, sheet: { skills: [read-magic, ritual-magic, herbs] } }
  - direct:
      do: write-character
      character: wren
      was:
        skills: [read-magic, ritual-magic]
        items:
          scroll: { kind: scroll, spell: ruin-bolt, language: common }
          rod: { kind: wand, spell: spark-dart, charges: 1 }
          salt: { kind: component, text: '' }
      sheet:
        skills: [read-magic, lore]
        items:
          scroll: { kind: scroll, spell: ruin-bolt, language: elvish }
          rod: { kind: wand, spell: staunch, charges: 1 }
          lamp: { kind: component }
  - show: wren
    expect:
      refused: []
      characters:
        wren:
          skills: [read-magic, herbs, lore]
          items: { scroll: null, salt: null, rod: { spell: staunch, charges: 0 }, key: { kind: component }, lamp: { kind: component } }
---
title: Time passes for the characters named, in no scene
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml, { characters: { ione: { manaDice: 0 }, tam: { maxEnd: 30 } } }]
steps:
  - direct: { do: pass-time, days: 2, characters: [ione] }
  - show: referee
    expect: { refused: [], scenes: [], characters: { ione: { hp: 10 }, tam: { end: 10 } } }
