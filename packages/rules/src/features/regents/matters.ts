import type { RegentId } from '../../kernel/ids.ts'
import type { Matter } from '../../world/domain.ts'
import type { World } from '../../world/world.ts'

/** Puts something before the referee, where it waits for his word. */
export function raiseMatter(world: World, regent: RegentId, kind: Matter['kind'], text: string): void {
  const matter = { id: world.domain(regent).mattersRaised + 1, kind, text, when: world.state.now }
  world.confide({ type: 'matter-raised', regent, matter })
}
