import { commandSchemas, type Command } from '@leyline/campaign'
import { instructionsOf } from '@leyline/rules/hand'
import { isSame, type RegentId } from '@leyline/rules/kernel'
import { isFullWar } from '@leyline/rules/ruleset'
import { partiesOf } from '@leyline/rules/treaties'
import type { Policy, Sight } from '@leyline/rules/world'
import type { OpenStep } from '@leyline/turn'
import { Chance } from '../chance.ts'
import { mightOf } from '../counsel/forces.ts'
import { best } from '../outlook.ts'
import { TEMPERS } from '../temper.ts'
import { mayTreat } from './answer.ts'
import { isAggressor, rulersAround, threatsTo } from './threats.ts'

const [TURNS, MOST_INVITED, MOST_ALLIANCES] = [6, 3, 3]

function timesAsked({ domain }: Sight, [to, ...others]: readonly RegentId[]): number {
  return domain.offersMade.find((made) => made.to === to && isSame(made.others ?? [], others))?.count ?? 0
}

function allianceWith(sight: Sight, [to, ...others]: readonly RegentId[]): Command {
  const title = others.length > 0 ? 'A league of defence' : 'A pact of defence'
  return commandSchemas.offer.parse({
    type: 'offer',
    to,
    others,
    title,
    alliance: true,
    turns: TURNS,
    proclaimed: true,
  })
}

/** Those who have as much to fear from an aggressor and are not yet bound to the bot, the mightiest first. */
function partnersAgainst(sight: Sight, threats: readonly RegentId[], aggressor: RegentId): RegentId[] {
  const { me, domain } = sight
  const bound = domain.treaties.flatMap((treaty) => (treaty.alliance ? partiesOf(treaty) : []))
  const barred = [me.id, ...me.wars, ...threats, ...bound, ...instructionsOf(domain).enemies]
  return [...new Set([...sight.regent(aggressor).wars, ...rulersAround(sight, aggressor)])]
    .filter((id) => !barred.includes(id) && !sight.isMinded(id) && !sight.regent(id).dead)
    .filter((id) => sight.regent(id).liege !== aggressor && !isAggressor(sight, id))
    .sort((a, b) => mightOf(sight, b) - mightOf(sight, a))
}

/**
 * The alliances that a bot offers, once a turn, in the round after wars are most often declared. Bots are asked into one
 * league, and less often each time. A person is asked alone, only by a bot that is at war, and only once.
 */
export function overturesOf(sight: Sight, policy: Policy, { turn, phase, step }: OpenStep): Command[] {
  const { me, domain, options } = sight
  if (!isFullWar(options) || phase !== 'round-2' || step !== 'orders' || !mayTreat(sight)) return []
  const alliances = domain.treaties.filter(({ alliance }) => alliance)
  const hasAsked = alliances.some(({ from, offered }) => from === me.id && offered.turn === turn)
  const isAloof = sight.realm().length === 0 || (TEMPERS[policy].growth === 0 && me.wars.length === 0)
  if (isAloof || hasAsked || alliances.length >= MOST_ALLIANCES) return []
  if (instructionsOf(domain).never.includes('declare-war') || isAggressor(sight, me.id)) return []
  const threats = threatsTo(sight)
  const aggressor = best(threats, (id) => mightOf(sight, id) + (me.wars.includes(id) ? 1000 : 0))
  if (aggressor === undefined) return []

  const partners = partnersAgainst(sight, threats, aggressor)
  const chance = new Chance(me.id, turn, 'overtures')
  const bots = partners.filter((id) => sight.regent(id).bot !== null).slice(0, MOST_INVITED)
  // One refusal sinks a league, so its members are asked singly when it is not tried again.
  const league = [bots.toSorted(), ...bots.map((id) => [id])].find(
    (invited) => invited.length > 0 && chance.happens(1 / (1 + timesAsked(sight, invited))),
  )
  const person = partners.find((id) => sight.regent(id).bot === null && timesAsked(sight, [id]) === 0)
  const invitations = [league, person !== undefined && me.wars.includes(aggressor) ? [person] : undefined]
  return invitations.flatMap((invited) => (invited ? allianceWith(sight, invited) : []))
}
