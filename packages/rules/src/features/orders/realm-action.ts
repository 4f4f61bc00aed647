import { z } from 'zod'
import type { ProvinceId } from '../../kernel/ids.ts'
import { forbid, isRefusal } from '../../kernel/refusal.ts'
import { LONGEST_LIST, nameSchema } from '../../kernel/text.ts'
import { listed } from '../../kernel/words.ts'
import type { Draft } from '../../world/order.ts'
import type { Province } from '../../world/province.ts'
import { Sight } from '../../world/sight.ts'
import { drafted, field, optional, type Field } from './fields.ts'
import type { Attempt, OrderKind, RealmReach } from './kind.ts'

interface Reach extends Partial<Pick<RealmReach, 'key' | 'each'>> {
  /** The fields that tell two targets in one province apart. */
  readonly distinct?: readonly string[]
  /** The fields that all targets must share. */
  readonly same?: readonly string[]
}

type Further = ProvinceId | Draft

/** The values of each target of an order, in the sequence in which they are rolled. */
export function targetsOf({ kind: { realm }, values }: Attempt): [Draft, ...Draft[]] {
  if (!realm) return [values]
  const { also = [], ...first } = values
  const further = (also as readonly Further[]).map((target) =>
    typeof target === 'string' ? { ...first, [realm.key]: target } : { ...first, ...target },
  )
  return [first, ...further]
}

function shareRealm(a: Province, b: Province): boolean {
  return a.ruler === b.ruler || (a.realm !== null && a.realm === b.realm)
}

function reachOf({ key = 'in', each = 'free action', distinct = [], same = [] }: Reach): RealmReach {
  return {
    key,
    each,
    refuseBeside(sight, earlier, target) {
      const [first = target] = earlier
      const [home, land] = [sight.province(String(first[key])), sight.province(String(target[key]))]
      if (!shareRealm(home, land))
        return forbid(`One action stays within one realm, and ${land.name} is not in the same as ${home.name}.`)
      if (same.some((field) => target[field] !== first[field]))
        return forbid('All the targets of one action must be of one type of holding.')
      // A field that is left empty may stand for any value.
      const repeats = (other: Draft): boolean =>
        [key, ...distinct].every(
          (field) => new Set([other[field] ?? target[field], target[field] ?? other[field]]).size === 1,
        )
      return earlier.some(repeats) ? forbid(`It names the same target in ${land.name} twice.`) : undefined
    },
  }
}

function alsoField({ fields }: OrderKind, { key }: RealmReach): Field<readonly Further[] | undefined> {
  const target = z.strictObject(
    Object.fromEntries(Object.entries(fields).map(([name, { schema }]) => [name, schema.optional()])),
  )
  const schema = z.preprocess(
    (value) => (typeof value === 'string' ? [value] : value),
    z.array(z.union([nameSchema, target])).max(LONGEST_LIST),
  )
  const flawOf = (sight: Sight, further: Further): string | undefined =>
    Object.entries(typeof further === 'string' ? { [key]: further } : further)
      .map(([name, value]) => fields[name]?.flaw(sight, value))
      .find((flaw) => flaw !== undefined)
  const also = field<readonly Further[]>('targets', 'Also in', schema, {
    sitedBy: key,
    choices: (sight, draft) =>
      drafted(sight, draft, key).flatMap((first) =>
        (fields[key]?.choices(sight, draft) ?? []).filter(
          ({ value }) => value !== first && shareRealm(sight.province(first), sight.province(String(value))),
        ),
      ),
    flaw: (sight, targets) => targets.map((further) => flawOf(sight, further)).find((flaw) => flaw !== undefined),
  })
  return optional(also, 'no other province')
}

/** A kind of order that may also be given for several targets at once. */
export function asRealmAction(single: OrderKind, reach: Reach = {}): OrderKind {
  const realm = reachOf(reach)
  const price = realm.each === 'court action' ? 'a court action for each after the first' : 'no further action'
  const kind: OrderKind = {
    ...single,
    realm,
    fields: { ...single.fields, also: alsoField(single, realm) },
    explain: (...given) =>
      `${single.explain(...given)} As a realm action it takes several targets in one realm, for ${price}. Each is paid for, bid on and rolled by itself.`,
    describe(values, sight) {
      const [first, ...further] = targetsOf({ kind, values })
      const places = new Set(further.map((target) => sight.where(String(target[realm.key]))))
      return single.describe(first, sight) + (places.size > 0 ? `, and likewise in ${listed(places)}` : '')
    },
    plan(values, sight, figures) {
      const [first, ...further] = targetsOf({ kind, values })
      const flaw = further.map((target) => single.plan(target, sight, figures)).find(isRefusal)
      return flaw ?? single.plan(first, sight, figures)
    },
  }
  return kind
}
