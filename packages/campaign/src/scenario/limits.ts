export const MAX_PROVINCES = 20_000
export const MAX_REGENTS = 20_000
export const MAX_NAME_LENGTH = 200
/** How deep the maps and lists of a scenario may nest. */
export const MAX_DEPTH = 32
