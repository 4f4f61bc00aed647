import { goldText } from '../../kernel/gold.ts'
import { book } from '../../kernel/ledger.ts'
import { named } from '../../kernel/maps.ts'
import { forbid, refuse } from '../../kernel/refusal.ts'
import { capitalised, spaced } from '../../kernel/words.ts'
import { REGENT_ATTRIBUTES } from '../../world/attributes/regent.ts'
import { keysOfKind } from '../../world/attributes/values.ts'
import { itemAmong, itemCalled, KNOWN_ITEMS } from '../../world/items.ts'
import { die } from '../court/death.ts'
import { gold, name, number, oneOf, optional, pick, titled } from '../orders/fields.ts'
import { attributeFields } from './attribute-fields.ts'
import { anyRegent, BY_RULING, defineRuling, given, offered } from './kind.ts'

const change = (label: string): ReturnType<typeof optional<number>> => optional(number(label, -1_000_000), '0')

export const adjustTreasury = defineRuling({
  id: 'adjust-treasury',
  title: 'Give or take RP and gold',
  fields: {
    regent: anyRegent('Regent'),
    rp: change('RP, + or −'),
    gb: optional(gold('GB, + or −', -1_000_000), '0'),
    coin: change('Gold pieces, + or −'),
  },
  apply(world, { regent, rp = 0, gb = 0, coin = 0 }, reason) {
    const domain = world.domain(regent)
    if (rp === 0 && gb === 0 && coin === 0) return forbid('Say how much to give or take.')
    if (domain.gb + gb < 0 || domain.coin + coin < 0) {
      return forbid(
        `${world.regent(regent).name} has only ${goldText(domain.gb)} GB and ${domain.coin} gold pieces. RP alone can fall below 0.`,
      )
    }
    book(world, regent, 'A ruling', [{ label: reason || 'By the referee', rp, gb, coin }])
    return undefined
  },
})

export const giveItem = defineRuling({
  id: 'give-item',
  title: 'Give an item',
  fields: { regent: anyRegent('To'), item: name('Item, such as potion-of-ley-line-finding or ring-of-ley-discovery') },
  offers: { item: () => KNOWN_ITEMS.map((value) => ({ value, label: capitalised(spaced(value)) })) },
  remark({ item }) {
    if (typeof item !== 'string') return undefined
    return KNOWN_ITEMS.includes(itemCalled(item))
      ? `This is the ${spaced(itemCalled(item))}, with which its owner can search for ley lines.`
      : 'This is only a keepsake: it can be given away, but the rules have no use for it.'
  },
  apply: (world, { regent, item }) =>
    void world.confide({ type: 'item-gained', regent, item: itemCalled(item), reason: BY_RULING }),
})

export const takeItem = defineRuling({
  id: 'take-item',
  title: 'Take an item',
  fields: { regent: anyRegent('From'), item: pick('Item', () => []) },
  offers: { item: (state, { regent }) => offered(state.domains.get(String(regent))?.items ?? []) },
  apply(world, { regent, item: name }) {
    const item = itemAmong(world.domain(regent).items, name)
    if (item === undefined) return forbid(`${world.regent(regent).name} has no ${name}.`)
    world.confide({ type: 'item-lost', regent, item, reason: BY_RULING })
    return undefined
  },
})

export const teachSpell = defineRuling({
  id: 'teach-spell',
  title: 'Teach a realm spell',
  fields: {
    regent: anyRegent('To'),
    spell: pick(
      'Spell',
      ({ ruleset }) => Object.keys({ ...ruleset.spells, ...ruleset.homebrew.spells }),
      titled('spells'),
    ),
  },
  apply(world, { regent, spell }) {
    if (!named(world.state.ruleset.spells, spell) && !named(world.state.ruleset.homebrew.spells, spell))
      return refuse('malformed', `There is no realm spell called ${spell}.`)
    if (world.domain(regent).spells.includes(spell))
      return forbid(`${world.regent(regent).name} knows ${spell} already.`)
    world.confide({ type: 'spell-learned', regent, spell })
    return undefined
  },
})

export const setRegent = defineRuling({
  id: 'set-regent',
  title: 'Change a regent',
  fields: {
    regent: anyRegent('Regent'),
    ...attributeFields(REGENT_ATTRIBUTES),
    magic: optional(oneOf('Magic', ['arcane', 'divine', 'none']), 'as it is'),
    level: optional(number('Caster level', 1, 100), 'as it is'),
  },
  apply(world, { regent, magic, level, ...changes }) {
    const old = world.regent(regent).caster
    const kind = magic ?? old?.kind ?? 'none'
    if (kind === 'none' && level !== undefined) return forbid('Say whether his magic is arcane or divine.')
    const own = keysOfKind(REGENT_ATTRIBUTES, 'regent').find((key) => changes[key] === regent)
    if (own) return forbid(`Nobody can be his own ${REGENT_ATTRIBUTES[own].label.toLowerCase()}.`)
    const caster = kind === 'none' ? null : { kind, level: level ?? old?.level ?? 1 }
    const change = given({ ...changes, caster: (magic ?? level) === undefined ? undefined : caster })
    if (Object.keys(change).length === 0) return forbid('Say what to change.')
    world.announce({ type: 'regent-changed', regent, change, reason: BY_RULING })
    return undefined
  },
})

export const death = defineRuling({
  id: 'death',
  title: 'A regent dies',
  fields: { regent: anyRegent('Regent') },
  apply(world, { regent }) {
    if (world.regent(regent).dead) return forbid(`${world.regent(regent).name} is dead already.`)
    die(world, regent, BY_RULING)
    return undefined
  },
})
