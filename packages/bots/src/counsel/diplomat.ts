import type { RegentId } from '@leyline/rules/kernel'
import { isFullWar } from '@leyline/rules/ruleset'
import { neighbours } from '@leyline/rules/world'
import type { Outlook, Wish } from '../outlook.ts'
import { invaderOf, mightOf } from './forces.ts'
import { victimsAmongAllies } from './war/ally.ts'
import { mightAgainst } from './war/camps.ts'

function* peacemaking(outlook: Outlook, enemy: RegentId): Iterable<Wish> {
  const { sight, near, temper, chance } = outlook
  const { me } = sight
  const isWinning = me.units.some((unit) => invaderOf(sight.province(unit.in)) === me.id)
  const isLosing = mightOf(sight, me.id) <= mightOf(sight, enemy)
  const isPointless = !near.some(({ ruler }) => ruler === enemy)
  const isWeary = temper.malice === 0 || isLosing || isPointless || chance.happens(0.5)
  if (isWinning || !isWeary || victimsAmongAllies(outlook, enemy).length > 0) return
  // Consent is also consent to become a vassal, so only the weaker side gives it.
  if (isLosing) yield { worth: 20, order: { do: 'accept', from: enemy } }
  yield { worth: 20, order: { do: 'make-peace', with: enemy } }
  if (isLosing || isFullWar(sight.options)) yield { worth: 14, order: { do: 'diplomacy', with: enemy, ask: 'peace' } }
}

/** Starts one war at a time, on a weaker neighbour as a season opens, and talks of peace as a season ends. */
export function* diplomat(outlook: Outlook): Iterable<Wish> {
  const { sight, realm, temper, chance } = outlook
  const { me, now } = sight
  if (now.phase === 'round-3') for (const enemy of me.wars) yield* peacemaking(outlook, enemy)
  if (now.phase !== 'round-1' || me.wars.length > 0) return

  const isRestless = isFullWar(sight.options) && realm.some(({ loyalty }) => loyalty === 'rebellious')
  const rulers = new Set(realm.flatMap((land) => neighbours(land).map((id) => sight.province(id).ruler)))
  for (const id of rulers) {
    if (id === null || id === me.id || id === me.liege || sight.regent(id).liege === me.id) continue
    if (mightAgainst(outlook, id) < 1.25 * mightOf(sight, id) + 2) continue
    if (!isRestless && sight.regent(id).wars.length === 0 && chance.happens(0.25))
      yield { worth: 20 * temper.malice, order: { do: 'declare-war', on: id } }
    yield { worth: 8 * temper.malice, order: { do: 'diplomacy', with: id, ask: 'tribute' } }
    if (chance.happens(0.1)) yield { worth: 15 * temper.growth, order: { do: 'diplomacy', with: id, ask: 'fealty' } }
  }
}
