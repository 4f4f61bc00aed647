import type { Terrain } from '@leyline/rules/attributes'
import { keyOf, uniqueNamer } from '../import/names.ts'
import { pick, type Random } from './random.ts'

/** The pieces that one people's names are made of. */
export interface Tongue {
  readonly starts: readonly string[]
  readonly middles: readonly string[]
  readonly ends: readonly string[]
}

function tongue(starts: string, middles: string, ends: string): Tongue {
  return { starts: starts.split(' '), middles: middles.split(' '), ends: ends.split(' ') }
}

export const TONGUES = [
  tongue(
    'Ald Ash Brack Cold Dun Elm Farn Gild Hart Kest Lang Marl Nor Oak Pen Rook Stan Thorn Ul Wick Yar Wyn',
    'en er ing el is ow',
    'ford mere wick by holt stead combe ley worth ham gate march ton',
  ),
  tongue(
    'Aur Bel Cal Cor Dov Esc Fior Gal Ist Lum Mar Nev Ol Pel Quer Ros Sal Tar Val Ves Zar',
    'an ar en il or av',
    'a ia enne ora essa anto ine aise ello ara ion',
  ),
  tongue(
    'Arn Bjar Drang Eik Frost Grim Hald Is Jor Kval Lod Myr Norn Orm Rav Skel Tor Ulf Var Yng',
    'a e ar en u is',
    'vik dal heim mark stad fell gard ness holm sund by',
  ),
  tongue(
    'Ab Bryn Car Der Eil Gwen Glas Inv Kil Lis Mor Nan Oss Pem Rhos Tal Trev Ard Dol',
    'an ed yl er om in',
    'wen och arth ith ynd awe ess ion ach ys ock',
  ),
  tongue(
    'Akh Bas Dar Esh Far Haz Isk Jal Kash Mir Nah Qas Ras Sam Tash Ur Yaz Zer',
    'ar im an uz ir ad',
    'and esh ir ah un abad ez oum ara at',
  ),
] as const

/** Endings that say what the land is like. */
const LANDMARKS: Partial<Record<Terrain, readonly string[]>> = {
  hills: [' Downs', ' Heights'],
  forest: [' Wood', ' Chase'],
  'ancient-forest': [' Weald', ' Deep'],
  mountains: [' Peaks', ' Pass', ' Crags'],
  swamp: [' Mire', ' Sink'],
  marsh: [' Fen', ' Levels'],
  moor: [' Moor', ' Heath'],
  desert: [' Sands', ' Waste'],
  tundra: [' Barrens'],
  glacier: [' Ice'],
}

const TRIES = 12

export interface Namer {
  word(tongue: Tongue): string
  place(tongue: Tongue, terrain: Terrain): string
}

/** Invents names, each unlike any before it or in `taken`. They grow longer as the short ones run out. */
export function namerOf(random: Random, taken: Iterable<string> = []): Namer {
  const used = new Set([...taken].map(keyOf))
  const numbered = uniqueNamer()
  const word = ({ starts, middles, ends }: Tongue): string => {
    for (let attempt = 0; ; attempt++) {
      const middle = Array.from({ length: Math.floor(random() * 1.25 + attempt / 4) }, () => pick(random, middles))
      const name = [pick(random, starts), ...middle, pick(random, ends)].join('').replace(/(.)\1\1/, '$1$1')
      if (/(...)\1|(....).*\2/i.test(name) && attempt < TRIES) continue
      if (used.has(keyOf(name)) && attempt < TRIES) continue
      used.add(keyOf(name))
      return numbered(name)
    }
  }
  const place = (from: Tongue, terrain: Terrain): string => {
    const [name, landmarks] = [word(from), LANDMARKS[terrain]]
    return landmarks && name.length < 8 && random() < 0.4 ? name + pick(random, landmarks) : name
  }
  return { word, place }
}
