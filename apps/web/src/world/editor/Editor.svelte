<script lang="ts">
  import { untrack } from 'svelte'
  import { explanationOf } from '../../shell/server.ts'
  import type { WorldDraft } from '../draft.ts'
  import LongList from '../LongList.svelte'
  import { inWorker } from '../worker-client.ts'
  import type { WorldCheck } from '../worker.ts'
  import type { DraftStore } from '../draft-store.svelte.ts'
  import { EditorState, EDITOR_TABS } from './editor-state.svelte.ts'
  import Homebrew from './Homebrew.svelte'
  import HouseRules from './HouseRules.svelte'
  import Lines from './Lines.svelte'
  import MapPane from './MapPane.svelte'
  import Options from './Options.svelte'
  import Overview from './Overview.svelte'
  import ProvinceForm from './ProvinceForm.svelte'
  import ProvinceTable from './ProvinceTable.svelte'
  import Regents from './Regents.svelte'
  import Timing from './Timing.svelte'

  const { store, draft }: { store: DraftStore; draft: WorldDraft } = $props()

  const PAUSE_MS = 200
  const editor = new EditorState(
    untrack(() => store),
    () => draft,
  )
  let pane = $state<'Map' | 'Table'>('Map')
  let check = $state.raw<WorldCheck>()

  $effect(() => {
    const { world } = draft
    const timer = setTimeout(() => {
      inWorker((worker) => worker.check(world)).then(
        (checked) => (check = checked),
        (error: unknown) => store.refuse(explanationOf(error)),
      )
    }, PAUSE_MS)
    return () => clearTimeout(timer)
  })

  function show(tab: EditorState['tab']): void {
    if (editor.tool === 'line') editor.take('select')
    editor.tab = tab
  }
</script>

<div class="editor">
  <section class="card pane" aria-label="World">
    <div class="tabs" data-repeats>
      {#each ['Map', 'Table'] as const as name (name)}
        <button type="button" aria-current={pane === name} onclick={() => (pane = name)}>{name}</button>
      {/each}
    </div>
    {#if pane === 'Map'}<MapPane {editor} />{:else}<ProvinceTable {editor} />{/if}
  </section>
  <section class="card panel" aria-label="Details">
    <div class="tabs" data-repeats>
      {#each EDITOR_TABS as tab (tab)}
        <button type="button" aria-current={editor.tab === tab} onclick={() => show(tab)}>{tab}</button>
      {/each}
    </div>
    {#key editor.tab}
      <div class="stack page">
        {#if check?.problems.length}
          <div class="notice error" role="alert">
            <b>{editor.isRunning ? 'Nothing can be applied' : 'No campaign can begin'} until this is mended</b><LongList
              items={check.problems}
            />
          </div>
        {/if}
        {#if check?.gaps.length}
          <div class="notice warning" role="status"><LongList items={check.gaps} first={3} /></div>
        {/if}
        {#if editor.tab === 'Overview'}
          <Overview {editor} {check} />
        {:else if editor.tab === 'Regents'}
          <Regents {editor} />
        {:else if editor.tab === 'Ley lines'}
          <Lines {editor} />
        {:else if editor.tab === 'Rules'}
          <Options {editor} />
          <Timing {editor} />
          <HouseRules {editor} />
          <Homebrew {editor} />
        {:else if editor.province}
          {#key editor.identities.provinces.of(editor.province.id)}<ProvinceForm
              {editor}
              province={editor.province}
            />{/key}
        {:else}
          <p class="muted">Pick a province on the map or in the table.</p>
        {/if}
      </div>
    {/key}
  </section>
</div>

<style>
  .editor {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
  }

  section {
    display: flex;
    flex-direction: column;
    padding: 0;
    overflow: hidden;
  }

  .pane {
    height: 72dvh;
  }

  .tabs {
    flex: none;

    button {
      padding-inline: min(0.7em, 1.3vw);
    }
  }

  .page {
    position: relative;
    padding: var(--gap);
    overflow-y: auto;

    :global(h3) {
      margin: 0.3rem 0 0;
    }
  }

  @media (min-width: 56rem) {
    .editor {
      grid-template-columns: minmax(0, 1fr) 26rem;
    }

    section,
    .pane {
      height: max(30rem, 100dvh - var(--around-editor, 4.6rem));
    }
  }
</style>
