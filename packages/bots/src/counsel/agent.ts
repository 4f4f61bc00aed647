import { instructionsOf } from '@leyline/rules/hand'
import type { RegentId } from '@leyline/rules/kernel'
import { holdingOf, roomFor, type Province } from '@leyline/rules/world'
import type { Outlook, Wish } from '../outlook.ts'
import { mightOf } from './forces.ts'
import { callingsOf } from './steward.ts'

/** How many aims of each kind are weighed in one move, so that a long list leaves room for other business. */
const MOST_AIMS = 3

function* takingSides({ sight: { me, domain } }: Outlook): Iterable<Wish> {
  const { friends, enemies } = instructionsOf(domain)
  const stances = [
    ...friends.map((by) => ({ side: 'support', by, rp: 1 })),
    ...enemies.map((by) => ({ side: 'oppose', by, rp: 2 })),
  ]
  for (const stance of stances) {
    if (!domain.stances.some(({ side, by }) => side === stance.side && by === stance.by))
      yield { worth: 4, order: { do: 'stance', ...stance } }
  }
  for (const id of friends.filter((friend) => me.wars.includes(friend)))
    yield { worth: 20, order: { do: 'make-peace', with: id } }
}

/** Only a policy that makes war does so, and only on a neighbour that is no stronger. */
function* warring({ sight, near, temper }: Outlook, on: RegentId | null): Iterable<Wish> {
  const { me, now } = sight
  if (on === null || on === me.liege || me.wars.length > 0 || now.phase !== 'round-1') return
  const might = mightOf(sight, me.id)
  if (might > 0 && might >= mightOf(sight, on) && near.some(({ ruler }) => ruler === on))
    yield { worth: 20 * temper.malice, order: { do: 'declare-war', on } }
}

function* feuding(outlook: Outlook): Iterable<Wish> {
  const { sight, near, chance } = outlook
  const { enemies } = instructionsOf(sight.domain)
  const marks = near.flatMap(({ id, holdings }) =>
    holdings.filter(({ regent }) => enemies.includes(regent)).map((holding) => ({ ...holding, id })),
  )
  for (const { id, type, regent, contested } of chance.shuffled(marks).slice(0, MOST_AIMS))
    yield { worth: contested ? 9 : 6, order: { do: 'contest', in: id, type, regent } }
  const restless = chance.pick(near.filter(({ ruler }) => enemies.some((enemy) => enemy === ruler)))
  if (restless) yield { worth: 4, order: { do: 'agitate', in: restless.id, steps: -1 } }
  for (const enemy of enemies.filter((id) => sight.hasRegent(id))) yield* warring(outlook, enemy)
}

/** Gains a foothold, widens it, and makes room where there is none. */
function* coveting(outlook: Outlook, land: Province): Iterable<Wish> {
  const { sight, lands } = outlook
  const { me } = sight
  for (const type of callingsOf(sight, lands)) {
    const rival = land.holdings.find((holding) => holding.type === type && holding.regent !== me.id)
    if (!holdingOf(land, me.id, type)) yield { worth: 10, order: { do: 'create-holding', in: land.id, type } }
    else if (roomFor(land, type) > 0) yield { worth: 10, order: { do: 'rule-holding', in: land.id, type } }
    else if (rival) yield { worth: 9, order: { do: 'contest', in: land.id, type, regent: rival.regent } }
  }
  if (land.ruler !== me.id) yield* warring(outlook, land.ruler)
}

/** Does what the referee's instructions ask, whatever the policy. */
export function* agent(outlook: Outlook): Iterable<Wish> {
  const { sight, chance } = outlook
  if (!sight.domain.instructions) return
  yield* takingSides(outlook)
  yield* feuding(outlook)
  const wants = sight.domain.instructions.wants.filter((id) => sight.hasProvince(id))
  for (const id of chance.shuffled(wants).slice(0, MOST_AIMS)) yield* coveting(outlook, sight.province(id))
}
