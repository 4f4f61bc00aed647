import {
  changedFields,
  forbid,
  isSame,
  named,
  paired,
  type Pairing,
  REFEREE,
  type Refusal,
} from '@leyline/rules/kernel'
import type { StagedWorld } from '../seam.ts'
import { writerOf } from '../traditions/registry.ts'
import { decideScene, type DirectCommand } from './commands.ts'
import { leaveScene, setScene } from './scenery.ts'
import type { StageSetup } from './setup.ts'

type Direction = Omit<DirectCommand, 'type'> & { readonly do: string }

function changedRows<T extends { readonly id: string }>(
  before: readonly T[],
  after: readonly T[],
): Pick<Pairing<T>, 'removed'> & { changed: Pairing<T>['pairs'] } {
  const { pairs, removed } = paired(before, after, ({ id }) => id)
  return { changed: pairs.filter(({ was, is }) => !isSame(was, is)), removed }
}

function directionsOfScenes({ state }: StagedWorld, before: StageSetup, after: StageSetup): Direction[] {
  const { pairs, removed } = paired(before.scenes, after.scenes, JSON.stringify, ({ title }) => title)
  const open = state.stage.scenes.filter((scene) => scene.open)
  const idOf = (scene: StageSetup['scenes'][number]): string | undefined => open[before.scenes.indexOf(scene)]?.id
  const changed = pairs.flatMap(({ was, is }) => (was && !isSame(was, is) ? [{ was, is, scene: idOf(was) }] : []))
  return [
    ...removed.map((scene) => ({ do: 'close-scene', scene: idOf(scene) })),
    // All who leave a scene do so before any enters another.
    ...changed.flatMap(({ was, is, scene }) => {
      const present = was.present.filter((id) => is.present.includes(id))
      return present.length < was.present.length ? [{ do: 'change-scene', scene, present }] : []
    }),
    ...changed.flatMap(({ was, is, scene }) => [
      { do: 'change-scene', scene, present: is.present, ...(is.in !== null && { in: is.in }) },
      ...(is.public && !was.public ? [{ do: 'publish-scene', scene }] : []),
    ]),
    ...pairs.flatMap(({ was, is }) => (was ? [] : [{ do: 'open-scene', ...is }])),
  ]
}

/** Gives the directions that turn one stage into the other, of which the first is the campaign's. */
export function amendStage(world: StagedWorld, before: StageSetup, after: StageSetup): Refusal | undefined {
  const spells = changedRows(before.spells, after.spells)
  const characters = changedRows(before.characters, after.characters)
  const circles = paired(before.circles, after.circles, (circle) => circle.in)
  const withdrawn = before.scenes.find(
    (scene) => scene.public && after.scenes.every(({ title, public: isPublic }) => title !== scene.title || !isPublic),
  )
  if (withdrawn && after.scenes.some(({ title }) => title === withdrawn.title))
    return forbid(`scenes: everyone has seen “${withdrawn.title}”, so it cannot be made private.`)
  const directions: Direction[] = [
    ...characters.removed.map(({ id }) => ({ do: 'retire-character', character: id })),
    ...spells.changed.map(({ is: { id, ...entry } }) => ({ do: 'write-spell', spell: id, entry })),
    ...characters.changed.map(({ was, is: { id, ...sheet } }) => {
      const dropped = Object.keys(was ?? {}).filter((key) => key !== 'id' && !(key in sheet))
      const changes = changedFields<object>(was ?? {}, sheet)
      return {
        do: 'write-character',
        character: id,
        sheet: changes,
        was: Object.fromEntries(dropped.map((key) => [key, named<unknown>(was ?? {}, key)])),
      }
    }),
    ...spells.removed.map(({ id }) => ({ do: 'erase-spell', spell: id })),
    ...circles.removed.map((circle) => ({ do: 'place-circle', in: circle.in, die: null })),
    ...circles.pairs.flatMap(({ was, is }) => (isSame(was, is) ? [] : [{ do: 'place-circle', ...is }])),
    ...directionsOfScenes(world, before, after),
  ]
  for (const direction of directions) {
    const refusal = decideScene(world, REFEREE, { ...direction, type: 'direct' })
    if (refusal) return refusal
  }
  return undefined
}

/** After provinces or regents have left the campaign: their characters retire, and nothing stands where there is no land. */
export function settleStage(world: StagedWorld): void {
  const { provinces, regents, stage } = world.state
  const isGone = (place: string | null): boolean => place !== null && !provinces.has(place)
  for (const id of Object.keys(stage.circles).filter(isGone))
    world.announce({ type: 'ley-circle-placed', in: id, die: null })
  for (const scene of stage.scenes.filter(({ open }) => open)) {
    const isOrphaned = scene.adventure !== null && !regents.has(scene.adventure.regent)
    if (isGone(scene.in) || isOrphaned)
      setScene(world, { ...scene, ...(isGone(scene.in) && { in: null }), ...(isOrphaned && { adventure: null }) })
  }
  for (const sheet of Object.values(world.state.stage.characters)) {
    if (sheet.regent !== null && !regents.has(sheet.regent)) {
      leaveScene(world, sheet.id)
      world.announce({ type: 'character-retired', character: sheet.id })
    } else if (isGone(sheet.in)) writerOf(world).change(sheet, { in: null })
  }
}
