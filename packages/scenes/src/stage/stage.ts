import type { DeepReadonly } from '@leyline/events'
import { named, REFEREE, type ProvinceId, type RegentId, type Viewer } from '@leyline/rules/kernel'
import { membersOf, type Cast, type CharacterId, type Member } from '@leyline/rules/seam'
import type { z } from 'zod'
import type { commonSheet, Condition } from './sheet.ts'

/** A character's sheet, which only its seat and the referee see. Each tradition adds its own fields. */
export type Character = DeepReadonly<
  z.output<z.ZodObject<typeof commonSheet>> & { id: CharacterId; name: string; tradition: string }
>

/** A spell of the campaign's book. Each tradition adds its own fields. */
export type PersonalSpell = Readonly<{ id: string; name: string; tradition: string; text: string }>

export interface Scene {
  /** Opaque, so that it counts no scene that its viewer was not in. */
  readonly id: string
  readonly title: string
  readonly in: ProvinceId | null
  readonly present: readonly CharacterId[]
  /** The regent whose adventure it is, and the matter that it will settle. */
  readonly adventure: { readonly regent: RegentId; readonly matter: number } | null
  readonly public: boolean
  readonly open: boolean
}

/** Something that was said or done in a scene. */
export interface JournalEntry {
  /** Null for the referee. */
  readonly by: CharacterId | null
  readonly text: string
  readonly faces: readonly number[]
  readonly at: number
}

/** Characters and their scenes, as one viewer knows them. It is plain data, and nothing in it points into the turn. */
export interface Stage extends Cast {
  readonly characters: Readonly<Record<CharacterId, Character>>
  readonly spellbook: Readonly<Record<string, PersonalSpell>>
  /** The traditions whose starter spells have been written into the book. */
  readonly starters: readonly string[]
  /** The sides of the die that each ley circle restores. */
  readonly circles: Readonly<Record<ProvinceId, number>>
  /** Oldest first. The journal is the latest part of what the log holds. */
  readonly scenes: readonly (Scene & { readonly journal: readonly JournalEntry[] })[]
  readonly scenesSeen: number
  /** How many times each character has thrown dice, which picks the key of the next throw. */
  readonly throws: Readonly<Record<CharacterId, number>>
}

export const EMPTY_STAGE: Stage = {
  roster: {},
  characters: {},
  spellbook: {},
  starters: [],
  circles: {},
  scenes: [],
  scenesSeen: 0,
  throws: {},
}

export function seatOf({ id, regent }: Pick<Member, 'id' | 'regent'>): Viewer {
  return regent ?? id
}

export function plays(viewer: Viewer, member: Pick<Member, 'id' | 'regent'>): boolean {
  return viewer === REFEREE || viewer === seatOf(member)
}

/** The characters that have links of their own. */
export function characterSeats(stage: Stage): Member[] {
  return membersOf(stage).filter(({ regent }) => regent === null)
}

export function isCharacterSeat({ roster }: Stage, viewer: Viewer): boolean {
  const member = named(roster, viewer)
  return member?.regent === null && !member.retired
}

export function nameOfCharacter({ roster }: Stage, id: CharacterId): string {
  return named(roster, id)?.name ?? id
}

/** A character is in one open scene at most. */
export function sceneOf({ scenes }: Stage, id: CharacterId): Stage['scenes'][number] | undefined {
  return scenes.find(({ open, present }) => open && present.includes(id))
}

/** Everyone within a character's reach, itself included. Between scenes it is alone. */
export function companyOf(stage: Stage, id: CharacterId): readonly CharacterId[] {
  return sceneOf(stage, id)?.present ?? [id]
}

export function suffers({ conditions }: Character, condition: Condition): boolean {
  return conditions.includes(condition)
}
