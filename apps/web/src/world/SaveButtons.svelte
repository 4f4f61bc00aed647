<script lang="ts">
  import type { WorldFormat } from '@leyline/protocol'
  import type { Scenario } from '@leyline/scenario'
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

  async function save(format: WorldFormat): Promise<void> {
    busy = true
    problem = ''
    try {
      const world = scenario()
      for (const file of await inWorker((worker) => worker.write(world, format, name))) download(file)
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
{#if problem}<p class="notice error" role="alert">{problem}</p>{/if}
