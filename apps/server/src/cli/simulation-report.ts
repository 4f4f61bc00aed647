import {
  balanceOf,
  describeVariant,
  DOMINANCE,
  type CampaignReport,
  type Fortune,
  type Growth,
  type Tally,
  type Warfare,
} from '@leyline/bots'
import { counted } from '@leyline/rules/words'

const FIGURES: readonly (keyof Fortune)[] = ['power', 'provinces', 'rp', 'gb', 'income']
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
  return table([['Mean growth', 'Power', 'Provinces', 'RP', 'GB', 'Income'], ...rows])
}

function describeBalance(reports: readonly CampaignReport[]): string {
  const { powerRatio, dominated, treasuries } = balanceOf(reports)
  const [last = 0, highest] = [treasuries.at(-1), Math.max(0, ...treasuries)]
  return [
    ...(powerRatio === null
      ? []
      : [`Aggressive regents end with ${powerRatio.toFixed(2)} times the mean power of builders.`]),
    `One regent rules over ${100 * DOMINANCE}% of the provinces in ${dominated} of ${counted(reports.length, 'campaign')}.`,
    `The median treasury ends at ${last.toFixed(1)} turns of income, and peaks at ${highest.toFixed(1)}.`,
  ].join('\n')
}

function describeWarfare(reports: readonly CampaignReport[]): string {
  const all = (deed: keyof Warfare): number => total(reports, ({ warfare }) => warfare[deed])
  const battles = `${counted(all('battles'), 'battle')} (${all('alliedBattles')} with allies, ${all('seaBattles')} at sea)`
  return `${battles}, ${counted(all('landings'), 'landing')}, ${counted(all('blockades'), 'blockade')} and ${counted(all('alliances'), 'alliance')}.`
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
    describeBalance(reports),
    describeWarfare(reports),
    table([['Order', 'Succeeded', 'Failed', 'Void'], ...used.map(({ id, counts }) => [id, ...counts.map(String)])]),
    unused.length === 0 ? 'Every kind of order was played.' : `Never played: ${unused.map(({ id }) => id).join(', ')}.`,
    `${counted(reports.length, 'campaign')} under ${counted(variants.size, 'set')} of options, with ${counted(describeFaults(reports).length, 'fault')}.`,
  ].join('\n\n')
}
