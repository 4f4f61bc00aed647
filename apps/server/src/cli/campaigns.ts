import { createReadStream } from 'node:fs'
import { promisify } from 'node:util'
import { Command } from 'commander'
import { exportCampaign } from '../backup/export.ts'
import { readExport } from '../backup/read.ts'
import { restoreCampaign } from '../backup/restore.ts'
import { verifyCampaign } from '../backup/verify.ts'
import { messageOf } from '../errors.ts'
import { requireDatabase, withCampaign, withStore } from './database.ts'
import { reasonOf } from './files.ts'
import { databaseOption } from './options.ts'
import { printable } from './output.ts'

const MOST_PROBLEMS_SHOWN = 50

interface Options {
  db: string
}

async function list({ db }: Options): Promise<void> {
  requireDatabase(db)
  for (const { id, createdAt, name, archivedAt } of await withStore(db, ({ campaigns }) => campaigns.list()))
    console.log(
      printable(`${id}  ${createdAt.slice(0, 10)}  ${name.replaceAll('\n', ' ')}${archivedAt ? '  (archived)' : ''}`),
    )
}

function exportToOutput(id: string, { db }: Options): Promise<void> {
  const write = promisify<string, void>((text, done) => process.stdout.write(text, (error) => done(error, undefined)))
  return withCampaign(db, id, (store, record) =>
    exportCampaign(store, record, { reader: 'operator', at: Date.now(), write }),
  )
}

async function* chunksOf(path: string): AsyncGenerator<Buffer> {
  try {
    yield* path === '-' ? process.stdin : createReadStream(path)
  } catch (cause) {
    throw new Error(`Cannot read ${path}: ${reasonOf(cause)}`, { cause })
  }
}

async function restore(path: string, { db }: Options): Promise<void> {
  const chunks = chunksOf(path)
  try {
    const file = await readExport(chunks)
    const length = await withStore(db, (store) => restoreCampaign(store, file, Date.now()))
    const { name, id, secret } = file.header
    console.log(printable(`Restored ${name} (campaign ${id}): ${length} events, with the links that it had.`))
    if (file.header.archivedAt) console.log('It is archived, as it was. `leyline unarchive` brings it back.')
    if (secret === null) console.log('The file was made without the secret behind the dice, so new dice were sealed.')
  } catch (cause) {
    throw new Error(`${messageOf(cause)}. Nothing was restored.`, { cause })
  } finally {
    await chunks.return(undefined)
  }
}

async function verify(id: string, { db }: Options): Promise<void> {
  const { events, rolls, snapshots, problems } = await withCampaign(db, id, (store) => verifyCampaign(store, id))
  if (problems.length > 0) {
    const shown = problems.slice(0, MOST_PROBLEMS_SHOWN)
    if (problems.length > shown.length) shown.push(`… and ${problems.length - shown.length} more`)
    throw new Error([`Campaign ${id} is not sound:`, ...shown].join('\n  '))
  }
  console.log(`Campaign ${id} is sound. Checked: events ${events}, rolls ${rolls}, snapshots ${snapshots}.`)
}

function archive(id: string, { db }: Options): Promise<void> {
  return withCampaign(db, id, async ({ campaigns }, { name }) => {
    await campaigns.archive(id, Date.now())
    console.log(printable(`Archived ${name} (campaign ${id}). \`leyline unarchive\` brings it back.`))
  })
}

function unarchive(id: string, { db }: Options): Promise<void> {
  return withCampaign(db, id, async ({ campaigns }, { name }) => {
    await campaigns.unarchive(id, Date.now())
    console.log(printable(`${name} (campaign ${id}) can be played again.`))
  })
}

function erase(id: string, { db, yes }: Options & { yes?: true }): Promise<void> {
  return withCampaign(db, id, async ({ campaigns }, { name }) => {
    if (!yes)
      throw new Error(`This would erase ${name} for good. \`leyline export\` keeps a copy. To go on, add --yes.`)
    await campaigns.delete(id)
    console.log(printable(`Deleted ${name} (campaign ${id}).`))
  })
}

export const campaignCommands = [
  new Command('list').description('print each campaign’s id, date and name').action(list),
  new Command('export')
    .description('print a whole campaign as JSON Lines, secrets and all')
    .argument('<id>', 'the campaign')
    .action(exportToOutput),
  new Command('restore')
    .description('store an exported campaign, with the same id and links')
    .argument('<file>', 'an export, or - for standard input')
    .action(restore),
  new Command('verify')
    .description('replay a campaign against its snapshots and index, and check every roll')
    .argument('<id>', 'the campaign')
    .action(verify),
  new Command('archive')
    .description('stop a campaign’s clock and bots, and make it read-only')
    .argument('<id>', 'the campaign')
    .action(archive),
  new Command('unarchive')
    .description('bring an archived campaign back, with the time that it had left')
    .argument('<id>', 'the campaign')
    .action(unarchive),
  new Command('delete')
    .description('erase a campaign for good, with its links and waiting notices')
    .argument('<id>', 'the campaign')
    .option('--yes', 'do it; without this, only say what would be erased')
    .action(erase),
].map((command) => command.addOption(databaseOption()))
