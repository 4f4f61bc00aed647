import type { State } from '@leyline/campaign'
import { PHASES, REFEREE, type When } from '@leyline/rules/kernel'
import { scenarioOf, type Scenario } from '@leyline/scenario'
import { least } from 'd3-array'
import type { Campaign } from '../../campaign/campaign.svelte.ts'
import { newRequestKey } from '../../shell/server.ts'
import { DraftStore } from '../../world/draft-store.svelte.ts'
import type { Sources, WorldDraft } from '../../world/draft.ts'
import { scenarioFrom, worldOf, type EditedWorld } from '../../world/model/world.ts'
import { failureFrom, importFiles, type ImportFailure } from '../../world/requests.ts'
import { distanceFrom } from './changes.ts'

/** How many of the latest phases tables that give no turn may have been exported in. */
const PHASES_SEARCHED = 16

export function worldAt(state: State): EditedWorld {
  return worldOf(scenarioOf(state, REFEREE))
}

/** Changes to a running campaign that are not yet applied. Until there are any, it follows the campaign. */
export class AmendmentStore extends DraftStore {
  readonly #campaign: Campaign
  /** Whether tables list all that there is of their kinds. */
  isComplete = $state(true)
  /** When the tables that were last read seem to have been exported, if that was before play changed something. */
  exportedIn = $state.raw<When | null>(null)

  constructor(campaign: Campaign) {
    super(`amendment/${campaign.id}`)
    this.#campaign = campaign
  }

  follow(world: EditedWorld): void {
    if (this.draft?.edited) return
    const sources = { files: [], choices: {} }
    this.draft = {
      key: this.draft?.key ?? newRequestKey(),
      world,
      base: world,
      picture: null,
      sources,
      report: null,
      edited: false,
    }
  }

  /** Takes all that the tables say as meant, even where play has changed it since their export. */
  takeAsFresh(present: EditedWorld): void {
    if (this.draft) this.record({ ...this.draft, base: present })
    this.exportedIn = null
  }

  /** Files are laid over the draft as it stood before them, so that an answer or a removed file reads them afresh. */
  protected override async takeIn(sources: Sources): Promise<ImportFailure | undefined> {
    const { draft } = this
    if (!draft) return undefined
    const ground = draft.ground ?? scenarioFrom(draft.world)
    if (sources.files.length === 0)
      return void this.record({ ...draft, world: worldOf(ground), sources, ground: null, report: null })
    try {
      const choices = { ...sources.choices, complete: this.isComplete }
      const { scenario, ...report } = await importFiles({ ...sources, choices }, ground, this.#campaign)
      const isDated = report.readColumns?.some(({ field }) => field === 'turn') ?? false
      const world = worldOf({ ...scenario, start: ground.start })
      const base = await this.#baseFor(draft, world, isDated ? scenario.start : undefined)
      return void this.record({ ...draft, world, base, sources, ground, report, edited: true })
    } catch (error) {
      return failureFrom(error)
    }
  }

  /**
   * Tables are taken to be of the moment that they differ least from, within their phase if they give it, and of
   * several such the latest. What they leave as it was then is no change, whatever play has made of it since.
   */
  async #baseFor(
    { base, edited, ground }: WorldDraft,
    world: EditedWorld,
    dated: Scenario['start'],
  ): Promise<EditedWorld | undefined> {
    if (edited && !ground) return base
    const { history, state, moment } = this.#campaign
    const all = [...history.placesOf('orders-closed'), ...history.openingsAt(history.length)].sort((a, b) => b - a)
    const isThen = ({ turn, phase }: When): boolean => turn === dated?.turn && phase === dated.phase
    const phases = (state.now.turn - (dated?.turn ?? state.now.turn) + 1) * PHASES.length
    const recent = [moment, ...all.slice(0, 2 * Math.max(PHASES_SEARCHED, phases))]
    const ofThen = recent.filter((n) => isThen(history.dateAt(n)))
    const moments = ofThen.length > 0 ? ofThen : recent.slice(0, 2 * PHASES_SEARCHED + 1)
    const states = await this.#campaign.fetch((held) => moments.map((n) => held.gameAt(n).state))
    const distanceOf = distanceFrom(world, worldAt(state))
    const nearest = least(states, (then) => distanceOf(worldAt(then)))
    this.exportedIn = !nearest || nearest === state ? null : nearest.now
    return worldAt(nearest ?? state)
  }
}
