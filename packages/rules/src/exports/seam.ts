export {
  membersOf,
  partyOf,
  type Adventure,
  type Cast,
  type CharacterId,
  type Member,
  type SceneHooks,
} from '../world/seam.ts'
