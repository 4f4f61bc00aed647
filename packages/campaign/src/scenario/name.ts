import { isStorable, UNSTORABLE } from '@leyline/rules/kernel'
import { z } from 'zod'
import { MAX_NAME_LENGTH } from './limits.ts'

/** Unlike a name in a command it is not trimmed, since it may be a key that others refer to. */
export const name = z.string().min(1).max(MAX_NAME_LENGTH).refine(isStorable, UNSTORABLE)
