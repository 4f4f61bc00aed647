# Two small realms, with a regent of each calling and all that the older editions go by.
name: The Marches
start: { turn: 1, phase: round-1 }
provinces:
  Holt:
    { level: 5, magic: 0, ruler: earl, road: true, borders: [Wick], sea: { Skerry: 40 }, holdings: { law: { earl: 3, prior: 1 }, temple: { prior: 3 }, guild: { mercer: 2, reeve: 1 } } }
  Wick:
    { level: 3, magic: 4, terrain: hills, ruler: earl, road: true, borders: [Thorn], holdings: { law: { earl: 0 }, temple: { prior: 1 }, guild: { mercer: 1 } } }
  Thorn: { level: 1, magic: 7, terrain: forest, ruler: earl, borders: [Fell], holdings: { source: { seer: 7 } } }
  Fell: { level: 4, magic: 2, terrain: hills, ruler: reeve, holdings: { law: { reeve: 2 }, temple: { prior: 1 }, guild: { reeve: 3 } } }
  Skerry: { level: 2, ruler: reeve }
regents:
  earl: { bloodline: 32, rp: 30, gb: 30, court: 0, classes: { fighter: 6 }, skills: { diplomacy: 5, warcraft: 4, lead: 3 } }
  prior: { bloodline: 28, rp: 30, gb: 30, court: 0, classes: { priest: 5 }, caster: { kind: divine, level: 5 }, skills: { religion: 7, lead: 3 } }
  mercer: { bloodline: 21, rp: 30, gb: 30, court: 0, classes: { thief: 2 }, skills: { appraise: 9, bluff: 9, craft-weaving: 9, craft-dyeing: 9, diplomacy: 4 } }
  seer: { bloodline: 24, rp: 30, gb: 30, court: 0, classes: { wizard: 7 }, caster: { kind: arcane, level: 7 }, skills: { arcana: 9, nature: 4 } }
  reeve: { bloodline: 22, rp: 30, gb: 30, court: 0, bot: passive, classes: { bard: 3, fighter: 1 } }
