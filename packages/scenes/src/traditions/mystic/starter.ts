/** A mystic's spells have no level of their own: each grows with the dice thrown. */
export const starterSpells = {
  gust: { text: 'A blast of wind shoves everything in a lane ten paces long for each die.' },
  'witch-lamp': { text: 'A cold light follows the caster, for an hour for each die.' },
  'ember-lash': { text: 'A whip of sparks strikes one foe in sight, for 1d6 damage for each die.' },
  'glass-skin': { text: 'A clear shell turns aside the next blow, and one more for each further die.' },
  'knit-flesh': { text: 'A touch closes wounds: 1d4 HP for each die. It cannot mend the caster’s own backlash.' },
  'heavy-lids': { text: 'One creature for each die falls asleep, unless it is fighting for its life.' },
  'far-whisper': { text: 'A sentence reaches someone whom the caster knows, up to five miles away for each die.' },
  'borrowed-face': { text: 'The caster looks like someone whom she has met, for ten minutes for each die.' },
  'thistle-step': { text: 'One person for each die weighs next to nothing until they next touch the ground.' },
  unmaking: { text: 'Ends a spell that was cast with no more dice than this one.' },
}
