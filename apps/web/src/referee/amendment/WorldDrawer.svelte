<!-- @component The world editor, opened on the running campaign. -->
<script lang="ts" module>
  /** Changes outlast a visit to another drawer, and so does their undoing. */
  const stores = new WeakMap<object, AmendmentStore>()
</script>

<script lang="ts">
  import { listed } from '@leyline/rules/words'
  import { untrack } from 'svelte'
  import { explanationOf } from '../../shell/server.ts'
  import Editor from '../../world/editor/Editor.svelte'
  import LongList from '../../world/LongList.svelte'
  import type { EditedWorld } from '../../world/model/world.ts'
  import ColumnQuestions from '../../world/sources/ColumnQuestions.svelte'
  import type { DrawerProps } from '../desk.svelte.ts'
  import { AmendmentStore, worldAt } from './amendment-store.svelte.ts'
  import Changes from './Changes.svelte'

  const { campaign, desk }: DrawerProps = $props()

  const PAUSE_MS = 300
  const store = untrack(() => stores.get(campaign) ?? new AmendmentStore(campaign))
  untrack(() => stores.set(campaign, store))
  const resumed = store.resume()

  let present = $state.raw<EditedWorld>()
  let applied = $state.raw<string[] | null>(null)
  const { draft, failure, busy } = $derived(store)

  async function catchUp(): Promise<void> {
    await resumed
    try {
      store.follow((present = worldAt(campaign.state)))
    } catch (error) {
      store.refuse(explanationOf(error))
    }
  }

  $effect(() => {
    void [campaign.state, draft === null]
    const timer = setTimeout(catchUp, untrack(() => present && draft) ? PAUSE_MS : 0)
    return () => clearTimeout(timer)
  })

  async function finish(newcomers: string[]): Promise<void> {
    store.exportedIn = null
    await store.finish()
    applied = newcomers
  }

  function ondrop(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])]
    if (files.length === 0 || (event.target as Element).matches('input[accept]')) return
    event.preventDefault()
    if (!store.busy) void store.add(files)
  }
</script>

<svelte:window {ondrop} ondragover={(event) => event.preventDefault()} />

<div class="stack" inert={!!busy}>
  <div class="row">
    <span class="fine" role="status">
      {busy ?? 'Change anything here, or drop the exported tables back. Nothing holds until you apply it.'}
    </span>
    <button class="small" data-repeats disabled={store.past.length === 0} onclick={() => store.undo()}>Undo</button>
    <button class="small" data-repeats disabled={store.future.length === 0} onclick={() => store.redo()}>Redo</button>
    <button class="small" disabled={!draft?.edited} onclick={() => store.close()}>Discard</button>
  </div>
  {#if failure}
    <div class="notice error">
      <div role="alert"><LongList items={failure.problems} /></div>
      <ColumnQuestions {store} columns={failure.unknownColumns} />
      <button class="small" onclick={() => (store.failure = null)}>Dismiss</button>
    </div>
  {/if}
  {#if draft}<Editor {store} {draft} --around-editor="13rem" />{/if}
  <footer class="stack">
    {#if draft?.edited && present}
      {#if draft.sources.files.length > 0}
        <label class="fine">
          <input type="checkbox" bind:checked={store.isComplete} onchange={() => store.readAgain()} />
          The tables are complete: remove the holdings, units, routes, borders and lines that they do not list
        </label>
      {/if}
      <Changes {campaign} {store} {draft} {present} onapplied={finish} />
    {:else if applied}
      <p class="notice good" role="status">
        The amendment is made, and stands in the history.
        {#if applied.length > 0}
          <button class="link" onclick={() => desk.pullOut('Seats')}>Make a link for {listed(applied)}</button>
        {/if}
      </p>
    {/if}
  </footer>
</div>

<style>
  /* It stays in sight, and never moves the editor under the pointer. */
  footer {
    position: sticky;
    bottom: 0;
    z-index: 2;
    max-height: 45dvh;
    gap: 0.3rem;
    overflow-y: auto;
    background: var(--paper);
  }

  span {
    flex: 1;
    min-width: 14rem;
  }
</style>
