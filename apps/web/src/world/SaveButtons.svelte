<script lang="ts">
  import type { WorldFormat } from '@leyline/protocol'
  import { listed } from '@leyline/rules/words'
  import { leftOutOfTables, type Scenario } from '@leyline/scenario'
  import { explanationOf } from '../shell/server.ts'
  import { download } from './download.ts'
  import { inWorker } from './worker-client.ts'

  const { name, scenario, onsaved }: { name: string; scenario: () => Scenario; onsaved?: () => void } = $props()

  const FORMATS: [WorldFormat, string][] = [
    ['yaml', 'Scenario'],
    ['csv', 'CSV tables'],
    ['xlsx', 'XLSX workbook'],
  ]
  let busy = $state(false)
  let problem = $state('')
  let leftOut = $state<string[]>([])

  async function save(format: WorldFormat): Promise<void> {
    busy = true
    problem = ''
    try {
      const world = scenario()
      for (const file of await inWorker((worker) => worker.write(world, format, name))) download(file)
      leftOut = format === 'yaml' ? [] : leftOutOfTables(world)
      onsaved?.()
    } catch (error) {
      problem = explanationOf(error)
    } finally {
      busy = false
    }
  }
</script>

<div class="row" role="group" aria-label="Export" aria-busy={busy}>
  {#each FORMATS as [format, title] (format)}
    <button type="button" class="small" disabled={busy} onclick={() => save(format)}>{title}</button>
  {/each}
</div>
{#if leftOut.length > 0}<p class="fine" aria-live="polite">
    Tables cannot hold {listed(leftOut)}. A scenario does.
  </p>{/if}
{#if problem}<p class="notice error" role="alert">{problem}</p>{/if}
