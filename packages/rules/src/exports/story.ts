export { annalsOf, MOST_ANNALS } from '../features/story/annals.ts'
export { LONGEST_PICTURE, MOST_RUMOURS, pictureSchema, proseSchema, subjectSchema } from '../features/story/commands.ts'
export { decideStory } from '../features/story/decide.ts'
export { setStory, type StorySetup, type WordsOnSubject } from '../features/story/setup.ts'
export { isKnownTo, mayDescribe, ownerOf, plainName, properName } from '../features/story/subjects.ts'
export {
  gazetteEditsOf,
  hasOwnName,
  noteOn,
  packStory,
  pageOn,
  subjectKey,
  subjectParts,
  unpackStory,
  type Annal,
  type GazetteEdits,
  type PackedStory,
  type Story,
  type Subject,
} from '../world/story.ts'
