import { keyedDice } from '@leyline/rules/dice'
import { maySee } from '@leyline/rules/kernel'
import { Sight } from '@leyline/rules/world'
import { execute } from '@leyline/turn'
import { readScenario } from '../src/index.ts'
import { InMemoryCampaign } from '../src/node.ts'

export const HILLS = {
  name: 'The Hills',
  start: { turn: 1, phase: 'round-1' },
  provinces: {
    Ash: { level: 4, magic: 5, borders: ['Birch'], ruler: 'ann', holdings: { law: { ann: 2 }, source: { wiz: 4 } } },
    Birch: { level: 3, magic: 3, borders: ['Cedar'], ruler: 'ann', holdings: { guild: { cat: 1 } } },
    Cedar: { level: 3, magic: 3, borders: ['Dell'], ruler: 'bob', holdings: { law: { bob: 1 } } },
    Dell: { level: 2, magic: 3, ruler: 'bob' },
  },
  regents: {
    ann: { name: 'Ann', bloodline: 10, rp: 20, gb: 20 },
    bob: { name: 'Bob', bloodline: 10, rp: 20, gb: 20 },
    cat: { name: 'Cat', bloodline: 10, rp: 20, gb: 20 },
    wiz: { name: 'Wiz', bloodline: 10, rp: 20, gb: 20, caster: { kind: 'arcane', level: 9 } },
  },
}

/** A campaign in memory with its dice, as each seat meets it. */
export function seated(scenario, dice = keyedDice('secret')) {
  const campaign = new InMemoryCampaign(readScenario(scenario).setup, dice)
  return {
    campaign,
    send: (seat, command) => campaign.send(seat, command, dice),
    order: (seat, ...orders) => campaign.send(seat, { type: 'orders', ...campaign.open, orders }, dice),
    warnings: (seat, command) => execute(campaign.game, seat, { ...campaign.open, ...command }, dice).warnings,
    pass(phases = 1) {
      for (let phase = 0; phase < phases; phase++) campaign.resolvePhase(dice)
    },
    stream: (seat) => campaign.log.filter(({ audience }) => maySee(seat, audience)).map(({ event }) => event),
    known: (seat) => campaign.viewOf(seat).state,
    sight: (seat) => new Sight(campaign.viewOf(seat).state, seat),
  }
}
