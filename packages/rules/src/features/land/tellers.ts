import type { LandEvent } from '@leyline/events'
import { turnName } from '../../kernel/calendar.ts'
import { goldText } from '../../kernel/gold.ts'
import { listed, spaced } from '../../kernel/words.ts'
import { PROVINCE_ATTRIBUTES, type ProvinceAttributes } from '../../world/attributes/province.ts'
import { mapAttributes } from '../../world/attributes/values.ts'
import { changePhrases } from '../../world/attributes/wording.ts'
import type { Work } from '../../world/domain.ts'
import { holdingName, holdingOf, type Holding, type Province } from '../../world/province.ts'
import { provinceIn } from '../../world/state.ts'
import { because, itemised } from '../chronicle/figures.ts'
import type { TaleWriter, Tellers } from '../chronicle/tale.ts'
import { describeSite } from './works.ts'

/** Phrases that each follow the province's name. */
function changesTo(old: Province, change: Partial<ProvinceAttributes>, { who }: TaleWriter): string[] {
  const news = mapAttributes(PROVINCE_ATTRIBUTES, (key) => (change[key] === old[key] ? undefined : change[key]))
  return changePhrases(PROVINCE_ATTRIBUTES, old, news, who)
}

/** Phrases that each follow the holding's name. */
function changesToHolding(old: Holding, { level, contested, fortified }: Holding): string[] {
  return [
    level !== old.level && `${level < old.level ? 'falls' : 'rises'} to level ${level}`,
    contested !== old.contested && (contested ? 'is contested' : 'is no longer contested'),
    fortified !== old.fortified && `has walls of level ${fortified}`,
  ].filter((phrase) => phrase !== false)
}

function site(work: Work, { where, state }: TaleWriter): string {
  return describeSite(work, state.ruleset, where)
}

export const landTellers: Tellers<LandEvent> = {
  'province-changed': ({ in: id, change, reason }, s) => {
    const changes = changesTo(provinceIn(s.state, id), change, s)
    return changes.length > 0 ? s.news(s.where(id), listed(changes), because(reason)) : null
  },
  'holding-changed': ({ in: id, holding, reason }, s) => {
    const { regent, type, level } = holding
    const old = holdingOf(provinceIn(s.state, id), regent, type)
    if (!old)
      return s.news(
        `${s.who(regent)} now has a level ${level} ${holdingName(s.state.ruleset, type)} in ${s.where(id)}`,
        because(reason),
      )
    const changes = changesToHolding(old, holding)
    if (changes.length === 0) return null
    return s.news(
      `${s.who(regent)}’s ${holdingName(s.state.ruleset, type)} in ${s.where(id)}`,
      listed(changes),
      because(reason),
    )
  },
  'holding-lost': ({ in: id, regent, holding, reason }, s) =>
    s.news(`${s.who(regent)} loses the ${holdingName(s.state.ruleset, holding)} in ${s.where(id)}`, because(reason)),
  'route-opened': ({ in: id, route }, s) =>
    s.news(
      `${s.who(route.regent)} opens a trade route from ${s.where(id)} to ${route.to === id ? 'ports overseas' : s.where(route.to)}`,
    ),
  'route-closed': ({ in: id, route, reason }, s) =>
    s.news(
      `${s.who(route.regent)}’s trade route from ${s.where(id)} to ${route.to === id ? 'ports overseas' : s.where(route.to)} closes`,
      because(reason),
    ),
  'enchantment-laid': ({ in: id, enchantment: { spell, until } }, s) =>
    s.news(
      `A spell of ${spaced(spell)} settles over ${s.where(id)} until the end of ${turnName(until.turn, s.state.calendar)}`,
    ),
  'enchantment-ended': ({ in: id, spell, reason }, s) =>
    s.news(`The spell of ${spaced(spell)} lifts from ${s.where(id)}`, because(reason)),
  'loyalty-weighed': ({ in: id, causes }, s) => s.aside(`${s.where(id)} weighs its loyalty: ${itemised(causes)}`),
  'work-progressed': ({ regent, work }, s) =>
    work.remaining > 0
      ? s.aside(`${s.who(regent)}’s masons have ${goldText(work.remaining)} GB of work left on ${site(work, s)}`)
      : null,
  'work-abandoned': ({ regent, work }, s) => s.news(`${s.who(regent)}’s masons abandon ${site(work, s)}`),
}
