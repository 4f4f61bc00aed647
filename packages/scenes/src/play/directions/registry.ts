import { answer, harm, passTime, retireCharacter, setCondition, writeCharacter } from './characters.ts'
import type { Direction } from './direction.ts'
import { changeScene, closeScene, narrate, openScene, publishScene } from './scenes.ts'
import { eraseSpell, openStarterBook, placeCircle, writeSpell } from './spellbook.ts'

export const DIRECTIONS: Readonly<Record<string, Direction>> = {
  'open-scene': openScene,
  'change-scene': changeScene,
  'publish-scene': publishScene,
  'close-scene': closeScene,
  narrate,
  'pass-time': passTime,
  harm,
  'set-condition': setCondition,
  answer,
  'write-character': writeCharacter,
  'retire-character': retireCharacter,
  'open-starter-book': openStarterBook,
  'write-spell': writeSpell,
  'erase-spell': eraseSpell,
  'place-circle': placeCircle,
}
