import { Chance, richWorld } from '@leyline/bots'
import type { Setup } from '@leyline/campaign'
import { bordersAlong, newHookUp, newSpan } from '@leyline/rules/ley'
import type { Options } from '@leyline/rules/ruleset'
import { FULL_HEALTH } from '@leyline/rules/war'
import { holdingOf, isWizard, type Province, type Regent } from '@leyline/rules/world'
import { withOwnRules } from './random-homebrew.ts'
import { stageFor } from './random-scenes.ts'

const BORN = { turn: 0, phase: 'maintenance', initiative: 0 } as const

function changed(setup: Setup, table: 'provinces' | 'regents' | 'domains', id: string, change): Setup {
  const rows = setup[table].map((row) => ((row.id ?? row.regent) === id ? { ...row, ...change(row) } : row))
  return { ...setup, [table]: rows }
}

/** Great enough for any spell. The province grows to bear it. */
function withGreatHolding(setup: Setup, regent: string, type: 'source' | 'temple', id: string): Setup {
  return changed(setup, 'provinces', id, (land: Province) => ({
    ...(type === 'source' ? { magic: land.magic + 7 } : { level: land.level + 7 }),
    holdings: [
      ...land.holdings.filter((held) => held !== holdingOf(land, regent, type)),
      { type, regent, level: 7, contested: false, fortified: 0 },
    ],
  }))
}

function withUnit(setup: Setup, regent: string, place: string): Setup {
  return changed(setup, 'regents', regent, ({ units, raised }: Regent) => {
    const fresh = { kind: 'infantry', in: place, health: FULL_HEALTH, blessed: false, obeys: null, until: null }
    return { units: [...units, { ...fresh, id: `infantry-${raised + 1}` }], raised: raised + 1 }
  })
}

function withWar(setup: Setup, a: string, b: string): Setup {
  const against = (enemy: string) => (regent: Regent) => ({ wars: [...new Set([...regent.wars, enemy])] })
  return changed(changed(setup, 'regents', a, against(b)), 'regents', b, against(a))
}

/** A walk that comes to a dead end starts again. */
function randomPath(setup: Setup, length: number, chance: Chance, path: string[] = []): string[] {
  if (path.length === length) return path
  const open = setup.provinces.filter(
    ({ id, borders }) => path.length === 0 || (borders.includes(path.at(-1)!) && !path.includes(id)),
  )
  const next = chance.pick(open)
  return randomPath(setup, length, chance, next ? [...path, next.id] : [])
}

/** A long guarded line with a branch and a hook-up, which the wizard's rival and heir has sighted and can reach. */
function withContestedLine(setup: Setup, wizard: string, rival: string, guards: string[], chance: Chance): Setup {
  const path = randomPath(setup, 6, chance)
  const lines = [
    {
      ...newSpan('The Long Line', path.slice(0, 5), BORN, null),
      guards: guards.map((spell) => ({ spell, until: null })),
    },
    { ...newSpan('The Branch', path.slice(4), BORN, 'The Long Line'), deactivatedUntil: { turn: 1, phase: 'round-2' } },
    ...(setup.options.forging === 'power' ? [] : [newHookUp('The Well', 'The Long Line', path[2]!, BORN)]),
  ]
  const sightings = bordersAlong(path).map((between) => ({ between, when: setup.start }))
  setup = withGreatHolding(withGreatHolding(setup, wizard, 'source', path[0]!), rival, 'source', path[1]!)
  setup = changed(setup, 'domains', wizard, (domain) => ({ lines: [...domain.lines, ...lines] }))
  setup = changed(setup, 'domains', rival, (domain) => ({ sightings: [...domain.sightings, ...sightings] }))
  return changed(setup, 'regents', wizard, () => ({ heir: rival }))
}

/** An army occupies a province where a caster, who is at war with it, has his power and his own troops next door. */
function withInvasion(setup: Setup, caster: Regent, chance: Chance): Setup {
  const armies = setup.regents.flatMap(({ units }) => units.map((unit) => unit.in))
  const land = chance.pick(setup.provinces.filter(({ id, borders }) => borders.length > 0 && !armies.includes(id)))!
  const invader = chance.pick(setup.provinces.filter(({ ruler }) => ruler !== land.ruler))!.ruler!
  const home = chance.pick(land.borders)!
  for (const place of [land.id, home])
    setup = withGreatHolding(setup, caster.id, isWizard(caster) ? 'source' : 'temple', place)
  setup = withUnit(withUnit(setup, invader, land.id), caster.id, home)
  setup = withWar(withWar(setup, invader, land.ruler!), invader, caster.id)
  return changed(setup, 'provinces', land.id, () => ({ castle: 0, occupier: invader }))
}

/**
 * A world in the middle of its quarrels, where any order is a move or two away. One seat is a person's, so that steps
 * close by themselves when all are ready.
 */
export function randomWorld(seed: string, options: Options, edition?: string): Setup {
  const chance = new Chance('world', seed)
  let setup: Setup = withOwnRules({ ...richWorld(seed, 16, edition), options })
  const casters = setup.regents.filter(({ caster }) => caster)
  const [first, second] = casters.filter(isWizard).map(({ id }) => id)
  setup = withContestedLine(setup, first!, second!, ['ley-ward', 'protect-ley-line'], chance)
  setup = withContestedLine(setup, second!, first!, ['ley-trap'], chance)
  for (const caster of casters) setup = withInvasion(setup, caster, chance)
  for (const { id } of casters) setup = changed(setup, 'domains', id, ({ rp }) => ({ rp: rp + 60 }))
  const novice = setup.regents.find(({ thief }) => thief)!.id
  setup = changed(setup, 'regents', novice, () => ({ caster: { kind: 'divine', level: 5 } }))
  setup = changed(setup, 'regents', setup.regents[0]!.id, () => ({ bot: null }))
  return { ...setup, stage: stageFor(setup) }
}
