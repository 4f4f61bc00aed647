import type { Chance } from '@leyline/bots'
import { commandSchemas, type Setup } from '@leyline/campaign'
import { homebrewSchema, withHomebrew } from '@leyline/rules/homebrew'
import { REFEREE } from '@leyline/rules/kernel'
import { livingRegents } from '@leyline/rules/world'
import type { Campaign, Move } from './campaign.ts'

/** Something of every section, and every kind of effect. */
export const HOMEBREW = homebrewSchema.parse({
  holdings: { manor: { rp: 1, gb: 0.5 } },
  units: { ogres: { muster: 3, pay: 1, strength: 2 } },
  assets: { mint: { gb: 2, upkeep: 1, eachTurn: [{ gb: 'd4' }, { bonus: 1, action: 'contest' }] } },
  actions: {
    feast: {
      in: 'own-province',
      gb: 1,
      target: 6,
      effects: [{ loyalty: 1 }, { item: 'a-cup' }],
      onFailure: [{ rp: -1 }],
    },
    tithe: { free: true, limit: 1, effects: [{ income: { gb: 1, rp: 1 }, turns: 1 }] },
  },
  spells: {
    quake: { magic: 'arcane', rp: 2, effects: [{ level: -1 }, { magic: 1 }, { raise: 'ogres', count: 'd2' }] },
  },
  events: { windfall: { rolls: [10, 11], effects: [{ gb: 'd6' }] } },
})

export function withOwnRules(setup: Setup): Setup {
  const domains = setup.domains.map((domain) => ({ ...domain, spells: [...domain.spells, 'quake'] }))
  return { ...setup, domains, ruleset: withHomebrew(setup.ruleset, HOMEBREW) }
}

function ruled(ruling: object): Move {
  return { viewer: REFEREE, command: commandSchemas.ruling.parse({ type: 'ruling', ruling }) }
}

export function randomEffect({ game }: Campaign, chance: Chance): Move {
  const effects = [chance.pick([{ bonus: 2, turns: 1 }, { income: { gb: 'd4' } }, { rp: 'd4' }])]
  const regent = chance.pick(livingRegents(game.state))!.id
  return ruled({ do: 'add-effect', regent, name: 'An omen', effects, secret: chance.happens(0.6) })
}

export function randomHomebrewChange(_: Campaign, chance: Chance): Move {
  const homebrew = chance.pick([
    { disable: ['events.feud'] },
    { enable: ['events.feud'] },
    { assets: { mint: { ...HOMEBREW.assets.mint, upkeep: chance.between(0, 3) } } },
  ])
  return ruled({ do: 'change-homebrew', homebrew })
}
