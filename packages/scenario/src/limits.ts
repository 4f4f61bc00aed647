import { MAX_PROVINCES, ScenarioError } from '@leyline/campaign/scenario'

export { MAX_DEPTH, MAX_NAME_LENGTH, MAX_PROVINCES, MAX_REGENTS } from '@leyline/campaign/scenario'

export const MAX_FILE_BYTES = 50 * 1024 * 1024
export const MAX_ROWS = 500_000
export const MAX_COLUMNS = 1000
/** In a workbook, counting the empty cells between the first and the last of each sheet. */
export const MAX_CELLS = 10_000_000
/** In a map whose parts can be repeated, counting each repeat. */
export const MAX_POINTS = 5_000_000

export function checkSize(what: string, bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new ScenarioError(`${what} is larger than the limit of 50 MB.`)
}

export function checkProvinceCount(what: string, count: number): void {
  if (count > MAX_PROVINCES) throw new ScenarioError(`${what} has more than the limit of 20,000 provinces.`)
}

export function checkRowCount(what: string, count: number): void {
  if (count > MAX_ROWS) throw new ScenarioError(`${what} has more than the limit of 500,000 rows.`)
}

/** One cell far from the rest would fill memory with empty ones. */
export function checkCellSpan(what: string, cells: number): void {
  if (cells > MAX_CELLS)
    throw new ScenarioError(
      `${what} spans more than the limit of 10 million cells. Delete any stray cells far from its tables.`,
    )
}

export function checkPointCount(what: string, points: number): void {
  if (points > MAX_POINTS) throw new ScenarioError(`${what} has more than the limit of 5 million points.`)
}
