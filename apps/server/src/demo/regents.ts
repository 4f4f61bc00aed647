import { POTION, RING } from '@leyline/rules/ley'
import type { ScenarioRegent } from '@leyline/scenario'

function army(camp: string, ...kinds: string[]): NonNullable<ScenarioRegent['units']> {
  return kinds.map((kind) => ({ kind, in: camp }))
}

/** Both wizards have a line into the capital, so each can find and sunder the other's from the first day. */
export const REGENTS: Readonly<Record<string, ScenarioRegent>> = {
  sylvane: {
    name: 'Sylvane of the Elderwood',
    colour: '#3f8f5a',
    bot: 'builder',
    bloodline: 16,
    elf: true,
    caster: { kind: 'arcane', level: 9 },
    gb: 18,
    items: [POTION, POTION, POTION],
    spells: ['alchemy', 'scry', 'warding', 'ley-ward', 'ley-trap', 'deactivate-ley-line', 'sunder-ley-line'],
    lines: {
      'The Green Road': { path: ['Eldergrove', 'Mistholt', 'Barleymead', 'Orrow'] },
      'Mistholt Well': { line: 'The Green Road', at: 'Mistholt' },
      Briarway: { path: ['Eldergrove', 'Thornwake', 'Ravensmoor'] },
    },
    ancientLines: ['The Giants’ Stair'],
    units: army('Fernhollow', 'archers', 'archers', 'elite', 'cavalry'),
  },
  morvane: {
    name: 'Morvane the Fen-Witch',
    colour: '#7a4fa3',
    bot: 'aggressive',
    bloodline: 15,
    caster: { kind: 'arcane', level: 8 },
    gb: 18,
    items: [RING, POTION],
    spells: ['alchemy', 'scry', 'summoning', 'demagogue', 'mask-ley-line', 'deactivate-ley-line', 'sunder-ley-line'],
    lines: {
      'The Drowned Way': { path: ['Blackfen', 'Amberlea', 'Orrow'] },
      Corpselight: { path: ['Blackfen', 'Amberlea', 'Highcross', 'The Barrows'] },
    },
    units: army('Blackfen', 'pikes', 'irregulars'),
  },
  isaude: {
    name: 'Queen Isaude of Orrow',
    colour: '#3568b8',
    bot: 'builder',
    bloodline: 18,
    gb: 24,
    court: 'fine',
    lieutenants: ['Chancellor Wren'],
    units: [...army('Orrow', 'knights', 'infantry', 'archers', 'roundship'), ...army('Highcross', 'pikes')],
  },
  hadrec: {
    name: 'Hadrec, Jarl of Skarn',
    colour: '#b23a32',
    bot: 'aggressive',
    bloodline: 14,
    gb: 22,
    wars: ['osric'],
    units: army('Coldharrow', 'cavalry', 'elite', 'infantry', 'infantry', 'archers').map((unit) => ({
      ...unit,
      army: 'The Wolves of Skarn',
    })),
    commanders: [{ army: 'The Wolves of Skarn' }],
  },
  osric: {
    name: 'Duke Osric of Dunmarrow',
    colour: '#c98a2b',
    bot: 'builder',
    bloodline: 12,
    gb: 16,
    liege: 'isaude',
    units: army('Dunmarrow', 'cavalry', 'pikes', 'archers'),
  },
  corisande: {
    name: 'Countess Corisande',
    colour: '#c2558c',
    bot: 'aggressive',
    bloodline: 13,
    gb: 20,
    units: army('Vinemarch', 'knights', 'infantry', 'archers'),
  },
  anselm: {
    name: 'Anselm, Prelate of the Lantern',
    colour: '#b9a531',
    bot: 'builder',
    bloodline: 13,
    gb: 14,
    caster: { kind: 'divine', level: 7 },
    spells: ['bless-land', 'honest-dealings'],
  },
  pell: {
    name: 'Guildmistress Pell',
    colour: '#2a9a9e',
    bot: 'aggressive',
    bloodline: 11,
    thief: true,
    gb: 20,
    units: army('Port Merrow', 'mercenary-foot', 'galleon', 'caravel'),
  },
}
