import { joinLink } from '@leyline/protocol'
import type { Store } from '@leyline/store'
import { Command } from 'commander'
import { foundDemo } from '../founding/demo.ts'
import type { Services } from '../services.ts'
import { requireDatabase, withStore } from './database.ts'
import { databaseOption, linkOrigin, publicUrlOption } from './options.ts'
import { printLinks } from './output.ts'

export interface Welcome {
  readonly demo?: boolean
  readonly demoDice?: string
  readonly newHostLink?: boolean
}

async function printHostLink({ links }: Store, origin: string): Promise<void> {
  console.log(`The host's link founds campaigns and renews their links. It is shown only now:`)
  console.log(`  host  ${joinLink(origin, await links.renewHost())}`)
}

/** Makes the links of a first start, and prints them. */
export async function welcome(
  services: Services,
  origin: string,
  { demo, demoDice, newHostLink }: Welcome,
): Promise<void> {
  const { store } = services
  if (newHostLink || !(await store.links.hasHost())) await printHostLink(store, origin)
  else console.log(`The links were printed at the first start. If the host's is lost, start with --new-host-link.`)
  console.log()
  if (demo && (await store.campaigns.list()).length === 0) {
    printLinks(origin, await foundDemo(services, demoDice))
    console.log(`Open any regent's link to play. Bots keep the other seats.\n`)
  }
}

export const hostLinkCommand = new Command('host-link')
  .description('print a new link for the host, and end the old one')
  .addOption(databaseOption())
  .addOption(publicUrlOption())
  .action(({ db, publicUrl }: { db: string; publicUrl?: URL }) => {
    requireDatabase(db)
    return withStore(db, (store) => printHostLink(store, linkOrigin(publicUrl)))
  })
