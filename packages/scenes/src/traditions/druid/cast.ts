import { forbid, idSchema, isRefusal, named, type Refusal } from '@leyline/rules/kernel'
import { listed, spaced } from '@leyline/rules/words'
import { z } from 'zod'
import { listOf } from '../../stage/sheet.ts'
import { nameOfCharacter } from '../../stage/stage.ts'
import { totalOf } from '../chances.ts'
import { absent, actsOf, noSuchSpell, spellIn, upon, type Situation } from '../tradition.ts'
import type { StageWriter } from '../writer.ts'
import { asDruid, dissolve, helperOf, helpersSchema, unable } from './circle.ts'
import { measure, NO_EFFECT, unleash, type Victim } from './effect.ts'
import { payEnd, sufferMishap } from './price.ts'
import { noRoom, PERSON } from './runes.ts'
import { isRune, type Druid, type DruidSpell } from './sheet.ts'
import { AIDS, TIMES } from './tables.ts'
import {
  bonusOf,
  isFatal,
  oddsOf,
  outcomeOf,
  shareOf,
  workingOf,
  type CircleCaster,
  type SpellOutcome,
  type Working,
} from './working.ts'

const schema = z.strictObject({
  spell: idSchema,
  target: idSchema.optional(),
  aids: listOf(z.enum(AIDS)).default([]),
  time: z.enum(TIMES).optional(),
  with: helpersSchema.default([]),
  /** The item that is enchanted or inscribed. A rune goes on the priest's own skin if none is named. */
  on: idSchema.optional(),
  /** The chance of a caster's death that the player has accepted. */
  risk: z.number().min(0).optional(),
})
export type DruidCasting = z.output<typeof schema>

const VERDICTS: Readonly<Record<SpellOutcome, string>> = {
  greatest: 'it works with its greatest effect',
  works: 'it works',
  strained: 'it works, at a price',
  mishap: 'it fails badly',
}

function unprepared(
  me: Druid,
  spell: DruidSpell,
  { time = spell.time, on = PERSON }: DruidCasting,
): Refusal | undefined {
  const level = named(me.spells, spell.id) ?? 0
  if (level < spell.level)
    return forbid(`${spell.name} needs level ${spell.level} in the spell, and ${me.name} has ${level}.`)
  if (on !== PERSON && !named(me.items, on)) return forbid(`${me.name} has no ${spaced(on)}.`)
  const [material, needed] = Object.entries(spell.materials).find(([id, n]) => (named(me.materials, id) ?? 0) < n) ?? []
  if (material !== undefined)
    return forbid(`${spell.name} uses up ${needed} ${spaced(material)}, which ${me.name} lacks.`)
  if (!isRune(spell))
    return me.calling === 'rune-priest' ? forbid('A rune priest’s magic must be inscribed as a rune.') : undefined
  if (time !== spell.time) return forbid('The time that a rune takes cannot be changed.')
  return noRoom(me, on)
}

/** The cast that these choices come to, or why there is none. A screen shows its odds. */
export function prepare(situation: Situation<Druid>, casting: DruidCasting): Working | Refusal {
  const { state, me, viewer } = situation
  const spell = spellIn<DruidSpell>(state.stage, 'druid', casting.spell)
  if (!spell) return noSuchSpell(casting.spell)
  const refusal =
    unable(me, spell) ?? unprepared(me, spell, casting) ?? absent(situation, casting.target, ...casting.with)
  if (refusal) return refusal
  const helpers = casting.with.map((id) =>
    helperOf(state.stage, viewer, me, { spell, helpers: casting.with.length, id }),
  )
  return helpers.find(isRefusal) ?? workingOf(me, helpers as CircleCaster[], spell, casting)
}

/** The target as the spell will find it. END is paid first, and may kill a caster. */
function victimOf(
  writer: StageWriter,
  { spell, casters }: Working,
  outcome: SpellOutcome,
  target: string,
): Victim | undefined {
  const sheet = writer.sheet(target)
  const isSpent = casters.some(
    (caster, place) => caster.id === target && isFatal(caster, shareOf(spell, outcome, casters.length, place)),
  )
  return sheet && { name: sheet.name, dead: sheet.dead || isSpent }
}

function perform(writer: StageWriter, me: Druid, working: Working, { target, on, with: helpers }: DruidCasting): void {
  const { spell, difficulty } = working
  const faces = writer.throw(me, 'cast', 6, 3)
  const total = totalOf(faces) + bonusOf(working)
  const outcome = outcomeOf(working, totalOf(faces))
  const works = outcome !== 'mishap'
  const greatest = outcome === 'greatest'
  const misses = outcome === 'strained' && spell.aimed && !isRune(spell)
  const lands = works && !misses && !isRune(spell)
  const victim = target === undefined ? undefined : victimOf(writer, working, outcome, target)
  const { effect, words } = lands ? measure(writer, me, spell, greatest, victim) : NO_EFFECT

  const circle = helpers.length > 0 ? `, with ${listed(helpers.map((id) => nameOfCharacter(writer.stage, id)))}` : ''
  const deed = `${me.name} ${isRune(spell) ? 'inscribes' : 'casts'} ${spell.name}${upon(writer.stage, target)}${circle}`
  const verdict = misses ? 'it works at a price, but misses' : VERDICTS[outcome]
  const text = `${deed}: ${total} against ${difficulty}, and ${verdict}.${words}`
  const materials = Object.entries(me.materials).map(([id, held]) => [id, held - (named(spell.materials, id) ?? 0)])
  writer.change(me, {
    materials: Object.fromEntries(materials),
    runes:
      works && isRune(spell)
        ? [...me.runes, { spell: spell.id, on: on ?? PERSON, greatest, ...(target && { target }) }]
        : me.runes,
    last: { works, spell: spell.id, outcome, total, difficulty, misses, effect, faces, text },
  })
  writer.tell(me, text, faces)
  dissolve(writer, me)
  payEnd(writer, working, outcome)
  if (!works) sufferMishap(writer, writer.fresh(me), on)
  if (lands) unleash(writer, me, spell, effect, target)
}

export const cast = actsOf<Druid>()({
  schema,
  plan(situation, casting) {
    const agreed = prepare(situation, casting)
    if (isRefusal(agreed)) return agreed
    return (writer) => {
      // A helper may have been struck down or silenced since he agreed, and only his own sheet can say so.
      const helpers = casting.with.flatMap((id) => asDruid(writer.sheet(id)) ?? [])
      const spent = helpers.find((helper) => unable(helper, agreed.spell))
      if (spent) return forbid(`${spent.name} can no longer help.`)
      const working = workingOf(situation.me, helpers, agreed.spell, casting)
      if (casting.risk !== undefined && oddsOf(working).anyDeath > casting.risk)
        return forbid('The risk to a caster’s life has grown since you saw the odds. Look at them again.')
      return perform(writer, situation.me, working, casting)
    }
  },
})
