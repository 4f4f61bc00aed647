import { ATTITUDES, PROVINCE_ATTRIBUTES, type Loyalty, type Terrain } from '@leyline/rules/attributes'
import { HOLDING_TYPES } from '@leyline/rules/world'
import type { ImportDraft } from '../import/draft.ts'
import type { DraftProvince, ProvinceFacts } from '../import/province-index.ts'
import { quoted } from '../import/warnings.ts'
import { attributesIn, choiceIn } from './attributes.ts'
import { FIGURES_IN_NAME, isAmbiguousNumber, isNothing, meaningOf, pairIn, truthOf } from './cells.ts'
import { holdingsIn } from './holding-text.ts'
import type { Row } from './row.ts'

export const TERRAIN_WORDS: readonly (readonly [RegExp, Terrain])[] = [
  [/ancient|rainforest|jungle|primeval/, 'ancient-forest'],
  [/mountain|mtn|alpine|peak/, 'mountains'],
  [/hill|highland|upland|downs/, 'hills'],
  [/forest|wood|taiga/, 'forest'],
  [/swamp|bog|wetland/, 'swamp'],
  [/marsh|^fen/, 'marsh'],
  [/moor|heath/, 'moor'],
  [/steppe|savann|prairie|scrub/, 'steppe'],
  [/desert|dune|waste|badland/, 'desert'],
  [/tundra/, 'tundra'],
  [/glaci|^ice/, 'glacier'],
  [/plain|grass|farm|field|lowland|meadow/, 'plains'],
]

const LOYALTY_WORDS: readonly (readonly [RegExp, Loyalty])[] = [
  [/^(h|hi|high|loyal|good|friendly|helpful)$/, 'high'],
  [/^(a|av|ave|avg|average|normal|medium|neutral|indifferent)$/, 'average'],
  [/^(p|poor|low|unfriendly)$/, 'poor'],
  [/^(r|reb|rebel|rebelling|rebellion|rebellious|revolt|hostile)$/, 'rebellious'],
]

/** The province's name, without any `(3/2)` after it. */
export function provinceNameIn(row: Row): string | undefined {
  const name = row.name('province') ?? undefined
  return row.text('province').startsWith("'") ? name : name?.replace(FIGURES_IN_NAME, '') || undefined
}

function levelAndMagicIn(row: Row): Pick<ProvinceFacts, 'level' | 'magic'> {
  const pair = /^\(?(\d+) ?\/ ?(\d+)\)?$/.exec(row.text('provinceLevel'))
  const named = row.text('province').startsWith("'") ? null : FIGURES_IN_NAME.exec(row.text('province'))
  return {
    level: row.whole('provinceLevel', pair?.[1]) ?? row.whole('province', named?.[1] ?? ''),
    magic: row.whole('magic') ?? row.whole('provinceLevel', pair?.[2] ?? '') ?? row.whole('province', named?.[2] ?? ''),
  }
}

function populationIn(row: Row): number | undefined {
  const text = row.text('population')
  return row.number('population', isAmbiguousNumber(text) ? text.replace('.', '') : text)
}

function attitudesIn(draft: ImportDraft, row: Row): ProvinceFacts['attitudes'] {
  const pairs = row.list('attitudes')?.map((item) => {
    const [regent, attitude] = pairIn(item, ATTITUDES)
    if (regent === undefined || !attitude) throw row.fault('attitudes', 'is not like "MR: friendly"')
    return [draft.regents.idOf(regent, row.place), attitude] as const
  })
  return pairs && Object.fromEntries(pairs)
}

/** What a row says of its province. */
export function landIn(draft: ImportDraft, row: Row): ProvinceFacts {
  const [x, y] = [row.number('x'), row.number('y')]
  if ((x === undefined) !== (y === undefined))
    draft.notes.warnAt(row.place, `a place on the map needs both X and Y, and was left out.`)
  const { level, magic } = levelAndMagicIn(row)
  return {
    population: populationIn(row),
    ...attributesIn(draft, row, PROVINCE_ATTRIBUTES, {
      level: () => level,
      magic: () => magic,
      terrain: () =>
        choiceIn(draft, row, 'terrain', (text) =>
          isNothing(text)
            ? undefined
            : (draft.homebrew.find('terrains', text) ??
              meaningOf(text, TERRAIN_WORDS) ??
              draft.homebrew.add('terrains', text)),
        ),
      attitudes: () => attitudesIn(draft, row),
      loyalty: () => choiceIn(draft, row, 'loyalty', (text) => meaningOf(text, LOYALTY_WORDS)),
      castle: () => (truthOf(row.text('castle')) === true ? 1 : row.whole('castle')),
    }),
    at: x === undefined || y === undefined ? undefined : [x, y],
  }
}

export function readHoldingCells(draft: ImportDraft, row: Row, province: DraftProvince): void {
  for (const field of [...HOLDING_TYPES, 'holdings', 'ownHolding'] as const) {
    for (const { heading, text } of row.entries(field)) {
      const columnType = field === 'holdings' ? undefined : field === 'ownHolding' ? heading : field
      const { holdings, unread } = holdingsIn(text, columnType)
      for (const holding of holdings) draft.hold(province, holding, row.place)
      const example = field === 'holdings' ? 'Law 2 (MR)' : 'MR (2)'
      for (const part of unread)
        draft.notes.warnAt(row.place, `${quoted(part)} was left out. Write a holding as "${example}".`)
    }
  }
}
