import type { Chance, Move } from '@leyline/bots'
import type { Setup } from '@leyline/campaign'
import { REFEREE } from '@leyline/rules/kernel'
import { isWizard } from '@leyline/rules/world'
import { readScenario } from '@leyline/scenario'
import { seatOf } from '@leyline/scenes'
import type { Game } from '@leyline/turn'

/** What each character may try. */
const REPERTOIRE = {
  ione: [
    { do: 'cast', spell: 'gust', throw: 1 },
    { do: 'cast', spell: 'gust', throw: 3 },
    { do: 'rest' },
    { do: 'learn', spell: 'far-voice', halve: 'weeks' },
  ],
  nessa: [
    { do: 'cast', spell: 'walk-the-dodmen' },
    { do: 'cast', spell: 'green-again', target: 'ione' },
  ],
  wren: [
    { do: 'cast', spell: 'glimmer-mail', target: 'wren', incant: 'By moon and mirror, clothe me in glimmer mail' },
    { do: 'speak', text: 'Stay close.' },
  ],
}

/** A caster of each tradition in one private scene: two who belong to regents, and one with a seat of her own. */
export function stageFor({ regents, provinces }: Setup): Setup['stage'] {
  const wizard = regents.find(isWizard)!.id
  const patron = regents.find(({ id }) => id !== wizard)!.id
  const tower = provinces.find(({ holdings }) =>
    holdings.some(({ regent, level }) => regent === wizard && level > 0),
  )!.id
  return readScenario({
    provinces: { [tower]: {} },
    regents: { [wizard]: {}, [patron]: {} },
    spellbook: { 'far-voice': { tradition: 'mystic' } },
    characters: {
      ione: { tradition: 'mystic', regent: wizard, level: 4, hp: 40, gold: 5000, spells: ['gust'] },
      nessa: {
        tradition: 'druid',
        regent: patron,
        gifted: true,
        skills: { elder: 4, hazel: 8 },
        spells: { 'walk-the-dodmen': 1, 'green-again': 1 },
      },
      wren: { tradition: 'live-action', schools: { aura: 1 } },
    },
    scenes: [{ title: 'Under the tower', in: tower, present: Object.keys(REPERTOIRE) }],
  }).setup.stage
}

export function randomAct({ state }: Game, chance: Chance): Move {
  const [by, acts] = chance.pick(Object.entries(REPERTOIRE))!
  return {
    viewer: seatOf(state.stage.roster[by]!),
    command: { type: 'act', by, ...chance.pick<{ do: string }>(acts)! },
  }
}

export function randomDirection(_: Game, chance: Chance): Move {
  const direction = chance.pick([
    { do: 'pass-time', hours: 30 },
    { do: 'harm', character: 'nessa', damage: 3 },
    { do: 'narrate', scene: 'Under the tower', text: 'The wind rises.' },
  ])!
  return { viewer: REFEREE, command: { type: 'direct', ...direction } }
}
