export { Chance } from './chance.ts'
export { decideFor, reconsider, standPat } from './decide.ts'
export { balanceOf, DOMINANCE, type Balance } from './simulation/balance.ts'
export { evenWorld } from './simulation/even-world.ts'
export { parley } from './simulation/parley.ts'
export { richWorld } from './simulation/rich-world.ts'
export { fillAtRandom, randomMove, randomOrder } from './simulation/random-player.ts'
export { botPlayers, play, selfPlay, type Move, type Played, type Players } from './simulation/self-play.ts'
export {
  simulate,
  type CampaignReport,
  type Fortune,
  type Growth,
  type SimulationPlan,
  type Tally,
  type Warfare,
} from './simulation/simulate.ts'
export { describeVariant, pairwiseVariants, VARIANTS } from './simulation/variants.ts'
export { answerFor, offersBefore } from './treaties/answer.ts'
export { overturesOf } from './treaties/overtures.ts'
