import { goldText } from '../../kernel/gold.ts'
import type { ProvinceId, RegentId } from '../../kernel/ids.ts'
import { forbid, isRefusal } from '../../kernel/refusal.ts'
import { isUnder, levelsOf, usableLevel } from '../../world/province.ts'
import { SUBJECTS } from '../../world/report.ts'
import { localRivals } from '../orders/candidates.ts'
import { optional, ownBid, province, regent } from '../orders/fields.ts'
import { defineOrder, type EffectContext } from '../orders/kind.ts'
import { takeGold } from '../treasury/losses.ts'
import { chooseMark, isOfLand, report, subjectField } from './findings.ts'

/** The saboteur learns his die, and not how much there was to burn. */
function sabotage({ world, place }: EffectContext, spy: RegentId, id: ProvinceId, victim: RegentId, die: number): void {
  const { total, roll } = world.roll({ roller: spy, label: 'effect', place }, `d${die}`)
  world.confide({ type: 'dice-rolled', regent: spy, purpose: `sabotage in ${world.where(id)}`, rolls: [roll] })
  takeGold(world, victim, total, `sabotage in ${world.where(id)}`)
}

export const espionage = defineOrder({
  id: 'espionage',
  title: 'Espionage',
  group: 'Intrigue',
  takes: 'action',
  figures: { gb: 1, target: 15, caughtBy: 10, sabotageDie: 6 },
  fields: {
    in: province('Province'),
    subject: optional(subjectField('Mission', [...SUBJECTS, 'sabotage']), 'treasury'),
    about: optional(regent('Against', localRivals), 'its ruler'),
    rp: ownBid,
  },
  explain: ({ gb, target, caughtBy, sabotageDie }) =>
    `Sends a spy to a province, for ${goldText(gb)} GB and a check against ${target} plus the levels of others’ law there. He reports on its sources or armies, or on the treasury, this round’s orders or the stances of a regent who is there; or by sabotage he destroys d${sabotageDie} of that regent’s GB. If the check is missed by ${caughtBy}, he is caught and names you. Once a turn it is a free action for a thief with a guild there.`,
  describe({ in: id, subject = 'treasury', about }, sight) {
    const whose = about === undefined || isOfLand(subject) ? 'the' : `${sight.regent(about).name}’s`
    return subject === 'sabotage'
      ? `sabotage ${whose} stores in ${sight.where(id)}`
      : `spy on ${whose} ${subject} in ${sight.where(id)}`
  },
  plan({ in: id, subject = 'treasury', about, rp }, sight, { gb, target, caughtBy, sabotageDie }) {
    const { me } = sight
    const land = sight.province(id)
    if (isUnder(land, 'honest-dealings'))
      return forbid(`No spy can work in ${sight.where(id)} while honest dealings hold there.`)
    const mark = isOfLand(subject) ? land.ruler : chooseMark(sight, id, about)
    if (isRefusal(mark)) return mark
    const law = levelsOf(
      land.holdings.filter((held) => held.type === 'law' && held.regent !== me.id && !held.contested),
    )
    return {
      gb,
      check: { target: target + law, bid: rp },
      freeOnce: me.thief && usableLevel(land, me.id, 'guild') !== undefined ? 'espionage' : undefined,
      succeed(context) {
        if (subject !== 'sabotage') report(context, me.id, id, subject, mark ?? me.id)
        else if (mark !== null) sabotage(context, me.id, id, mark, sabotageDie)
      },
      fail({ world, margin }) {
        if (margin > -caughtBy || mark === null || mark === me.id) return
        world.record([mark, me.id], { type: 'spy-caught', regent: mark, in: id, spy: me.id })
      },
    }
  },
})
