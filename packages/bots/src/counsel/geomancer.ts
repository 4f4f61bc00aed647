import { compareWhen, roundsAfter, type ProvinceId } from '@leyline/rules/kernel'
import { isSpan, leyUpkeepOf, ownAccessOf, POTION, RING, sourcesOf, straightPath } from '@leyline/rules/ley'
import { distancesFrom, isWizard, powerOf, type Province } from '@leyline/rules/world'
import { best, castOrder, type Outlook, type Wish } from '../outlook.ts'

const LONGEST_LINE = 4
/** The most of their domain power that a wizard spends on keeping lines. */
const UPKEEP_SHARE = 0.22

function holdsRivalSource({ sight }: Outlook, { holdings }: Province): boolean {
  return holdings.some(({ type, regent }) => type === 'source' && regent !== sight.me.id)
}

/** Carries a wizard's strongest source to where its magic is of use. A sundered line is mended so, like any other gap. */
function* forging(outlook: Outlook): Iterable<Wish> {
  const { sight, lands, temper } = outlook
  const { me, domain, ruleset } = sight
  const heart = best(
    sourcesOf(sight).filter(({ contested }) => !contested),
    ({ level }) => level,
  )
  if (!heart || heart.level < 2 || leyUpkeepOf(sight) >= UPKEEP_SHARE * powerOf(lands, me.id)) return
  const access = ownAccessOf(sight)
  const gainIn = (id: ProvinceId): number => {
    const land = sight.province(id)
    const use =
      (lands.some((own) => own.id === id) ? 3 : 0) +
      land.level / 2 +
      (holdsRivalSource(outlook, land) ? 3 * temper.malice : 0)
    const gain = heart.level - (access.get(id) ?? 0)
    return gain > 1 ? gain + use : 0
  }

  const starts = [...access].flatMap(([id, level]) => (level === heart.level ? [id] : []))
  const goal = best(
    [...distancesFrom(sight.province, starts, LONGEST_LINE)],
    ([id, steps]) => gainIn(id) - steps / 2,
  )?.[0]
  if (goal !== undefined && gainIn(goal) > 0) {
    const from = [...distancesFrom(sight.province, [goal], LONGEST_LINE).keys()].find((id) => starts.includes(id))
    const path = from === undefined ? undefined : straightPath(sight.province, from, goal, ruleset.ley.seaMiles)
    const worth = (5 + 0.7 * gainIn(goal)) * temper.growth
    if (path) yield { worth, order: { do: 'forge-ley-line', path } }
    // Where the options allow it, a longer line costs less to keep than a second one.
    const line = domain.lines.filter(isSpan).find((span) => span.path.at(-1) === from)?.name
    if (path && line !== undefined) yield { worth: 1.2 * worth, order: { do: 'extend-ley-line', line, path } }
  }
  for (const { name, path } of domain.lines.filter(isSpan)) {
    const at = best(path, gainIn)
    if (at !== undefined)
      yield { worth: 0.9 * gainIn(at) * temper.growth, order: { do: 'forge-ley-line', line: name, at: [at] } }
  }
}

function* guarding({ sight: { domain }, chance }: Outlook): Iterable<Wish> {
  const bare = chance.pick(domain.lines.filter(isSpan).filter(({ guards }) => guards.length === 0))
  if (!bare) return
  for (const spell of ['ley-trap', 'protect-ley-line', 'ley-ward', 'mask-ley-line']) {
    yield { worth: domain.lines.length > 2 ? 9 : 5, order: castOrder(spell, bare.origin, { line: bare.name }) }
  }
}

/** Searches where rivals keep sources, and strikes at what was lately seen. It leaves ancient lines alone. */
function* hunting(outlook: Outlook): Iterable<Wish> {
  const { sight, near, temper, chance } = outlook
  const { domain, now } = sight
  const access = ownAccessOf(sight)
  const ancient = new Set(domain.ancientLines.flatMap(({ path }) => path))
  const fresh = domain.sightings.filter(
    ({ between, when }) => compareWhen(now, roundsAfter(when, 2)) <= 0 && !between.every((id) => ancient.has(id)),
  )
  const { between } = chance.pick(fresh.filter((seen) => seen.between.some((id) => access.get(id)))) ?? {}
  if (between) {
    for (const site of between) {
      yield { worth: 24 * temper.malice, order: castOrder('sunder-ley-line', site, { between }) }
      yield { worth: 12 * temper.malice, order: castOrder('deactivate-ley-line', site, { between }) }
    }
  }

  const item = [RING, POTION].find((finder) => domain.items.includes(finder))
  const suspect = best(
    near,
    (land) => Number(holdsRivalSource(outlook, land)) * 3 + (access.get(land.id) ?? 0) + chance.next(),
  )
  if (item !== undefined && suspect && fresh.length === 0 && chance.happens(item === RING ? 0.6 : 0.25)) {
    yield { worth: 10 * temper.malice, order: { do: 'use-item', item, in: suspect.id } }
  }
}

/** Builds and guards a wizard's network, and hunts their rivals'. */
export function* geomancer(outlook: Outlook): Iterable<Wish> {
  if (!isWizard(outlook.sight.me)) return
  yield* forging(outlook)
  yield* guarding(outlook)
  yield* hunting(outlook)
}
