<!-- @component Asks, before a regent's link ends, what becomes of all that its holder left in the regent's name. -->
<script lang="ts">
  import type { Handover } from '@leyline/protocol'
  import { LEFTOVERS, type Leftover } from '@leyline/rules/orders'
  import { reveal } from '../shell/reveal.ts'

  interface Props {
    /** The label of the button that ends the link. */
    deed: string
    /** How many of each there are, for a reader who may know. */
    counts: Record<Leftover, number> | undefined
    onconfirm: (handover: Handover) => void
    oncancel: () => void
  }

  const { deed, counts, onconfirm, oncancel }: Props = $props()

  const NAMES: Record<Leftover, string> = { orders: 'Saved orders and bids', stances: 'Stances', offers: 'Open offers' }

  const group = $props.id()
  const handover = $state<Handover>({ orders: 'keep', stances: 'keep', offers: 'keep' })
</script>

<form
  class="notice warning stack"
  aria-label={deed}
  {@attach reveal}
  onsubmit={(event) => {
    event.preventDefault()
    onconfirm(handover)
  }}
>
  <p>Whoever holds the link is shut out at once. What they left still takes effect, unless you withdraw it.</p>
  {#each LEFTOVERS.filter((leftover) => counts?.[leftover] !== 0) as leftover (leftover)}
    <div class="spread" role="radiogroup" aria-label={NAMES[leftover]}>
      <span>{NAMES[leftover]}{counts && ` (${counts[leftover]})`}</span>
      <span class="row">
        <label><input type="radio" name={group + leftover} value="keep" bind:group={handover[leftover]} /> Keep</label>
        <label>
          <input type="radio" name={group + leftover} value="drop" bind:group={handover[leftover]} /> Withdraw
        </label>
      </span>
    </div>
  {/each}
  <div class="row">
    <button class="small primary">{deed}</button>
    <button type="button" class="small quiet" onclick={oncancel}>Cancel</button>
  </div>
</form>

<style>
  form {
    gap: 0.4rem;
  }

  span.row {
    flex: none;
  }

  p {
    margin: 0;
  }
</style>
