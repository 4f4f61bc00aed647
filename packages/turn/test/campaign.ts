import { commandSchemas } from '@leyline/campaign'
import { STOPPED_CLOCK } from '@leyline/rules/clock'
import { keyedDice } from '@leyline/rules/dice'
import { maySee } from '@leyline/rules/kernel'
import { DEFAULT_OPTIONS, DEFAULT_RULESET } from '@leyline/rules/ruleset'
import { execute, found, PhaseFinder } from '../src/index.ts'

export const dice = keyedDice('secret')

const regent = (id, bot) => ({
  id,
  name: id,
  bloodline: 10,
  caster: null,
  dead: false,
  bot,
  liege: null,
  wars: [],
  units: [],
})
const standing = (everywhere) => ({ everywhere, except: [] })
const domain = (regent) => ({
  ...{ regent, rp: 5, gb: 50, coin: 0, court: 'none', taxes: standing('none'), claims: standing(false) },
  ...{ lieutenants: [], items: [], spells: [], lines: [], ancientLines: [], sightings: [], stances: [] },
  ...{ assets: [], effects: [], instructions: null },
})

export function newCampaign({ bot = null, clock = {}, ...options } = {}) {
  const setup = {
    name: 'Two seats',
    start: { turn: 1, phase: 'round-3' },
    options: { ...DEFAULT_OPTIONS, ...options },
    clock: { ...STOPPED_CLOCK.settings, ...clock },
    ruleset: DEFAULT_RULESET,
    provinces: [],
    regents: [regent('a', bot), regent('b', bot)],
    domains: [domain('a'), domain('b')],
    ancientLines: [],
  }
  const { game, entries } = found(setup, dice)
  const campaign = {
    game,
    log: [...entries],
    findPhase(when) {
      const finder = new PhaseFinder(when)
      for (const { event } of campaign.log) finder.add(event)
      return finder.pastPhase
    },
    send(seat, written) {
      const command = commandSchemas[written.type].parse({ ...campaign.game.state.now, ...written })
      const outcome = execute(campaign.game, seat, command, dice, {
        past: command.type === 'rewind' ? campaign.findPhase(command) : undefined,
      })
      if (outcome.refused) return outcome.code
      campaign.game = outcome.game
      campaign.log.push(...outcome.entries)
      return 'accepted'
    },
    seenBy: (viewer) => campaign.log.filter(({ audience }) => maySee(viewer, audience)).map(({ event }) => event),
  }
  return campaign
}
