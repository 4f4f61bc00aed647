<!-- @component The worlds that this browser has begun, in any tab, and not finished. -->
<script lang="ts">
  import { counted } from '@leyline/rules/words'
  import type { DraftStore } from '../draft-store.svelte.ts'

  const { store }: { store: DraftStore } = $props()
</script>

{#await store.shelved() then shelved}
  {#if shelved.length > 0}
    <section class="card stack" aria-label="Unfinished worlds">
      <h2>Unfinished worlds</h2>
      {#each shelved as each (each.name)}
        {const { name, provinces } = $derived(each.draft.world)}
        <div class="spread">
          <span><b>{name}</b> <span class="muted">{counted(provinces.length, 'province')}</span></span>
          <button type="button" class="small" aria-label="Continue {name}" onclick={() => store.resume(each.name)}>
            Continue
          </button>
        </div>
      {/each}
    </section>
  {/if}
{/await}
