<script lang="ts">
  import type { Province } from '@leyline/rules/world'
  import type { UnmatchedName } from '@leyline/scenario'
  import ProvinceBox from '../editor/ProvinceBox.svelte'
  import LongList from '../LongList.svelte'
  import type { DraftStore } from '../draft-store.svelte.ts'

  const {
    store,
    names,
    provinces,
  }: { store: DraftStore; names: readonly UnmatchedName[]; provinces: readonly Province[] } = $props()

  function settle(settled: readonly UnmatchedName[], match: string | null): void {
    void store.answer({ names: settled.map(({ name }) => ({ name, match })) })
  }
</script>

{#if names.length > 0}
  <section>
    <h3>Names that match no province ({names.length})</h3>
    <LongList items={names}>
      {#snippet each(unmatched)}
        <div><b>{unmatched.name}</b> <span class="muted">{unmatched.place}</span></div>
        <div class="row" role="group" aria-label="Match for {unmatched.name}">
          {#each unmatched.suggestions as match (match)}
            <button type="button" class="small" onclick={() => settle([unmatched], match)}>{match}</button>
          {/each}
          <ProvinceBox label="Another province" {provinces} onchoose={(match) => settle([unmatched], match)} />
          <button type="button" class="small quiet" onclick={() => settle([unmatched], null)}>Leave out</button>
        </div>
      {/snippet}
    </LongList>
    {#if names.length > 1}<button type="button" class="small" onclick={() => settle(names, null)}>
        Leave them all out
      </button>{/if}
  </section>
{/if}
