export { capitalised, counted, either, listed, signed, spaced } from '../kernel/words.ts'
