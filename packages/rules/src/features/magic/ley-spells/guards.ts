import { endAfterTurns } from '../../../kernel/calendar.ts'
import { goldText } from '../../../kernel/gold.ts'
import { forbid, isRefusal } from '../../../kernel/refusal.ts'
import { counted } from '../../../kernel/words.ts'
import { isGuardedBy, isSpan } from '../../../world/line.ts'
import { ownSpan } from '../../ley/forging.ts'
import { pick, type Field } from '../../orders/fields.ts'
import { defineSpell, type Spell, type SpellFigures } from '../spell.ts'

/** A guard with no `turns` waits until it is sprung. */
type GuardFigures = SpellFigures & Readonly<{ rp: number; gb: number }>

type GuardSpell<G extends GuardFigures> = Spell<{ in: Field<string>; line: Field<string> }, G>

function defineGuard<G extends GuardFigures>(
  id: string,
  title: string,
  figures: G,
  effect: (figures: G) => string,
): GuardSpell<G> {
  return defineSpell({
    id,
    title,
    school: 'arcane',
    figures,
    fields: {
      line: pick(
        'Line',
        ({ domain }, draft) =>
          domain.lines.flatMap((line) => (isSpan(line) && line.path.includes(String(draft.in)) ? [line.name] : [])),
        String,
      ),
    },
    explain: (own) =>
      `For ${own.rp} RP and ${goldText(own.gb)} GB, cast on a line of yours from a province on its path. ${effect(own)}`,
    describe: (order) => `cast ${title} on the line ${order.line}`,
    plan(order, sight, { rp, gb, turns }) {
      const span = ownSpan(sight, order.line)
      if (isRefusal(span)) return span
      if (!span.path.includes(order.in)) return forbid(`${span.name} does not run through ${sight.where(order.in)}.`)
      const guard = { spell: id, until: turns === undefined ? null : endAfterTurns(sight.now, turns) }
      return {
        rp,
        gb,
        caution: isGuardedBy(span, id)
          ? `${span.name} is under ${title} already. This casting takes the place of that one.`
          : undefined,
        succeed: ({ world }) =>
          void world.confide({ type: 'line-guarded', regent: sight.me.id, name: span.name, guard }),
      }
    },
  })
}

export const maskLeyLine = defineGuard(
  'mask-ley-line',
  'Mask ley line',
  { level: 1, caster: 1, rp: 2, gb: 1, turns: 4 },
  ({ turns }) => `No search finds the line for ${counted(turns, 'turn')}, unless the mask is dispelled.`,
)

export const leyWard = defineGuard(
  'ley-ward',
  'Ley ward',
  { level: 1, caster: 1, rp: 2, gb: 1, turns: 4 },
  ({ turns }) => `For ${counted(turns, 'turn')} you learn who finds or attacks the line.`,
)

export const protectLeyLine = defineGuard(
  'protect-ley-line',
  'Protect ley line',
  { level: 3, caster: 5, rp: 4, gb: 1, turns: 4, save: 10 },
  ({ turns, save }) =>
    `For ${counted(turns, 'turn')} an attack on the line fails if your bloodline check reaches ${save}.`,
)

export const leyTrap = defineGuard(
  'ley-trap',
  'Ley trap',
  { level: 3, caster: 5, rp: 5, gb: 2, dice: 2, sides: 6 },
  ({ dice, sides }) => `The next to attack the line loses ${dice}d${sides} RP, even below 0. His attack goes on.`,
)
