<!-- @component Tells the host that the mail server takes no mail. It shows nothing while all is well. -->
<script lang="ts">
  import { counted } from '@leyline/rules/words'
  import { server } from '../shell/server.ts'
</script>

{#await server.mailStatus().catch(() => undefined) then status}
  {#if status && status.errors.length > 0}
    <div class="notice warning" role="alert">
      <p>
        Your mail server is not taking Leyline’s mail.
        {#if status.waiting > 0}Kept until it does: {counted(status.waiting, 'notice')}.{/if}
      </p>
      {#each status.errors as error (error)}<p><code>{error}</code></p>{/each}
      <p>Check <code>--smtp-url</code> and <code>--mail-from</code>.</p>
    </div>
  {/if}
{/await}

<style>
  div {
    overflow-wrap: anywhere;
  }
</style>
