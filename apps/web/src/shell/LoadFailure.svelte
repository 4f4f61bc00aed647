<!-- @component Says that some of the client's code could not be fetched, and offers to try again. -->
<script lang="ts">
  import { publicPath } from './base.ts'

  const { what }: { what: string } = $props()

  let unreachable = $state(false)

  // A browser may remember that a module failed, and a new release has other files, so only a reload is sure to help.
  async function retry(): Promise<void> {
    const response = await fetch(publicPath('/healthz'), { cache: 'no-store' }).catch(() => undefined)
    if (response?.ok) location.reload()
    else unreachable = true
  }
</script>

<p class="notice error" role="alert">
  {what} could not be fetched. What you typed is kept.
  {#if unreachable}The server is still not answering.{/if}
  <button class="link" onclick={retry}>Try again</button>
</p>
