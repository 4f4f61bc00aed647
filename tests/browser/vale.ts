import type { Scenario } from '@leyline/scenario'

/**
 * Two wizards and a countess in a valley of eight provinces.
 *
 *     Highmoor — Thornwick — Greyfen — Saltmere
 *        |           |          |         |
 *      Oakhold  —  Millbrook — Redford — Ravenholt
 */
export const VALE = {
  name: 'The Vale of Tessen',
  provinces: {
    Highmoor: {
      at: [0, 0],
      terrain: 'moor',
      level: 1,
      magic: 5,
      borders: ['Thornwick', 'Oakhold'],
      holdings: { source: { ysolde: 4 } },
    },
    Thornwick: { at: [100, 0], terrain: 'forest', level: 2, magic: 3, borders: ['Greyfen', 'Millbrook'] },
    Greyfen: {
      at: [200, 0],
      terrain: 'marsh',
      level: 1,
      magic: 6,
      borders: ['Saltmere', 'Redford'],
      holdings: { source: { corvin: 5 } },
    },
    Saltmere: { at: [300, 0], level: 3, magic: 1, borders: ['Ravenholt'] },
    Oakhold: {
      at: [0, 100],
      terrain: 'hills',
      level: 4,
      magic: 1,
      borders: ['Millbrook'],
      ruler: 'brenna',
      holdings: { law: { brenna: 2 } },
    },
    Millbrook: { at: [100, 100], level: 5, borders: ['Redford'], ruler: 'brenna', holdings: { law: { brenna: 3 } } },
    Redford: {
      at: [200, 100],
      level: 3,
      magic: 2,
      borders: ['Ravenholt'],
      ruler: 'brenna',
      holdings: { law: { brenna: 1 } },
    },
    Ravenholt: { at: [300, 100], terrain: 'mountains', level: 1, magic: 4 },
  },
  // Bloodlines are high enough that no forging here can fail unless it is opposed.
  regents: {
    ysolde: { name: 'Ysolde the Grey', bloodline: 18, rp: 30, gb: 20, caster: { kind: 'arcane', level: 5 } },
    corvin: {
      name: 'Corvin Blackreed',
      bloodline: 18,
      rp: 40,
      gb: 20,
      caster: { kind: 'arcane', level: 9 },
      spells: ['sunder-ley-line'],
      items: ['potion-of-ley-line-finding'],
    },
    brenna: { name: 'Countess Brenna', bloodline: 14, rp: 30, gb: 30 },
  },
} satisfies Scenario

export const FIRST_ROUND = { turn: 1, phase: 'round-1' } as const

const { ysolde, corvin, brenna } = VALE.regents
/** Bots hold the wizards' seats until their links are opened. */
export const VALE_WITH_BOTS = {
  ...VALE,
  start: FIRST_ROUND,
  regents: { brenna, ysolde: { ...ysolde, bot: 'passive' }, corvin: { ...corvin, bot: 'passive' } },
}
