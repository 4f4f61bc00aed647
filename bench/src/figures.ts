export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN
}

export function timeOf(work: () => unknown): number {
  const start = performance.now()
  work()
  return performance.now() - start
}

export function show(value: number, unit = ''): string {
  return `${value.toLocaleString('en', { maximumSignificantDigits: 3 })}${unit}`
}

/** A line of the table of targets. */
export interface TargetRow {
  readonly work: string
  readonly measured: string
  readonly target: string
  readonly met: boolean
}

export function atMost(
  work: string,
  [figure, base]: readonly [number, number],
  unit: string,
  most: number,
  of: string,
): TargetRow {
  const measured = `${show(figure, unit)} against ${show(base, unit)}: ${show(figure / base)}×`
  return { work, measured, target: `at most ${most}× ${of}`, met: figure / base <= most }
}

export function atLeast(
  work: string,
  [figure, base]: readonly [number, number],
  unit: string,
  least: number,
  of: string,
): TargetRow {
  const row = atMost(work, [figure, base], unit, least, of)
  return { ...row, target: `at least ${least}× ${of}`, met: figure / base >= least }
}

export function printTable(head: readonly string[], rows: readonly (readonly string[])[]): void {
  console.log(`\n${[head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`)
}
