import { describeVariant, type CampaignReport, type Fortune, type Growth, type Tally } from '@leyline/bots'
import { counted } from '@leyline/rules/words'

const FIGURES: readonly (keyof Fortune)[] = ['power', 'provinces', 'rp', 'gb']
const RESULTS: readonly (keyof Tally)[] = ['succeeded', 'failed', 'void']

function total<T>(values: readonly T[], amountOf: (value: T) => number): number {
  return values.reduce((sum, value) => sum + amountOf(value), 0)
}

/** The first column is set to the left, and the rest to the right. */
function table(rows: readonly (readonly string[])[]): string {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  )
  const padded = (cell: string, column: number): string =>
    cell[column === 0 ? 'padEnd' : 'padStart'](widths[column] ?? 0)
  return rows.map((row) => row.map(padded).join('   ')).join('\n')
}

function growthTable(reports: readonly CampaignReport[], by: 'regent' | 'policy'): string {
  const groups = new Map<string, Growth[]>()
  for (const growth of reports.flatMap((report) => report.growth)) {
    const label = by === 'policy' ? growth.policy : `${growth.regent} (${growth.policy})`
    const group = groups.get(label) ?? []
    group.push(growth)
    groups.set(label, group)
  }
  const rows = [...groups].map(([label, group]) => {
    const mean = (when: 'start' | 'end', figure: keyof Fortune): string =>
      (total(group, (growth) => growth[when][figure]) / group.length).toFixed(1)
    return [label, ...FIGURES.map((figure) => `${mean('start', figure)} → ${mean('end', figure)}`)]
  })
  return table([['Mean growth', 'Power', 'Provinces', 'RP', 'GB'], ...rows])
}

export function describeFaults(reports: readonly CampaignReport[]): string[] {
  return reports.flatMap(({ seed, options, faults }) =>
    faults.map((fault) => `Seed ${seed} (${describeVariant(options)}). ${fault}`),
  )
}

/** Generated worlds share no regents, so their growth is shown by policy. */
export function describeSimulation(reports: readonly CampaignReport[], by: 'regent' | 'policy'): string {
  const kinds = Object.keys(reports[0]?.orders ?? {}).map((id) => ({
    id,
    counts: RESULTS.map((result) => total(reports, ({ orders }) => orders[id]?.[result] ?? 0)),
  }))
  const unused = kinds.filter(({ counts: [succeeded, failed] }) => !succeeded && !failed)
  const used = kinds.filter((kind) => !unused.includes(kind))
  const variants = new Set(reports.map(({ options }) => describeVariant(options)))
  return [
    growthTable(reports, by),
    table([['Order', 'Succeeded', 'Failed', 'Void'], ...used.map(({ id, counts }) => [id, ...counts.map(String)])]),
    unused.length === 0 ? 'Every kind of order was played.' : `Never played: ${unused.map(({ id }) => id).join(', ')}.`,
    `${counted(reports.length, 'campaign')} under ${counted(variants.size, 'set')} of options, with ${counted(describeFaults(reports).length, 'fault')}.`,
  ].join('\n\n')
}
