<script lang="ts" module>
  /** A world in the making outlasts a visit to another page. */
  let unfinished = new DraftStore()
</script>

<script lang="ts">
  import { server } from '../shell/server.ts'
  import type { WorldDraft } from './draft.ts'
  import Editor from './editor/Editor.svelte'
  import { found, type Founding } from './found.ts'
  import Invitations from './Invitations.svelte'
  import LongList from './LongList.svelte'
  import { saveDraft } from './saved-draft.ts'
  import StartOptions from './sources/StartOptions.svelte'
  import ColumnQuestions from './sources/ColumnQuestions.svelte'
  import { messageOf } from './worker-client.ts'
  import { DraftStore } from './draft-store.svelte.ts'

  const store = unfinished
  void store.reopen()
  const session = server.session()
  let founding = $state.raw<Founding>()

  const { draft, failure, busy } = $derived(store)
  const editing = $derived(draft !== null && !founding)

  function create(from: WorldDraft): Promise<void> {
    return store.work('Founding the campaign…', async () => {
      founding = await found(from)
      unfinished = new DraftStore()
      await saveDraft(null).catch(() => undefined)
    })
  }

  function ondrop(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])]
    if (files.length === 0 || (event.target as Element).matches('input[accept]')) return
    event.preventDefault()
    if (!busy && !founding) void store.add(files)
  }

  /** A text box keeps its own undo. */
  function onkeydown(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z' || busy || founding) return
    if ((event.target as Element).matches('input:not([type=checkbox]), textarea')) return
    event.preventDefault()
    if (event.shiftKey) store.redo()
    else store.undo()
  }
</script>

<svelte:window
  {ondrop}
  {onkeydown}
  ondragover={(event) => event.preventDefault()}
  onbeforeunload={(event) => editing && draft?.edited && draft !== store.saved && event.preventDefault()}
/>

<div class={['stack store', { narrow: !editing }]}>
  <header class="row">
    <h1><a href="/">Leyline</a> › New campaign</h1>
    <span class="muted" role="status">{busy}</span>
    <div class="row actions">
      {#if !founding && store.past.length + store.future.length > 0}
        <button type="button" disabled={!!busy || store.past.length === 0} onclick={() => store.undo()}> Undo </button>
        <button type="button" disabled={!!busy || store.future.length === 0} onclick={() => store.redo()}>
          Redo
        </button>
      {/if}
      {#if editing && draft}
        <button type="button" disabled={!!busy} onclick={() => store.close()}>Start again</button>
        <button
          type="button"
          class="primary"
          disabled={!!busy || (draft.world.provinces.length === 0 && !draft.world.characters)}
          onclick={() => create(draft)}
        >
          Create the campaign
        </button>
      {/if}
    </div>
  </header>

  {#await session then { host }}
    {#if !host && !founding}
      <p class="notice warning">
        You can draw a world here and save it as a file. Importing, generating and creating a campaign take the host’s
        link, which the server prints when it starts: open it in another tab.
      </p>
    {/if}
  {:catch error}
    <p class="notice error">The server did not answer: {messageOf(error)}</p>
  {/await}

  <div class="stack" inert={!!busy}>
    {#if failure}
      <div class="notice error failure">
        <div role="alert"><LongList items={failure.problems} /></div>
        <ColumnQuestions {store} columns={failure.unknownColumns} />
        {#if failure.sources}<button type="button" class="small" onclick={() => store.readAgain()}>
            Try again
          </button>{/if}
        <button type="button" class="small" onclick={() => (store.failure = null)}>Dismiss</button>
      </div>
    {/if}
    {#if founding && draft}
      <Invitations {founding} regents={draft.world.regents} />
    {:else if draft}
      <Editor {store} {draft} />
    {:else}
      <StartOptions {store} />
    {/if}
  </div>
</div>

<style>
  .store {
    width: 100%;
    margin-inline: auto;
    padding: var(--gap);
  }

  .narrow {
    max-width: 62rem;
  }

  h1 {
    margin: 0;
    font-size: clamp(1.4rem, 6vw, 1.9rem);

    a {
      text-decoration-thickness: 1px;
    }
  }

  @media (max-width: 30rem) {
    .actions {
      gap: 0.25rem;
      font-size: 0.85rem;

      button {
        padding-inline: 0.5em;
      }
    }
  }

  header span {
    flex: 1;
  }

  [inert] {
    opacity: 0.6;
    transition: opacity 0.2s 0.3s;
  }

  .failure {
    position: sticky;
    top: 0;
    z-index: 2;
    max-height: 70dvh;
    overflow-y: auto;
  }
</style>
