import { worldCommandSchemas } from '@leyline/rules/turn'
import { sceneCommandSchemas } from '@leyline/scenes'
import type { z } from 'zod'

/** What a seat may ask of a campaign. */
export const commandSchemas = { ...worldCommandSchemas, ...sceneCommandSchemas }

export type CommandOf<T extends keyof typeof commandSchemas> = z.output<(typeof commandSchemas)[T]>
export type Command = CommandOf<keyof typeof commandSchemas>
