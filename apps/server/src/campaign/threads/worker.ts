// A thread that writes for large campaigns. To the database it is one more server, with a connection of its own.
import { getPriority, setPriority } from 'node:os'
import { parentPort, workerData } from 'node:worker_threads'
import { wordFaultsPlainly } from '@leyline/rules/words'
import { openStore } from '@leyline/store'
import { noticeHook } from '../../notices/commit-hook.ts'
import { LocalWriter } from '../writing/local-writer.ts'
import { Replica } from '../replica.ts'
import { flatten, type ThreadMessage, type ThreadSettings, type WriterCall } from './thread-messages.ts'

/** Few others wait for this thread, and fewer commits keep the database free for those outside it. */
const SLICE_MS = 100

interface Opened {
  readonly replica: Replica
  readonly writer: LocalWriter
}

// When cores are few, the thread that serves everyone comes first. Only on Linux has each thread its own priority.
if (process.platform === 'linux') setPriority(Math.min(getPriority() + 10, 19))
wordFaultsPlainly()
const { database, publicUrl } = workerData as ThreadSettings
let skew = 0
const now = (): number => Date.now() + skew
const commitHook = noticeHook(now, publicUrl === undefined ? undefined : new URL(publicUrl))
const context = { store: await openStore(database, { isInBackground: true }), now, commitHook, sliceMs: SLICE_MS }
const opened = new Map<number, Promise<Opened>>()

function post(message: ThreadMessage): void {
  parentPort?.postMessage(message)
}

async function open({ writer, record }: WriterCall): Promise<Opened> {
  const replica = new Replica(context, record)
  await replica.load()
  return {
    replica,
    writer: await LocalWriter.open(context, replica, {
      faulted: (error) => post({ of: 'fault', writer, error: flatten(error) }),
      // It leaves no snapshots, which are long to write. A large campaign has a checkpoint in every turn.
      stepped: () => post({ of: 'commit', writer, length: replica.length }),
    }),
  }
}

async function answer(call: WriterCall): Promise<ThreadMessage> {
  skew = call.skew
  const opening = opened.get(call.writer) ?? open(call)
  opened.set(call.writer, opening)
  const { replica, writer } = await opening.catch((error: unknown) => {
    opened.delete(call.writer)
    throw error
  })
  const result: unknown = await Reflect.apply(writer[call.method], writer, call.inputs)
  if (call.method === 'close') opened.delete(call.writer)
  return { of: 'answer', id: call.id, result, length: replica.length }
}

parentPort?.on('message', (call: WriterCall | 'stop') => {
  if (call === 'stop') void context.store.close().finally(() => process.exit())
  else answer(call).then(post, (error: unknown) => post({ of: 'failure', id: call.id, error: flatten(error) }))
})
