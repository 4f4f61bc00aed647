import { named } from '../../kernel/maps.ts'
import { forbid } from '../../kernel/refusal.ts'
import { placeOfRuling } from '../effects/ruled-dice.ts'
import { gold, number, optional, pick, province, text, titled } from '../orders/fields.ts'
import { befall } from '../random-events/troubles.ts'
import { anyRegent, defineRuling, given, offered } from './kind.ts'

const cost = (label: string): ReturnType<typeof optional<number>> => optional(number(label, 0, 1000), 'as it is')

export const setEvent = defineRuling({
  id: 'set-event',
  title: 'Raise or rewrite a random event',
  fields: {
    regent: anyRegent('Regent'),
    event: pick(
      'Event',
      ({ ruleset }) => Object.keys({ ...ruleset.events, ...ruleset.homebrew.events }),
      titled('events'),
    ),
    text: optional(text('What happens'), 'as it is'),
    in: optional(province('In'), 'as it is'),
    rp: cost('RP lost if unanswered'),
    gb: optional(gold('GB lost if unanswered', 0, 1000), 'as it is'),
    loyalty: cost('Loyalty lost if unanswered'),
  },
  apply(world, { regent, event, ...changes }) {
    if (named(world.state.ruleset.homebrew.events, event)) {
      const { in: site, ...rewritten } = given(changes)
      if (Object.keys(rewritten).length > 0)
        return forbid('An event of the homebrew falls at once, as it is written. Only its province can be chosen.')
      befall(world, regent, event, site, placeOfRuling(world, regent))
      return undefined
    }
    const usual = named(world.state.ruleset.events, event)
    if (!usual) return forbid(`There is no random event called ${event}.`)
    const old = world.domain(regent).troubles.find((trouble) => trouble.event === event)
    const base = old ?? {
      event,
      text: usual.text,
      in: world.sight(regent).realm()[0]?.id ?? null,
      rp: usual.rp,
      gb: usual.gb,
      loyalty: usual.loyalty,
    }
    world.confide({ type: 'trouble-arose', regent, trouble: { ...base, ...given(changes) } })
    return undefined
  },
})

export const endEvent = defineRuling({
  id: 'end-event',
  title: 'End a random event',
  fields: { regent: anyRegent('Regent'), event: pick('Event', () => []) },
  offers: {
    event: (state, { regent }) => offered(state.domains.get(String(regent))?.troubles.map(({ event }) => event) ?? []),
  },
  apply(world, { regent, event }) {
    if (!world.domain(regent).troubles.some((trouble) => trouble.event === event))
      return forbid(`${world.regent(regent).name} faces no ${event}.`)
    world.confide({ type: 'trouble-ended', regent, event, answered: true })
    return undefined
  },
})
