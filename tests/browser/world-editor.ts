import { expect } from './fixture.ts'
import { Player } from './player.ts'

/** With a heading that no importer could know, and a misspelt neighbour. */
export const FENLANDS = `Province,Realm,Level,Glimmer,Terrain,Law,Sources,Borders
Ashby,Tarn,3,4,forest,DK (2),WZ (3),Birchmoor
Birchmoor,Tarn,2,3,moor,DK (1),,Cindrefell
Cinderfell,Tarn,1,5,mountains,,WZ (1),
`

export class Referee extends Player {
  static async atNewCampaign({ server, visit }) {
    const page = await visit(server.tokens.host)
    await page.locator('a[href="/new"]').first().click()
    await expect(page.getByText('Bring your own')).toBeVisible()
    return new Referee(page)
  }

  get map() {
    return this.page.getByRole('application', { name: 'Map' })
  }

  total(name) {
    return this.page.locator(`[data-total=${name}]`)
  }

  async drop(name, text) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, text]) => {
        const transfer = new DataTransfer()
        transfer.items.add(new File([text], name))
        return transfer
      },
      [name, text],
    )
    await this.page.dispatchEvent('h1', 'drop', { dataTransfer })
  }

  async enter(label, text) {
    await this.field(label).fill(text)
    await this.field(label).press('Enter')
  }

  /** Returns the token of one seat's link. */
  async create(seat) {
    await this.button('Create the campaign').click()
    return new URL(await this.field(`Link for ${seat}`).inputValue()).hash.slice(1)
  }
}
