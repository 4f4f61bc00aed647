import type { Scenario } from '@leyline/campaign/scenario'
import { TERRAINS } from '@leyline/rules/attributes'
import { MOST_HOLDING_TYPES, MOST_OF_A_SECTION, NOT_HOLDINGS, type HomebrewSection } from '@leyline/rules/homebrew'
import { keyFor } from '@leyline/rules/kernel'
import { HOLDING_TYPES } from '@leyline/rules/world'
import { keyOf } from './names.ts'
import type { ImportNotes } from './notes.ts'
import { quoted } from './warnings.ts'

const LONGEST_TITLE = 80
const HIGHEST_LEVEL = 10

/** What an import can add, since a name is enough to begin with. */
const ADDABLE = {
  holdings: {
    most: MOST_HOLDING_TYPES,
    reserved: [...HOLDING_TYPES, ...NOT_HOLDINGS],
    figures: {},
    warning: 'Taken for homebrew types of holding, which yield nothing until you set their figures',
  },
  terrains: {
    most: MOST_OF_A_SECTION,
    reserved: TERRAINS,
    figures: { maxLevel: HIGHEST_LEVEL },
    warning: `Taken for homebrew terrains, which bear up to level ${HIGHEST_LEVEL} until you set their figures`,
  },
}

type Addable = keyof typeof ADDABLE
type Entries = Record<string, { title?: string | undefined }>

/** A name is the same in the plural. */
function stemOf(name: string): string {
  return keyOf(name)
    .replace(/(holding)?s?$/, '')
    .replace(/(ie|y|e)$/, '')
}

/** The world's homebrew, and what the files bring to it. */
export class HomebrewIndex {
  readonly #had: Scenario['homebrew']
  readonly #added: Record<Addable, Entries> = { holdings: {}, terrains: {} }

  constructor(homebrew: Scenario['homebrew']) {
    this.#had = homebrew
  }

  /** The key of an entry, from its key or its title. */
  find(section: HomebrewSection, name: string): string | undefined {
    const entries = Object.entries(this.#entriesOf(section))
    const by = (form: (name: string) => string): string | undefined =>
      entries.find(([key, { title = key }]) => form(key) === form(name) || form(title) === form(name))?.[0]
    return by(keyOf) ?? by(stemOf)
  }

  /** Undefined if the name cannot be one, or there is no room for more. */
  add(section: Addable, title: string): string | undefined {
    const { most, reserved, figures } = ADDABLE[section]
    const keys = Object.keys(this.#entriesOf(section))
    if (keys.length >= most || title.length > LONGEST_TITLE || !/^\p{L}[^\p{Cc}\p{Cs}]*$/u.test(title)) return undefined
    const key = keyFor(title, [...keys, ...reserved])
    this.#added[section][key] = { ...(title !== key && { title }), ...figures }
    return key
  }

  /** The whole, with a warning of what was added. */
  finish(notes: ImportNotes): Scenario['homebrew'] {
    const grown = (['holdings', 'terrains'] as const).filter((section) => Object.keys(this.#added[section]).length > 0)
    for (const section of grown) {
      const titles = Object.entries(this.#added[section]).map(([key, { title = key }]) => quoted(title))
      notes.warnOf(titles, (list) => `${ADDABLE[section].warning}: ${list}.`)
    }
    if (grown.length === 0) return this.#had
    return { ...this.#had, ...Object.fromEntries(grown.map((section) => [section, this.#entriesOf(section)])) }
  }

  #entriesOf(section: HomebrewSection): Entries {
    const added = section === 'holdings' || section === 'terrains' ? this.#added[section] : {}
    return { ...(this.#had?.[section] as Entries | undefined), ...added }
  }
}
