import { expect, type Locator, type Page } from '@playwright/test'

/** The groups under which a tab may be found, where it does not stand alone. */
const GROUPS = {
  Play: ['Orders', 'Plan', 'Referee', 'Host', 'Live', 'Scenes'],
  World: ['Domain', 'Realms', 'Pages'],
  News: ['Reports', 'History'],
  More: ['Rules', 'Players', 'Notices', 'Devices', 'Scenes'],
}

/** Someone at a campaign's page, doing only what a person could. */
export class Player {
  constructor(readonly page: Page) {}

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true })
  }

  section(name: string): Locator {
    return this.page.getByRole('region', { name, exact: true })
  }

  field(label: string): Locator {
    return this.page.getByLabel(label, { exact: true })
  }

  province(id: string): Locator {
    return this.page.locator(`[data-province="${id}"]`)
  }

  /** The lines of the chronicle that hold some words. */
  sentence(words: string): Locator {
    return this.page.getByRole('main').getByRole('listitem').filter({ hasText: words })
  }

  /** The link from such a line to its moment. */
  moment(words: string): Locator {
    return this.sentence(words).getByRole('link', { name: 'Go to this moment' })
  }

  /** The ley lines that the map shows. */
  get lines(): Locator {
    return this.page.locator('[data-line]')
  }

  /** The row of tabs. */
  get tabs(): Locator {
    return this.page.getByRole('navigation', { name: 'Views' }).getByRole('link')
  }

  /** The tabs of the open group. */
  get tabsWithin(): Locator {
    return this.page.locator('.panel > nav').getByRole('link')
  }

  /** Opens a tab by its name, to which a count may be added: "Messages, 2 new". */
  async open(tab: string): Promise<void> {
    const groups = Object.keys(GROUPS).filter((group) => GROUPS[group].includes(tab.split(',')[0]))
    const named = (...names: string[]) => this.page.getByRole('link', { name: new RegExp(`^(${names.join('|')})`) })
    const outer = this.tabs.and(named(tab, ...groups)).first()
    const isAlone = (await outer.getAttribute('aria-label'))!.startsWith(tab)
    if (isAlone || (await outer.getAttribute('aria-current')) === 'false') await outer.click()
    if (!isAlone) await this.tabsWithin.and(named(tab)).click()
  }

  /** Opens every tab of every group in turn, and gives its name. */
  async *tour(): AsyncGenerator<string> {
    await this.tabs.first().waitFor()
    for (const group of await this.tabs.all()) {
      await group.click()
      const within = await this.tabsWithin.all()
      for (const tab of within.length > 0 ? within : [group]) {
        await tab.click()
        yield (await tab.getAttribute('aria-label'))!
      }
    }
  }

  async pick(...provinces: string[]): Promise<void> {
    for (const id of provinces) await this.province(id).click()
  }

  async begin(kind: string): Promise<Locator> {
    await this.page.getByRole('button', { name: /^(Add an order|Change a setting)$/ }).click()
    await this.button(kind).click()
    return this.page.getByRole('form', { name: kind })
  }

  async save(): Promise<void> {
    await this.button('Save order').click()
    await expect(this.page.getByText('Draft saved')).toBeVisible()
  }

  async ready(): Promise<void> {
    await this.button('I am ready').click()
  }

  /** Loads the page afresh, and gathers every frame and answer that the server sends it from then on. */
  async record(): Promise<(string | Promise<string>)[]> {
    const received: (string | Promise<string>)[] = []
    // The answers that the old page got cannot be read once it is gone, so none of them may be heard.
    const address = this.page.url()
    await this.page.goto('about:blank')
    this.page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => received.push(String(payload))))
    this.page.on('requestfinished', (request) => {
      // The memo holds only what the seat wrote, and may be asked for as a page closes, when its answer cannot be read.
      if (/\/api\/(?!.*\/memo\?)/.test(request.url()))
        received.push(request.response().then((response) => response!.text()))
    })
    await this.page.goto(address)
    return received
  }

  async seesDate(date: string | RegExp): Promise<void> {
    await expect(this.page.locator('[data-date]')).toContainText(date)
  }
}

/** All say that they are ready at once, and see the next phase open. */
export async function finishPhase(players: Player[], next: string): Promise<void> {
  await Promise.all(players.map((player) => player.ready()))
  await Promise.all(players.map((player) => player.seesDate(next)))
}
