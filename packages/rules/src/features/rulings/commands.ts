import { z } from 'zod'

export const rulingCommandSchemas = {
  /** The rest of a ruling is checked by its own kind. */
  ruling: z.object({ type: z.literal('ruling'), ruling: z.looseObject({ do: z.string() }) }),
}
