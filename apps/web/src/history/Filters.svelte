<script lang="ts">
  import { TOPICS, type State } from '@leyline/campaign'
  import { byName } from '../campaign/by-name.ts'
  import type { ChronicleQuery } from './search.ts'

  let { world, query = $bindable() }: { world: State; query: ChronicleQuery } = $props()

  const provinces = $derived(byName(world.provinces))
</script>

<div role="search" aria-label="Chronicle">
  <input type="search" aria-label="Search the chronicle" placeholder="Search every season" bind:value={query.words} />
  <select aria-label="About a regent" bind:value={query.regent}>
    <option value="">Anyone</option>
    {#each world.regents.values() as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
  <select aria-label="About a province" bind:value={query.province}>
    <option value="">Anywhere</option>
    {#each provinces as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
  <select aria-label="Kind of news" bind:value={query.topic}>
    <option value="">Any kind</option>
    {#each TOPICS as topic (topic)}<option value={topic}>{topic}</option>{/each}
  </select>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.35rem;
  }

  input {
    grid-column: 1 / -1;
  }
</style>
