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

/** The part of the stage that the rules read, and never change. A regent knows all this of their own characters. */
export interface Cast {
  readonly roster: Readonly<Record<CharacterId, Member>>
  readonly characters: Readonly<Record<CharacterId, { readonly dead: boolean }>>
  readonly scenes: readonly {
    readonly title: string
    readonly present: readonly CharacterId[]
    readonly open: boolean
  }[]
}

export function membersOf({ roster }: Cast): Member[] {
  return Object.values(roster).filter(({ retired }) => !retired)
}

export interface Adventure {
  readonly text?: string | undefined
  readonly in?: ProvinceId | undefined
  readonly with?: readonly CharacterId[] | undefined
}

export interface Adventurer extends Member {
  /** The title of the scene that must be left in order to go. */
  readonly leaves: string | undefined
}

/** Who would go: the living who are named, or else those who are in no scene, or else all. */
export function partyOf(cast: Cast, regent: RegentId, { with: chosen }: Adventure): Adventurer[] {
  const able = membersOf(cast)
    .filter((member) => member.regent === regent && (chosen?.includes(member.id) ?? true))
    .filter(({ id }) => !cast.characters[id]?.dead)
    .map((member) => ({
      ...member,
      leaves: cast.scenes.find(({ open, present }) => open && present.includes(member.id))?.title,
    }))
  const free = able.filter(({ leaves }) => leaves === undefined)
  return !chosen && free.length > 0 ? free : able
}

/** What the domain game tells the other while it resolves. */
export interface SceneHooks {
  /** A phase has opened or a ruling has been made, and the land may have changed under the characters. */
  landChanged(): void
  /** A regent has just raised the matter of an adventure. */
  adventureBegun(regent: RegentId, adventure: Adventure): void
}
