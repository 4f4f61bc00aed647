import type { GameEvent, WorldEvent } from '@leyline/events'
import type { ProvinceId, RegentId } from '../kernel/ids.ts'
import type { Refusal } from '../kernel/refusal.ts'
import { Resolution } from '../kernel/resolution.ts'
import type { Domain } from './domain.ts'
import type { Draft } from './order.ts'
import type { Province } from './province.ts'
import type { Regent } from './regent.ts'
import type { SceneHooks } from './seam.ts'
import { Sight } from './sight.ts'
import { domainIn, provinceIn, provinceName, regentIn, type WorldState } from './state.ts'

/** The true world, secrets and all, while a decision changes it. It is all that a rule needs in order to take effect. */
export abstract class World<S extends WorldState = WorldState, E extends GameEvent = WorldEvent> extends Resolution<
  S,
  E
> {
  abstract readonly scenes: SceneHooks

  /** A copy of the world as it stands, with the same dice, in which to try something out. */
  abstract trial(): World<S, E>

  /** Carries out the fields of an `amend-world`. They are part of a scenario, which only the whole campaign can read. */
  abstract amend(fields: Draft, labelFor: (regent: RegentId) => string): Refusal | undefined

  readonly province = (id: ProvinceId): Province => provinceIn(this.state, id)

  /** A province's name, for a sentence. */
  readonly where = (id: ProvinceId): string => provinceName(this.state, id)

  regent(id: RegentId): Regent {
    return regentIn(this.state, id)
  }

  domain(id: RegentId): Domain {
    return domainIn(this.state, id)
  }

  /** Records what befalls a regent's units: for everyone, or where armies are hidden, for him alone. */
  tellOfUnits(event: E & { readonly regent: RegentId }): void {
    this.record(this.state.options.armies === 'hidden' ? [event.regent] : 'all', event)
  }

  sight(id: RegentId): Sight {
    return new Sight(this.state, id)
  }
}
