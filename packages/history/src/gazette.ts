import { tell, type State } from '@leyline/campaign'
import type { GameEvent } from '@leyline/events'
import { compareIds, seasonName } from '@leyline/rules/kernel'
import type { GazetteEdits } from '@leyline/rules/story'
import { audienceOf, livingRegents, powerOf, provinceIn } from '@leyline/rules/world'
import type { HistoryEntry } from './indexed-history.ts'
import { withoutEmpty, type Paper, type Part } from './paper.ts'

/** The gazette's columns. An event that is not listed here is never printed, whoever may have seen it. */
const COLUMNS: Record<string, readonly GameEvent['type'][]> = {
  'From the courts': ['treaty-proclaimed', 'treaty-repudiated', 'regent-changed', 'regent-died'],
  'War and peace': ['war-declared', 'peace-made', 'battle-fought', 'units-lost'],
  'From the provinces': ['province-changed', 'holding-changed', 'holding-lost', 'route-opened', 'route-closed'],
  Wonders: ['enchantment-laid', 'enchantment-ended'],
  'Musters and marches': ['units-raised', 'units-moved'],
  Rulings: ['ruling-explained', 'ruleset-changed'],
}
const PRINTED = new Set(Object.values(COLUMNS).flat())
const MOST_RANKED = 20

/** Whether spectators were sent this event too, as part of the story. */
export function isCommonKnowledge({ event, before }: HistoryEntry): boolean {
  if (event.type === 'said') return event.to === 'all' && !event.ooc
  if (event.type === 'ruling-explained') return event.public
  if (event.type === 'holding-changed') return audienceOf(before, event.holding) === 'all'
  if (event.type === 'holding-lost') return audienceOf(before, { type: event.holding, regent: event.regent }) === 'all'
  return PRINTED.has(event.type)
}

function standings(state: State): Part {
  const ranked = livingRegents(state).map(({ id, name }) => {
    const lands = (state.presence.get(id) ?? [])
      .map((land) => provinceIn(state, land))
      .map((land) => ({ ...land, holdings: land.holdings.filter((held) => audienceOf(state, held) === 'all') }))
    return { id, name, power: powerOf(lands, id) }
  })
  ranked.sort((a, b) => b.power - a.power || compareIds(a.id, b.id))
  return { heading: 'The powers', lines: ranked.slice(0, MOST_RANKED).map(({ name, power }) => `${name}: ${power}`) }
}

/** A season's public events, each under its heading. */
export function columnsOf(season: readonly HistoryEntry[], { calendar }: State): Part[] {
  const news = season.filter(isCommonKnowledge)
  return Object.entries(COLUMNS).map(([heading, types]) => ({
    heading,
    lines: news
      .filter(({ event }) => types.includes(event.type))
      .map(({ event, before }) => tell(event, { ...before, calendar }))
      .flatMap((tale) => (tale && !tale.minor ? [tale.text] : [])),
  }))
}

/** One season's public news, as the referee has edited it. It is the same from any seat's events, so anyone may post it. */
export function gazetteOf(season: readonly HistoryEntry[], end: State, edits: Partial<GazetteEdits> = {}): Paper {
  const { headline = '', lead = '', rumours = [], omitted = [] } = edits
  const news = season.filter(isCommonKnowledge)
  const nameOf = (seat: string): string => end.regents.get(seat)?.name ?? 'The referee'
  const columns = columnsOf(season, end).map((column) => ({
    ...column,
    lines: column.lines.filter((line) => !omitted.includes(line)),
  }))
  const quotations = news.flatMap(({ event }) => {
    if (event.type === 'said') return [{ by: nameOf(event.from), text: event.text }]
    return event.type === 'treaty-proclaimed' && event.offer.text.trim()
      ? [{ by: event.offer.title, text: event.offer.text }]
      : []
  })
  return {
    title: `${end.name}: the gazette`,
    dateline: seasonName(end.now.turn, end.calendar),
    ...((headline || lead.trim()) && { lead: { headline, text: lead } }),
    parts: withoutEmpty([
      ...columns,
      { heading: 'Rumours', lines: rumours },
      { heading: 'Proclamations', lines: [], quotations },
      standings(end),
    ]),
  }
}
