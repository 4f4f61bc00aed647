export { TaleWriter, type Tale, type Tellers } from '../features/chronicle/tale.ts'
export { worldTellers } from '../assembly/tellers.ts'
export { WORLD_TOPICS } from '../assembly/topics.ts'
