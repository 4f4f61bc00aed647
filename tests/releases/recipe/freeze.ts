import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { Postgres } from '../../../scripts/postgres.mjs'
import { ServerProcess } from '../../server-process.ts'
import { Campaign } from '../campaign.ts'
import { run } from '../command-line.ts'
import { eventTypesOf } from '../frozen.ts'
import { describeInterface, eventTypesIn } from '../interface/describe.ts'
import { dump } from '../postgres-dump.ts'
import { openWebhook } from '../webhook.ts'
import { MOMENTS } from './moments.ts'
import { playSamples } from './samples.ts'
import { playStory, VALE } from './story.ts'
import { traitsOf } from './traits.ts'

const [AHEAD, REVIEW] = ['with orders saved ahead and notices queued', 'in review']

/** Serves a database of the release while `work` runs: a new SQLite file, unless `db` names another. */
async function withServer(program, db, work) {
  const server = new ServerProcess(program)
  server.db = db ?? server.db
  try {
    return await work(await server.start('--no-rate-limit', '--private-webhooks', 'allow', '--log-level', 'error'))
  } finally {
    await server.dispose()
  }
}

async function found({ origin, tokens }, scenario) {
  const response = await fetch(`${origin}/api/campaigns`, {
    method: 'POST',
    headers: { authorization: `Bearer ${tokens.host}`, 'content-type': 'application/json' },
    body: JSON.stringify(scenario),
  })
  if (!response.ok) throw new Error(`${scenario.name} cannot be founded: ${await response.text()}`)
  return Campaign.founded(origin, await response.json())
}

/** A link's first use takes its seat from any bot, so each is used, and the bots are given their seats again. */
async function useLinks(campaign) {
  const { regents } = await campaign.summary('referee')
  for (const seat of Object.keys(campaign.links)) await campaign.summary(seat)
  for (const [regent, { bot }] of Object.entries(regents))
    if (bot) await campaign.attempt('referee', { type: 'seat', regent, bot })
  while (
    Object.values((await campaign.summary('referee')).regents).some(({ bot, dead, ready }) => bot && !dead && !ready)
  )
    await sleep(50)
}

/** All that a later release is held to. */
async function recordOf(campaign, title) {
  const { id, links } = campaign
  const bySeat = async (read) =>
    Object.fromEntries(await Promise.all(Object.keys(links).map(async (seat) => [seat, await read(seat)])))
  const image = await campaign.request('referee', '/map')
  return {
    id,
    title,
    links,
    open: await campaign.open(),
    summaries: await bySeat((seat) => campaign.summary(seat)),
    map: image.ok ? Buffer.from(await image.arrayBuffer()).toString('base64') : null,
  }
}

async function catchMoments(server, webhook) {
  const playing = Object.entries(MOMENTS).map(async ([title, catchIt]) => {
    const campaign = await found(server, VALE)
    await useLinks(campaign)
    await playStory(campaign)
    await catchIt(campaign, { webhook })
    return [title, campaign]
  })
  const caught = Object.fromEntries(await Promise.all(playing))
  caught.forked = await caught.ended.fork({ turn: 2, phase: 'round-1', name: 'What might have been' })
  await useLinks(caught.forked)
  return caught
}

function recordsOf(caught) {
  return Promise.all(Object.entries(caught).map(([title, campaign]) => recordOf(campaign, title)))
}

/** Restores an export into a server's database, and gives that campaign with its old links. */
async function restore(server, text, { id, links }) {
  const file = join(server.folder, 'export.jsonl')
  writeFileSync(file, text)
  await run(server.program, 'restore', file, '--db', server.db)
  return new Campaign(server.origin, id, links)
}

/** The scripts are played in a database of their own, and only those that are chosen move in. */
function addSamples(server, known, types) {
  return withServer(server.program, undefined, async (scratch) => {
    const records = []
    for (const { campaign, title } of await playSamples((scenario) => found(scratch, scenario), known, types)) {
      await useLinks(campaign)
      const text = await run(server.program, 'export', campaign.id, '--db', scratch.db)
      records.push({ ...(await recordOf(await restore(server, text, campaign), title)), isSample: true })
    }
    return records
  })
}

/** An export's summaries are those that its own release gives once it has restored it. */
function freezeExport(program, content, campaign, title) {
  return withServer(program, undefined, async (server) => ({
    content,
    campaigns: [await recordOf(await restore(server, content, campaign), title)],
  }))
}

function freezeSqlite(program, webhook, types) {
  return withServer(program, undefined, async (server) => {
    const caught = await catchMoments(server, webhook)
    const logs = await Promise.all(Object.values(caught).map((campaign) => campaign.events('referee')))
    const samples = await addSamples(server, traitsOf(logs.flat()), types)
    const campaigns = [...(await recordsOf(caught)), ...samples]
    const operators = await run(program, 'export', caught[AHEAD].id, '--db', server.db)
    const referees = await (await caught[REVIEW].request('referee', '/export')).text()
    await server.kill('SIGTERM')
    const copy = join(server.folder, 'copy.db')
    await run(program, 'backup', copy, '--db', server.db)
    return {
      'sqlite.db': { content: readFileSync(copy), host: server.tokens.host, campaigns },
      'operator.jsonl': await freezeExport(program, operators, caught[AHEAD], AHEAD),
      'referee.jsonl': await freezeExport(program, referees, caught[REVIEW], REVIEW),
    }
  })
}

async function freezePostgres(program, webhook) {
  const postgres = new Postgres()
  try {
    return await withServer(program, postgres.newDatabase(), async (server) => {
      const campaigns = await recordsOf(await catchMoments(server, webhook))
      await server.kill('SIGTERM')
      return { 'postgres.sql': { content: dump(server.db), host: server.tokens.host, campaigns } }
    })
  } finally {
    postgres.dispose()
  }
}

/** Freezes what the built `program` stores, in a folder named for its version. */
export async function freeze(program) {
  const release = (await run(program, '--version')).trim()
  const folder = join(import.meta.dirname, '..', release)
  const save = (name, content) => writeFileSync(join(folder, `${name}.gz`), gzipSync(content, { level: 9 }))
  if (existsSync(join(folder, 'contents.json.gz'))) throw new Error(`Release ${release} is frozen already`)
  mkdirSync(folder, { recursive: true })
  const description = await withServer(program, undefined, describeInterface)
  save('interface.json', JSON.stringify(description))
  // Where the API names no event types, as in 0.1.0, the folder must hold their list already.
  const named = eventTypesIn(description.openApi)
  if (named.length > 0) writeFileSync(join(folder, 'event-types.json'), `${JSON.stringify(named, null, 2)}\n`)
  const types = eventTypesOf(release)
  const webhook = await openWebhook(503)
  try {
    const files = { ...(await freezePostgres(program, webhook)), ...(await freezeSqlite(program, webhook, types)) }
    for (const [name, { content }] of Object.entries(files)) save(name, content)
    save(
      'contents.json',
      JSON.stringify(files, (key, value) => (key === 'content' ? undefined : value)),
    )
  } finally {
    webhook.close()
  }
}
