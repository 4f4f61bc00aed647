import type { State } from '@leyline/campaign'
import { spellsIn } from '@leyline/scenes'
import { byName, places, type Option } from '../options.ts'

/** The things that a field may name, by kind. */
export type SceneNames = Readonly<Record<'spell' | 'province', readonly Option[]>>

export function namesIn({ stage, provinces }: State, tradition: string): SceneNames {
  return { spell: byName(spellsIn(stage, tradition)), province: places(provinces) }
}
