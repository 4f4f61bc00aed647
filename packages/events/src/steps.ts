import { adding, type UpgradeStep } from './step.ts'

/**
 * The first step turns format 1 into format 2, and so on. A released step is never changed, and imports nothing of the
 * rules: it writes out its own values. A format that only adds a type of event has the step `{}`.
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
]

/** It is stored with each event, and with all that a browser keeps. */
export const EVENT_FORMAT = STEPS.length + 1
