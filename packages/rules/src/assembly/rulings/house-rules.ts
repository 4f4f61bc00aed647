import { z } from 'zod'
import { field, name, pick } from '../../features/orders/fields.ts'
import { BY_RULING, defineRuling } from '../../features/rulings/kind.ts'
import { forbid, isRefusal, type Refusal } from '../../kernel/refusal.ts'
import { figuresByPath } from '../../world/ruleset/figures.ts'
import type { World } from '../../world/world.ts'
import { rulesetWith } from '../house-rules.ts'

/** The whole new ruleset goes in the log. It holds from now on, and the past keeps the outcomes that it had. */
function amend(world: World, houseRules: unknown): Refusal | undefined {
  const ruleset = rulesetWith(houseRules, world.state.ruleset)
  if (isRefusal(ruleset)) return ruleset
  world.announce({ type: 'ruleset-changed', ruleset, reason: BY_RULING })
  return undefined
}

export const setFigure = defineRuling({
  id: 'set-figure',
  title: 'Change a figure of the rules',
  fields: { figure: pick('Figure', () => []), value: name('New value', z.coerce.string().trim().min(1).max(300)) },
  offers: {
    figure: ({ ruleset }) =>
      [...figuresByPath(ruleset)].flatMap(([value, now]) =>
        Array.isArray(now) ? [] : [{ value, label: `${value} (${String(now).slice(0, 30)})` }],
      ),
  },
  apply(world, { figure, value }) {
    const old = figuresByPath(world.state.ruleset).get(figure)
    if (old === undefined) return forbid(`The rules have no figure called ${figure}.`)
    return amend(
      world,
      figure
        .split('.')
        .reduceRight<unknown>((inner, key) => ({ [key]: inner }), typeof old === 'number' ? Number(value) : value),
    )
  },
})

/** For programs and scripts: any part of a ruleset at once. */
export const houseRules = defineRuling({
  id: 'house-rules',
  title: 'Change the house rules',
  fields: { ruleset: field('text', 'House rules', z.record(z.string(), z.unknown())) },
  apply: (world, { ruleset }) => amend(world, ruleset),
})
