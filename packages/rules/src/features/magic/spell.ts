import type { ProvinceId } from '../../kernel/ids.ts'
import { forbid, isRefusal, refuse, type Refusal } from '../../kernel/refusal.ts'
import { usableLevel } from '../../world/province.ts'
import { isBlooded, isWizard, type Caster } from '../../world/regent.ts'
import type { Sight } from '../../world/sight.ts'
import { accessOf } from '../ley/network.ts'
import { province, type Field, type Fields, type Values } from '../orders/fields.ts'
import { defineOrder, figuresOf, type OrderKind } from '../orders/kind.ts'

/** The access or temple `level` that a spell needs, and the level of its `caster`. */
export type SpellFigures = Readonly<Record<string, number> & { level: number; caster: number }>

type Sited<F extends Fields> = { readonly in: Field<ProvinceId> } & F

export interface Spell<F extends Fields = Fields, G extends SpellFigures = SpellFigures> extends OrderKind<F, G> {
  readonly school: Caster['kind'] | 'arcane or divine'
}

export interface SpellDefinition<F extends Fields, G extends SpellFigures> extends Omit<
  Spell<Sited<F>, G>,
  'group' | 'takes' | 'tag' | 'fields' | 'barred'
> {
  /** Its fields besides `in`, the province where it is cast. */
  readonly fields: F
}

/** A spell with what it was made from, so that another edition can make its own of it. */
export type DefinedSpell<F extends Fields, G extends SpellFigures> = Spell<Sited<F>, G> & {
  readonly definition: SpellDefinition<F, G>
}

/** The strength of magic that a caster can draw on in each province: his access, or his temple's level. */
export function reachOf(sight: Sight, school: Spell['school']): Map<ProvinceId, number> {
  if (school === 'arcane' || (school !== 'divine' && isWizard(sight.me))) return accessOf(sight)
  return new Map(
    sight.lands().flatMap((land) => {
      const level = usableLevel(land, sight.me.id, 'temple')
      return level === undefined ? [] : [[land.id, level]]
    }),
  )
}

/** Why a regent could neither learn nor cast a spell. */
export function unfitFor(
  { me }: Sight,
  { school, title }: Pick<Spell, 'school' | 'title'>,
  figures: SpellFigures,
): Refusal | undefined {
  if (!isBlooded(me) || !me.caster || !school.includes(me.caster.kind))
    return forbid(`Only a blooded ${school} caster can cast ${title}.`)
  if (me.caster.level >= figures.caster) return undefined
  return forbid(`${title} needs a caster of level ${figures.caster}, and you are of level ${me.caster.level}.`)
}

/** A realm spell is an order that its caster must know, and have the magic for in the province where he casts it. */
export function defineSpell<F extends Fields, G extends SpellFigures>(
  spell: SpellDefinition<F, G>,
): DefinedSpell<F, G> {
  const { id, title, school } = spell
  const tag = { do: 'cast', spell: id }
  const need = { arcane: 'access', divine: 'a temple', 'arcane or divine': 'access or a temple' }[school]
  const sites = (sight: Sight): ProvinceId[] => {
    const { level } = figuresOf({ ...spell, tag }, sight.ruleset)
    return [...reachOf(sight, school)].flatMap(([site, reach]) => (reach >= level ? [site] : []))
  }
  const kind = defineOrder<Sited<F>, G>({
    ...spell,
    tag,
    group: 'Realm spells',
    takes: 'action',
    fields: { in: province('Cast in', sites), ...spell.fields },
    explain: (figures, ruleset, options) =>
      `${spell.explain(figures, ruleset, options)} It needs ${need} of level ${figures.level} in the province, and a caster of level ${figures.caster}.`,
    barred: (sight, figures) =>
      unfitFor(sight, spell, figures) ??
      (sight.domain.spells.includes(id) ? undefined : refuse('no-spell', `You have not learned ${title}.`)),
    plan(order, sight, figures) {
      const site = (order as Values<{ in: Field<ProvinceId> }>).in
      const reach = reachOf(sight, school).get(site)
      const plan = spell.plan(order, sight, figures)
      if (reach !== undefined && reach >= figures.level) return plan
      const has = reach === undefined ? 'none' : `level ${reach}`
      const lack = refuse(
        'no-access',
        `${title} needs ${need} of level ${figures.level} in ${sight.where(site)}, and you have ${has} there.`,
      )
      return isRefusal(plan) ? lack : { ...plan, lack }
    },
  })
  return { ...kind, school, definition: spell }
}
