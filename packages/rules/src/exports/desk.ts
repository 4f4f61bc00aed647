export { NO_AMENDMENTS, type Amendments, type Override } from '../world/review.ts'
export { endCampaign } from '../features/desk/commands.ts'
export { amendReview, draftOutcome, openReview, publish } from '../assembly/review.ts'
export { forkWorld, rewindWorld } from '../assembly/rewind.ts'
