import { forbid, idSchema, isSame, named, type Refusal, type Viewer } from '@leyline/rules/kernel'
import { capitalised, listed, spaced } from '@leyline/rules/words'
import { z } from 'zod'
import { listOf, MOST_ENTRIES, without } from '../../stage/sheet.ts'
import { companyOf, nameOfCharacter, plays, type Character, type Stage } from '../../stage/stage.ts'
import { absent, actsOf, noSuchSpell, spellIn, unfit, voiceless, type Act } from '../tradition.ts'
import type { StageWriter } from '../writer.ts'
import type { Druid, DruidSpell, HelperConsent } from './sheet.ts'
import type { CircleCaster } from './working.ts'

const act = actsOf<Druid>()
export const helpersSchema = listOf(idSchema).refine(
  (ids) => new Set(ids).size === ids.length,
  'A helper is listed twice',
)

export function asDruid(character: Character | undefined): Druid | undefined {
  return character?.tradition === 'druid' ? (character as Druid) : undefined
}

/** What leader and helper alike must have. */
export function unable(caster: Druid, spell: DruidSpell): Refusal | undefined {
  if (!caster.gifted) return forbid(`${caster.name} is not Magically Gifted.`)
  if (caster.giftLostFor > 0) return forbid(`${caster.name} has lost the gift for ${caster.giftLostFor} more hours.`)
  const lacking = spell.skills.filter((skill) => !caster.skills[skill]).map((skill) => capitalised(spaced(skill)))
  if (lacking.length > 0) return forbid(`${spell.name} needs ${listed(lacking)}, which ${caster.name} lacks.`)
  return unfit(caster) ?? voiceless(caster)
}

/**
 * A helper as the leader's seat knows him. One played from the same seat needs no asking. Any other must have agreed,
 * to this spell and to a circle no smaller than this, since fewer casters would mean a greater share of the END.
 */
export function helperOf(
  stage: Stage,
  viewer: Viewer,
  leader: Druid,
  { spell, helpers, id }: { spell: DruidSpell; helpers: number; id: string },
): CircleCaster | Refusal {
  const name = nameOfCharacter(stage, id)
  if (id === leader.id) return forbid(`${name} cannot be both leader and helper.`)
  const sheet = named(stage.characters, id)
  if (sheet && plays(viewer, sheet)) {
    const helper = asDruid(sheet)
    return helper ? (unable(helper, spell) ?? helper) : forbid(`${name} follows another tradition.`)
  }
  const { circle } = leader
  const pledge = circle?.spell === spell.id ? named(circle.pledges, id) : undefined
  if (!circle || !pledge) return forbid(`${name} has not agreed to help with ${spell.name}.`)
  if (helpers < circle.with.length)
    return forbid(`${name} agreed to a circle of ${circle.with.length + 1}, and no fewer.`)
  return { ...pledge, id }
}

/** All that a helper shows the leader by agreeing. */
function pledgeOf({ skills, end, hits }: Druid, spell: DruidSpell): HelperConsent {
  return { skills: Object.fromEntries(spell.skills.map((skill) => [skill, skills[skill] ?? 0])), end, hits }
}

/** Keeps the leader's figures for each helper true, for as long as that helper consents and is with the leader. */
export function reviewCircle(writer: StageWriter, leader: Druid): void {
  const { circle } = leader
  const spell = circle && spellIn<DruidSpell>(writer.stage, 'druid', circle.spell)
  if (!circle || !spell) return
  const company = companyOf(writer.stage, leader.id)
  const pledges = Object.fromEntries(
    Object.entries(circle.pledges).map(([id, pledge]) => {
      const helper = company.includes(id) ? asDruid(writer.sheet(id)) : undefined
      return [id, helper ? pledgeOf(helper, spell) : pledge]
    }),
  )
  if (!isSame(pledges, circle.pledges)) writer.change(leader, { circle: { ...circle, pledges } })
}

export function dissolve(writer: StageWriter, leader: Druid): void {
  if (!leader.circle) return
  for (const helper of leader.circle.with.flatMap((id) => asDruid(writer.sheet(id)) ?? []))
    writer.change(helper, { calls: without(helper.calls, leader.id) })
  writer.change(leader, { circle: null })
}

function cancel(writer: StageWriter, leader: Druid): void {
  if (leader.circle) writer.tell(leader, `${leader.name} cancels the call for help.`)
  dissolve(writer, leader)
}

/** Asks for help with a spell. Calling nobody ends the circle. */
export const call = act({
  schema: z.strictObject({ spell: idSchema, with: helpersSchema }),
  plan(situation, { spell: id, with: asked }) {
    const { state, me } = situation
    if (asked.length === 0) return (writer) => cancel(writer, me)
    const spell = spellIn<DruidSpell>(state.stage, 'druid', id)
    if (!spell) return noSuchSpell(id)
    if (asked.includes(me.id)) return forbid(`${me.name} cannot be both leader and helper.`)
    return (
      unable(me, spell) ??
      absent(situation, ...asked) ??
      ((writer) => {
        dissolve(writer, me)
        writer.change(me, { circle: { spell: id, with: asked, pledges: {} } })
        const summons = { spell: id, casters: asked.length + 1, agreed: false }
        for (const helper of asked.flatMap((other) => asDruid(writer.sheet(other)) ?? []))
          if (Object.keys(helper.calls).length < MOST_ENTRIES)
            writer.change(helper, { calls: { ...helper.calls, [me.id]: summons } })
        const names = listed(asked.map((other) => nameOfCharacter(state.stage, other)))
        writer.tell(me, `${me.name} calls on ${names} to help cast ${spell.name}.`)
      })
    )
  },
})

function reply(agreed: boolean): Act<Druid, { leader: string }> {
  return act({
    schema: z.strictObject({ leader: idSchema }),
    plan({ state, me }, { leader: id }) {
      const summons = named(me.calls, id)
      const spell = summons && spellIn<DruidSpell>(state.stage, 'druid', summons.spell)
      const name = nameOfCharacter(state.stage, id)
      if (!summons || !spell) return forbid(`${name} has not called on ${me.name}.`)
      const refusal = agreed ? unable(me, spell) : undefined
      if (refusal) return refusal
      return (writer) => {
        const leader = asDruid(writer.sheet(id))
        if (leader?.circle) {
          const others = without(leader.circle.pledges, me.id)
          const pledges = agreed ? { ...others, [me.id]: pledgeOf(me, spell) } : others
          writer.change(leader, { circle: { ...leader.circle, pledges } })
        }
        writer.change(me, { calls: agreed ? { ...me.calls, [id]: { ...summons, agreed } } : without(me.calls, id) })
        writer.tell(me, `${me.name} ${agreed ? 'joins' : 'will not join'} ${name}’s circle.`)
      }
    },
  })
}

export const agree = reply(true)
export const decline = reply(false)
