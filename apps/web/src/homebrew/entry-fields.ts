import { TERRAINS } from '@leyline/rules/attributes'
import type { HomebrewSection } from '@leyline/rules/homebrew'
import { capitalised, spaced } from '@leyline/rules/words'

type Titles = readonly (readonly [value: unknown, title: string])[]

/** How the editor asks for one field of an entry. The rules' schema says what is allowed. */
export type EntryField = { readonly key: string; readonly label: string; readonly blank?: string } & (
  | { readonly input: 'amount' | 'numbers' | 'effects' | 'colour' }
  | { readonly input: 'choice' | 'choices'; readonly titles: Titles }
)

/** An entry as far as it is written. */
export interface EntryDraft {
  readonly section: HomebrewSection
  /** Null for a new one, whose key is made from its title. */
  readonly key: string | null
  readonly entry: Readonly<Record<string, unknown>>
}

const amount = (key: string, label: string, blank?: string): EntryField => ({ input: 'amount', key, label, blank })
const choice = (key: string, label: string, titles: Titles, blank?: string): EntryField => ({
  input: 'choice',
  key,
  label,
  titles,
  blank,
})
const effects = (key: string, label: string): EntryField => ({ input: 'effects', key, label })
const plain = (values: readonly string[]): Titles => values.map((value) => [value, capitalised(spaced(value))])

const PRICE = [amount('gb', 'Cost in GB', '0'), amount('rp', 'Cost in RP', '0')]
const SITES: Titles = [
  ['own-province', 'A province that you rule'],
  ['own-holding', 'Where you have a holding'],
  ['any-province', 'Any province'],
]

export const ENTRY_FIELDS: Readonly<Record<HomebrewSection, readonly EntryField[]>> = {
  actions: [
    choice('in', 'Where', SITES, 'Nowhere in particular'),
    choice('free', 'It takes', [[true, 'A free action']], 'An action'),
    ...PRICE,
    amount('target', 'Target of the roll', 'no roll'),
    amount('limit', 'Times a turn', 'any'),
    effects('effects', 'On success'),
    effects('onFailure', 'On failure'),
  ],
  spells: [
    choice('magic', 'Magic', plain(['arcane', 'divine'])),
    amount('level', 'Access or temple', '1'),
    amount('caster', 'Caster’s level', '1'),
    ...PRICE,
    effects('effects', 'Effects'),
  ],
  assets: [
    ...PRICE,
    amount('upkeep', 'Upkeep in GB', '0'),
    amount('limit', 'Most in a province', 'any'),
    effects('eachTurn', 'Each turn'),
  ],
  events: [{ input: 'numbers', key: 'rolls', label: 'On a roll of', blank: '9, 10' }, effects('effects', 'Effects')],
  units: [
    amount('muster', 'GB to muster'),
    amount('pay', 'GB of pay'),
    amount('strength', 'Strength'),
    {
      input: 'choices',
      key: 'traits',
      label: 'Traits',
      titles: plain(['archers', 'cavalry', 'pikes', 'mercenary', 'conjured']),
    },
  ],
  holdings: [amount('rp', 'RP a level', '0'), amount('gb', 'GB a level', '0')],
  terrains: [
    amount('maxLevel', 'Highest level'),
    amount('road', 'GB for a road', '4'),
    choice('looksLike', 'Drawn like', plain(TERRAINS), 'Plain ground'),
    { input: 'colour', key: 'colour', label: 'Colour' },
  ],
}
