<script lang="ts">
  import { counted } from '@leyline/rules/words'
  import type { Province } from '@leyline/rules/world'
  import type { NameChoice, UnmatchedName } from '@leyline/scenario'
  import ProvinceBox from '../editor/ProvinceBox.svelte'
  import LongList from '../LongList.svelte'
  import type { DraftStore } from '../draft-store.svelte.ts'

  const {
    store,
    names,
    provinces,
  }: { store: DraftStore; names: readonly UnmatchedName[]; provinces: readonly Province[] } = $props()

  const likely = $derived(names.filter((unmatched) => unmatched.likely))
  const ordered = $derived([...likely, ...names.filter((unmatched) => !unmatched.likely)])
  const answers = $derived(store.sources.choices.names ?? [])
  const areShapeless = $derived(names.every(({ unmapped }) => unmapped))

  /** A province that is given a shape keeps the table's spelling. */
  function choiceOf({ name, unmapped }: UnmatchedName, match: string | null): NameChoice {
    return unmapped && match !== null ? { name: match, match: name } : { name, match }
  }

  function settle(settled: readonly UnmatchedName[], matchOf: (name: UnmatchedName) => string | null): void {
    void store.answer({ names: settled.map((each) => choiceOf(each, matchOf(each))) })
  }
</script>

{#if names.length > 0}
  <section class="stack">
    <h3>{areShapeless ? 'Provinces that are not on the map' : 'Names that match no province'} ({names.length})</h3>
    {#if likely.length > 0}
      <div>
        <button type="button" onclick={() => settle(likely, ({ suggestions }) => suggestions[0] ?? null)}>
          Accept {counted(likely.length, 'likely spelling')}
        </button>
      </div>
    {/if}
    <div>
      <LongList items={ordered} textOf={({ name, suggestions }) => [name, ...suggestions].join(' ')}>
        {#snippet each(unmatched)}
          <div><b>{unmatched.name}</b> <span class="muted">{unmatched.place}</span></div>
          <div class="row" role="group" aria-label="Match for {unmatched.name}">
            {#each unmatched.suggestions as match, place (match)}
              <button type="button" class="small" onclick={() => settle([unmatched], () => match)}>
                {match}{#if unmatched.likely && place === 0}&nbsp;<span class="muted">(likely)</span>{/if}
              </button>
            {/each}
            <ProvinceBox label="Another province" {provinces} onchoose={(match) => settle([unmatched], () => match)} />
            <button type="button" class="small quiet" onclick={() => settle([unmatched], () => null)}>
              {unmatched.unmapped ? 'It has no shape' : 'Leave out'}
            </button>
          </div>
        {/snippet}
      </LongList>
      {#if names.length > 1}<button type="button" class="small" onclick={() => settle(names, () => null)}>
          {areShapeless ? 'None of them has a shape' : 'Leave them all out'}
        </button>{/if}
    </div>
  </section>
{/if}
{#if answers.length > 0}
  <details>
    <summary>Your answers about names ({answers.length})</summary>
    <LongList items={answers} textOf={({ name, match }) => `${name} ${match ?? ''}`}>
      {#snippet each({ name, match })}
        <b>{name}</b>
        {match === null ? 'matches nothing' : `is ${match}`}
        <button
          type="button"
          class="small quiet"
          aria-label="Ask again about {name}"
          onclick={() => store.unmatch(name)}
        >
          Ask again
        </button>
      {/snippet}
    </LongList>
  </details>
{/if}
