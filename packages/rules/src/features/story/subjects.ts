import { REFEREE, type RegentId, type Viewer } from '../../kernel/ids.ts'
import { spaced } from '../../kernel/words.ts'
import { regentsSeenBy } from '../../world/hidden-armies.ts'
import { holdingOf } from '../../world/province.ts'
import { Sight } from '../../world/sight.ts'
import { provinceIn, provinceName, type WorldState } from '../../world/state.ts'
import { pageOn, type Subject } from '../../world/story.ts'

/** Whether it is in the world, as far as the viewer can tell. A hidden source is not, to those who have not seen it. */
export function isKnownTo(state: WorldState, viewer: Viewer, about: Subject): boolean {
  switch (about.kind) {
    case 'regent':
    case 'domain':
      return state.regents.has(about.regent)
    case 'province':
      return state.provinces.has(about.in)
    case 'unit': {
      const owner = regentsSeenBy(state, viewer).find(({ id }) => id === about.regent)
      return owner?.units.some(({ id }) => id === about.unit) ?? false
    }
    case 'holding': {
      if (!state.provinces.has(about.in)) return false
      const land = state.domains.has(viewer) ? new Sight(state, viewer).province(about.in) : provinceIn(state, about.in)
      return holdingOf(land, about.regent, about.type) !== undefined
    }
  }
}

/** The regent whose player writes its page. */
export function ownerOf(state: WorldState, about: Subject): RegentId | null {
  return about.kind === 'province' ? (state.provinces.get(about.in)?.ruler ?? null) : about.regent
}

export function mayDescribe(state: WorldState, viewer: Viewer, about: Subject): boolean {
  return viewer === REFEREE || viewer === ownerOf(state, about)
}

/** Regents and provinces always have a name. Anything else has one only once it is given one. */
export function properName(state: WorldState, about: Subject): string | null {
  if (about.kind === 'regent') return state.regents.get(about.regent)?.name ?? about.regent
  return about.kind === 'province' ? provinceName(state, about.in) : pageOn(state.story, about).name
}

/** What it is, in words that need no given name: "the temple of Aldric in Edlin". */
export function plainName(about: Subject, who: (id: RegentId) => string, where: (id: string) => string): string {
  switch (about.kind) {
    case 'regent':
      return who(about.regent)
    case 'domain':
      return `the domain of ${who(about.regent)}`
    case 'province':
      return where(about.in)
    case 'holding':
      return `the ${spaced(about.type)} holding of ${who(about.regent)} in ${where(about.in)}`
    case 'unit':
      return `the unit “${spaced(about.unit)}” of ${who(about.regent)}`
  }
}

/** The name that was given on its page, if it goes by that still. A rewind keeps it. */
export function givenName(state: WorldState, about: Subject): string | null {
  const { name } = pageOn(state.story, about)
  return name === properName(state, about) ? name : null
}
