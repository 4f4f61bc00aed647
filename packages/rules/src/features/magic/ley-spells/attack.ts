import { z } from 'zod'
import { marginOf } from '../../../kernel/dice/check.ts'
import type { ProvinceId, RegentId } from '../../../kernel/ids.ts'
import { book } from '../../../kernel/ledger.ts'
import { nameSchema } from '../../../kernel/text.ts'
import { neighbours } from '../../../world/geography.ts'
import { borderOf, crosses, isGuardedBy, isSameBorder, type AncientLine, type Border } from '../../../world/line.ts'
import type { Sight } from '../../../world/sight.ts'
import type { World } from '../../../world/world.ts'
import { rivalLinesIn, tripWard, type RivalLine } from '../../ley/rivals.ts'
import { drafted, field } from '../../orders/fields.ts'
import { figuresOf, type EffectContext, type Miss, type Plan } from '../../orders/kind.ts'
import { raiseMatter } from '../../regents/matters.ts'
import { leyTrap, protectLeyLine } from './guards.ts'

export interface Aim {
  readonly in: ProvinceId
  readonly between: Border
}

function hasSighted({ domain }: Sight, border: Border): boolean {
  return domain.sightings.some(({ between }) => isSameBorder(between, border))
}

export const borderField = field<Border>(
  'choice',
  'At the border',
  z.tuple([nameSchema, nameSchema]).transform(([a, b]) => borderOf(a, b)),
  {
    choices(sight, draft) {
      const near = drafted(sight, draft, 'in').flatMap((id) =>
        neighbours(sight.province(id)).map((next) => borderOf(id, next)),
      )
      return [
        ...sight.domain.sightings.map(({ between }) => ({
          value: between,
          label: `${between.map(sight.where).join('–')} (sighted)`,
        })),
        ...near
          .filter((border) => !hasSighted(sight, border))
          .map((border) => ({ value: border, label: border.map(sight.where).join('–') })),
      ]
    },
    flaw(sight, border) {
      const unknown = border.find((id) => !sight.hasProvince(id))
      if (unknown !== undefined) return `There is no province called ${unknown}.`
      return neighbours(sight.province(border[0])).includes(border[1])
        ? undefined
        : `${sight.where(border[0])} does not border ${sight.where(border[1])}.`
    },
  },
)

function ancientLineAt({ domain }: Sight, aim: Aim): AncientLine | undefined {
  return domain.ancientLines.find(({ path }) => path.includes(aim.in) && crosses(path, aim.between))
}

/** Whether he attacks with his eyes open, and not at a guess. */
export function knowsOfLine(sight: Sight, aim: Aim): boolean {
  return hasSighted(sight, aim.between) || ancientLineAt(sight, aim) !== undefined
}

function sufferForAncient(world: World, regent: RegentId, { name }: AncientLine): void {
  const reason = `Attacking the ancient line ${name}`
  book(world, regent, reason, [{ label: reason, rp: -Math.max(0, world.domain(regent).rp) }])
  raiseMatter(
    world,
    regent,
    'fate',
    `${world.regent(regent).name} knowingly attacked the ancient line ${name}. What is his fate?`,
  )
}

/** The owner's rolls are placed by the line and the border, since his record of them must not name the attacker. */
function getsPastGuards({ world, challenge }: EffectContext, attacker: RegentId, line: RivalLine, aim: Aim): boolean {
  const { owner, span } = line
  const { name } = span
  const purpose = { roller: owner, place: `${name}@${aim.between.map(world.where).join('–')}` }
  tripWard(world, line, attacker, 'attacked')
  if (isGuardedBy(span, leyTrap.id)) {
    const { dice, sides } = figuresOf(leyTrap, world.state.ruleset)
    const roll = world.throw({ ...purpose, label: 'trap' }, Math.max(1, sides), dice)
    world.confide({ type: 'dice-rolled', regent: owner, purpose: `the trap on ${name}`, rolls: [roll] })
    world.confide({ type: 'guard-ended', regent: owner, name, spell: leyTrap.id, cause: 'sprung' })
    book(world, attacker, 'A ley trap', [{ label: 'A ley trap', rp: -roll.faces.reduce((sum, face) => sum + face, 0) }])
  }
  if (!isGuardedBy(span, protectLeyLine.id)) return true
  const { save } = figuresOf(protectLeyLine, world.state.ruleset)
  const check = world.check({ ...purpose, label: 'save' }, challenge(owner, save))
  world.confide({ type: 'line-defended', regent: owner, name, check })
  return marginOf(check) < 0
}

/** An attack falls on the oldest rival line that crosses the border and runs through the province of casting. */
export function planAttack(sight: Sight, aim: Aim, strike: (world: World, line: RivalLine) => void): Plan {
  const attacker = sight.me.id
  const ancient = ancientLineAt(sight, aim)
  return {
    caution:
      ancient &&
      `The ancient line ${ancient.name} runs there. Whoever attacks it loses all his RP, and his fate is the referee's to say.`,
    succeed(context): Miss | undefined {
      const { world } = context
      const target = rivalLinesIn(world, attacker, new Set([aim.in])).find(({ span }) =>
        crosses(span.path, aim.between),
      )
      if (ancient && !(target && hasSighted(sight, aim.between))) {
        sufferForAncient(world, attacker, ancient)
        return 'missed'
      }
      if (!target || !getsPastGuards(context, attacker, target, aim)) return 'missed'
      strike(world, target)
      return undefined
    },
  }
}
