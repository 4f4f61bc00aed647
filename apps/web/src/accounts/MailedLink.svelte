<!-- @component Where a mailed link leads. It waits for a press, so that a program that scans mail cannot use the link up. -->
<script lang="ts">
  import { publicPath } from '../shell/base.ts'
  import { Errand } from '../shell/errand.svelte.ts'

  const { action, use }: { action: string; use: () => Promise<void> } = $props()

  const errand = new Errand()
</script>

<div class="stack">
  {#if errand.fault}
    <p class="notice error" role="alert">{errand.fault}</p>
  {:else}
    <p>Go on only if you asked for this link yourself.</p>
  {/if}
  <div class="row">
    <button class="primary" disabled={errand.pending} onclick={() => errand.run(use)}>{action}</button>
    {#if errand.fault}<a href={publicPath('/account')}>Ask for a new link</a>{/if}
  </div>
</div>

<style>
  .stack {
    justify-items: center;
  }
</style>
