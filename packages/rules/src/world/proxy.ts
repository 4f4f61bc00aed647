import { nameSchema } from '../kernel/text.ts'

/** The field by which the referee sends a regent's command. */
export const proxyField = {
  for: nameSchema.optional().describe('For the referee and assistants alone: the regent in whose name it is sent'),
}
