export { upkeepOf } from '../features/maintenance/upkeep.ts'
