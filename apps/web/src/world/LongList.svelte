<script lang="ts" generics="T">
  import type { Snippet } from 'svelte'

  interface Props {
    items: readonly T[]
    first?: number
    /** What keeps a row with its item. Text, which may repeat, goes by its place. */
    keyOf?: (item: T, place: number) => unknown
    each?: Snippet<[T]>
  }

  const { items, first = 8, keyOf = (item, place) => (typeof item === 'string' ? place : item), each }: Props = $props()

  let shown = $derived(first)
</script>

<ul>
  {#each items.slice(0, shown) as item, place (keyOf(item, place))}
    <li>
      {#if each}{@render each(item)}{:else}{item}{/if}
    </li>
  {/each}
</ul>
{#if items.length > shown}
  <button type="button" class="small" onclick={() => (shown += 100)}>Show more ({items.length - shown} left)</button>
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
