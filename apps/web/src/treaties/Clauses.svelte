<!-- @component The terms that the rules will carry out, and the words that they will not. -->
<script lang="ts">
  import type { Names } from '@leyline/rules/kernel'
  import { describeClauses, isLasting, type Offer } from '@leyline/rules/treaties'
  import { counted } from '@leyline/rules/words'
  import Folded from '../letters/Folded.svelte'

  const { offer, names }: { offer: Offer; names: Names } = $props()

  const clauses = $derived(describeClauses(offer, names))
</script>

{#if clauses.length > 0}
  <ol>
    {#each clauses as clause, index (index)}<li>{clause}</li>{/each}
  </ol>
{/if}
{#if offer.text.trim()}
  <div>
    <span class="fine">On their honour alone:</span>
    <Folded text={offer.text} />
  </div>
{/if}
<p class="fine">
  {offer.proclaimed ? 'Proclaimed to all once in force.' : 'Secret to its parties and the referee.'}
  {#if isLasting(offer)}
    {offer.others.length > 0 ? 'Any party' : 'Either'} may renounce it{offer.turns === null
      ? ''
      : `, and it ends after ${counted(offer.turns, 'turn')}`}.
  {/if}
</p>

<style>
  ol {
    padding-left: 1.4rem;
  }
</style>
