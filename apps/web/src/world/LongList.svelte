<script lang="ts" generics="T">
  import type { Snippet } from 'svelte'
  import { holds } from '../shell/search.ts'

  interface Props {
    items: readonly T[]
    first?: number
    /** What keeps a row with its item. Text, which may repeat, goes by its place. */
    keyOf?: (item: T, place: number) => unknown
    /** What a search looks through. Without it, only a list of texts has a search. */
    textOf?: (item: T) => string
    each?: Snippet<[T]>
  }

  const {
    items,
    first = 8,
    keyOf = (item, place) => (typeof item === 'string' ? place : item),
    textOf,
    each,
  }: Props = $props()

  const SEARCHED_FROM = 20

  let shown = $derived(first)
  let sought = $state('')

  const isSearched = $derived(items.length >= SEARCHED_FROM && (textOf !== undefined || typeof items[0] === 'string'))
  const found = $derived(isSearched && sought ? items.filter((item) => holds((textOf ?? String)(item), sought)) : items)
</script>

{#if isSearched}<input type="search" aria-label="Search the list" placeholder="Search" bind:value={sought} />{/if}
<ul>
  {#each found.slice(0, shown) as item, place (keyOf(item, place))}
    <li>
      {#if each}{@render each(item)}{:else}{item}{/if}
    </li>
  {:else}
    {#if sought}<li class="muted">Nothing fits.</li>{/if}
  {/each}
</ul>
{#if found.length > shown}
  <button type="button" class="small" onclick={() => (shown += 100)}>Show more ({found.length - shown} left)</button>
{/if}

<style>
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    padding-block: 0.3rem;
    overflow-wrap: anywhere;

    & + :global(li) {
      border-top: 1px solid var(--rule);
    }
  }
</style>
