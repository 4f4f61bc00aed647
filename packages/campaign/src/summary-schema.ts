import { worldSummarySchema } from '@leyline/rules/summary'
import { stageSummarySchema } from '@leyline/scenes'

/** All that a summary can hold. The API publishes it, and scripts' expectations are checked against it. */
export const summarySchema = worldSummarySchema.extend(stageSummarySchema.shape).meta({ id: 'Summary' })
