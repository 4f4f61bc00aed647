/** A grid of text as it was written, of which nothing is understood yet. */
export interface Sheet {
  /** How messages name it. */
  readonly label: string
  /** Its name in a workbook of several sheets. */
  readonly name: string | null
  readonly rows: readonly (readonly string[])[]
}
