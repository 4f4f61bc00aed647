import { type State, tell } from '@leyline/campaign'
import { isCommonKnowledge, withoutEmpty, type HistoryEntry, type Paper } from '@leyline/history'
import {
  goldText,
  phaseName,
  PHASES,
  type RegentId,
  seasonName,
  signedAmounts,
  signedGold,
} from '@leyline/rules/kernel'
import { accessOf } from '@leyline/rules/ley'
import { capitalised, listed } from '@leyline/rules/words'
import { powerOf, Sight } from '@leyline/rules/world'

function summary(start: Sight, end: Sight): string[] {
  const figure = (label: string, of: (sight: Sight) => number): string =>
    `${label}: ${goldText(of(end))}${of(end) === of(start) ? '' : ` (${signedGold(of(end) - of(start))})`}`
  const access = [...accessOf(end)].filter(([, level]) => level > 0).map(([id, level]) => `${end.where(id)} ${level}`)
  return [
    figure('Regency points', ({ domain }) => domain.rp),
    figure('Gold bars', ({ domain }) => domain.gb),
    figure('Domain power', (sight) => powerOf(sight.lands(), sight.me.id)),
    ...(start.realm().length + end.realm().length > 0 ? [figure('Provinces', (sight) => sight.realm().length)] : []),
    ...(start.me.units.length + end.me.units.length > 0 ? [figure('Units', ({ me }) => me.units.length)] : []),
    ...(access.length > 0 ? [`Access: ${listed(access.sort())}`] : []),
  ]
}

function accountOf({ event }: HistoryEntry): string[] {
  if (event.type !== 'treasury-changed') return []
  const sums = signedAmounts(event)
  return sums.length > 0 ? [`${capitalised(event.reason)}: ${listed(sums)}`] : []
}

/** One season as it touched a regent: his orders, his secrets, and the public news that names him or his lands. */
export function reportOf(season: readonly HistoryEntry[], end: State, regent: RegentId): Paper {
  const [first, last] = [new Sight(season[0]?.before ?? end, regent), new Sight(end, regent)]
  const lands = new Set([...first.lands(), ...last.lands()].map(({ id }) => id))

  const newsOf = (entry: HistoryEntry): string[] => {
    const { event, before } = entry
    const tale =
      event.type === 'said' || event.type === 'phase-opened' ? null : tell(event, { ...before, calendar: end.calendar })
    if (!tale || (tale.minor && event.type !== 'order-resolved')) return []
    const isHis = tale.regents.includes(regent) || tale.provinces.some((id) => lands.has(id))
    return isHis || !isCommonKnowledge(entry) ? [tale.text] : []
  }
  const phases = PHASES.map((phase) => ({
    heading: phase === 'dissipation' ? 'The season’s end' : capitalised(phaseName({ ...end.now, phase }, end.calendar)),
    lines: season.filter(({ before }) => before.now.phase === phase).flatMap(newsOf),
  }))
  return {
    title: `Report to ${last.me.name}`,
    dateline: `${end.name}, ${seasonName(end.now.turn, end.calendar)}. Private.`,
    parts: withoutEmpty([
      { heading: 'Your domain', lines: summary(first, last) },
      ...phases,
      { heading: 'Accounts', lines: season.flatMap(accountOf) },
    ]),
  }
}
