import { SCOUTS } from '@leyline/rules/war'
import type { Province } from '@leyline/rules/world'
import { best, type Outlook, type Wish } from '../../outlook.ts'
import { baseOf, isSafe, isScouting, unitsAtHand } from './camps.ts'
import { marchOf, setOut, stand } from './marches.ts'

/** How much scouts in a province would show of foreign land, and above all of an enemy's. */
function viewFrom({ sight, lands }: Outlook, { borders }: Province): number {
  const { me } = sight
  const beyond = borders.filter((id) => !lands.some((land) => land.id === id)).map(sight.province)
  return beyond.length + 5 * beyond.filter(({ ruler }) => me.wars.some((enemy) => enemy === ruler)).length
}

/** Where armies are hidden, keeps scouts on the border, and in a war sends spies where the scouts cannot see. */
export function* scoutmaster(outlook: Outlook): Iterable<Wish> {
  const { sight, realm, near, temper } = outlook
  const { me, options, domain, now } = sight
  if (options.armies === 'public') return
  const post = best(
    realm.filter((land) => isSafe(sight, land)),
    (land) => viewFrom(outlook, land),
  )
  const base = baseOf(outlook)
  if (!post || !base) return
  const isWanted = viewFrom(outlook, post) > 0 && (temper.armament > 0 || me.wars.length > 0)
  if (isWanted && !me.units.some((unit) => isScouting(sight, unit)))
    yield { worth: 16, order: { do: 'muster', in: base.id, unit: SCOUTS } }
  for (const scout of unitsAtHand(sight).filter((unit) => isScouting(sight, unit))) {
    const land = sight.province(scout.in)
    const ride = marchOf(sight, [scout], land, post)
    yield* ride && !ride.battle ? setOut(sight, ride) : stand(sight, land, [scout], { stance: 'withdraw', ratio: 1 })
  }

  const isReported = (id: string): boolean =>
    domain.reports.some((report) => report.subject === 'armies' && report.in === id && now.turn - report.when.turn <= 1)
  const unseen = near.filter(
    ({ id, ruler }) => me.wars.some((enemy) => enemy === ruler) && !sight.watched.has(id) && !isReported(id),
  )
  const mark = best(unseen, ({ castle, level }) => castle + level)
  if (mark) yield { worth: 11 * temper.malice, order: { do: 'espionage', in: mark.id, subject: 'armies' } }
}
