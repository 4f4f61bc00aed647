import type { Setup } from '@leyline/campaign'
import { generateWorld, readScenario } from '@leyline/scenario'

const [PROVINCES, REALMS] = [30, 6]

/** A generated world of rulers alone, who start with the same levels of land, purse, bloodline and army. */
export function evenWorld(seed: string, edition?: string): Setup {
  const { setup } = readScenario(generateWorld({ seed, provinces: PROVINCES, realms: REALMS, edition }))
  const rulers = new Set(setup.provinces.map(({ ruler }) => ruler))
  const rp = Math.min(...setup.domains.filter(({ regent }) => rulers.has(regent)).map((domain) => domain.rp))
  return {
    ...setup,
    provinces: setup.provinces.map((land) => ({
      ...land,
      holdings: land.holdings.filter(({ regent }) => rulers.has(regent)),
    })),
    regents: setup.regents.filter(({ id }) => rulers.has(id)),
    domains: setup.domains.filter(({ regent }) => rulers.has(regent)).map((domain) => ({ ...domain, rp })),
  }
}
