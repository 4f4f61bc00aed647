import type { RegentId } from '../../kernel/ids.ts'
import { book } from '../../kernel/ledger.ts'
import { enrol } from '../../world/armies.ts'
import { isBlooded, isWizard, type Regent } from '../../world/regent.ts'
import { livingRegents } from '../../world/state.ts'
import type { World } from '../../world/world.ts'
import { effectsOn, endEffect } from '../effects/lasting.ts'
import { removeHolding } from '../holdings/holdings.ts'
import { passEstate, holdingPlacesOf } from '../land/estate.ts'
import { updateOccupations } from '../land/occupation.ts'
import { changeRegent, owesFealty } from '../regents/dealings.ts'
import { loseUnits } from '../war/armies.ts'

/** Regency dies with its holder, and conjured units with their summoner. An heir who is no wizard takes no source. */
function bequeath(world: World, dead: Regent, heir: Regent, reason: string): void {
  const sight = world.sight(dead.id)
  const { gb, coin, items } = sight.domain
  const holdings = holdingPlacesOf(sight.lands(), dead.id).filter(({ type }) => type !== 'source' || isWizard(heir))
  passEstate(world, { provinces: sight.realm().map(({ id }) => id), holdings }, dead.id, heir.id, reason)

  book(world, dead.id, reason, [{ label: `Left to ${heir.name}`, gb: -gb, coin: -coin }])
  book(world, heir.id, reason, [{ label: `Left by ${dead.name}`, gb, coin }])
  for (const item of items) {
    world.confide({ type: 'item-lost', regent: dead.id, item, reason })
    world.confide({ type: 'item-gained', regent: heir.id, item, reason })
  }
  for (const asset of sight.domain.assets) world.confide({ type: 'asset-gained', regent: heir.id, asset, reason })
  const levies = dead.units
    .filter(({ until }) => until === null)
    .map(({ kind, in: place, health, wins, army }) => ({
      kind,
      in: place,
      health,
      ...(wins && { wins }),
      ...(army && { army }),
    }))
  const { units } = enrol(world.state.ruleset, heir, levies)
  if (units.length > 0) world.tellOfUnits({ type: 'units-raised', regent: heir.id, units, reason })
}

/** Whatever no heir took falls apart. */
function dissolve(world: World, dead: RegentId, reason: string): void {
  for (const { id, ruler, holdings } of world.sight(dead).lands()) {
    if (ruler === dead) world.announce({ type: 'province-changed', in: id, change: { ruler: null }, reason })
    for (const holding of holdings.filter(({ regent }) => regent === dead)) removeHolding(world, id, holding, reason)
  }
}

/** The dead regent's wars end, and his vassals go to his heir, unless that would make anyone his own overlord. */
function releaseTies(world: World, dead: Regent, heir: RegentId | null, reason: string): void {
  for (const enemy of dead.wars) world.announce({ type: 'peace-made', regent: dead.id, with: enemy })
  if (dead.liege !== null) changeRegent(world, dead.id, { liege: null }, reason)
  for (const { id, liege, heir: named, wars } of livingRegents(world.state)) {
    if (named === dead.id) changeRegent(world, id, { heir: null }, reason)
    if (liege !== dead.id) continue
    const isFree = heir === null || heir === id || wars.includes(heir) || owesFealty(world.sight(id), heir, id)
    changeRegent(world, id, { liege: isFree ? null : heir }, reason)
  }
}

export function die(world: World, regent: RegentId, reason: string): void {
  const dead = world.regent(regent)
  const heir = livingRegents(world.state).find((one) => one.id === dead.heir && one.id !== regent && isBlooded(one))
  const onDeath = `on the death of ${dead.name}`
  world.announce({ type: 'regent-died', regent, reason })
  loseUnits(world, regent, dead.units, onDeath)
  if (heir) bequeath(world, dead, heir, onDeath)
  for (const asset of world.domain(regent).assets) world.confide({ type: 'asset-lost', regent, asset, reason: onDeath })
  for (const laid of effectsOn(world.state, regent)) endEffect(world, laid, onDeath)
  dissolve(world, regent, onDeath)
  releaseTies(world, dead, heir?.id ?? null, onDeath)
  updateOccupations(world)
}
