<script lang="ts">
  import { COLOURINGS } from './layers.ts'
  import { EVERY_OVERLAY, OVERLAYS, type Extents, type MapChoices, type Overlay } from './overlays.ts'

  let { choices = $bindable(), extents }: { choices: MapChoices; extents: Extents } = $props()

  function choose(overlay: Overlay, isShown: boolean): void {
    choices = { ...choices, overlays: { ...choices.overlays, [overlay]: isShown } }
  }
</script>

<label class="field">
  Colour by
  <select bind:value={() => choices.colouring, (colouring) => (choices = { ...choices, colouring })}>
    {#each Object.entries(COLOURINGS) as [value, title] (value)}<option {value}>{title}</option>{/each}
  </select>
</label>
{#each EVERY_OVERLAY as overlay (overlay)}
  {const chosen = $derived(choices.overlays[overlay])}
  <div class="spread">
    <label>
      <input
        type="checkbox"
        indeterminate={extents[overlay] === 'some'}
        bind:checked={() => chosen ?? extents[overlay] === 'all', (isShown) => choose(overlay, isShown)}
      />
      {OVERLAYS[overlay]}
    </label>
    {#if extents[overlay] === 'some'}
      <span class="fine">in part</span>
    {:else if chosen === false && extents[overlay] === 'all'}
      <span class="fine">for this form</span>
    {/if}
  </div>
{/each}
{#if Object.values(extents).includes('some')}<p class="fine">Zoom in or tick to see the rest.</p>{/if}
{#if Object.keys(choices.overlays).length > 0}
  <button type="button" class="small" onclick={() => (choices = { ...choices, overlays: {} })}>
    Let the map choose
  </button>
{/if}

<style>
  p {
    margin: 0;
  }
</style>
