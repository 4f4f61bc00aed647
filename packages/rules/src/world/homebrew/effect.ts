import type { ProvinceId } from '../../kernel/ids.ts'

/** A number, or dice such as `2d4+1`. A minus before dice takes away what they roll. */
export type Amount = number | string

interface Placed {
  /** Where it falls, if not where its cause is. A bonus counts only there. */
  readonly in?: ProvinceId
}

interface Aimed extends Placed {
  /** It falls on the actor, unless it names the province's ruler. */
  readonly to?: 'actor' | 'ruler'
}

interface Timed extends Aimed {
  /** It ends at that many turns' ends from now, and without them when it is ended. */
  readonly turns?: number
}

export interface Income {
  readonly gb?: Amount | undefined
  readonly rp?: Amount | undefined
}

/** Each kind of effect, by the key that marks it. */
export interface EffectsByKind {
  readonly gb: Aimed & { readonly gb: Amount }
  readonly rp: Aimed & { readonly rp: Amount }
  readonly item: Aimed & { readonly item: string; readonly take?: boolean }
  readonly loyalty: Placed & { readonly loyalty: Amount }
  readonly level: Placed & { readonly level: Amount }
  readonly magic: Placed & { readonly magic: Amount }
  readonly raise: Timed & { readonly raise: string; readonly count?: Amount }
  readonly bonus: Timed & { readonly bonus: Amount; readonly action?: string }
  readonly income: Timed & { readonly income: Income }
}

export type EffectKind = keyof EffectsByKind

/** One thing that an action, spell, asset, event or ruling does. It is data, and never a script. */
export type Effect = EffectsByKind[EffectKind]

export const EFFECT_KINDS = ['gb', 'rp', 'item', 'loyalty', 'level', 'magic', 'raise', 'bonus', 'income'] as const

/** Whether it means nothing without a province. */
export function needsProvince(effect: Effect): boolean {
  const isOnLand = 'loyalty' in effect || 'level' in effect || 'magic' in effect
  return isOnLand || 'raise' in effect || effect.to === 'ruler'
}

export function kindOfEffect(effect: object): EffectKind | undefined {
  return EFFECT_KINDS.find((kind) => Object.hasOwn(effect, kind))
}

/** Whether any of these falls where its cause is, so that its cause must be somewhere. */
export function needsSite(effects: readonly Effect[]): boolean {
  return effects.some((effect) => needsProvince(effect) && effect.in === undefined)
}
