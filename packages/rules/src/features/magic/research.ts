import { goldText } from '../../kernel/gold.ts'
import { forbid } from '../../kernel/refusal.ts'
import { spaced } from '../../kernel/words.ts'
import { ownBid, pick } from '../orders/fields.ts'
import { defineOrder, figuresOf, type OrderKind } from '../orders/kind.ts'
import { unfitFor, type Spell } from './spell.ts'

export function defineResearch(spells: readonly Spell[]): OrderKind {
  return defineOrder({
    id: 'research',
    title: 'Research a spell',
    group: 'Realm spells',
    takes: 'action',
    supplies: ['no-spell'],
    figures: { gb: 1, target: 10, bonusPerTry: 2 },
    fields: {
      spell: pick('Spell', (sight) =>
        spells
          .filter((spell) => !unfitFor(sight, spell, figuresOf(spell, sight.ruleset)))
          .map(({ id }) => id)
          .filter((id) => !sight.domain.spells.includes(id)),
      ),
      rp: ownBid,
    },
    explain: ({ gb, target, bonusPerTry }) =>
      `Learns a realm spell that you are caster enough for, for ${goldText(gb)} GB and a check against ${target}. Each earlier try at the same spell adds ${bonusPerTry} to the roll.`,
    barred: ({ me }) => (me.caster ? undefined : forbid('Only a caster can research realm spells.')),
    describe: ({ spell }) => `learn the spell ${spaced(spell)}`,
    plan({ spell: id, rp }, sight, { gb, target, bonusPerTry }) {
      const { me, domain, ruleset } = sight
      const spell = spells.find((known) => known.id === id)
      if (!spell) return forbid(`There is no realm spell called ${id}.`)
      if (domain.spells.includes(id)) return forbid(`You already know ${spell.title}.`)
      const tries = domain.research.filter((tried) => tried === id).length
      return (
        unfitFor(sight, spell, figuresOf(spell, ruleset)) ?? {
          gb,
          check: {
            target,
            bid: rp,
            modifiers: tries > 0 ? [{ label: 'earlier tries', amount: tries * bonusPerTry }] : [],
          },
          succeed({ world }) {
            world.confide({ type: 'spell-learned', regent: me.id, spell: id })
          },
          fail({ world }) {
            world.confide({ type: 'spell-studied', regent: me.id, spell: id })
          },
        }
      )
    },
  })
}
