import type { ProvinceId } from '@leyline/rules/kernel'
import type { Point, Province } from '@leyline/rules/world'
import { greatest, group, mean, shuffler, sum } from 'd3-array'
import { forceCollide, forceSimulation } from 'd3-force'
import { packEnclose, packSiblings } from 'd3-hierarchy'
import { randomLcg } from 'd3-random'
import { sunflower } from './geometry.ts'

export type Linked = Pick<Province, 'id' | 'realm' | 'borders'>

interface Node {
  readonly id: ProvinceId
  readonly realm: string | null
  readonly neighbours: Node[]
  x: number
  y: number
}

/** Draws `node` to the distance from `anchor` that the borders between them suggest. */
interface Spring {
  readonly node: Node
  readonly anchor: Node
  readonly steps: number
}

/** Each province heeds only its nearest few and some far landmarks, which keeps the work linear. */
const NEAREST = 18
const LANDMARKS = 14
const PASSES = 40

/** Steps from `start` to the nearest `most` provinces, nearest first. */
function stepsFrom(start: Node, most = Infinity): Map<Node, number> {
  const reached = new Map([[start, 0]])
  for (const [node, steps] of reached) {
    for (const next of node.neighbours) {
      if (reached.size > most) return reached
      if (!reached.has(next)) reached.set(next, steps + 1)
    }
  }
  return reached
}

function landmassesOf(nodes: readonly Node[]): Node[][] {
  const left = new Set(nodes)
  const landmasses: Node[][] = []
  for (const start of left) {
    const landmass = [...stepsFrom(start).keys()]
    for (const node of landmass) left.delete(node)
    landmasses.push(landmass)
  }
  return landmasses
}

/** Ties together the parts of a realm that no border joins, so that it is drawn in one piece. */
function gatherRealms(nodes: readonly Node[]): void {
  const landmassOf = new Map(landmassesOf(nodes).flatMap((landmass) => landmass.map((node) => [node, landmass])))
  for (const [realm, members] of group(nodes, (node) => node.realm)) {
    if (realm === null) continue
    const joined = new Set<Node[] | undefined>()
    members.forEach((node, index) => {
      if (joined.has(landmassOf.get(node))) return
      joined.add(landmassOf.get(node))
      for (const other of members.slice(Math.max(0, index - Math.ceil(Math.sqrt(members.length))), index)) {
        node.neighbours.push(other)
        other.neighbours.push(node)
      }
    })
  }
}

function springsOf(landmass: readonly Node[]): Spring[] {
  const springs = landmass.flatMap((node) =>
    [...stepsFrom(node, NEAREST)].map(([anchor, steps]) => ({ node, anchor, steps })),
  )
  const remoteness = new Map(landmass.map((node) => [node, Infinity]))
  for (let count = 0; count < LANDMARKS && landmass.length > NEAREST; count++) {
    const anchor = greatest(landmass, (node) => remoteness.get(node))
    if (!anchor) break
    for (const [node, steps] of stepsFrom(anchor)) {
      springs.push({ node, anchor, steps })
      remoteness.set(node, Math.min(steps, remoteness.get(node) ?? steps))
    }
  }
  return springs.filter(({ steps }) => steps > 0)
}

/** Stress layout by stochastic gradient descent (Zheng, Pawar and Goodman, 2018), from a fixed seed. */
function relax(landmass: readonly Node[]): void {
  const springs = springsOf(landmass)
  const shuffle = shuffler(randomLcg(1))
  const hottest = (greatest(springs, ({ steps }) => steps)?.steps ?? 1) ** 2
  for (let pass = 0; pass < PASSES; pass++) {
    const heat = hottest * (0.05 / hottest) ** (pass / (PASSES - 1))
    if (pass % 8 === 0) shuffle(springs)
    for (const { node, anchor, steps } of springs) {
      const dx = node.x - anchor.x
      const dy = node.y - anchor.y
      const length = Math.sqrt(dx * dx + dy * dy) || 1
      const pull = (Math.min(0.9, heat / (steps * Math.sqrt(steps))) * (length - steps)) / length
      node.x -= dx * pull
      node.y -= dy * pull
    }
  }
}

/** Turns a landmass so that it is wider than it is tall, like a screen. */
function layFlat(landmass: readonly Node[]): void {
  const [middleX = 0, middleY = 0] = [mean(landmass, ({ x }) => x), mean(landmass, ({ y }) => y)]
  const skew = sum(landmass, ({ x, y }) => 2 * (x - middleX) * (y - middleY))
  const stretch = sum(landmass, ({ x, y }) => (x - middleX) ** 2 - (y - middleY) ** 2)
  const tilt = Math.atan2(skew, stretch) / 2
  const [cos, sin] = [Math.cos(tilt), Math.sin(tilt)]
  for (const node of landmass) [node.x, node.y] = [node.x * cos + node.y * sin, node.y * cos - node.x * sin]
}

/** Positions from borders alone, with neighbours about 1 apart. The same provinces always get the same map. */
export function layOut(provinces: readonly Linked[]): Map<ProvinceId, Point> {
  const byId = new Map(
    provinces.map(({ id, realm }): [ProvinceId, Node] => [id, { id, realm, neighbours: [], x: 0, y: 0 }]),
  )
  for (const { id, borders } of provinces)
    byId.get(id)?.neighbours.push(...borders.flatMap((other) => byId.get(other) ?? []))
  const nodes = [...byId.values()]
  gatherRealms(nodes)

  const isles = landmassesOf(nodes).map((landmass) => {
    landmass.forEach((node, index) => ([node.x, node.y] = sunflower(index)))
    relax(landmass)
    layFlat(landmass)
    const centre = packEnclose(landmass.map(({ x, y }) => ({ x, y, r: 0.6 })))
    return { landmass, centre, r: centre.r }
  })
  for (const { landmass, centre, x, y } of packSiblings(isles.sort((a, b) => b.r - a.r))) {
    for (const node of landmass) [node.x, node.y] = [node.x + x - centre.x, node.y + y - centre.y]
  }
  forceSimulation(nodes).force('room', forceCollide(0.45)).stop().tick(10)
  const [middleX = 0, middleY = 0] = [mean(nodes, ({ x }) => x), mean(nodes, ({ y }) => y)]
  return new Map(nodes.map(({ id, x, y }) => [id, [x - middleX, y - middleY]]))
}
