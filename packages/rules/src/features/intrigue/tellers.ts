import type { IntrigueEvent } from '@leyline/events'
import { goldText } from '../../kernel/gold.ts'
import { listed } from '../../kernel/words.ts'
import { describeBid } from '../../world/bid.ts'
import type { Holding } from '../../world/province.ts'
import type { Finding } from '../../world/report.ts'
import { describeUnits } from '../../world/unit.ts'
import { untold, type TaleWriter, type Tellers } from '../chronicle/tale.ts'

function sourcesIn(sources: readonly Holding[], { who }: TaleWriter): string {
  return (
    listed(sources.map(({ regent, level }) => `${who(regent)} holds a level ${level} source`)) ||
    'no rival holds a source'
  )
}

function found(finding: Finding, s: TaleWriter): string {
  switch (finding.subject) {
    case 'treasury':
      return `${s.who(finding.about)} has ${finding.rp} RP and ${goldText(finding.gb)} GB`
    case 'orders':
      return `${s.who(finding.about)} has ${finding.deeds.length > 0 ? `orders to ${listed(finding.deeds)}` : 'no orders'}`
    case 'stances': {
      const stances = finding.stances.map((stance) => describeBid(stance, s))
      return `${s.who(finding.about)} ${stances.length > 0 ? `stands ready to ${listed(stances)}` : 'has no stances'}`
    }
    case 'armies': {
      const armies = finding.armies.map(({ of, units }) => `${s.who(of)} has ${describeUnits(s.state.ruleset, units)}`)
      return armies.length > 0 ? `${listed(armies)} there` : 'no rival has an army there'
    }
    case 'sources':
      return sourcesIn(finding.sources, s)
  }
}

export const intrigueTellers: Tellers<IntrigueEvent> = {
  'report-received': ({ regent, report }, s) =>
    s.news(`A report from ${s.where(report.in)} tells ${s.who(regent)} that ${found(report, s)}`),
  'spy-caught': ({ regent, in: id, spy }, s) =>
    s.news(`${s.who(regent)} catches a spy of ${s.who(spy)} in ${s.where(id)}`),
  'province-scried': untold,
  'sources-seen': ({ regent, in: id, sources }, s) =>
    s.aside(`${s.who(regent)} senses that in ${s.where(id)} ${sourcesIn(sources, s)}`),
  'army-seen'({ regent, in: id, of, units, current }, s) {
    if (units.length === 0) return null
    const army = `${describeUnits(s.state.ruleset, units)} of ${s.who(of)}`
    const wasInSight = s.state.domains
      .get(regent)
      ?.armiesSeen.some((seen) => seen.current && seen.in === id && seen.of === of)
    if (!current)
      return s.aside(`${s.who(regent)} ${wasInSight ? 'loses sight' : 'has word'} of ${army} in ${s.where(id)}`)
    return wasInSight ? null : s.news(`${s.who(regent)} sights ${army} in ${s.where(id)}`)
  },
  'army-shown': untold,
}
