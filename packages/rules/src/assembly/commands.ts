import { clockCommandSchemas } from '../features/clock/commands.ts'
import { deskCommandSchemas } from '../features/desk/commands.ts'
import { handCommandSchemas } from '../features/hand/commands.ts'
import { orderCommandSchemas } from '../features/orders/commands.ts'
import { rulingCommandSchemas } from '../features/rulings/commands.ts'
import { storyCommandSchemas } from '../features/story/commands.ts'
import { treatyCommandSchemas } from '../features/treaties/commands.ts'
import { turnCommandSchemas } from '../features/turn/commands.ts'

/** What a seat may ask of the domain game. */
export const worldCommandSchemas = {
  ...orderCommandSchemas,
  ...turnCommandSchemas,
  ...rulingCommandSchemas,
  ...clockCommandSchemas,
  ...deskCommandSchemas,
  ...storyCommandSchemas,
  ...treatyCommandSchemas,
  ...handCommandSchemas,
}
