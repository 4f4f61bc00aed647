import type { ProvinceId, RegentId, UnitId } from '../../kernel/ids.ts'
import { forbid, refuse, type Refusal } from '../../kernel/refusal.ts'
import { either } from '../../kernel/words.ts'
import { unitsIn } from '../../world/armies.ts'
import type { Draft } from '../../world/order.ts'
import type { Sight } from '../../world/sight.ts'
import { drafted, pick, regent, type Field } from '../orders/fields.ts'
import { idsOf } from '../war/armies.ts'

type Fits = (sight: Sight, owner: RegentId) => boolean

function ownersIn(sight: Sight, id: ProvinceId, fits: Fits): RegentId[] {
  return sight.regentIds().filter((owner) => fits(sight, owner) && unitsIn(sight.regent(owner), id).length > 0)
}

function draftedOwners(sight: Sight, draft: Draft, fits: Fits): RegentId[] {
  return drafted(sight, draft, 'in').flatMap((id) => ownersIn(sight, id, fits))
}

/** A field for the owner of an army in the province where a spell is cast. */
export function armyOwner(fits: Fits): Field<RegentId> {
  return regent('Whose troops', (sight, draft) => draftedOwners(sight, draft, fits))
}

/** A field for a unit of that army. */
export function armyUnit(label: string, fits: Fits): Field<UnitId> {
  return pick(label, (sight, draft) =>
    draftedOwners(sight, draft, fits)
      .filter((owner) => owner === (draft['regent'] ?? owner))
      .flatMap((owner) => drafted(sight, draft, 'in').flatMap((id) => idsOf(unitsIn(sight.regent(owner), id)))),
  )
}

/** Whose army a spell is cast on: the regent named, or the only one who fits. */
export function chooseArmy(sight: Sight, id: ProvinceId, named: RegentId | undefined, fits: Fits): RegentId | Refusal {
  const owners = ownersIn(sight, id, fits).filter((owner) => owner === (named ?? owner))
  const [owner] = owners
  if (owner === undefined) return refuse('no-units', `No army that this spell can be cast on is in ${sight.where(id)}.`)
  return owners.length === 1
    ? owner
    : forbid(`Say whose troops: ${either(owners.map((one) => sight.regent(one).name))}.`)
}
