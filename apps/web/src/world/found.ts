import { ServerApi } from '@leyline/client'
import type { Founded } from '@leyline/protocol'
import { scenarioFrom } from './model/world.ts'
import { messageOf } from './worker-client.ts'
import type { WorldDraft } from './draft.ts'

export interface Founding extends Founded {
  /** Why the picture is not under the campaign's map, if it is not. */
  readonly pictureProblem: string | null
}

/** A picture that fails to arrive must not lose the links, which are given only once. */
export async function found({ world, picture }: WorldDraft): Promise<Founding> {
  const founded = await new ServerApi().found(scenarioFrom(world))
  const campaign = new ServerApi({ token: founded.tokens.referee }).campaign(founded.campaign)
  const pictureProblem = picture && (await campaign.setMap(picture.file, picture).then(() => null, messageOf))
  return { ...founded, pictureProblem }
}
