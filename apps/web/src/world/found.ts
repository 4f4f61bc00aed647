import { ServerApi } from '@leyline/client'
import type { Founded } from '@leyline/protocol'
import { ScenarioError } from '@leyline/scenario'
import { publicAddress } from '../shell/base.ts'
import { explanationOf, server } from '../shell/server.ts'
import { scenarioFrom } from './model/world.ts'
import type { Picture, WorldDraft } from './draft.ts'

export interface Founding extends Founded {
  /** Why the picture is not under the campaign's map, if it is not. */
  readonly pictureProblem: string | null
}

/** A picture that fails to arrive must not lose the links. */
export async function withPicture(founded: Founded, picture: Picture | null): Promise<Founding> {
  const campaign = new ServerApi({ origin: publicAddress(), token: founded.tokens.referee }).campaign(founded.campaign)
  const pictureProblem = picture && (await campaign.setMap(picture.file, picture).then(() => null, explanationOf))
  return { ...founded, pictureProblem }
}

export async function found({ world, picture, key }: WorldDraft): Promise<Founding> {
  if (world.regents.length === 0 && Object.keys(world.characters ?? {}).length === 0)
    throw new ScenarioError(
      'This world has no regents, so nobody could play it. Add one under Regents, or scatter holdings under Overview.',
    )
  return withPicture(await server.found(scenarioFrom(world), key), picture)
}
