/** A string that takes any literal, but cannot be mixed up with an id of another kind. */
type Id<Kind extends string> = string & { readonly idOf?: Kind }

/** It stays for good, and is not for people, who see the province's name. */
export type ProvinceId = Id<'province'>
export type RegentId = Id<'regent'>
/** Unique among one regent's lines and hook-ups, and meaningless outside them. */
export type LineName = Id<'line'>
/** Unique among one regent's units. */
export type UnitId = Id<'unit'>
export type SpellId = Id<'spell'>

/** Turns ids into what people call them. */
export interface Names {
  who(regent: RegentId): string
  where(province: ProvinceId): string
}

/** A seat at the table: a regent's, the referee's or the spectators'. */
export type Viewer = RegentId
export const REFEREE: Viewer = 'referee'
export const SPECTATOR: Viewer = 'spectator'
/** The whole log, which anyone may read once a campaign has ended and its host has opened it. */
export const ARCHIVE: Viewer = 'archive'

/** Words that already mean something where a regent's id may stand. */
export const RESERVED_IDS: readonly string[] = [REFEREE, SPECTATOR, ARCHIVE, 'all', 'host']

/** An assistant referee's seat is this, and then his name. */
export const ASSISTANT = 'referee:'

export function isReservedId(id: string): boolean {
  return RESERVED_IDS.includes(id) || id.startsWith(ASSISTANT)
}

/** Whether a viewer's stream is the whole log. */
export function seesAll(viewer: Viewer): boolean {
  return viewer === REFEREE || viewer === ARCHIVE
}

/** Sorts by code unit, so that no machine's locale can change an outcome. */
export function compareIds(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0
}
