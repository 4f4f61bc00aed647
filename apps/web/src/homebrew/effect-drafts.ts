import { keysInPlay, titleOf, type EffectKind } from '@leyline/rules/homebrew'
import { rulebookOf, type Draft } from '@leyline/rules/orders'
import type { Ruleset } from '@leyline/rules/ruleset'

/** What effects may name: the campaign's units and orders, and its provinces. */
export interface EffectScope {
  readonly ruleset: Ruleset
  readonly provinces: Iterable<readonly [id: string, province: { readonly name: string }]>
}

export const EFFECT_TITLES: Readonly<Record<EffectKind, string>> = {
  gb: 'Give or take gold',
  rp: 'Give or take regency',
  item: 'Give or take an item',
  loyalty: 'Move loyalty',
  level: 'Move the province’s level',
  magic: 'Move the province’s magic',
  raise: 'Raise units',
  bonus: 'A lasting bonus to checks',
  income: 'A lasting income',
}

export function blankEffect(kind: EffectKind): Draft {
  return { [kind]: kind === 'income' ? {} : '' }
}

/** A draft with one field changed. An empty field is left out. */
export function withField(draft: Draft, key: string, value: unknown): Draft {
  return Object.fromEntries(Object.entries({ ...draft, [key]: value }).filter(([, each]) => each !== undefined))
}

export function unitTitles(ruleset: Ruleset): [string, string][] {
  return keysInPlay(ruleset, 'units', Object.keys(ruleset.units)).map((key) => [key, titleOf(ruleset, 'units', key)])
}

export function actionTitles(ruleset: Ruleset): [string, string][] {
  const deeds = rulebookOf(ruleset).kinds.filter(({ takes }) => takes !== 'setting')
  return deeds.map(({ id, title }): [string, string] => [id, title]).sort(([, a], [, b]) => a.localeCompare(b))
}
