import { adding, type Stored, type UpgradeStep } from './step.ts'

const WAR_IN_FORMAT_3 = {
  moves: 4,
  points: {
    levy: 1,
    infantry: 1,
    elite: 1,
    pikes: 1,
    artillery: 1,
    'mercenary-foot': 1,
    undead: 1,
    archers: 2,
    irregulars: 2,
    knights: 2,
    monsters: 2,
    cavalry: 3,
    scouts: 3,
    'mercenary-horse': 3,
  },
  terrain: {
    plains: 1,
    steppe: 1,
    desert: 1,
    forest: 2,
    hills: 2,
    swamp: 3,
    marsh: 3,
    moor: 3,
    tundra: 3,
    'ancient-forest': 3,
    glacier: 4,
    mountains: 4,
  },
  alongRoad: 1,
  ships: {
    caravel: { muster: 6, carries: 1, strength: 1, miles: 100 },
    roundship: { muster: 12, carries: 2, strength: 1, miles: 60 },
    galleon: { muster: 15, carries: 3, strength: 3, miles: 80 },
  },
  shipWorthPerBar: 12,
  portLevel: 4,
  seaportGb: 6,
  landing: 1,
  healing: 1,
  veteranWins: 3,
  veteran: 1,
  commander: 1,
}

/**
 * The first step turns format 1 into format 2, and so on. A released step is never changed, and imports nothing of the
 * rules: it writes out its own values. A format that only adds a type of event, or an optional field, has the step `{}`.
 */
export const STEPS: readonly UpgradeStep[] = [
  {
    domain: adding({ instructions: null, assets: [], effects: [] }),
    regent: adding({ derivation: null, abilities: [], classes: {}, skills: {} }),
    ruleset: adding({
      edition: '5e',
      formulas: {},
      homebrew: { disable: [], terrains: {}, holdings: {}, units: {}, assets: {}, actions: {}, spells: {}, events: {} },
    }),
    province: (old) => ({ name: old.id, palace: 0, shipyard: 0, seaport: false, attitudes: {}, ...old }),
  },
  {
    options: adding({ war: 'simple', armies: 'public' }),
    ruleset: (old) => ({ war: { ...WAR_IN_FORMAT_3, abroadPercent: old.edition === 'brcs' ? 0 : 50 }, ...old }),
    province: adding({ blockader: null }),
    // A domain that is only being opened has no orders yet, and none of what play adds.
    domain: (old) => ({
      commanders: [],
      ...('orders' in old && { armiesSeen: [], routes: [], armyStances: [] }),
      ...old,
    }),
    treaty: (old) => ({
      others: [],
      pledges: [],
      alliance: false,
      ...old,
      gives: { passage: false, ...(old.gives as Stored) },
      asks: { passage: false, ...(old.asks as Stored) },
    }),
    'review-amended': (old) => ({ ...old, amendments: { battles: [], ...(old.amendments as Stored) } }),
  },
  {},
]

/** It is stored with each event, and with all that a browser keeps. */
export const EVENT_FORMAT = STEPS.length + 1
