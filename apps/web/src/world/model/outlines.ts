import { boxAround, breadthOf, encloses, overlaps, type Chart } from '@leyline/chart'
import type { ProvinceId } from '@leyline/rules/kernel'
import type { Point, Province, Shape } from '@leyline/rules/world'
import {
  centreOf,
  fitted,
  halvesOf,
  overlapOf,
  rounded,
  ScenarioError,
  tidied,
  united,
  without,
  withoutSlivers,
  type Outline,
} from '@leyline/scenario'
import { greatest, group } from 'd3-array'
import { addProvince, changeProvince, inTurn, setBorder, setCrossing, type Edit } from './edits.ts'
import { afterProvinces } from './renaming.ts'
import type { EditedWorld } from './world.ts'

// Changes to the provinces' outlines. Each fits its neighbours, and the borders follow.

type Shapes = ReadonlyMap<ProvinceId, Outline>

function outlineOf(shape: Shape | null | undefined): Outline {
  return (shape ?? []).map((ring) => ring.map(([x, y]) => [x, y]))
}

function provinceIn({ provinces }: EditedWorld, id: ProvinceId): Province {
  const province = provinces.find((each) => each.id === id)
  if (!province) throw new ScenarioError(`There is no province called "${id}".`)
  return province
}

/** The outlines that lie near another. */
function around({ provinces }: EditedWorld, outline: Outline): Shapes {
  const box = boxAround(outline.flat(), breadthOf(outline) / 10)
  return new Map(
    provinces.flatMap(({ id, shape }) =>
      shape && overlaps(box, boxAround(shape.flat())) ? [[id, outlineOf(shape)]] : [],
    ),
  )
}

/** The pairs that touch where one of them is `changed`, and the outlines made to meet. */
function meeting(kept: Shapes, changed: Shapes): { shapes: Shapes; pairs: Set<string> } {
  const all = [...kept, ...changed]
  const { outlines, borders } = fitted(
    all.map(([, outline]) => outline),
    kept.size,
  )
  return {
    shapes: new Map(all.map(([id], index) => [id, outlines[index] ?? []])),
    pairs: new Set(borders.map((ends) => JSON.stringify(ends.map((end) => all[end]?.[0]).sort()))),
  }
}

/** Only borders that the change itself makes or breaks are touched, so that those set by hand stay. */
function redrawn(world: EditedWorld, changed: Shapes): EditedWorld {
  for (const [id, outline] of changed)
    if (tidied(outline).length === 0)
      throw new ScenarioError(`That would leave nothing of ${id}. Merge or remove it instead.`)
  const old = new Map([...changed.keys()].map((id) => [id, outlineOf(provinceIn(world, id).shape)]))
  const kept = new Map(
    [...around(world, [...old.values(), ...changed.values()].flat())].filter(([id]) => !changed.has(id)),
  )
  const [before, after] = [meeting(kept, old), meeting(kept, changed)]
  const provinces = world.provinces.map((province) => {
    const shape = after.shapes.get(province.id)
    if (!shape?.length) return province
    const stays = province.at && (!changed.has(province.id) || (province.shape && encloses(shape, province.at)))
    return { ...province, shape, at: stays ? province.at : rounded(centreOf(shape)) }
  })
  const only = (some: Set<string>, others: Set<string>): [ProvinceId, ProvinceId][] =>
    [...some].filter((pair) => !others.has(pair)).map((pair) => JSON.parse(pair) as [ProvinceId, ProvinceId])
  return inTurn(
    ...only(before.pairs, after.pairs).map(([a, b]) => setBorder(a, b, false)),
    ...only(after.pairs, before.pairs).flatMap(([a, b]) => [setBorder(a, b, true), setCrossing(a, b, null)]),
  )({ ...world, provinces })
}

/** Makes the outlines that the chart made up for placed provinces their own, so that they can be changed. */
export function surveyed({ regions }: Chart): Edit {
  const fixed = (province: Province): Province => {
    const shape = province.shape || !province.at ? [] : tidied(outlineOf(regions.get(province.id)?.shape))
    return shape.length > 0 ? { ...province, shape } : province
  }
  return (world) => ({ ...world, provinces: world.provinces.map(fixed) })
}

/** Gives a province the part of a ring that no other has. */
export function drawOutline(id: ProvinceId, ring: readonly Point[]): Edit {
  return (world) => {
    const drawn = outlineOf([ring])
    const taken = [...around(world, drawn)].filter(([other]) => other !== id).map(([, outline]) => outline)
    const free = withoutSlivers(without(drawn, united(taken)), drawn)
    if (free.length === 0)
      throw new ScenarioError(
        'That outline has no free land in it. To take land from another province, use Reshape or Split.',
      )
    return redrawn(world, new Map([[id, free]]))
  }
}

/** Adds a ring to a province, from the sea or from its neighbours. */
export function addLand(id: ProvinceId, ring: readonly Point[]): Edit {
  return (world) => {
    const drawn = outlineOf([ring])
    const losers = [...around(world, drawn)].filter(
      ([other, outline]) => other !== id && overlapOf(outline, drawn).length > 0,
    )
    const rest = losers.map(([other, outline]) => [other, withoutSlivers(without(outline, drawn), outline)] as const)
    return redrawn(world, new Map([...rest, [id, united([outlineOf(provinceIn(world, id).shape), drawn])]]))
  }
}

export function cutLand(id: ProvinceId, ring: readonly Point[]): Edit {
  return (world) => {
    const outline = outlineOf(provinceIn(world, id).shape)
    return redrawn(world, new Map([[id, withoutSlivers(without(outline, outlineOf([ring])), outline)]]))
  }
}

/** Moves a corner, in every outline that has it. */
export function moveCorner(from: Point, to: Point): Edit {
  const isMoved = ([x, y]: Point): boolean => x === from[0] && y === from[1]
  return (world) => {
    const sharing = world.provinces.filter(({ shape }) => shape?.some((ring) => ring.some(isMoved)))
    const moved = ({ shape }: Province): Outline =>
      outlineOf(shape?.map((ring) => ring.map((point) => (isMoved(point) ? to : point))))
    return redrawn(world, new Map(sharing.map((province) => [province.id, moved(province)])))
  }
}

/** The smaller side of a line becomes a province of the same realm and land, with nobody in it yet. */
export function splitProvince(id: ProvinceId, line: readonly Point[], added: ProvinceId): Edit {
  return (world) => {
    const { shape, realm, ruler, terrain, loyalty, magic } = provinceIn(world, id)
    const [larger, smaller] = halvesOf(outlineOf(shape), outlineOf([line]).flat())
    if (!larger || !smaller) throw new ScenarioError(`That line does not cross ${id}.`)
    const grown = inTurn(
      addProvince(added, null),
      changeProvince(added, { realm, ruler, terrain, loyalty, magic, level: 0 }),
    )
    return redrawn(
      grown(world),
      new Map([
        [id, larger],
        [added, smaller],
      ]),
    )
  }
}

/** One province takes in another, with its borders, holdings, armies and lines. Of two like figures, the higher stays. */
export function mergeProvinces(id: ProvinceId, gone: ProvinceId): Edit {
  return (world) => {
    const [own, other] = [provinceIn(world, id), provinceIn(world, gone)]
    const isOutside = (to: ProvinceId): boolean => to !== id && to !== gone
    const holdings = group([...own.holdings, ...other.holdings], ({ type, regent }) => JSON.stringify([type, regent]))
    const borders = [...own.borders, ...other.borders].filter(isOutside)
    const joined = changeProvince(id, {
      level: Math.max(own.level, other.level),
      magic: Math.max(own.magic, other.magic),
      castle: Math.max(own.castle, other.castle),
      holdings: [...holdings.values()].flatMap((alike) => greatest(alike, ({ level }) => level) ?? []),
      borders,
      sea: [...own.sea, ...other.sea].filter(({ to }) => isOutside(to)),
      routes: [...own.routes.filter(({ to }) => to !== gone), ...other.routes.filter(({ to }) => to !== id)],
    })(world)
    const rest = afterProvinces(
      { ...joined, provinces: joined.provinces.filter((each) => each.id !== gone) },
      (each) => (each === gone ? id : each),
    )
    const merged = inTurn(...borders.map((to) => setCrossing(id, to, null)))(rest)
    const whole = united([own, other].map(({ shape }) => outlineOf(shape)))
    return whole.length > 0 ? redrawn(merged, new Map([[id, withoutSlivers(whole, whole)]])) : merged
  }
}
