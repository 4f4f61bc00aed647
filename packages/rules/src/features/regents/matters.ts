import { goldText } from '../../kernel/gold.ts'
import type { RegentId } from '../../kernel/ids.ts'
import { listed } from '../../kernel/words.ts'
import type { Matter } from '../../world/domain.ts'
import type { World } from '../../world/world.ts'

/** Puts something before the referee, where it waits for his word. */
export function raiseMatter(
  world: World,
  regent: RegentId,
  kind: Matter['kind'],
  text: string,
  paid?: Matter['paid'],
  free = false,
): void {
  const matter = {
    id: world.domain(regent).mattersRaised + 1,
    kind,
    text,
    when: world.state.now,
    ...(paid && { paid }),
    ...(free && { free }),
  }
  world.confide({ type: 'matter-raised', regent, matter })
}

/** "3 RP and 2 GB", or "nothing". */
export function describePayment({ rp = 0, gb = 0 }: { readonly rp?: number; readonly gb?: number }): string {
  return listed([rp > 0 && `${rp} RP`, gb > 0 && `${goldText(gb)} GB`].filter((sum) => sum !== false)) || 'nothing'
}
