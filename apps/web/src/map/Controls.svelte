<script lang="ts">
  import type { ProvinceId } from '@leyline/rules/kernel'
  import type { Point } from '@leyline/rules/world'
  import type { Snippet } from 'svelte'
  import { namesLike } from '../shell/search.ts'
  import type { Camera } from './camera.svelte.ts'
  import LayerChoices from './LayerChoices.svelte'
  import type { MapModel } from './model.ts'
  import type { Extents, MapChoices } from './overlays.ts'

  interface Props {
    model: MapModel
    camera: Camera
    home: readonly Point[]
    choices: MapChoices
    extents: Extents
    tabular: boolean
    legend: Snippet
    onfind: (province: ProvinceId) => void
  }

  let { model, camera, home, choices = $bindable(), extents, tabular = $bindable(), legend, onfind }: Props = $props()

  const id = $props.id()
  const SUGGESTIONS = 12
  let open = $state<'Layers' | 'Legend' | null>(null)
  let sought = $state('')

  const { chart } = $derived(model)
  const idsByName = $derived(new Map([...chart.regions.keys()].map((id) => [model.where(id), id])))
  const matches = $derived(namesLike(sought, idsByName.keys()).slice(0, SUGGESTIONS))

  function find(event: Event): void {
    event.preventDefault()
    const found = idsByName.get(matches[0] ?? '')
    if (found === undefined) return
    onfind(found)
    sought = ''
  }

  /** A suggestion that is chosen from the list needs no Enter. Browsers report it as anything but typing. */
  function findChosen(event: Event): void {
    const isTyped = event instanceof InputEvent && event.inputType !== 'insertReplacementText'
    if (!isTyped && matches[0] === sought) find(event)
  }
</script>

<div class="zoom" hidden={tabular}>
  {#if home.length > 0}
    <button type="button" aria-label="Show my lands" title="Show my lands" onclick={() => camera.frame(home, chart)}>
      <svg width="14" height="14" aria-hidden="true">
        <path d="M2 13V6l5-5l5 5v7zM7 13V9" stroke="currentColor" stroke-width="1.5" />
      </svg>
    </button>
  {/if}
  <button type="button" aria-label="Zoom in" data-repeats onclick={() => camera.magnify(1.6)}>+</button>
  <button type="button" aria-label="Zoom out" data-repeats onclick={() => camera.magnify(1 / 1.6)}>−</button>
  <button type="button" aria-label="Show the whole map" title="Show the whole map" onclick={() => camera.fit(chart)}>
    <svg width="14" height="14" aria-hidden="true">
      <path d="M1 5V1h4M9 1h4v4M13 9v4H9M5 13H1V9" stroke="currentColor" stroke-width="1.5" />
    </svg>
  </button>
</div>

<div class="drawers">
  <div class="row">
    <form role="search" aria-label="Map" hidden={tabular} onsubmit={find}>
      <input
        aria-label="Find on the map"
        placeholder="Find a province"
        list="{id}-names"
        aria-invalid={sought.trim() !== '' && matches.length === 0}
        enterkeyhint="search"
        bind:value={sought}
        oninput={findChosen}
      />
      <datalist id="{id}-names">
        {#each matches as name (name)}<option value={name}></option>{/each}
      </datalist>
    </form>
    {#each ['Layers', 'Legend'] as const as name (name)}
      <button
        type="button"
        class="small"
        hidden={tabular}
        aria-expanded={open === name}
        onclick={() => (open = open === name ? null : name)}
      >
        {name}
      </button>
    {/each}
    <button type="button" class="small" onclick={() => (tabular = !tabular)}>
      {tabular ? 'Back to map' : 'List'}
    </button>
  </div>
  {#if open && !tabular}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <section class="card stack" aria-label={open} tabindex="0">
      {#if open === 'Legend'}
        {@render legend()}
      {:else}
        <LayerChoices bind:choices {extents} />
      {/if}
    </section>
  {/if}
</div>

<style>
  .zoom,
  .drawers {
    position: absolute;
    margin: 0.6rem;
  }

  input[list] {
    width: min(9rem, 34vw);
    min-height: 1.75rem;
    padding-block: 0;
  }

  .zoom {
    right: 0;
    bottom: 0;
    display: grid;
    gap: 2px;

    button {
      width: 2.25rem;
      padding: 0;
    }
  }

  .drawers {
    inset: 0 0 0 auto;
    z-index: 1;
    display: flex;
    flex-direction: column;
    align-items: end;
    gap: 0.3rem;
    pointer-events: none;

    > * {
      pointer-events: auto;
    }

    .row {
      gap: 0.25rem;
    }
  }

  section {
    gap: 0.4rem;
    width: 15.5rem;
    overflow-y: auto;
    font-size: 0.92rem;
  }
</style>
