import { DEFAULT_OPTIONS, optionsSchema, type Options } from '@leyline/rules/ruleset'
import { Chance } from '../chance.ts'

/** Read from the options' own schema, so that a new one is played without being listed here. */
function valuesOf(option: keyof Options): unknown[] {
  const { enum: values, type } = optionsSchema.shape[option].toJSONSchema({ io: 'input' })
  return values ?? (type === 'boolean' ? [false, true] : [])
}

const CHOICES = Object.keys(optionsSchema.shape)
  .map((option) => ({ option, values: valuesOf(option as keyof Options) }))
  .filter(({ values }) => values.length > 0)

function isPlayable({ review, referee }: Options): boolean {
  return !review || referee !== 'none'
}

const COMBINATIONS = CHOICES.reduce<Options[]>(
  (sets, { option, values }) => sets.flatMap((set) => values.map((value) => ({ ...set, [option]: value }))),
  [DEFAULT_OPTIONS],
).filter(isPlayable)

/** Every playable set of options, shuffled so that a short run meets each option's values early. */
export const VARIANTS: readonly Options[] = new Chance('variants').shuffled(COMBINATIONS)

function pairsIn(options: Options): string[] {
  const settings = Object.entries(options).map(String)
  return settings.flatMap((first, place) => settings.slice(place + 1).map((second) => `${first} ${second}`))
}

/** A few sets of options, among which every two values that can go together do. */
export function pairwiseVariants(): Options[] {
  const unmet = new Set(VARIANTS.flatMap(pairsIn))
  const gainOf = (options: Options): number => pairsIn(options).filter((pair) => unmet.has(pair)).length
  const chosen: Options[] = []
  while (unmet.size > 0) {
    const next = VARIANTS.reduce((top, options) => (gainOf(options) > gainOf(top) ? options : top))
    for (const pair of pairsIn(next)) unmet.delete(pair)
    chosen.push(next)
  }
  return chosen
}

/** "bidding: declared, sources: hidden". */
export function describeVariant(options: Options): string {
  const usual = new Map(Object.entries(DEFAULT_OPTIONS))
  const changes = Object.entries(options).filter(([option, value]) => usual.get(option) !== value)
  return changes.map(([option, value]) => `${option}: ${String(value)}`).join(', ') || 'default options'
}
