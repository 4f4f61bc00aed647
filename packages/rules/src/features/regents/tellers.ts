import type { RegentEvent } from '@leyline/events'
import { marginOf } from '../../kernel/dice/check.ts'
import { goldText } from '../../kernel/gold.ts'
import { counted, listed, spaced } from '../../kernel/words.ts'
import { REGENT_ATTRIBUTES } from '../../world/attributes/regent.ts'
import { changePhrases } from '../../world/attributes/wording.ts'
import type { Matter, Trouble } from '../../world/domain.ts'
import { nounOf } from '../../world/homebrew/homebrew.ts'
import type { Regent } from '../../world/regent.ts'
import { regentIn } from '../../world/state.ts'
import { because, faces, itemised, score } from '../chronicle/figures.ts'
import { untold, type TaleWriter, type Tellers } from '../chronicle/tale.ts'
import type { RegentChange } from './dealings.ts'
import { describePayment } from './matters.ts'

const MATTERS: Record<Matter['kind'], string> = {
  custom: 'puts a plan before the referee',
  adventure: 'sets out on an adventure',
  training: 'completes a course of training',
  fate: 'awaits the referee’s word',
}

function changesTo(old: Regent, { caster, ...change }: RegentChange, { who }: TaleWriter): string[] {
  return [
    ...changePhrases(REGENT_ATTRIBUTES, old, change, who),
    caster !== undefined && (caster ? `is now a level ${caster.level} ${caster.kind} caster` : 'can no longer cast'),
  ].filter((phrase) => phrase !== false)
}

function costOf({ rp, gb, loyalty }: Trouble): string {
  const costs = [
    rp > 0 && `${rp} RP`,
    gb > 0 && `${goldText(gb)} GB`,
    loyalty > 0 && `${counted(loyalty, 'step')} of loyalty`,
  ]
  return listed(costs.filter((cost) => cost !== false)) || 'nothing'
}

export const regentTellers: Tellers<RegentEvent> = {
  'domain-opened': untold,
  'seat-changed': ({ regent, bot }, s) =>
    s.aside(bot === null ? 'A player takes' : `The ${bot} bot takes`, `the seat of ${s.who(regent)}`),
  'regent-changed': ({ regent, change, reason }, s) => {
    const changes = changesTo(regentIn(s.state, regent), change, s)
    return changes.length > 0 ? s.news(s.who(regent), listed(changes), because(reason)) : null
  },
  'regent-died': ({ regent, reason }, s) => s.news(`${s.who(regent)} dies`, because(reason)),
  'court-changed': ({ regent, court, reason }, s) =>
    s.aside(
      court === 'none' || court === 0
        ? `${s.who(regent)} keeps no court`
        : `${s.who(regent)}’s court ${typeof court === 'number' ? `now costs ${goldText(court)} GB a season` : `is now ${court}`}`,
      because(reason),
    ),
  'lieutenant-appointed': ({ regent, name }, s) => s.news(`${s.who(regent)} appoints ${name} as a lieutenant`),
  'lieutenant-dismissed': ({ regent, name }, s) => s.news(`${name} leaves the service of ${s.who(regent)}`),
  'item-gained': ({ regent, item, reason }, s) => s.news(`${s.who(regent)} gains the ${spaced(item)}`, because(reason)),
  'item-lost': ({ regent, item, reason }, s) =>
    s.aside(`${s.who(regent)} no longer has the ${spaced(item)}`, because(reason)),
  'spell-studied': ({ regent, spell }, s) =>
    s.aside(`${s.who(regent)} comes closer to learning ${nounOf(s.state.ruleset, 'spells', spell)}`),
  'spell-learned': ({ regent, spell }, s) =>
    s.news(`${s.who(regent)} learns the spell ${nounOf(s.state.ruleset, 'spells', spell)}`),
  'training-progressed': ({ regent, training }, s) =>
    training > 0 ? s.aside(`${s.who(regent)} has trained for ${counted(training, 'round')}`) : null,
  'trouble-arose': ({ regent, trouble }, s) =>
    s.news(
      `Trouble for ${s.who(regent)}${trouble.in === null ? '' : ` in ${s.where(trouble.in)}`}: “${trouble.text}”.`,
      `Left unanswered, it will cost ${costOf(trouble)}`,
    ),
  'trouble-ended': ({ regent, event, answered }, s) =>
    s.news(s.who(regent), answered ? 'deals with' : 'pays for ignoring', `the ${spaced(event)}`),
  'matter-raised': ({ regent, matter: { kind, text, paid } }, s) =>
    s.news(
      `${s.who(regent)} ${MATTERS[kind]}: “${text}”`,
      paid && paid.rp + paid.gb > 0 ? `(paying ${describePayment(paid)})` : '',
    ),
  'matter-rolled': ({ regent, check }, s) =>
    s.news(
      `At the referee’s call, ${s.who(regent)} rolls ${faces([check.roll])} and ${marginOf(check) < 0 ? 'fails' : 'succeeds'} ${score(check)}`,
      because(itemised(check.modifiers.filter(({ amount }) => amount !== 0))),
    ),
  'matter-settled': ({ regent, text }, s) => s.news(`The referee rules for ${s.who(regent)}: “${text}”`),
}
