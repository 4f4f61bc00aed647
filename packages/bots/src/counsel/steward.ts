import { kindOf } from '@leyline/rules/orders'
import { figuresOfTerrain, isFullWar } from '@leyline/rules/ruleset'
import {
  holdingOf,
  isWizard,
  roomFor,
  usableLevel,
  type HoldingType,
  type Province,
  type Sight,
} from '@leyline/rules/world'
import { surplusOf } from '../budget.ts'
import { best, type Outlook, type Wish } from '../outlook.ts'

/** The kinds of holding that a regent spreads beyond their own realm. */
export function callingsOf(sight: Sight, lands: readonly Province[]): HoldingType[] {
  const { me } = sight
  if (isWizard(me)) return ['source']
  if (me.caster?.kind === 'divine') return ['temple']
  return me.thief || lands.some((land) => holdingOf(land, me.id, 'guild')) ? ['guild'] : ['law']
}

function* holdings({ sight, lands, near, budget, temper }: Outlook): Iterable<Wish> {
  const { me } = sight
  const callings = callingsOf(sight, lands)
  const unfinished = lands.filter((land) =>
    land.holdings.some(({ regent, level, type }) => regent === me.id && level === 0 && roomFor(land, type) > 0),
  ).length
  // A wizard's sources bring in no gold, so a poor one turns to trade.
  const trades: HoldingType[] = surplusOf(budget) < 3 ? ['guild'] : []
  // Under full war, a ruler who takes no land pays for their defence by trade at home.
  const homeTrades: HoldingType[] = isFullWar(sight.options) && temper.malice === 0 ? ['guild'] : []
  for (const land of near) {
    const held = land.holdings.filter(({ regent }) => regent === me.id).map(({ type }) => type)
    const lawful: HoldingType[] = land.ruler === me.id ? ['law', ...homeTrades] : []
    for (const type of new Set([...held, ...callings, ...lawful, ...trades])) {
      const room = roomFor(land, type)
      if (room < 1) continue
      const home = type === 'law' && land.ruler === me.id ? 3 : 0
      yield held.includes(type)
        ? { worth: 10 + home, order: { do: 'rule-holding', in: land.id, type } }
        : {
            worth: (6 + home + Math.min(room, 4)) / (1 + unfinished),
            order: { do: 'create-holding', in: land.id, type },
          }
    }
  }
}

function* trade({ sight, lands }: Outlook): Iterable<Wish> {
  const { me, ruleset } = sight
  for (const land of lands.filter((province) => usableLevel(province, me.id, 'guild'))) {
    if (land.routes.length >= (ruleset.routesPerProvince[land.level] ?? ruleset.routesPerProvince.at(-1) ?? 0)) continue
    const isNew = ({ id, terrain }: Province): boolean =>
      terrain !== land.terrain && !land.routes.some(({ to }) => to === id)
    const ports = land.sea.map(({ to }) => sight.province(to))
    const inland = land.borders.map(sight.province).filter(isNew)
    const market = best([...ports.filter(isNew), ...inland.filter(({ road }) => road)], ({ level }) => level)
    if (market && (land.road || ports.includes(market))) {
      yield { worth: 8 + land.level + market.level, order: { do: 'trade-route', from: land.id, to: market.id } }
    } else if (!land.road && inland.length > 0) {
      yield { worth: 3, order: { do: 'build', in: [land.id] } }
    }
  }
}

function* provinces({ sight, realm, budget }: Outlook): Iterable<Wish> {
  const { me, domain, ruleset } = sight
  for (const { id, level, terrain, castle, borders, occupier } of realm) {
    if (occupier !== null) continue
    // People drain the land's magic, so a wizard lets their realm stay wild.
    if (level < figuresOfTerrain(ruleset, terrain).highestLevel && !(isWizard(me) && level >= 2)) {
      yield { worth: 12 - level / 2, order: { do: 'rule-province', in: id } }
    }
    const isFrontier = borders.some((next) => sight.province(next).ruler !== me.id)
    if (isFrontier && castle < 3 && domain.gb >= 20 && surplusOf(budget) >= 3 && domain.works.length === 0) {
      yield { worth: 5 + level - 2 * castle, order: { do: 'fortify', in: id } }
    }
  }
  const isBuiltInStints = kindOf(ruleset, { do: 'fortify' })?.takes === 'court action'
  for (const { in: id, type } of isBuiltInStints ? domain.works : [])
    yield { worth: 9, order: type === 'road' ? { do: 'build', in: [id] } : { do: 'fortify', in: id, type } }
  const unpaved = realm.find(({ road, level }) => !road && level >= 3)
  if (unpaved && domain.gb >= 30) yield { worth: 2, order: { do: 'build', in: [unpaved.id] } }
}

/** Makes the domain grow. */
export function* steward(outlook: Outlook): Iterable<Wish> {
  for (const wish of [...holdings(outlook), ...trade(outlook), ...provinces(outlook)]) {
    yield { ...wish, worth: wish.worth * outlook.temper.growth }
  }
}
