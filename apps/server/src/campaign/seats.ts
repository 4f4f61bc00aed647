import type { State } from '@leyline/campaign'
import { ASSISTANT, isReservedId, REFEREE, SPECTATOR, type Viewer } from '@leyline/rules/kernel'
import { characterSeats, isCharacterSeat, nameOfCharacter } from '@leyline/scenes'
import { Rejection } from '../errors.ts'

export function seatsOf({ regents, stage }: State): Viewer[] {
  return [REFEREE, SPECTATOR, ...regents.keys(), ...characterSeats(stage).map(({ id }) => id)]
}

export function requireSeat({ regents, stage }: State, id: string): void {
  if (id !== REFEREE && id !== SPECTATOR && !regents.has(id) && !isCharacterSeat(stage, id))
    throw new Rejection('not-found', 'There is no such seat.')
}

/** Whether it is the seat of a regent whom an amendment or a rewind has taken out. Its link waits for the regent's return. */
export function isVacated({ regents, stage }: State, seat: Viewer): boolean {
  return !isReservedId(seat) && !regents.has(seat) && !Object.hasOwn(stage.roster, seat)
}

export function seatName({ regents, stage }: State, seat: Viewer): string {
  if (Object.hasOwn(stage.roster, seat)) return nameOfCharacter(stage, seat)
  if (seat.startsWith(ASSISTANT)) return `${seat.slice(ASSISTANT.length)}, assistant referee`
  return regents.get(seat)?.name ?? (seat === REFEREE ? 'Referee' : 'Spectators')
}

/** In whose name a seat's commands run. An assistant's run in the referee's. */
export function actorOf(seat: Viewer): Viewer {
  return seat.startsWith(ASSISTANT) ? REFEREE : seat
}

/** Whose stream a seat reads. With no referee, that link manages the campaign and sees only what is public. */
export function viewerOf({ options }: State, seat: Viewer): Viewer {
  const actor = actorOf(seat)
  return actor === REFEREE && options.referee === 'none' ? SPECTATOR : actor
}
