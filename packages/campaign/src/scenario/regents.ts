import { attributesOf, DOMAIN_ATTRIBUTES, REGENT_ATTRIBUTES } from '@leyline/rules/attributes'
import { editionOf } from '@leyline/rules/editions'
import { lastTurnOf } from '@leyline/rules/homebrew'
import { named } from '@leyline/rules/kernel'
import { borderOf, itemCalled, newHookUp, newSpan, type Birth, type Line } from '@leyline/rules/ley'
import type { Ruleset } from '@leyline/rules/ruleset'
import { enrol } from '@leyline/rules/war'
import { courtAs, type DomainSetup, type Regent, type Standing } from '@leyline/rules/world'
import { mutualLists } from './mutual.ts'
import { powersIn } from './provinces.ts'
import type { FullRegent, FullScenario } from './schema.ts'
import { withoutProse } from './story.ts'

export function regentsOf(scenario: FullScenario, ruleset: Ruleset): Regent[] {
  const entries = Object.entries(scenario.regents)
  const warsOf = mutualLists(entries.map(([id, { wars }]) => [id, wars]))
  return entries.map(([id, { name, caster, dead, bot, units, ...regent }]) => ({
    id,
    name: name ?? id,
    ...attributesOf(REGENT_ATTRIBUTES, regent),
    caster: caster ?? null,
    dead,
    bot: bot ?? null,
    wars: warsOf(id),
    ...enrol(
      ruleset,
      { raised: 0 },
      units.map(({ name: _name, ...unit }) => ({ ...withoutProse(unit), until: unit.until ?? null })),
    ),
  }))
}

function standingOf<T extends string | boolean>(
  written: T | { everywhere: T; except: Record<string, T> },
): Standing<T> {
  if (typeof written !== 'object') return { everywhere: written, except: [] }
  return {
    everywhere: written.everywhere,
    except: Object.entries(written.except).map(([id, value]) => ({ in: id, value })),
  }
}

/** Lines are as old as their place in the file, so an earlier regent's count as forged at a higher initiative. */
function linesOf({ lines = {} }: FullRegent, place: number): Line[] {
  const born: Birth = { turn: 0, phase: 'maintenance', initiative: 0 - place }
  return Object.entries(lines).map(([name, line]) => {
    if (!('path' in line)) return { ...newHookUp(name, line.line, line.at, born), active: line.active }
    const span = newSpan(name, line.path, born, line.joins ?? null)
    const { active, stops, guards, origin = span.origin, deactivatedUntil = null } = line
    return { ...span, active, stops, guards, origin, deactivatedUntil }
  })
}

export function domainsOf(
  { provinces, regents, start, ancientLines = {} }: FullScenario,
  ruleset: Ruleset,
): DomainSetup[] {
  const powers = powersIn(provinces)
  return Object.entries(regents).map(([id, regent], place) => ({
    regent: id,
    rp: regent.rp ?? powers.get(id) ?? 0,
    ...attributesOf(DOMAIN_ATTRIBUTES, regent),
    court: courtAs(editionOf(ruleset).courts, ruleset, regent.court),
    taxes: standingOf(regent.taxes),
    claims: standingOf(regent.claims),
    lieutenants: regent.lieutenants,
    commanders: (regent.commanders ?? []).map(({ army, lieutenant = null }) => ({ army, lieutenant })),
    items: regent.items.map(itemCalled),
    spells: [...new Set(regent.spells)],
    assets: regent.assets ?? [],
    effects: (regent.effects ?? []).map(({ name, turns, ...what }) => ({
      name,
      until: lastTurnOf(start, turns),
      ...what,
    })),
    lines: linesOf(regent, place),
    ancientLines: regent.ancientLines.map((name) => ({ name, path: named(ancientLines, name)?.path ?? [] })),
    sightings: regent.sightings.map(([a, b]) => ({ between: borderOf(a, b), when: start })),
    stances: regent.stances,
    instructions: regent.instructions ?? null,
  }))
}
