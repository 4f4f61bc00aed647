<!-- @component Plain text, or the pieces that `glossAll` made of it, in which the game's words explain themselves. -->
<script lang="ts">
  import { gloss, type Piece } from './gloss.ts'
  import Term from './Term.svelte'

  const { text }: { text: string | readonly Piece[] } = $props()

  const pieces = $derived(typeof text === 'string' ? gloss(text) : text)
</script>

{#each pieces as piece, index (index)}{#if piece.term}<Term of={piece.term}>
      {piece.text}
    </Term>{:else if piece.href}<a class="name" href={piece.href}>{piece.text}</a>{:else}{piece.text}{/if}{/each}
