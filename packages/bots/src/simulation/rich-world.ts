import type { Setup } from '@leyline/campaign'
import { editionOf } from '@leyline/rules/editions'
import type { RegentId } from '@leyline/rules/kernel'
import { newSpan, POTION, RING } from '@leyline/rules/ley'
import { holdingOf, isWizard, POLICIES, type DomainSetup, type Province, type Regent } from '@leyline/rules/world'
import { generateWorld, readScenario } from '@leyline/scenario'
import { Chance } from '../chance.ts'
import { best } from '../outlook.ts'

const [CASTER_LEVEL, GREAT_HOLDING] = [9, 7]

function greatestSource(provinces: readonly Province[], { id }: Regent): Province | undefined {
  return best(
    provinces.filter((land) => holdingOf(land, id, 'source')),
    (land) => holdingOf(land, id, 'source')?.level ?? 0,
  )
}

function withGreatSource(land: Province, wizard: Regent): Province {
  const source = holdingOf(land, wizard.id, 'source')
  const gain = Math.max(0, GREAT_HOLDING - (source?.level ?? 0))
  return {
    ...land,
    magic: land.magic + gain,
    holdings: land.holdings.map((held) => (held === source ? { ...held, level: held.level + gain } : held)),
  }
}

/** A wizard, and a ruler whose army stands where that wizard has a source. */
function feudIn({ provinces, regents }: Setup): RegentId[] {
  const feuds = regents.flatMap(({ id, units }) =>
    provinces
      .filter((land) => units.some((unit) => unit.in === land.id))
      .flatMap(({ holdings }) =>
        holdings.filter(({ type, level, regent }) => type === 'source' && level > 0 && regent !== id),
      )
      .map(({ regent }) => [id, regent]),
  )
  return feuds[0] ?? []
}

/** A generated world whose casters are mighty and whose treasuries are full, so that every rule is soon within reach. */
export function richWorld(seed: string, size = 24, edition?: string): Setup {
  const { setup } = readScenario(generateWorld({ seed, provinces: size, edition }))
  const chance = new Chance('proving ground', seed)
  const towers = new Map(
    setup.regents.filter(isWizard).map((wizard) => [wizard, greatestSource(setup.provinces, wizard)]),
  )
  const provinces = setup.provinces.map((land) =>
    [...towers].reduce((raised, [wizard, tower]) => (tower === land ? withGreatSource(raised, wizard) : raised), land),
  )
  const wayFrom = (land: Province): string[] => [land.id, chance.pick(land.borders) ?? land.id]
  const wildest = best(
    provinces.filter(({ borders }) => borders.length > 0),
    ({ magic }) => magic,
  )
  const ancientLines = wildest ? [{ name: 'The Old Way', path: wayFrom(wildest) }] : []

  const endowed = (domain: DomainSetup): DomainSetup => {
    const regent = setup.regents.find(({ id }) => id === domain.regent)
    const tower = regent && towers.get(regent)
    const born = { turn: 0, phase: 'maintenance', initiative: 0 } as const
    return {
      ...domain,
      rp: domain.rp + 30,
      gb: domain.gb + 30,
      items: tower ? [POTION, POTION, RING] : [POTION],
      spells: editionOf(setup.ruleset)
        .spells.filter(({ school }) => regent?.caster && school.includes(regent.caster.kind) && chance.happens(0.9))
        .map(({ id }) => id),
      lines: tower?.borders.length ? [newSpan('The First Line', wayFrom(tower), born, null)] : [],
      ancientLines: tower && chance.happens(0.3) ? ancientLines : [],
    }
  }
  const feud = feudIn(setup)
  const regents = setup.regents.map((regent, place) => ({
    ...regent,
    wars: feud.includes(regent.id) ? feud.filter((id) => id !== regent.id) : [],
    liege: place === 1 ? (setup.regents[0]?.id ?? null) : null,
    caster: regent.caster && { ...regent.caster, level: CASTER_LEVEL },
    bot: chance.pick([...POLICIES, 'builder', 'aggressive', 'aggressive'] as const) ?? null,
  }))
  return { ...setup, provinces, regents, ancientLines, domains: setup.domains.map(endowed) }
}
