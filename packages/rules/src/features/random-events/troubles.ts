import type { ProvinceId, RegentId } from '../../kernel/ids.ts'
import { named } from '../../kernel/maps.ts'
import { inSentence, spaced } from '../../kernel/words.ts'
import { needsSite } from '../../world/homebrew/effect.ts'
import { isSwitchedOff, keysInPlay, titleOf } from '../../world/homebrew/homebrew.ts'
import type { Holding, Province } from '../../world/province.ts'
import { livingRegents } from '../../world/state.ts'
import type { World } from '../../world/world.ts'
import { applyEffects } from '../effects/apply.ts'
import { audienceOf } from '../../world/public-record.ts'

/** Brings an event of the ruleset on a regent. With no province to lose loyalty in, he stands to lose RP instead. */
export function raiseTrouble(world: World, regent: RegentId, event: string, province: ProvinceId | null): void {
  const figures = named(world.state.ruleset.events, event)
  if (!figures || isSwitchedOff(world.state.ruleset, 'events', event)) return
  const { text, rp, gb, loyalty } = figures
  const toll = province === null ? { rp: rp + loyalty, gb, loyalty: 0 } : { rp, gb, loyalty }
  world.confide({ type: 'trouble-arose', regent, trouble: { event, text, in: province, ...toll } })
}

function chooseScene(world: World, regent: RegentId, lands: readonly Province[], place = 'event'): ProvinceId | null {
  if (lands.length <= 1) return lands[0]?.id ?? null
  const roll = world.throw({ roller: regent, label: 'effect', place }, lands.length)
  world.confide({ type: 'dice-rolled', regent, purpose: 'the province where it strikes', rolls: [roll] })
  return lands.find((_, index) => roll.faces.includes(index + 1))?.id ?? null
}

/** A regent's realm, or for one who has none, wherever all can see a holding of theirs. */
function homeOf(world: World, regent: RegentId): Province[] {
  const sight = world.sight(regent)
  const isSeen = (holding: Holding): boolean => holding.regent === regent && audienceOf(world.state, holding) === 'all'
  return sight.realm().length > 0 ? sight.realm() : sight.lands().filter(({ holdings }) => holdings.some(isSeen))
}

/** Brings an event of the homebrew on a regent. It waits for no answer. */
export function befall(world: World, regent: RegentId, event: string, chosen?: ProvinceId, place = 'event'): void {
  const { ruleset } = world.state
  const effects = named(ruleset.homebrew.events, event)?.effects ?? []
  const site = chosen ?? (needsSite(effects) ? chooseScene(world, regent, homeOf(world, regent), place) : null)
  const name = titleOf(ruleset, 'events', event)
  world.confide({ type: 'event-befell', regent, event, in: site })
  applyEffects(world, { actor: regent, in: site, name, reason: inSentence(name), place }, effects)
}

export function rollRandomEvent(world: World, regent: RegentId): void {
  const { ruleset } = world.state
  const { total, roll } = world.roll({ roller: regent, label: 'event', place: '' }, ruleset.eventRoll)
  world.confide({ type: 'dice-rolled', regent, purpose: 'the season’s event', rolls: [roll] })
  const own = keysInPlay(ruleset, 'events').find((key) => ruleset.homebrew.events[key]?.rolls.includes(total))
  if (own !== undefined) return befall(world, regent, own)
  const [event] = Object.entries(ruleset.events).find(([, { on }]) => on.includes(total)) ?? []
  if (event !== undefined && !isSwitchedOff(ruleset, 'events', event))
    raiseTrouble(world, regent, event, chooseScene(world, regent, world.sight(regent).realm()))
}

/** The turn's end: every event that is still unanswered takes its toll. That is harm, and can take RP below 0. */
export function chargeTroubles(world: World): void {
  for (const { id: regent } of livingRegents(world.state)) {
    for (const { event, in: id, rp, gb, loyalty } of world.domain(regent).troubles) {
      const name = `Unanswered ${spaced(event)}`
      const site = id !== null && world.province(id).ruler === regent ? id : null
      const cause = { actor: regent, in: site, name, reason: 'over a grievance left unanswered', place: event }
      world.confide({ type: 'trouble-ended', regent, event, answered: false })
      applyEffects(world, cause, [{ rp: -rp }, { gb: -gb }, { loyalty: -loyalty }])
    }
  }
}
