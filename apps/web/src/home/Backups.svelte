<!-- @component Tells the host whether backups are being made. -->
<script lang="ts">
  import { localTime, spanName } from '../clock/times.ts'
  import { explanationOf, server } from '../shell/server.ts'
</script>

{#await server.backups() then backups}
  {#if backups === null}
    <p class="fine">
      This server makes no backups. To have one made each day, start it with <code>--backup-dir</code> and a folder.
    </p>
  {:else}
    {const { folder, every, keep, made, failure } = $derived(backups)}
    {#if failure}
      <p class="notice error" role="alert">
        The backup of {localTime(Date.parse(failure.at))} failed, and will be tried again: {failure.message}
      </p>
    {/if}
    <p class="fine">
      {made[0] ? `Last backed up ${localTime(Date.parse(made[0]))}.` : 'No backup has been made yet.'}
      Backups are {spanName(every)} apart, and <code>{folder}</code> keeps the newest {keep}.
    </p>
  {/if}
{:catch error}
  <p class="fine">The backups could not be listed. {explanationOf(error)}</p>
{/await}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
