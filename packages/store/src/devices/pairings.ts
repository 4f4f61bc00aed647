import { randomInt } from 'node:crypto'
import { linkFrom, type Link } from '../links.ts'
import type { Database } from '../schema.ts'
import { hashOf } from '../secrets.ts'
import { SeatKeys, type OfLink } from './keys.ts'

/** Crockford's base 32, which leaves out the letters that pass for digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'

/** Of one link's codes, only the newest so many are kept. */
const MOST_CODES = 10

/** 60 random bits, as `7K2M-Q9XD-40RB`: too many to guess in the minutes that a code lasts. */
function newCode(): string {
  const group = (): string => Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('')
  return [group(), group(), group()].join('-')
}

/** The same however a person has typed the code. */
function hashOfCode(code: string): string {
  return hashOf(code.toUpperCase().replace(/[\s-]/g, '').replaceAll('O', '0').replace(/[IL]/g, '1'))
}

/** The codes by which a seat is opened on another device. Each works once. */
export class Pairings {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  async issue(link: OfLink, endsAt: number): Promise<string> {
    const code = newCode()
    await this.#db.transaction().execute(async (db) => {
      const own = db.selectFrom('pairings').select('hash').where('link', '=', link.hash)
      const kept = own.orderBy('ends_at', 'desc').limit(MOST_CODES - 1)
      await db.deleteFrom('pairings').where('link', '=', link.hash).where('hash', 'not in', kept).execute()
      await db
        .insertInto('pairings')
        .values({ link: link.hash, hash: hashOfCode(code), ends_at: endsAt })
        .execute()
    })
    return code
  }

  /** Trades a code for a key, unless the device is one that `holds` the link already. Of two who race, one gets it. */
  redeem(
    code: string,
    at: number,
    device: { readonly label: string; readonly holds: ReadonlySet<string> },
  ): Promise<{ link: Link; token: string | undefined } | undefined> {
    return this.#db.transaction().execute(async (db) => {
      const pairing = await db
        .deleteFrom('pairings')
        .where('hash', '=', hashOfCode(code))
        .returningAll()
        .executeTakeFirst()
      if (!pairing || pairing.ends_at <= at) return undefined
      const link = linkFrom(
        await db.selectFrom('links').selectAll().where('hash', '=', pairing.link).executeTakeFirstOrThrow(),
      )
      const key = device.holds.has(link.hash) ? undefined : await new SeatKeys(db).cut(link, device.label)
      return { link, token: key?.token }
    })
  }
}
