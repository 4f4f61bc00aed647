import type { Chance } from '@leyline/bots'
import { commandSchemas, type State } from '@leyline/campaign'
import type { RegentId } from '@leyline/rules/kernel'
import { actsOpenTo } from '@leyline/rules/treaties'
import { livingRegents, Sight } from '@leyline/rules/world'
import type { Campaign, Move } from './campaign.ts'

function randomPledge(state: State, giver: RegentId, chance: Chance) {
  const sight = new Sight(state, giver)
  const land = chance.pick(sight.realm())
  const held = chance.pick(
    sight
      .lands()
      .flatMap(({ id, holdings }) =>
        holdings.filter(({ regent }) => regent === giver).map(({ type }) => ({ in: id, type })),
      ),
  )
  return chance.pick([
    { gb: 2, rp: 1 },
    { tribute: { gb: 1, rp: 1 } },
    { gb: 500 },
    { tribute: { gb: 500 } },
    { items: sight.domain.items.slice(0, 1) },
    { provinces: land ? [land.id] : [] },
    { holdings: held ? [held] : [] },
    { fealty: true },
    { passage: true },
  ])
}

export function randomOffer({ game: { state } }: Campaign, chance: Chance): Move | undefined {
  const [from, to] = chance.shuffled(livingRegents(state))
  if (!from || !to) return undefined
  const command = commandSchemas.offer.parse({
    type: 'offer',
    to: to.id,
    title: `A bargain of ${from.name}’s`,
    gives: randomPledge(state, from.id, chance),
    asks: chance.happens(0.5) ? randomPledge(state, to.id, chance) : {},
    peace: from.wars.includes(to.id),
    turns: chance.pick([null, 1]),
    proclaimed: chance.happens(0.5),
  })
  return { viewer: from.id, command }
}

export function randomLeague({ game: { state } }: Campaign, chance: Chance): Move | undefined {
  const [from, to, third] = chance.shuffled(livingRegents(state).map(({ id }) => id))
  const terms = { title: 'A league', alliance: true, proclaimed: chance.happens(0.5) }
  return (
    third && { viewer: from!, command: commandSchemas.offer.parse({ type: 'offer', to, others: [third], ...terms }) }
  )
}

/** Most answers are signatures, so that treaties do come into force. */
export function randomAnswer({ game: { state } }: Campaign, chance: Chance): Move | undefined {
  const answers = [...state.domains.values()].flatMap(({ regent: viewer, treaties }) =>
    treaties.flatMap((treaty) =>
      actsOpenTo(viewer, treaty).map((act) => {
        const { from, to, others, number } = treaty
        return { viewer, command: { type: 'treaty', act, from, to, others, number } } as const
      }),
    ),
  )
  return chance.pick(chance.happens(0.7) ? answers.filter(({ command }) => command.act === 'sign') : answers)
}

export function randomLetter({ game: { state } }: Campaign, chance: Chance): Move {
  const [from, to] = chance.shuffled([...state.regents.keys()])
  return { viewer: from!, command: { type: 'say', to: chance.happens(0.3) ? 'all' : [to!], text: 'Meet me at dawn.' } }
}
