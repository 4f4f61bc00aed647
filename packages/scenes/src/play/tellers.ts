import { listed } from '@leyline/rules/words'
import type { SceneTellers } from '../seam.ts'
import { nameOfCharacter } from '../stage/stage.ts'

export const sceneTellers: SceneTellers = {
  'spellbook-written': ({ spells, starter }, writer) =>
    starter === null && spells.length === 1
      ? writer.aside(listed(spells.map(({ name }) => name)), 'is written into the spell book')
      : null,
  'spellbook-erased': () => null,
  'ley-circle-placed': ({ in: place, die }, writer) =>
    writer.aside(die === null ? 'the ley circle fades in' : `a ley circle (d${die}) lies in`, writer.where(place)),
  'character-enrolled': ({ member: { id, name, regent } }, writer) =>
    Object.hasOwn(writer.state.stage.roster, id)
      ? null
      : writer.aside(name, 'joins the tale', regent === null ? '' : `in the service of ${writer.who(regent)}`),
  'character-retired': ({ character }, writer) =>
    writer.aside(nameOfCharacter(writer.state.stage, character), 'leaves the tale'),
  'sheet-written': () => null,
  'sheet-changed': ({ reason }, writer) => (reason === '' ? null : writer.aside(reason)),
  'cast-entered': () => null,
  'live-dice-sealed': () => null,
  'live-dice-thrown': () => null,
  'scene-set': ({ scene }, writer) => {
    const { stage } = writer.state
    const before = stage.scenes.find(({ id }) => id === scene.id)
    if (before) return before.open && !scene.open ? writer.news(`the scene “${scene.title}” ends`) : null
    const company = listed(scene.present.map((id) => nameOfCharacter(stage, id)))
    return writer.news(
      `the scene “${scene.title}”`,
      scene.open ? 'opens' : 'is told',
      scene.in === null ? '' : `in ${writer.where(scene.in)}`,
      company && `with ${company}`,
    )
  },
  'scene-left': ({ characters }, writer) =>
    writer.aside('the scene goes on without', listed(characters.map((id) => nameOfCharacter(writer.state.stage, id)))),
  'scenes-struck': (_, writer) => writer.news('characters and scenes go back as well'),
  'scene-witnessed': ({ text }, writer) => writer.news(text),
}
