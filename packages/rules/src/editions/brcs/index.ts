import { FIFTH } from '../5e/index.ts'
import type { Edition } from '../edition.ts'

export const BRCS: Edition = {
  ...FIFTH,
  id: 'brcs',
  title: 'BRCS (d20)',
  summary: 'The d20 campaign setting. Skills decide regency, income is fixed in thirds of a bar, and the court acts.',
  uses: ['classes', 'skills', 'derivation', 'abilities'],
  courts: 'by cost',
}
