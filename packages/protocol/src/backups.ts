import { z } from 'zod'

const backupStatusSchema = z.object({
  folder: z.string(),
  every: z.number().describe('The milliseconds between backups'),
  keep: z.int(),
  made: z.array(z.iso.datetime()).describe('When each of those in the folder was made, the newest first'),
  failure: z.object({ at: z.iso.datetime(), message: z.string() }).nullable().describe('If the last attempt failed'),
})
export type BackupStatus = z.output<typeof backupStatusSchema>

export const backupsSchema = z.object({ backups: backupStatusSchema.nullable().describe('Null if none are scheduled') })
