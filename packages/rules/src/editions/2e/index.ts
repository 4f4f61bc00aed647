import { FIFTH } from '../5e/index.ts'
import type { Edition } from '../edition.ts'

export const SECOND: Edition = {
  ...FIFTH,
  id: '2e',
  title: 'Second edition',
  summary: 'The rules of 1995. Class decides which holdings yield regency, and bloodline scores run to 60 and beyond.',
  uses: ['classes', 'derivation', 'abilities'],
  courts: 'by cost',
}
