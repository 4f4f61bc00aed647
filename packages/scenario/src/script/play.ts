import type { Setup } from '@leyline/campaign'
import { mergeParts, parsed, readScenario } from '@leyline/campaign/scenario'
import { millisecondsOf } from '@leyline/rules/clock'
import { compareIds, isMapping, named, REFEREE, type Refusal, SPECTATOR, type Viewer } from '@leyline/rules/kernel'
import { membersOf } from '@leyline/rules/seam'
import { either } from '@leyline/rules/words'
import { characterSeats, seatOf } from '@leyline/scenes'
import { ScenarioError } from '../error.ts'
import { setDice } from './dice.ts'
import { differences } from './expect.ts'
import { InMemoryCampaign } from './in-memory-campaign.ts'
import { scriptSchema, stepSchemas, type ScriptStep } from './schema.ts'
import { type ScriptIds, unknownKeys } from './unknown-keys.ts'

const SCENE = 'The scene'

export interface ScriptResult {
  readonly title: string
  /** The summary that each `show` printed. */
  readonly shown: unknown[]
  /** Each expectation that was not met. */
  readonly failures: string[]
}

function readStep(written: object, place: string): ScriptStep {
  const [, schema] = Object.entries(stepSchemas).find(([key]) => key in written) ?? []
  if (!schema) throw new ScenarioError(`${place}: a step is one of ${either(Object.keys(stepSchemas))}.`)
  return parsed(schema, written, place)
}

function idsIn(setup: Setup, steps: readonly ScriptStep[]): ScriptIds {
  const patched = (table: string): string[] =>
    steps.flatMap((step) => {
      const patch = 'ruling' in step && isMapping(step.ruling) ? step.ruling.patch : undefined
      const rows = isMapping(patch) ? patch[table] : undefined
      return isMapping(rows) ? Object.keys(rows) : []
    })
  const written = steps.flatMap((step) =>
    'direct' in step && step.direct.do === 'write-character' ? [String(step.direct.character)] : [],
  )
  return {
    provinces: [...setup.provinces.map(({ id }) => id), ...patched('provinces')],
    regents: [...setup.regents.map(({ id }) => id), ...patched('regents')],
    characters: [...written, ...patched('characters')],
  }
}

/** A script that has opened no scene of its own plays in one where all the characters are present. */
function gather(campaign: InMemoryCampaign): void {
  const { stage } = campaign.game.state
  const present = membersOf(stage).map(({ id }) => id)
  if (stage.scenes.length === 0)
    campaign.send(REFEREE, { type: 'direct', do: 'open-scene', title: SCENE, present }, setDice())
}

/** The referee speaks for every character. Where there is none, each is played from its own seat. */
function speakerFor(campaign: InMemoryCampaign, character: string): Viewer {
  const { options, stage } = campaign.game.state
  const member = named(stage.roster, character)
  return member && options.referee === 'none' ? seatOf(member) : REFEREE
}

/** With no referee to open it later, that scene is there from the start. */
function gathered(setup: Setup): Setup {
  const { options, stage } = setup
  if (options.referee !== 'none' || !stage || stage.characters.length === 0 || stage.scenes.length > 0) return setup
  const scene = { title: SCENE, in: null, present: stage.characters.map(({ id }) => id), public: false }
  return { ...setup, stage: { ...stage, scenes: [scene] } }
}

/** Plays a step that changes the campaign, and says who was refused. */
function act(campaign: InMemoryCampaign, step: Exclude<ScriptStep, { show: string }>): Map<Viewer, Refusal> {
  const dice = setDice(step.dice)
  const refused = new Map<Viewer, Refusal>()
  const send = (viewer: Viewer, command: Parameters<InMemoryCampaign['send']>[1]): void => {
    const refusal = campaign.send(viewer, command, dice)
    if (refusal) refused.set(viewer, refusal)
  }
  if ('orders' in step) {
    campaign.resolvePhase(dice, ({ step: open, ...when }) => {
      if (open === 'orders')
        for (const [regent, orders] of Object.entries(step.orders)) send(regent, { type: 'orders', ...when, orders })
      else if (open === 'reactions')
        for (const [regent, bids] of Object.entries(step.bids ?? {})) send(regent, { type: 'bid', ...when, bids })
    })
  } else if ('pass' in step) {
    for (let phase = 0; phase < step.pass; phase++) campaign.resolvePhase(dice)
  } else if ('send' in step) {
    const { by, ...command } = step.send
    send(by, { ...campaign.game.state.now, ...command })
  } else if ('act' in step) {
    gather(campaign)
    campaign.catchUpStory(dice)
    const refusal = campaign.send(step.as ?? speakerFor(campaign, step.act.by), { ...step.act, type: 'act' }, dice)
    if (refusal) refused.set(step.act.by, refusal)
  } else if ('direct' in step) {
    send(REFEREE, { ...step.direct, type: 'direct' })
  } else if ('wait' in step) campaign.wait(millisecondsOf(step.wait) ?? 0, dice)
  else send(REFEREE, { type: 'ruling', ruling: step.ruling })
  return refused
}

/** Plays one script. `readPart` gives the data in a scenario file that it names. */
export function playScript(written: unknown, name: string, readPart: (file: string) => unknown): ScriptResult {
  const script = parsed(scriptSchema, written, name)
  const title = script.title ?? name
  const { setup } = readScenario(
    mergeParts(script.scenario.map((part) => (typeof part === 'string' ? readPart(part) : part))),
  )
  const campaign = new InMemoryCampaign(gathered(setup), setDice())
  const played: ScriptResult = { title, shown: [], failures: [] }
  const steps = script.steps.map((each, at) => readStep(each, `${title}, step ${at + 1}`))
  const ids = idsIn(setup, steps)
  let refused = new Map<Viewer, Refusal>()

  for (const [index, step] of steps.entries()) {
    if (!('show' in step)) {
      refused = act(campaign, step)
      continue
    }
    const { options, regents, stage } = campaign.game.state
    if (![REFEREE, SPECTATOR, ...regents.keys(), ...characterSeats(stage).map(({ id }) => id)].includes(step.show)) {
      throw new ScenarioError(`${title}, step ${index + 1}: there is no viewer called ${step.show}.`)
    }
    const viewer = step.show === REFEREE && options.referee === 'none' ? SPECTATOR : step.show
    const summary = { ...campaign.summaryFor(viewer), refused: [...refused.keys()].sort(compareIds) }
    const unknown = unknownKeys(step.expect, campaign.game.state, ids)
    const unmet = unknown.length > 0 ? unknown : differences(step.expect ?? {}, summary)
    const reasons =
      unmet.length > 0 ? [...refused].map(([viewer, { message }]) => `${viewer} was refused. ${message}`) : []
    played.shown.push(summary)
    played.failures.push(...[...unmet, ...reasons].map((text) => `step ${index + 1}: ${text}`))
  }
  return played
}
