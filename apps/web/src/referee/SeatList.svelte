<!-- @component A list of seats, which can be searched once it is long. People come first, and many bots are folded away. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte'
  import { holds } from '../shell/search.ts'
  import LongList from '../world/LongList.svelte'

  interface Props {
    items: readonly T[]
    nameOf: (item: T) => string
    isBot?: (item: T) => boolean
    each: Snippet<[T]>
  }

  const { items, nameOf, isBot = () => false, each }: Props = $props()

  const SHORT = 10
  let sought = $state('')

  const isLong = $derived(items.length > SHORT)
  const part = $derived(isLong ? sought.trim() : '')
  const found = $derived(items.filter((item) => holds(nameOf(item), part)))
  const people = $derived(found.filter((item) => !isBot(item)))
  const bots = $derived(found.filter(isBot))
  const isFolded = $derived(isLong && part === '' && bots.length > 0)
</script>

{#if isLong}<input type="search" aria-label="Find a seat" placeholder="Find a seat" bind:value={sought} />{/if}
<div><LongList items={isFolded ? people : [...people, ...bots]} first={SHORT} {each} /></div>
{#if isFolded}
  <details><summary>Bots ({bots.length})</summary><LongList items={bots} first={100} {each} /></details>
{:else if part !== '' && found.length === 0}
  <p class="empty">No seat has that name.</p>
{/if}
