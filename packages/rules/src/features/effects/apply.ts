import type { ProvinceId, RegentId } from '../../kernel/ids.ts'
import { named } from '../../kernel/maps.ts'
import type { Effect, EffectsByKind } from '../../world/homebrew/effect.ts'
import { lastTurnOf, UNEXPLAINED } from '../../world/homebrew/lasting.ts'
import { itemAmong, itemCalled } from '../../world/items.ts'
import type { World } from '../../world/world.ts'
import { shiftLevel, shiftMagic } from '../land/level.ts'
import { shiftLoyalty } from '../land/loyalty.ts'
import { raiseUnits } from '../war/armies.ts'
import { settleAmount, type Cause } from './cause.ts'
import { beginEffect } from './lasting.ts'
import { moveSums } from './sums.ts'

type OnLand = EffectsByKind['loyalty' | 'level' | 'magic']

function changeLand(world: World, cause: Cause, id: ProvinceId, effect: OnLand): void {
  const { reason } = cause
  if ('loyalty' in effect) shiftLoyalty(world, id, settleAmount(world, cause, effect.loyalty), reason)
  else if ('level' in effect) shiftLevel(world, id, settleAmount(world, cause, effect.level), reason)
  else shiftMagic(world, id, settleAmount(world, cause, effect.magic), reason)
}

function moveItem(world: World, cause: Cause, regent: RegentId, { item, take }: EffectsByKind['item']): void {
  const reason = cause.secret ? UNEXPLAINED : cause.name
  const held = itemAmong(world.domain(regent).items, item)
  if (!take) world.confide({ type: 'item-gained', regent, item: itemCalled(item), reason })
  else if (held !== undefined) world.confide({ type: 'item-lost', regent, item: held, reason })
}

function affectRegent(world: World, cause: Cause, regent: RegentId, effect: Exclude<Effect, OnLand>): void {
  if ('gb' in effect || 'rp' in effect) return moveSums(world, cause, regent, effect)
  if ('item' in effect) return moveItem(world, cause, regent, effect)

  const { name, secret = false } = cause
  const until = lastTurnOf(world.state.now, effect.turns)
  if ('income' in effect) return beginEffect(world, { regent, secret, effect: { name, until, income: effect.income } })
  if ('bonus' in effect) {
    const { bonus, to, turns, ...scope } = effect
    const lasting = { name, until, bonus: settleAmount(world, cause, bonus), ...scope }
    return beginEffect(world, { regent, secret, effect: lasting })
  }
  if (cause.in === null || !named(world.state.ruleset.units, effect.raise)) return
  const count = settleAmount(world, cause, effect.count ?? 1)
  const levy = { kind: effect.raise, count, in: cause.in }
  if (count > 0)
    raiseUnits(
      world,
      regent,
      { ...levy, until: until === null ? null : { turn: until, phase: 'dissipation' } },
      cause.reason,
    )
}

/** Makes effects fall, in order. One that needs a province or a ruler, and has none, does nothing. */
export function applyEffects(world: World, cause: Cause, effects: readonly Effect[]): void {
  for (const effect of effects) {
    const site = effect.in ?? cause.in
    if (site !== null && !world.state.provinces.has(site)) continue
    if ('loyalty' in effect || 'level' in effect || 'magic' in effect) {
      if (site !== null) changeLand(world, cause, site, effect)
      continue
    }
    const regent = effect.to === 'ruler' ? site && world.province(site).ruler : cause.actor
    if (regent && !world.regent(regent).dead) affectRegent(world, { ...cause, in: site }, regent, effect)
  }
}
