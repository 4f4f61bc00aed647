<!-- @component Lines of plain text, in which each of the game's words explains itself where it first appears. -->
<script lang="ts">
  import { linkerHere } from '../pages/links.ts'
  import Glossed from './Glossed.svelte'
  import { glossAll } from './gloss.ts'

  const { lines }: { lines: readonly string[] } = $props()

  const linker = linkerHere()
</script>

<ul>
  {#each glossAll(lines, linker) as pieces, index (index)}<li><Glossed text={pieces} /></li>{/each}
</ul>

<style>
  ul {
    margin: 0;
    padding-left: 1.1rem;
  }
</style>
