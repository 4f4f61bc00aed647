import type { Audience } from '@leyline/events'
import { z } from 'zod'
import { lookAround } from '../../features/intrigue/lookout.ts'
import { updateOccupations } from '../../features/land/occupation.ts'
import type { Choice } from '../../features/orders/fields.ts'
import { readFields } from '../../features/orders/form.ts'
import { endEvent, setEvent } from '../../features/rulings/events.ts'
import type { RulingKind } from '../../features/rulings/kind.ts'
import {
  raiseUnitsRuling,
  removeHoldingRuling,
  removeUnit,
  setHoldingRuling,
  setProvince,
} from '../../features/rulings/land.ts'
import { removeLine, revealAncientLine } from '../../features/rulings/ley.ts'
import { adjustTreasury, death, giveItem, setRegent, takeItem, teachSpell } from '../../features/rulings/regents.ts'
import { forbid, isRefusal, refuse, type Refusal } from '../../kernel/refusal.ts'
import { LONGEST_LIST, LONGEST_TEXT, nameSchema } from '../../kernel/text.ts'
import type { Draft } from '../../world/order.ts'
import { Sight } from '../../world/sight.ts'
import type { WorldState } from '../../world/state.ts'
import type { World } from '../../world/world.ts'
import { AMEND_WORLD, ruleAmendment } from '../amendment/ruling.ts'
import { addEffect, endEffectRuling } from './effects.ts'
import { changeHomebrew } from './homebrew.ts'
import { houseRules, setFigure } from './house-rules.ts'
import { rollMatter, settleMatter } from './matters.ts'

/** The rulings that a form can ask for. */
export const RULING_KINDS: readonly RulingKind[] = [
  adjustTreasury,
  setHoldingRuling,
  removeHoldingRuling,
  setProvince,
  raiseUnitsRuling,
  removeUnit,
  giveItem,
  takeItem,
  teachSpell,
  setRegent,
  death,
  revealAncientLine,
  removeLine,
  rollMatter,
  settleMatter,
  setEvent,
  endEvent,
  addEffect,
  endEffectRuling,
  setFigure,
]

/** What any ruling may carry beside its own fields: the referee's reason, and who reads it. */
const envelopeSchema = z.looseObject({
  do: z.string(),
  reason: z.string().max(LONGEST_TEXT).default(''),
  audience: z.union([z.literal('all'), z.array(nameSchema).max(LONGEST_LIST)]).optional(),
})

/** A ruling's fields ask only which provinces and regents exist, and that is the same in anyone's sight. */
function anySight(state: WorldState): Sight {
  return new Sight(state, state.domains.keySeq().first(''))
}

export function rulingChoices(state: WorldState, kind: RulingKind, key: string, draft: Draft): readonly Choice[] {
  if (state.domains.isEmpty()) return []
  return kind.offers?.[key]?.(state, draft) ?? kind.fields[key]?.choices(anySight(state), draft) ?? []
}

export function makeRuling(world: World, written: Draft): Refusal | undefined {
  const { data: envelope } = envelopeSchema.safeParse(written)
  if (!envelope)
    return refuse(
      'malformed',
      'A ruling needs “do”. Its “reason” must be text, and its “audience” all or a list of regents.',
    )
  const { do: id, reason, audience: chosen, ...fields } = envelope
  if (id === AMEND_WORLD) return ruleAmendment(world, fields, reason, chosen)
  const kind = [...RULING_KINDS, houseRules, changeHomebrew].find((candidate) => candidate.id === id) as
    RulingKind | undefined
  if (!kind) return refuse('malformed', `There is no ruling called ${id.slice(0, 200)}.`)
  if (world.state.domains.isEmpty()) return forbid('This campaign has no domains to rule on.')
  const read = readFields(anySight(world.state), kind, fields)
  if (isRefusal(read)) return read

  const concerned = [read.values.regent, read.values.to].filter((regent) => typeof regent === 'string')
  const audience: Audience = chosen ?? (concerned.length > 0 ? concerned : 'all')
  const stranger = audience === 'all' ? undefined : audience.find((regent) => !world.state.regents.has(regent))
  if (stranger !== undefined) return forbid(`There is no regent called ${stranger}.`)
  if (reason.trim()) world.record(audience, { type: 'ruling-explained', text: reason, public: audience === 'all' })

  const mayRead = audience === 'all' || concerned.every((regent) => audience.includes(regent))
  const refusal = kind.apply(world, read.values, mayRead ? reason : '')
  if (refusal) return refusal
  updateOccupations(world)
  lookAround(world)
  world.scenes.landChanged()
  return undefined
}
