import type { Chance } from '@leyline/bots'
import { commandSchemas, type State } from '@leyline/campaign'
import { REFEREE } from '@leyline/rules/kernel'
import { ownerOf, type Subject } from '@leyline/rules/story'
import type { Campaign, Move } from './campaign.ts'

/** Sources are drawn often, since theirs are the pages that may be secret. */
function randomSubject({ provinces, regents }: State, chance: Chance): Subject | undefined {
  const { id: regent, units } = chance.pick([...regents.values()])!
  const holdings = [...provinces.values()].flatMap(({ id, holdings }) =>
    holdings.map(({ type, regent }) => ({ kind: 'holding', in: id, type, regent }) as const),
  )
  return chance.pick([
    { kind: 'regent', regent },
    { kind: 'domain', regent },
    { kind: 'province', in: chance.pick([...provinces.keys()]) },
    units[0] && { kind: 'unit', regent, unit: units[0].id },
    chance.pick(holdings),
    chance.pick(holdings.filter(({ type }) => type === 'source')),
    chance.pick(holdings.filter(({ type }) => type === 'source')),
  ])
}

export function randomWriting({ game: { state } }: Campaign, chance: Chance): Move | undefined {
  const about = randomSubject(state, chance)
  if (!about) return undefined
  const year = chance.between(1, 999)
  const [viewer, command] = chance.pick([
    [ownerOf(state, about) ?? REFEREE, { type: 'describe', about, name: `Name ${year}`, description: 'It is *old*.' }],
    [REFEREE, { type: 'describe', about, description: `Founded in ${year}.` }],
    [chance.pick([REFEREE, ...state.regents.keys()]), { type: 'note', about, text: `Owes me ${year}.` }],
    [REFEREE, { type: 'gazette', turn: state.now.turn, headline: 'A comet', rumours: [`${year} are dead`] }],
    [REFEREE, { type: 'annal', year, text: 'A hard winter.' }],
    [REFEREE, { type: 'calendar', calendar: { year, era: 'AR', rounds: ['Waxing', 'Full', 'Waning'] } }],
  ])!
  return { viewer, command: commandSchemas[command.type].parse(command) }
}
