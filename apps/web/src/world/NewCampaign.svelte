<script lang="ts" module>
  /** A world in the making outlasts a visit to another page. */
  const store = new DraftStore()
</script>

<script lang="ts">
  import { ApiError } from '@leyline/client'
  import { publicPath } from '../shell/base.ts'
  import { explanationOf, server } from '../shell/server.ts'
  import type { WorldDraft } from './draft.ts'
  import Editor from './editor/Editor.svelte'
  import { found, withPicture, type Founding } from './found.ts'
  import Invitations from './Invitations.svelte'
  import LongList from './LongList.svelte'
  import StartOptions from './sources/StartOptions.svelte'
  import ColumnQuestions from './sources/ColumnQuestions.svelte'
  import { DraftStore } from './draft-store.svelte.ts'

  void store.resume()
  const session = server.session()
  let founding = $state.raw<Founding & { from: WorldDraft }>()
  /** Says what an earlier press founded, if its answer was lost and the world has changed since. */
  let earlier = $state<string | null>(null)

  const { draft, failure, busy } = $derived(store)
  const editing = $derived(draft !== null && !founding)

  function create(draft: WorldDraft, afresh = false): Promise<void> {
    return store.work('Founding the campaign…', async () => {
      earlier = store.failure = null
      const from = await store.toFound(draft, afresh)
      try {
        founding = { ...(await found(from)), from }
        await store.finish()
      } catch (error) {
        if (!(error instanceof ApiError && error.code === 'already-founded')) throw error
        earlier = error.message
      }
    })
  }

  function resendPicture(): Promise<void> {
    return store.work('Sending the picture…', async () => {
      if (founding) founding = { ...founding, ...(await withPicture(founding, founding.from.picture)) }
    })
  }

  function startAgain(draft: WorldDraft): void {
    const isSafe = draft === store.exported && !draft.edited && !draft.picture
    if (
      isSafe ||
      confirm(`Discard ${draft.world.name}, and start again? Undo brings it back until you close this page.`)
    )
      store.close()
  }

  async function ondrop(event: DragEvent): Promise<void> {
    const files = [...(event.dataTransfer?.files ?? [])]
    if (files.length === 0 || (event.target as Element).matches('input[accept]')) return
    event.preventDefault()
    while (store.busy) await store.working
    if (!founding) await store.add(files)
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
    <h1><a href={publicPath('/')}>Leyline</a> › New campaign</h1>
    <span class="muted" role="status">{busy}</span>
    <div class="row actions">
      {#if !founding && store.past.length + store.future.length > 0}
        <button type="button" data-repeats disabled={!!busy || store.past.length === 0} onclick={() => store.undo()}>
          Undo
        </button>
        <button type="button" data-repeats disabled={!!busy || store.future.length === 0} onclick={() => store.redo()}>
          Redo
        </button>
      {/if}
      {#if editing && draft}
        <button type="button" disabled={!!busy} onclick={() => startAgain(draft)}>Start again</button>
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

  {#await session then { host, account }}
    {#if !host && !account?.quota && !founding}
      <p class="notice warning">
        You can draw a world here and save it as a file. Importing, generating and creating a campaign take the host’s
        link, which the server prints when it starts: open it in another tab.
      </p>
    {/if}
  {:catch error}
    <p class="notice error">{explanationOf(error)}</p>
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
    {#if earlier && editing && draft}
      <div class="notice warning">
        <p role="alert">
          {earlier} It lacks your latest changes. The <a href={publicPath('/')}>home page</a> can give its links, or delete
          it.
        </p>
        <button type="button" class="small" onclick={() => create(draft, true)}>
          Create another, with the changes
        </button>
      </div>
    {/if}
    {#if founding}
      <Invitations {founding} regents={founding.from.world.regents} onresend={resendPicture} />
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
