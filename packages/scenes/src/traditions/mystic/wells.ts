import { forbid, named } from '@leyline/rules/kernel'
import { z } from 'zod'
import { accessIn, type State } from '../../seam.ts'
import { totalOf } from '../chances.ts'
import { actsOf } from '../tradition.ts'
import { manaDiceInWords } from './cast.ts'
import type { Mystic } from './sheet.ts'

function dieOfAccess(level: number): number {
  return level < 1 ? 0 : Math.min(10, 2 + 2 * Math.ceil(level / 2))
}

/** The sides of the die of the well where she is, or 0. Only her own regent's network counts, so sleep finds no rival's. */
export function wellOf(state: State, { in: place, regent, well }: Mystic): number {
  if (place === null) return well
  const access = regent === null ? 0 : accessIn(state, regent, place)
  return Math.max(named(state.stage.circles, place) ?? 0, dieOfAccess(access))
}

export const rest = actsOf<Mystic>()({
  schema: z.strictObject({}),
  plan({ state, me }) {
    if (me.dead) return forbid(`${me.name} is dead.`)
    const die = wellOf(state, me)
    if (die === 0) return forbid(`${me.name} is at no well, and sleep anywhere else restores no mana.`)
    return (writer) => {
      const faces = writer.throw(me, 'rest', die)
      const manaDice = Math.min(me.level, me.manaDice + Math.max(0, totalOf(faces) + me.wisdomModifier))
      const gain = `${me.name} sleeps at a d${die} well, and regains ${manaDiceInWords(manaDice - me.manaDice)}.`
      writer.change(me, { manaDice }, gain)
      // The size of the die would tell those present how strong her regent's network is here.
      writer.tell(me, `${me.name} sleeps for eight hours.`)
    }
  },
})
