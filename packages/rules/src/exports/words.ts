export { capitalised, counted, either, listed, signed, spaced } from '../kernel/words.ts'
export { describeFault, faultOf, wordFaultsPlainly } from '../kernel/wording.ts'
