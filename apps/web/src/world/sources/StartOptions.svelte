<script lang="ts">
  import { DEFAULT_EDITION, EDITIONS } from '@leyline/rules/editions'
  import { MAX_PROVINCES } from '@leyline/scenario'
  import NewStage from '../../scenes/NewStage.svelte'
  import type { DraftStore } from '../draft-store.svelte.ts'
  import Files from './Files.svelte'
  import { freshSeed } from './seed.ts'
  import Unfinished from './Unfinished.svelte'

  const { store }: { store: DraftStore } = $props()

  let seed = $state(freshSeed())
  let edition = $state(DEFAULT_EDITION.id)
  let provinces = $state(40)

  function generate(event: SubmitEvent): void {
    event.preventDefault()
    void store.generate(seed, provinces, edition)
  }
</script>

<Unfinished {store} />
<div class="beginnings">
  <section class="card stack">
    <div>
      <h2>Bring your own</h2>
      <p class="muted">A table of provinces, a map, or both. You will see the world before anything is created.</p>
    </div>
    <Files {store} />
  </section>
  <div class="stack">
    <form class="card stack" onsubmit={generate}>
      <div>
        <h2>New world</h2>
        <p class="muted">Realms, temples, guilds and wizards, ready to play. The same seed gives the same world.</p>
      </div>
      <div class="row">
        <label class="field">
          Provinces <input type="number" min="4" max={MAX_PROVINCES} required bind:value={provinces} />
        </label>
        <label class="field">Seed <input size="12" required bind:value={seed} /></label>
        <label class="field">
          Edition <select bind:value={edition}>
            {#each EDITIONS as { id } (id)}<option>{id}</option>{/each}
          </select>
        </label>
      </div>
      <div><button class="primary">Generate</button></div>
    </form>
    <section class="card">
      <h2>Draw it yourself</h2>
      <p class="muted">Place provinces by hand, on a picture of your own map if you have one.</p>
      <button type="button" onclick={() => store.startBlank()}>Start with an empty sea</button>
    </section>
    <NewStage />
  </div>
</div>

<style>
  .beginnings {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: var(--gap);
  }
</style>
