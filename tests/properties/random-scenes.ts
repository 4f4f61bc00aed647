import type { Chance } from '@leyline/bots'
import type { Setup } from '@leyline/campaign'
import { REFEREE } from '@leyline/rules/kernel'
import { isWizard } from '@leyline/rules/world'
import { readScenario } from '@leyline/scenario'
import { seatOf } from '@leyline/scenes'
import type { Campaign, Move } from './campaign.ts'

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
      page: { tradition: 'mystic', regent: patron },
    },
    scenes: [{ title: 'Under the tower', in: tower, present: Object.keys(REPERTOIRE) }],
  }).setup.stage
}

export function randomAct({ game: { state } }: Campaign, chance: Chance): Move {
  const [by, acts] = chance.pick(Object.entries(REPERTOIRE))!
  return {
    viewer: seatOf(state.stage.roster[by]!),
    command: { type: 'act', by, ...chance.pick<{ do: string }>(acts)! },
  }
}

export function randomDirection({ game: { state } }: Campaign, chance: Chance): Move {
  const { characters, scenes, spellbook } = state.stage
  const [character, ...others] = chance.shuffled(Object.keys(characters))
  const scene = chance.pick(scenes)?.id
  const place = chance.pick([...state.provinces.keys()])
  const regent = chance.pick([...state.regents.keys()])
  const petition = chance.pick(characters[character!]!.petitions)
  const direction = chance.pick([
    { do: 'open-scene', title: 'At the ford', in: place, present: [character], public: chance.happens(0.5) },
    { do: 'change-scene', scene, present: chance.happens(0.5) ? others : [character, ...others] },
    { do: 'publish-scene', scene },
    { do: 'close-scene', scene, outcome: 'They part.', regent, gb: 1 },
    { do: 'narrate', scene, text: 'The wind rises.' },
    { do: 'pass-time', hours: 30 },
    { do: 'harm', character, damage: 3 },
    { do: 'set-condition', character, condition: 'gagged', on: chance.happens(0.3) },
    { do: 'answer', character, petition: petition?.id, verdict: chance.pick(petition?.verdicts ?? [])?.id },
    { do: 'write-character', character: 'page', sheet: { gold: chance.between(0, 99) } },
    { do: 'retire-character', character: 'page' },
    { do: 'write-spell', spell: 'small-light', entry: { tradition: 'mystic' } },
    { do: 'erase-spell', spell: chance.pick(Object.keys(spellbook)) },
    { do: 'place-circle', in: place, die: chance.pick([4, 10, null]) },
  ])!
  return { viewer: REFEREE, command: { type: 'direct', ...direction } }
}
