export function median(values: readonly number[]): number {
  return percentile(values, 0.5)
}

export function timeOf(work: () => unknown): number {
  const start = performance.now()
  work()
  return performance.now() - start
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? NaN
}

export async function durationOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** Measures two things again and again, each of them first in turn. */
export async function alternate<Thing, Figures>(
  pair: readonly [Thing, Thing],
  repeats: number,
  measure: (thing: Thing) => Promise<Figures>,
): Promise<(figureOf: (figures: Figures) => number) => [number, number]> {
  const runs: [Figures[], Figures[]] = [[], []]
  for (let repeat = 0; repeat < repeats; repeat++)
    for (const side of repeat % 2 ? ([0, 1] as const) : ([1, 0] as const)) runs[side].push(await measure(pair[side]))
  return (figureOf) => [median(runs[0].map(figureOf)), median(runs[1].map(figureOf))]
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
