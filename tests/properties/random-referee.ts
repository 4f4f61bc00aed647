import { fillAtRandom, type Chance } from '@leyline/bots'
import { commandSchemas, type State } from '@leyline/campaign'
import { REFEREE } from '@leyline/rules/kernel'
import { rulebookOf } from '@leyline/rules/orders'
import { DEFAULT_RULESET } from '@leyline/rules/ruleset'
import { RULING_KINDS, rulingChoices } from '@leyline/rules/rulings'
import { livingRegents, POLICIES, Sight } from '@leyline/rules/world'
import { openStep } from '@leyline/turn'
import type { Campaign, Move } from './campaign.ts'
import { aimed, randomFocus } from './focus.ts'

function byReferee(command): Move {
  return { viewer: REFEREE, command: commandSchemas[command.type].parse(command) }
}

function ruling(fields?: object): Move | undefined {
  return fields && byReferee({ type: 'ruling', ruling: fields })
}

function randomReaders(state: State, chance: Chance) {
  return chance.happens(0.3) ? 'all' : [chance.pick(livingRegents(state))!.id]
}

function aimedRuling(state: State, chance: Chance) {
  const kind = chance.pick(RULING_KINDS)!
  const focus = randomFocus(state, chance)
  const choicesFor = (key, draft) => aimed(rulingChoices(state, kind, key, draft), focus, chance)
  return {
    do: kind.id,
    ...fillAtRandom(kind.fields, choicesFor, new Sight(state, focus.regents[0]), chance),
    ...(chance.happens(0.5) && { reason: 'The omens were clear.' }),
    ...(chance.happens(0.2) && { audience: randomReaders(state, chance) }),
  }
}

export function randomRuling({ game }: Campaign, chance: Chance): Move | undefined {
  return ruling(aimedRuling(game.state, chance))
}

export function randomHouseRule(_: Campaign, chance: Chance): Move | undefined {
  const { id, tag, figures } = chance.pick(rulebookOf(DEFAULT_RULESET).kinds.filter(({ figures }) => 'gb' in figures))!
  return ruling({
    do: 'house-rules',
    ruleset: { [tag.spell ? 'spells' : 'actions']: { [id]: { gb: figures.gb! + 1 } } },
  })
}

/** Takes away the site of a work that is under way. */
export function randomLostSite({ game }: Campaign, chance: Chance): Move | undefined {
  const rulings = [...game.state.domains.values()].flatMap(({ regent, works }) =>
    works.map(({ in: id, type }) =>
      type === 'castle'
        ? { do: 'set-province', in: id, unruled: true }
        : { do: 'remove-holding', in: id, type, regent },
    ),
  )
  return ruling(chance.pick(rulings))
}

/** Takes away what something else hangs on: the guild of a trade route, or the life of one who has lent his power. */
export function randomLostSupport({ game: { state } }: Campaign, chance: Chance): Move | undefined {
  const guilds = [...state.provinces.values()].flatMap(({ id, routes }) =>
    routes.map(({ regent }) => ({ do: 'remove-holding', in: id, type: 'guild', regent })),
  )
  const lenders = [...state.domains.values()].flatMap(({ regent, lent }) => lent.map(() => ({ do: 'death', regent })))
  return ruling(chance.pick([...guilds, ...lenders]))
}

export function randomAmendment({ game }: Campaign, chance: Chance): Move {
  const { state } = game
  const { regent, place } = chance.pick(state.review.draft.filter(({ event }) => 'deed' in event))?.event ?? {}
  const amendment = chance.pick([
    { overrides: place ? [{ regent, place, result: chance.pick(['success', 'failure', 'void']) }] : [] },
    { rulings: [aimedRuling(state, chance)] },
    { narratives: [{ to: randomReaders(state, chance), text: 'A comet is seen.' }] },
    { drop: state.review.amendments },
  ])
  return byReferee({ type: 'review', ...state.now, ...amendment })
}

export function randomClockMove({ at }: Campaign, chance: Chance): Move {
  const settings = {
    deadline: chance.pick(['2d', 'Sundays at 20:00 in Europe/Berlin']),
    grace: chance.pick(['0s', '1h']),
    misses: chance.between(0, 2),
  }
  return chance.pick([
    byReferee({ type: 'clock', settings }),
    byReferee({ type: 'pause' }),
    byReferee({ type: 'resume' }),
    byReferee({ type: 'extend', time: '3h' }),
    { viewer: REFEREE, command: { type: 'outage', from: at } },
  ])!
}

export function randomSeatChange({ game }: Campaign, chance: Chance): Move {
  const regent = chance.pick(livingRegents(game.state))!.id
  return byReferee({ type: 'seat', regent, bot: chance.happens(0.7) ? null : chance.pick(POLICIES) })
}

/** Back to any phase that has taken orders. */
export function randomRewind({ played }: Campaign, chance: Chance): Move {
  const { turn, phase } = openStep(chance.pick(played)!.before)!
  const [scenes, whole] = [chance.happens(0.5), chance.happens(0.3)]
  return byReferee({ type: 'rewind', turn, phase, reason: 'A mistake.', scenes, whole })
}
