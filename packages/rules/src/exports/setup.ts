export { checkSetup } from '../assembly/check-setup.ts'
export { foundWorld, startCampaign, type WorldSetup } from '../assembly/setup.ts'
export { amendWorld } from '../assembly/amendment/amend.ts'
