import { isPort } from '@leyline/rules/war'
import { distancesFrom, type Province } from '@leyline/rules/world'
import type { Outlook, Wish } from '../../outlook.ts'
import { crossingOf, type Camp } from './camps.ts'
import { marchOf, setOut, stand } from './marches.ts'

/** How many crossings away a fleet looks for something to do, and how many places it weighs. */
const [RANGE, MOST_TRIED] = [3, 4]
const LEAST_ODDS = 0.65

/** What it is worth to have the fleet off a coast: to lift a blockade, to stop an enemy's trade, or else to lie in port. */
function stationWorth({ sight }: Outlook, land: Province): number {
  const { me, ruleset } = sight
  const isEnemy = (id: string | null): boolean => me.wars.some((enemy) => enemy === id)
  if (land.ruler === me.id) return isEnemy(land.blockader) ? 20 : 1 + Number(isPort(ruleset, land))
  if (!isEnemy(land.ruler)) return 0
  const routes = [land, ...land.sea.map(({ to }) => sight.province(to))].flatMap((start) =>
    start.routes.filter(({ to }) => start === land || to === land.id),
  )
  return routes.some(({ regent }) => regent === me.id)
    ? 0
    : 4 + 2 * routes.filter(({ regent }) => isEnemy(regent)).length
}

/** Where the fleet should be, the best first. Carrying the army comes before all else. */
function stationsFor(outlook: Outlook, { land, troops }: Camp): Province[] {
  const { sight } = outlook
  if (troops.length > 0 && land.ruler !== sight.me.id) return [land]
  const port = crossingOf(outlook)?.port
  const waters = distancesFrom(sight.province, [land.id], RANGE, ({ sea }) => sea.map(({ to }) => to))
  const stations = [...waters]
    .map(([id, crossings]) => ({ id, worth: stationWorth(outlook, sight.province(id)) - crossings / 4 }))
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => b.worth - a.worth)
  return [...(port ? [port] : []), ...stations.map(({ id }) => sight.province(id))].slice(0, MOST_TRIED)
}

/** Sails the ships of a camp that carry no troops in this round. */
export function* admiral(outlook: Outlook, camp: Camp): Iterable<Wish> {
  const { sight } = outlook
  const { ships } = camp
  for (const station of stationsFor(outlook, camp)) {
    if (station.id === camp.land.id) break
    const voyage = marchOf(sight, ships, camp.land, station)
    if (voyage && (voyage.battle?.chance ?? 1) >= LEAST_ODDS) return yield* setOut(sight, voyage)
  }
  yield* stand(sight, camp.land, ships, { stance: 'withdraw', ratio: 1.5 })
}
