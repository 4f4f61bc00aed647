import type { State } from '@leyline/campaign'
import type { Viewer } from '@leyline/rules/kernel'
import { provincesSeenBy, type Province } from '@leyline/rules/world'

const lists = new WeakMap<State['provinces'], { grounds: readonly unknown[]; provinces: readonly Province[] }>()

/** `provincesSeenBy`, as the very same list until what it shows has changed, so that no other event redraws the map. */
export function provincesKnownTo(state: State, viewer: Viewer): readonly Province[] {
  const grounds = [viewer, state.options.sources, state.domains.get(viewer)?.sourcesSeen]
  const known = lists.get(state.provinces)
  if (known?.grounds.every((ground, index) => ground === grounds[index])) return known.provinces
  const provinces = provincesSeenBy(state, viewer)
  lists.set(state.provinces, { grounds, provinces })
  return provinces
}
