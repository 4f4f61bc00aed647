title: A caster needs the talent
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml, { characters: { tam: { gifted: false } } }]
steps:
  - act: { by: tam, do: cast, spell: green-again }
  - show: referee
    expect: { refused: [tam] }
---
title: A caster needs every skill and the least level
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml, { characters: { tam: { spells: { mending: 1, thorn-curse: 1 }, skills: { ash: 9 } } } }]
steps:
  - act: { by: tam, do: cast, spell: mending }
  - show: referee
    expect: { refused: [tam] }
  - act: { by: tam, do: cast, spell: thorn-curse }
  - show: referee
    expect: { refused: [tam] }
  - direct: { do: write-character, character: tam, sheet: { skills: { ash: 9, silver-fir: 1 } } }
  - act: { by: tam, do: cast, spell: mending }
  - show: referee
    expect: { refused: [] }
---
title: A gagged bard cannot sing
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - direct: { do: set-condition, character: tam, condition: gagged }
  - act: { by: tam, do: cast, spell: green-again }
  - show: referee
    expect: { refused: [tam] }
  - direct: { do: set-condition, character: tam, condition: gagged, on: false }
  - act: { by: tam, do: cast, spell: green-again }
  - show: referee
    expect: { refused: [] }
---
title: Healing is rolled, and stops at whole
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - direct: { do: harm, character: bors, damage: 10 }
  - act: { by: tam, do: cast, spell: green-again, target: bors }
    dice: { tam: { effect: [2, 5] } }
  - show: referee
    expect: { characters: { bors: { hp: 12 }, tam: { end: 10 } } }
  - act: { by: tam, do: cast, spell: green-again, target: bors }
  - show: referee
    expect: { refused: [], characters: { bors: { hp: 15 } } }
---
title: Nine over is a success, and ten over has the greatest effect
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - act: { by: tam, do: cast, spell: green-again }
    dice: { tam: { cast: 6 } }
  - show: referee
    expect: { refused: [], characters: { tam: { last: { outcome: works, effect: 6 } } } }
  - act: { by: tam, do: cast, spell: green-again, aids: [no-armor] }
    dice: { tam: { cast: [6, 6, 5] } }
  - show: referee
    expect: { refused: [], characters: { tam: { last: { outcome: greatest, effect: 12 } } } }
---
title: Aids do not add up
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - act: { by: tam, do: cast, spell: green-again, aids: [no-armor, druids-staff, appropriate-item, sacred-place] }
  - show: referee
    expect: { refused: [], characters: { tam: { last: { total: 22 } } } }
---
title: An aimed spell that falls short misses, and the END that is lacking comes out of HITS
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - act: { by: tam, do: cast, spell: thorn-curse, target: bors }
  - show: referee
    expect: { characters: { bors: { hp: 15 }, tam: { end: 0, hits: 16, last: { works: true, misses: true } } } }
  - act: { by: tam, do: cast, spell: thorn-curse, target: bors, aids: [sacred-place] }
  - show: referee
    expect: { refused: [], characters: { bors: { hp: 3 } } }
---
title: Nine short still works, and ten short costs double and takes the gift for a day
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml, { characters: { tam: { end: 30 } } }]
steps:
  - act: { by: tam, do: cast, spell: green-again, time: turn }
    dice: { tam: { cast: [1, 1, 2] } }
  - show: referee
    expect: { refused: [], characters: { tam: { end: 24, last: { works: true } } } }
  - act: { by: tam, do: cast, spell: green-again, time: turn }
    dice: { tam: { cast: 1, mishap: 3 } }
  - show: referee
    expect: { refused: [], characters: { tam: { end: 12, last: { works: false } } } }
  - direct: { do: pass-time, hours: 23 }
  - act: { by: tam, do: cast, spell: green-again }
  - show: referee
    expect: { refused: [tam] }
  - direct: { do: pass-time, hours: 1 }
  - act: { by: tam, do: cast, spell: green-again }
  - show: referee
    expect: { refused: [], characters: { tam: { end: 30 } } }
---
title: A mishap can empty STUN, which starts equal to HITS
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - show: referee
    expect: { refused: [], characters: { tam: { stun: 20 } } }
  - act: { by: tam, do: cast, spell: green-again, time: turn }
    dice: { tam: { cast: 1, mishap: 4 } }
  - show: referee
    expect: { refused: [], characters: { tam: { stun: 0 } } }
---
title: A mishap can destroy the item that is being enchanted
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - act: { by: tam, do: cast, spell: keen-spear, on: spear }
    dice: { tam: { cast: 1, mishap: 6 } }
  - show: referee
    expect: { refused: [], characters: { tam: { items: null } } }
---
title: A helper’s player must agree, and needs the skill but not the spell
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - act: { by: tam, do: cast, spell: green-again, with: [nessa] }
    as: tam
  - show: referee
    expect: { refused: [tam] }
  - act: { by: tam, do: call, spell: green-again, with: [nessa] }
    as: tam
  - act: { by: nessa, do: agree, leader: tam }
    as: rogr
  - act: { by: tam, do: cast, spell: green-again, with: [nessa] }
    as: tam
  - show: referee
    expect: { refused: [], characters: { tam: { circle: null, last: { total: 21 } } } }
  - act: { by: tam, do: cast, spell: green-again, with: [nessa] }
    as: tam
  - show: referee
    expect: { refused: [tam] }
---
title: Consent can be taken back, and holds only for a circle as large as the one called
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - act: { by: tam, do: call, spell: green-again, with: [nessa, ulf] }
  - act: { by: nessa, do: agree, leader: tam }
  - act: { by: tam, do: cast, spell: green-again, with: [nessa] }
    as: tam
  - show: referee
    expect: { refused: [tam] }
  - act: { by: ulf, do: agree, leader: tam }
  - act: { by: nessa, do: decline, leader: tam }
  - act: { by: tam, do: cast, spell: green-again, with: [nessa, ulf] }
    as: tam
  - show: referee
    expect: { refused: [tam] }
---
title: A helper needs the talent and the skills, then and at the cast
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - act: { by: tam, do: cast, spell: keen-spear, with: [nessa] }
  - show: referee
    expect: { refused: [tam] }
  - act: { by: tam, do: cast, spell: green-again, with: [ione] }
  - show: referee
    expect: { refused: [tam] }
  - act: { by: tam, do: call, spell: green-again, with: [nessa] }
  - act: { by: nessa, do: agree, leader: tam }
  - direct: { do: write-character, character: nessa, sheet: { gifted: false } }
  - act: { by: tam, do: cast, spell: green-again, with: [nessa] }
    as: tam
  - show: referee
    expect: { refused: [tam] }
---
title: A rune is paid for when inscribed, and rolls only to hit when it is triggered
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - act: { by: ulf, do: cast, spell: fire-stave, on: ring }
    dice: { ulf: { cast: 2 } }
  - show: referee
    expect: { refused: [], characters: { ulf: { end: 18, materials: { red-ochre: 1 }, runes: [{ spell: fire-stave, on: ring }] } } }
  - act: { by: ulf, do: trigger, spell: fire-stave, when: read }
  - show: referee
    expect: { refused: [ulf] }
  - act: { by: ulf, do: trigger, spell: fire-stave, target: bors, defence: 10 }
    dice: { ulf: { cast: 6 } }
  - show: referee
    expect: { characters: { bors: { hp: 3 }, ulf: { end: 18, runes: [], last: { effect: 12 } } } }
  - act: { by: ulf, do: trigger, spell: fire-stave }
  - show: referee
    expect: { refused: [ulf] }
---
title: A rune that misses badly costs nothing more
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - act: { by: ulf, do: cast, spell: fire-stave }
  - act: { by: ulf, do: trigger, spell: fire-stave, target: bors, defence: 40 }
  - show: referee
    expect: { characters: { bors: { hp: 15 }, ulf: { end: 30, giftLostFor: 0, runes: [], last: { hits: false } } } }
---
title: A rune keeps the greatest effect that it was inscribed with
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - act: { by: ulf, do: cast, spell: leech-stave }
    dice: { ulf: { cast: 6 } }
  - act: { by: ulf, do: trigger, spell: leech-stave, target: ulf }
  - show: referee
    expect: { refused: [], characters: { ulf: { last: { effect: 18 } } } }
---
title: A failed rune still uses its materials
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml, { characters: { ulf: { intelligence: 1, materials: { red-ochre: 1 } } } }]
steps:
  - act: { by: ulf, do: cast, spell: fire-stave }
    dice: { ulf: { cast: 1, mishap: 4 } }
  - show: referee
    expect: { refused: [], characters: { ulf: { runes: [], materials: { red-ochre: 0 } } } }
  - act: { by: ulf, do: cast, spell: fire-stave }
  - show: referee
    expect: { refused: [ulf] }
---
title: A rune priest cannot change the time, or cast without a rune
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - act: { by: ulf, do: cast, spell: watch-stave, time: hour }
  - show: referee
    expect: { refused: [ulf] }
  - act: { by: ulf, do: cast, spell: green-again }
  - show: referee
    expect: { refused: [ulf] }
---
title: A ring holds one rune, and a fine one two
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - act: { by: ulf, do: cast, spell: watch-stave, on: ring }
  - act: { by: ulf, do: cast, spell: watch-stave, on: ring }
  - show: referee
    expect: { refused: [ulf] }
  - act: { by: ulf, do: cast, spell: watch-stave, on: fine-ring }
  - act: { by: ulf, do: cast, spell: watch-stave, on: fine-ring }
  - show: referee
    expect: { refused: [] }
  - act: { by: ulf, do: cast, spell: watch-stave, on: fine-ring }
  - show: referee
    expect: { refused: [ulf] }
---
title: A Hazel divination shows the regent the lines of the province, and shapeshifting does not
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml, { regents: { seer: { bloodline: 10 }, rogr: { lines: { old: { path: [Abbatuor, Duerlin] } } } }, characters: { nessa: { regent: seer, in: Duerlin } } }]
steps:
  - act: { by: nessa, do: cast, spell: hares-shape }
  - show: seer
    expect: { regents: { seer: { sightings: [] } } }
  - act: { by: nessa, do: cast, spell: walk-the-dodmen }
  - show: seer
    expect: { regents: { seer: { sightings: [[Abbatuor, Duerlin]] } } }
---
title: The leader knows a helper’s present figures, while that helper consents and is there
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - act: { by: tam, do: call, spell: green-again, with: [nessa] }
  - act: { by: nessa, do: agree, leader: tam }
  - direct: { do: harm, character: nessa, damage: 20 }
  - show: tam
    expect: { characters: { nessa: null, tam: { circle: { pledges: { nessa: { hits: 10, skills: { elder: 3, hazel: null } } } } } } }
  - direct: { do: change-scene, scene: The scene, present: [tam] }
  - direct: { do: harm, character: nessa, damage: 9 }
  - show: tam
    expect: { refused: [], characters: { tam: { circle: { pledges: { nessa: { hits: 10 } } } } } }
  - direct: { do: change-scene, scene: The scene, present: [tam, nessa] }
  - show: tam
    expect: { characters: { tam: { circle: { pledges: { nessa: { hits: 1 } } } } } }
  - act: { by: tam, do: call, spell: green-again, with: [] }
  - show: referee
    expect: { characters: { tam: { circle: null }, nessa: { calls: { tam: null } } } }
---
title: A cast is refused if it has grown deadlier than its player accepted
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml, { characters: { nessa: { end: 0 } } }]
steps:
  - direct: { do: harm, character: nessa, damage: 29 }
  - act: { by: tam, do: cast, spell: green-again, with: [nessa], risk: 0 }
  - show: referee
    expect: { refused: [tam], characters: { tam: { last: null } } }
  - act: { by: tam, do: cast, spell: green-again, with: [nessa], risk: 1 }
  - show: referee
    expect: { refused: [], characters: { tam: { last: { works: true } } } }
---
title: Of like runes, the one that is meant wakes
scenario:
  - ../scenarios/southern-coast.yaml
  - ../scenarios/wayfarers.yaml
  - characters:
      ulf:
        runes:
          - { spell: leech-stave, on: person, target: tam }
          - { spell: leech-stave, on: person, greatest: true }
          - { spell: leech-stave, on: person }
steps:
  - act: { by: ulf, do: trigger, spell: leech-stave, greatest: false, cutFor: null }
  - show: referee
    expect: { refused: [], characters: { ulf: { runes: [{ target: tam }, { greatest: true }] } } }
  - act: { by: ulf, do: trigger, spell: leech-stave, greatest: true }
  - show: referee
    expect: { characters: { ulf: { runes: [{ target: tam }] } } }
---
title: A heal does nothing for the dead, and says so
scenario: [../scenarios/southern-coast.yaml, ../scenarios/wayfarers.yaml]
steps:
  - direct: { do: harm, character: bors, damage: 15 }
  - act: { by: tam, do: cast, spell: green-again, target: bors }
  - show: tam
    expect:
      characters:
        tam:
          last:
            effect: null
            text: 'Tam casts Green Again on Bors: 18 against 18, and it works. It comes too late for Bors, who is dead.'
