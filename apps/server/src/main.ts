#!/usr/bin/env node
import { wordFaultsPlainly } from '@leyline/rules/words'
import { Command } from 'commander'
import { backupCommand } from './cli/backup.ts'
import { campaignCommands } from './cli/campaigns.ts'
import { importCommand } from './cli/import.ts'
import { newCommand } from './cli/new.ts'
import { printable } from './cli/output.ts'
import { playCommand } from './cli/play.ts'
import { serveCommand } from './cli/serve.ts'
import { simulateCommand } from './cli/simulate.ts'
import { hostLinkCommand } from './cli/welcome.ts'
import { messageOf } from './errors.ts'
import { VERSION } from './version.ts'

const COMMANDS = [
  serveCommand,
  newCommand,
  playCommand,
  importCommand,
  simulateCommand,
  ...campaignCommands,
  backupCommand,
  hostLinkCommand,
]

/** A failed write arrives twice: from the stream, and from the command that made it. */
const reported = new Set<unknown>()

function fail(error: unknown): void {
  // A reader that has seen enough, such as `head`, is no failure.
  if ((error as NodeJS.ErrnoException).code === 'EPIPE' || reported.has(error)) return
  reported.add(error)
  console.error(`leyline: ${printable(messageOf(error))}`)
  process.exitCode = 1
}

wordFaultsPlainly()
process.stdout.on('error', fail)

const program = new Command('leyline').description('A server for domain-level fantasy campaigns').version(VERSION)
for (const command of COMMANDS) program.addCommand(command)
await program.parseAsync().catch(fail)
