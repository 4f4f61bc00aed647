// The seam between the domain game and the game of scenes, from this side: all that the rules know of the other.
import type { ProvinceId, RegentId } from '../kernel/ids.ts'

export type CharacterId = string

/** What everyone knows of a character. */
export interface Member {
  readonly id: CharacterId
  readonly name: string
  /** With none, the character is a seat of its own. */
  readonly regent: RegentId | null
  /** The id of one who has left the campaign is never given out again, since an old link may still name it. */
  readonly retired: boolean
}

/** The public part of the stage. The rules read it, and never change it. */
export interface Cast {
  readonly roster: Readonly<Record<CharacterId, Member>>
}

export function membersOf({ roster }: Cast): Member[] {
  return Object.values(roster).filter(({ retired }) => !retired)
}

export interface Adventure {
  readonly text?: string | undefined
  readonly in?: ProvinceId | undefined
  readonly with?: readonly CharacterId[] | undefined
}

/** What the domain game tells the other while it resolves. */
export interface SceneHooks {
  /** A phase has opened or a ruling has been made, and the land may have changed under the characters. */
  landChanged(): void
  /** A regent has just raised the matter of an adventure. */
  adventureBegun(regent: RegentId, adventure: Adventure): void
}
