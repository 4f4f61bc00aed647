import type { State } from '@leyline/campaign'
import { REFEREE, SPECTATOR, type Viewer } from '@leyline/rules/kernel'
import { isCharacterSeat } from '@leyline/scenes'

/** The kinds of seat. A `host` holds the referee's link in a campaign with no referee; a `stranger` holds no seat. */
export type Role = 'referee' | 'host' | 'regent' | 'deadRegent' | 'character' | 'spectator' | 'stranger'

export function roleOf({ options, regents, stage }: State, viewer: Viewer): Role {
  if (viewer === SPECTATOR) return 'spectator'
  if (viewer === REFEREE) return options.referee === 'none' ? 'host' : 'referee'
  if (isCharacterSeat(stage, viewer)) return 'character'
  const regent = regents.get(viewer)
  if (!regent) return 'stranger'
  return regent.dead ? 'deadRegent' : 'regent'
}

export const ALLOWED = Symbol('allowed')

/** Who may send a command, and what each of the others is told. */
export type Senders = Readonly<Record<Role, typeof ALLOWED | string>>

const NOT_THE_REFEREE = 'Only the referee may do that.'
const NOT_A_PROXY = 'Only the referee may act for a regent.'
const NOT_A_REGENT = 'Orders and bids come from a regent’s own seat.'
const NOT_A_LIVING_REGENT = 'Only a living regent can make or end a treaty.'

export const REFEREE_ONLY: Senders = {
  referee: ALLOWED,
  host: 'This campaign has no referee. Its host manages only the seats and the clock.',
  regent: NOT_THE_REFEREE,
  deadRegent: NOT_THE_REFEREE,
  character: 'A character’s seat only acts in scenes.',
  spectator: 'Spectators only watch.',
  stranger: 'This campaign has no such seat.',
}

/** Who may send a command in another's name. */
export const PROXIES: Senders = { ...REFEREE_ONLY, regent: NOT_A_PROXY, deadRegent: NOT_A_PROXY }

export const MANAGERS: Senders = { ...REFEREE_ONLY, host: ALLOWED }

export const MANAGERS_AND_REGENTS: Senders = { ...MANAGERS, regent: ALLOWED, deadRegent: ALLOWED }

/** Whose page a seat may write is for the story's rules to say. */
export const WRITERS: Senders = { ...REFEREE_ONLY, regent: ALLOWED, deadRegent: ALLOWED }

/** Which character a seat plays is for the scene's rules to say. */
export const ACTORS: Senders = { ...REFEREE_ONLY, regent: ALLOWED, deadRegent: ALLOWED, character: ALLOWED }

export const ORDER_GIVERS: Senders = {
  ...REFEREE_ONLY,
  referee: NOT_A_REGENT,
  host: NOT_A_REGENT,
  regent: ALLOWED,
  deadRegent: 'The dead give no orders.',
}

export const TREATY_MAKERS: Senders = {
  ...REFEREE_ONLY,
  referee: NOT_A_LIVING_REGENT,
  regent: ALLOWED,
  deadRegent: NOT_A_LIVING_REGENT,
}
