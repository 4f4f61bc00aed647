export { instructionsOf, instructionsSchema, NO_INSTRUCTIONS, type Instructions } from '../world/instructions.ts'
export { dismiss, handBack, instruct, MOST_DISMISSED } from '../features/hand/commands.ts'
export { describeProxy } from '../features/hand/tellers.ts'
export { isNonPlayer } from '../features/hand/non-player.ts'
