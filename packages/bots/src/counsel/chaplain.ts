import { usableLevel } from '@leyline/rules/world'
import { castOrder, type Outlook, type Wish } from '../outlook.ts'

/** Blesses the lands where a priest has temples, and blights their enemies'. */
export function* chaplain({ sight, lands, temper }: Outlook): Iterable<Wish> {
  const { me, domain } = sight
  if (me.caster?.kind !== 'divine') return
  for (const spell of ['bless-land', 'bless-army', 'blight'].filter((id) => !domain.spells.includes(id))) {
    yield { worth: 7 * temper.growth, order: { do: 'research', spell } }
  }
  for (const { id, ruler, loyalty } of lands.filter((land) => usableLevel(land, me.id, 'temple'))) {
    if (me.wars.some((enemy) => enemy === ruler)) yield { worth: 12, order: castOrder('blight', id) }
    else if (loyalty !== 'high')
      yield {
        worth: (ruler === me.id || loyalty !== 'average' ? 12 : 9) * temper.growth,
        order: castOrder('bless-land', id),
      }
    if (me.wars.length > 0) yield { worth: 11, order: castOrder('bless-army', id) }
  }
}
