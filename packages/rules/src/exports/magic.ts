export { SPELLS } from '../features/magic/spell-book.ts'
