import { goldText } from '../../kernel/gold.ts'
import type { ProvinceId, SpellId } from '../../kernel/ids.ts'
import { forbid } from '../../kernel/refusal.ts'
import { spaced } from '../../kernel/words.ts'
import { isGuardedBy, isSpan, type Span } from '../../world/line.ts'
import type { Sight } from '../../world/sight.ts'
import { refreshLoans } from '../ley/loans.ts'
import { rivalLinesIn } from '../ley/rivals.ts'
import { drafted, optional, pick } from '../orders/fields.ts'
import { figuresOf, type Plan } from '../orders/kind.ts'
import { deactivateLeyLine } from './ley-spells/deactivate.ts'
import { leyTrap, leyWard, maskLeyLine, protectLeyLine } from './ley-spells/guards.ts'
import { defineSpell, type Spell } from './spell.ts'

const GUARDS: readonly Spell[] = [maskLeyLine, leyWard, protectLeyLine, leyTrap]

/** Nobody can see a guard, so this is a guess. It strips that guard from every rival line through the province. */
function dispelGuard(sight: Sight, site: ProvinceId, spell: SpellId): Plan {
  return {
    succeed({ world }) {
      const guarded = rivalLinesIn(world, sight.me.id, new Set([site])).filter(({ span }) => isGuardedBy(span, spell))
      for (const { owner, span } of guarded)
        world.confide({ type: 'guard-ended', regent: owner, name: span.name, spell, cause: 'dispelled' })
      return guarded.length > 0 ? undefined : 'missed'
    },
  }
}

/** His oldest line through a province that lies deactivated. */
function deactivatedIn({ domain }: Sight, site: ProvinceId): Span | undefined {
  return domain.lines.filter(isSpan).find(({ path, deactivatedUntil }) => deactivatedUntil && path.includes(site))
}

/** The spells that he can see at work in a province. */
function spellsAt(sight: Sight, site: ProvinceId): SpellId[] {
  const laid = sight.province(site).enchantments.map(({ spell }) => spell)
  return deactivatedIn(sight, site) ? [...laid, deactivateLeyLine.id] : laid
}

function dispelDeactivation(sight: Sight, { name }: Span): Plan {
  return {
    rp: figuresOf(deactivateLeyLine, sight.ruleset).rp,
    succeed({ world }) {
      world.confide({ type: 'line-reactivated', regent: sight.me.id, name })
      refreshLoans(world, sight.me.id)
    },
  }
}

export const dispelRealmMagic = defineSpell({
  id: 'dispel-realm-magic',
  title: 'Dispel realm magic',
  school: 'arcane',
  figures: { level: 1, caster: 1, gb: 1 },
  fields: {
    target: optional(
      pick('Spell to end', (sight, draft) => [
        ...drafted(sight, draft, 'in').flatMap((id) => spellsAt(sight, id)),
        ...GUARDS.map(({ id }) => id),
      ]),
      'the spell in force there, or else a mask',
    ),
  },
  explain: ({ gb }) =>
    `Ends a spell in the province, or the deactivation of a line of yours that runs through it, for ${goldText(gb)} GB and the RP that the spell cost. A mask or other guard on a rival's ley line cannot be seen, so you pay whether or not one is there.`,
  describe: (order, sight) => `dispel ${spaced(order.target ?? 'realm magic')} in ${sight.where(order.in)}`,
  plan(order, sight, { gb }) {
    const { enchantments } = sight.province(order.in)
    const spell = order.target ?? spellsAt(sight, order.in)[0] ?? maskLeyLine.id
    const stilled = spell === deactivateLeyLine.id && deactivatedIn(sight, order.in)
    if (stilled) return { gb, ...dispelDeactivation(sight, stilled) }
    const guard = GUARDS.find(({ id }) => id === spell)
    if (guard) return { gb, rp: figuresOf(guard, sight.ruleset).rp, ...dispelGuard(sight, order.in, spell) }
    const enchantment = enchantments.find((laid) => laid.spell === spell)
    if (!enchantment) return forbid(`${sight.where(order.in)} is not under ${spaced(spell)}.`)
    return {
      gb,
      rp: enchantment.rp,
      succeed: ({ world }) =>
        void world.announce({ type: 'enchantment-ended', in: order.in, spell, reason: 'because it was dispelled' }),
    }
  },
})
