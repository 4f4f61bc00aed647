import type { AmendmentEvent } from '@leyline/events'
import { dateName } from '../../kernel/calendar.ts'
import { changedFields, isSame, lacking } from '../../kernel/same.ts'
import { counted, listed, spaced } from '../../kernel/words.ts'
import { describeBid } from '../../world/bid.ts'
import type { Domain } from '../../world/domain.ts'
import { neighbours } from '../../world/geography.ts'
import { courseOf } from '../../world/line.ts'
import type { Geography } from '../../world/province.ts'
import { domainIn, provinceIn } from '../../world/state.ts'
import type { TaleWriter, Tellers } from '../chronicle/tale.ts'

const MOST_REDRAWINGS_TOLD = 10

/** "ancientLines" as "ancient lines". */
function inWords(key: string): string {
  return key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
}

/** For the fields that have no phrase of their own. */
function amendedFields(change: object): string[] {
  const keys = Object.keys(change).map(inWords)
  return keys.length > 0 ? [`has the ${listed(keys)} amended`] : []
}

function phrase(verb: string, things: readonly string[]): string[] {
  return things.length > 0 ? [`${verb} ${listed(things)}`] : []
}

function gainsAndLosses(gains: string, loses: string, was: readonly string[], is = was): string[] {
  return [...phrase(gains, lacking(is, was)), ...phrase(loses, lacking(was, is))]
}

/** A border is told once, from the side that sorts first. */
function redrawing(lie: Geography, s: TaleWriter): string[] {
  const old = provinceIn(s.state, lie.id)
  const [was, is] = [neighbours(old), neighbours({ ...old, ...lie })]
  const named = (ids: readonly string[]): string[] => ids.filter((id) => id > lie.id).map(s.where)
  const phrases = [
    ...phrase('now borders', named(lacking(is, was))),
    ...phrase('no longer borders', named(lacking(was, is))),
    ...(lie.realm === old.realm ? [] : [lie.realm === null ? 'is part of no realm' : `is part of ${lie.realm}`]),
  ]
  return phrases.length > 0 ? [`${s.where(lie.id)} ${listed(phrases)}`] : []
}

function changesToDomain(old: Domain, change: Partial<Domain>, s: TaleWriter): string[] {
  const { lines = old.lines, spells, ancientLines, sightings, stances, ...rest } = change
  const lineNames = (all: readonly { name: string }[]): string[] => all.map(({ name }) => `“${name}”`)
  const borders = (all: Domain['sightings']): string[] => all.map(({ between }) => between.map(s.where).join('–'))
  const bids = (all: Domain['stances']): string[] => all.map((bid) => describeBid(bid, s))
  const laid = lines.filter((line) => !old.lines.some((other) => isSame(other, line)))
  return [
    ...laid.map((line) => `has the ley line “${line.name}” in ${listed(courseOf(line).map(s.where))}`),
    ...phrase('loses the ley line', lacking(lineNames(old.lines), lineNames(lines))),
    ...gainsAndLosses('learns', 'forgets', old.spells.map(spaced), spells?.map(spaced)),
    ...gainsAndLosses(
      'learns of the ancient line',
      'forgets the ancient line',
      lineNames(old.ancientLines),
      ancientLines && lineNames(ancientLines),
    ),
    ...gainsAndLosses(
      'has sighted a line at',
      'forgets the sighting at',
      borders(old.sightings),
      sightings && borders(sightings),
    ),
    ...gainsAndLosses('will', 'will no longer', bids(old.stances), stances && bids(stances)),
    ...amendedFields(rest),
  ]
}

export const amendmentTellers: Tellers<AmendmentEvent> = {
  'campaign-renamed': ({ name }, s) => s.news(`The campaign is now called ${name}`),
  'options-changed'({ options }, s) {
    const changes = Object.entries(changedFields(s.state.options, { spectatorDelay: undefined, ...options })).map(
      ([key, value]) => `${inWords(key)} is now ${value === true ? 'on' : value || 'off'}`,
    )
    return s.news(`The options change: ${listed(changes)}`)
  },
  'province-added': ({ province: { id, name, level } }, s) => ({
    ...s.news(`${name}, a province of level ${level}, is added to the map`),
    provinces: [id],
  }),
  'province-amended': ({ in: id, change: { name, ...rest } }, s) =>
    s.news(s.where(id), listed([...(name === undefined ? [] : [`is now known as ${name}`]), ...amendedFields(rest)])),
  'map-redrawn'({ provinces }, s) {
    const told = provinces.flatMap((lie) => redrawing(lie, s))
    if (told.length === 0 || told.length > MOST_REDRAWINGS_TOLD)
      return s.news(`The map is redrawn around ${counted(provinces.length, 'province')}`)
    return s.news(`The map is redrawn: ${told.join('; ')}`)
  },
  'province-removed': ({ in: id }, s) => s.news(`${s.where(id)} is taken off the map`),
  'regent-added': ({ regent: { id, name } }, s) => ({ ...s.news(`${name} joins the campaign`), regents: [id] }),
  'regent-amended': ({ regent, change: { name, dead, ...rest } }, s) =>
    s.news(
      s.who(regent),
      listed([
        ...(dead === false ? ['lives again'] : []),
        ...(name === undefined ? [] : [`is now known as ${name}`]),
        ...amendedFields(rest),
      ]),
    ),
  'regent-removed': ({ regent }, s) => s.news(`${s.who(regent)} leaves the campaign`),
  'domain-amended'({ regent, change }, s) {
    const changes = changesToDomain(domainIn(s.state, regent), change, s)
    return changes.length > 0 ? s.news(`By the referee’s ruling, ${s.who(regent)}`, listed(changes)) : null
  },
  'orders-spoiled': ({ regent, turn, phase, orders }, s) =>
    s.news(
      `The amendment spoils ${counted(orders.length, 'order')} of ${s.who(regent)} for ${dateName({ turn, phase }, s.state.calendar)}.`,
      ...orders.map(({ deed, reason }) => `To ${deed}: ${reason}`),
    ),
}
