import { CampaignWorld, foundCampaign, rewind, type Command, type Past, type Setup } from '@leyline/campaign'
import { adjustClock } from '@leyline/rules/clock'
import { amendReview, endCampaign, publish } from '@leyline/rules/desk'
import type { Dice } from '@leyline/rules/dice'
import { dismiss, handBack, instruct } from '@leyline/rules/hand'
import { keysOfOrders } from '@leyline/rules/homebrew'
import { dateName, forbid, isRefusal, type Refusal, type Viewer } from '@leyline/rules/kernel'
import { placeBids, saveOrders } from '@leyline/rules/orders'
import { makeRuling } from '@leyline/rules/rulings'
import { decideStory } from '@leyline/rules/story'
import { decideTreaty } from '@leyline/rules/treaties'
import { changeSeat, say } from '@leyline/rules/turn'
import { decideScene } from '@leyline/scenes'
import { closeStep, drive, type Outcome } from './drive.ts'
import { NEW_GAME, openStep, type Game, type OpenStep } from './game.ts'
import { notPermitted } from './permit.ts'
import { noteProxy, principalOf } from './proxy.ts'

/** What a command may need from outside the game. */
export interface CommandContext {
  /** Its time, in milliseconds since 1970. */
  readonly at?: number
  /** The epoch that its sender knew, if it was given. */
  readonly epoch?: number | undefined
  /** For a rewind: the phase that it names, from a `PhaseFinder` of the log. */
  readonly past?: Past | undefined
}

export function found(setup: Setup, dice: Dice, at = 0): Outcome {
  const world = new CampaignWorld(NEW_GAME.state, dice, at)
  foundCampaign(world, setup)
  return drive(world, NEW_GAME.position)
}

/** Any warnings, or a refusal. */
type Decision = string[] | Refusal | undefined

function decide(
  world: CampaignWorld,
  step: OpenStep['step'] | undefined,
  viewer: Viewer,
  command: Command,
  past?: Past,
): Decision {
  switch (command.type) {
    case 'orders':
      return saveOrders(world, viewer, command)
    case 'bid':
      return placeBids(world, viewer, command)
    case 'say':
      return say(world, viewer, command)
    case 'offer':
    case 'treaty':
      return decideTreaty(world, viewer, command)
    case 'describe':
    case 'note':
    case 'annal':
    case 'gazette':
    case 'calendar':
      return decideStory(world, viewer, command)
    case 'act':
    case 'direct':
      return decideScene(world, viewer, command)
    case 'seat':
      return changeSeat(world, command, step !== 'review')
    case 'instruct':
      return instruct(world, command.regent, command.instructions, keysOfOrders(world.state.ruleset))
    case 'hand-back':
      return handBack(world, command.regent, command)
    case 'dismiss':
      return dismiss(world, command)
    case 'ruling':
      return makeRuling(world, command.ruling)
    case 'publish':
      return publish(world, command)
    case 'resolve':
      if (step !== 'orders' && step !== 'reactions') return publish(world)
      closeStep(world, step)
      return undefined
    case 'review':
      return amendReview(world, command)
    case 'rewind':
      if (!past) return forbid(`The campaign never played ${dateName(command, world.state.calendar)}.`)
      rewind(world, past, command)
      return undefined
    case 'end':
      return endCampaign(world, command.archive)
    case 'clock':
    case 'pause':
    case 'resume':
    case 'extend':
      return adjustClock(world, command, step !== 'review')
  }
}

/** The one way into a campaign: who sent it, whether the machine allows it now, and what the rules make of it. */
export function execute(
  game: Game,
  viewer: Viewer,
  command: Command,
  dice: Dice,
  { at, epoch, past }: CommandContext = {},
): Outcome | Refusal {
  const objection = notPermitted(game, viewer, command, epoch)
  if (objection) return objection
  const world = new CampaignWorld(game.state, dice, at)
  noteProxy(world, command)
  const decision = decide(world, openStep(game)?.step, principalOf(command) ?? viewer, command, past)
  return isRefusal(decision) ? decision : drive(world, game.position, decision)
}
