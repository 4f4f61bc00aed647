export { NO_AMENDMENTS, type Amendments, type Override } from '../world/review.ts'
export { endCampaign } from '../features/desk/commands.ts'
export { amendReview, draftOutcome, openReview, publish, redraft } from '../assembly/review.ts'
export { forkWorld, rewindWorld, type PastWorld } from '../assembly/rewind.ts'
