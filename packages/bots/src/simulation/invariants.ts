import type { State } from '@leyline/campaign'
import { flow, isSpan, sourcesOf, spanNamed, tapsOf } from '@leyline/rules/ley'
import { figuresOfTerrain } from '@leyline/rules/ruleset'
import { isSameTreaty, partiesOf } from '@leyline/rules/treaties'
import { FULL_HEALTH, roomAboard } from '@leyline/rules/war'
import { livingRegents, neighbours, roomFor, Sight, typesAmong, type Province, type Regent } from '@leyline/rules/world'

/** A sentence, if the thing that should hold does not. */
type Violation = string | false

function hasRepeats(values: readonly string[]): boolean {
  return new Set(values).size < values.length
}

function isCount(value: number): boolean {
  return Number.isSafeInteger(value) && value >= 0
}

function isWalkable(sight: Sight, path: readonly string[]): boolean {
  return path.slice(1).every((id, step) => neighbours(sight.province(id)).includes(path[step] ?? ''))
}

/** A scenario may break a limit, so what holds is that play never makes it worse. */
function provinceViolations(land: Province, old: Province, { ruleset, presence }: State): Violation[] {
  const { id, level, magic, castle, holdings, terrain, ruler } = land
  const present = [...holdings.map(({ regent }) => regent), ...(ruler === null ? [] : [ruler])]
  return [
    ...typesAmong(holdings).map(
      (type) =>
        roomFor(land, type) < Math.min(0, roomFor(old, type)) && `${id} has gained more ${type} than it can bear.`,
    ),
    level > Math.max(old.level, figuresOfTerrain(ruleset, terrain).highestLevel) && `${id} has outgrown its terrain.`,
    ![level, magic, castle, ...holdings.flatMap((held) => [held.level, held.fortified])].every(isCount) &&
      `${id} has a level that is no whole number from 0 up.`,
    hasRepeats(holdings.map(({ type, regent }) => `${type} ${regent}`)) && `${id} lists a holding twice.`,
    present.some((regent) => !presence.get(regent)?.includes(id)) && `${id} is missing from the index of presence.`,
  ]
}

function regentViolations({ id, units, wars, liege }: Regent, { regents }: State): Violation[] {
  const lieges = new Set([liege])
  for (const lord of lieges) if (lord !== null) lieges.add(regents.get(lord)?.liege ?? null)
  return [
    hasRepeats(units.map((unit) => unit.id)) && `${id} has two units of one name.`,
    units.some(({ health }) => health < 1 || health > FULL_HEALTH) && `${id} has a unit of impossible health.`,
    wars.some((enemy) => !regents.get(enemy)?.wars.includes(id)) && `${id} is in a war that has only one side.`,
    lieges.has(id) && `${id} is his own liege.`,
  ]
}

function marchViolations(sight: Sight): Violation[] {
  const { me, domain, ruleset } = sight
  const overloaded = [...new Set(me.units.filter(({ aboard }) => aboard).map((unit) => unit.in))].filter((id) => {
    const units = me.units.filter((unit) => unit.in === id)
    return units.filter(({ aboard }) => aboard).length > roomAboard(ruleset, units)
  })
  return [
    hasRepeats(domain.routes.flatMap(({ units }) => units)) && `${me.id} has a unit on two routes.`,
    hasRepeats(domain.armyStances.flatMap(({ units }) => units)) && `${me.id} has a unit in two stances.`,
    ...domain.routes.map(({ path }) => !isWalkable(sight, path) && `${me.id} has a route on no real path.`),
    ...overloaded.map((id) => `${me.id} has troops at sea off ${id} with no ship to carry them.`),
  ]
}

function treatyViolations({ id }: Regent, { domains }: State): Violation[] {
  return (domains.get(id)?.treaties ?? []).flatMap((treaty) =>
    partiesOf(treaty).map(
      (party) =>
        !domains.get(party)?.treaties.some((copy) => isSameTreaty(copy, treaty) && copy.status === treaty.status) &&
        `${id} and ${party} disagree about “${treaty.title}”.`,
    ),
  )
}

function lineViolations(sight: Sight): Violation[] {
  const { regent, lines } = sight.domain
  const spans = lines.filter(isSpan)
  const fed = flow(
    sourcesOf(sight),
    spans.map((span) => tapsOf(span, lines, sight.options)),
  )
  const isReal = (path: readonly string[]): boolean => path.length > 1 && !hasRepeats(path) && isWalkable(sight, path)
  return [
    hasRepeats(lines.map(({ name }) => name)) && `${regent} has two lines of one name.`,
    ...spans.map(({ name, path }) => !isReal(path) && `${regent}’s line ${name} runs on no real path.`),
    ...spans.map(({ name, path }) => !fed.get(path[0] ?? '') && `${regent}’s line ${name} is fed by no source.`),
    ...lines.map((line) => {
      const [parent, at] = isSpan(line) ? [line.joins, line.origin] : [line.line, line.at]
      return (
        parent !== null &&
        !spanNamed(lines, parent)?.path.includes(at) &&
        `${regent}’s line ${line.name} is attached to nothing.`
      )
    }),
  ]
}

/** What is wrong with a true state, given the one before it. */
export function violationsOf(state: State, before: State): string[] {
  return [
    ...[...state.provinces.values()].flatMap((land) =>
      provinceViolations(land, before.provinces.get(land.id) ?? land, state),
    ),
    ...livingRegents(state).flatMap((regent) => [
      ...regentViolations(regent, state),
      ...treatyViolations(regent, state),
      ...marchViolations(new Sight(state, regent.id)),
      ...lineViolations(new Sight(state, regent.id)),
    ]),
  ].filter((violation) => violation !== false)
}
