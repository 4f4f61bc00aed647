import { hashOf } from './secrets.ts'
import type { Database } from './schema.ts'

export interface MapFile {
  readonly type: string
  readonly bytes: Buffer
}

export interface MapPlacement {
  readonly width: number
  readonly height: number
  /** Changes when the picture does. */
  readonly version: string
}

/** The picture under each campaign's map. It is scenery that every seat may see, so it stays out of the log. */
export class MapImages {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  placement(campaign: string): Promise<MapPlacement | undefined> {
    return this.#db
      .selectFrom('map_images')
      .select(['width', 'height', 'version'])
      .where('campaign', '=', campaign)
      .executeTakeFirst()
  }

  file(campaign: string): Promise<MapFile | undefined> {
    return this.#db
      .selectFrom('map_images')
      .select(['type', 'bytes'])
      .where('campaign', '=', campaign)
      .executeTakeFirst()
  }

  async save(campaign: string, file: MapFile, width: number, height: number): Promise<MapPlacement> {
    const placement = { width, height, version: hashOf(file.bytes).slice(0, 16) }
    await this.#db
      .insertInto('map_images')
      .values({ campaign, ...file, ...placement })
      .onConflict((conflict) => conflict.column('campaign').doUpdateSet({ ...file, ...placement }))
      .execute()
    return placement
  }

  async remove(campaign: string): Promise<void> {
    await this.#db.deleteFrom('map_images').where('campaign', '=', campaign).execute()
  }
}
