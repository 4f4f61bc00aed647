<!-- @component What one party of an offer owes another. -->
<script lang="ts">
  import type { RegentId } from '@leyline/rules/kernel'
  import { isFullWar } from '@leyline/rules/ruleset'
  import { LARGEST_PAYMENT, type Pledge } from '@leyline/rules/treaties'
  import { spaced } from '@leyline/rules/words'
  import type { Sight } from '@leyline/rules/world'
  import Gold from '../forms/Gold.svelte'
  import Picks from '../forms/Picks.svelte'

  interface Props {
    sight: Sight
    giver: RegentId
    /** It goes without saying between two. */
    taker?: RegentId | undefined
    pledge: Pledge
    onchange: (pledge: Pledge) => void
    onremove?: () => void
  }

  const { sight, giver, taker, pledge, onchange, onremove }: Props = $props()

  const isMine = $derived(giver === sight.me.id)
  const receiver = $derived(taker === undefined ? '' : ` ${taker === sight.me.id ? 'you' : sight.who(taker)}`)
  const whose = $derived(isMine || (taker !== undefined && taker !== sight.me.id) ? 'their' : 'your')
  const lands = $derived(sight.lands(giver))
  const seats = $derived(
    lands.flatMap(({ id, holdings }) =>
      holdings.filter(({ regent }) => regent === giver).map(({ type }) => ({ in: id, type })),
    ),
  )

  function change(part: Partial<Pledge>): void {
    onchange({ ...pledge, ...part })
  }

  /** Another's items are his secret, so they are asked for by name. */
  function askFor({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.value.trim()) change({ items: [...pledge.items, input.value.trim()] })
    input.value = ''
  }
</script>

{#snippet amount(label: string, value: number, set: (value: number) => void)}
  <label class="field">
    {label}
    <input
      type="number"
      min="0"
      max={LARGEST_PAYMENT}
      placeholder="0"
      bind:value={() => value || null, (typed) => set(typed ?? 0)}
    />
  </label>
{/snippet}

{#snippet gold(label: string, value: number, set: (value: number) => void)}
  <Gold {label} min={0} max={LARGEST_PAYMENT} bind:value={() => value, (typed) => set(typed ?? 0)} />
{/snippet}

<fieldset class="stack">
  <legend>{isMine ? 'You give' : `${sight.regent(giver).name} gives`}{receiver}</legend>
  <div class="sums">
    {@render gold('GB', pledge.gb, (gb) => change({ gb }))}
    {@render amount('RP', pledge.rp, (rp) => change({ rp }))}
    {@render gold('GB a turn', pledge.tribute.gb, (gb) => change({ tribute: { ...pledge.tribute, gb } }))}
    {@render amount('RP a turn', pledge.tribute.rp, (rp) => change({ tribute: { ...pledge.tribute, rp } }))}
  </div>
  <Picks
    label="Add a province"
    choices={lands.filter(({ ruler }) => ruler === giver).map(({ id }) => id)}
    picked={pledge.provinces}
    nameOf={sight.where}
    onchange={(provinces) => change({ provinces })}
  />
  <Picks
    label="Add a holding"
    choices={seats}
    picked={pledge.holdings}
    nameOf={(seat) => `${seat.type} in ${sight.where(seat.in)}`}
    onchange={(holdings) => change({ holdings })}
  />
  <Picks
    label="Add an item"
    choices={isMine ? sight.domain.items : []}
    picked={pledge.items}
    nameOf={spaced}
    onchange={(items) => change({ items })}
  />
  {#if !isMine}<input
      aria-label="Ask for an item"
      placeholder="An item, by name"
      maxlength="200"
      onchange={askFor}
      onkeydown={(event) => {
        if (event.key !== 'Enter') return
        event.preventDefault()
        askFor(event)
      }}
    />{/if}
  <label>
    <input type="checkbox" bind:checked={() => pledge.fealty, (fealty) => change({ fealty })} />
    Fealty, as {whose} vassal
  </label>
  {#if pledge.passage || isFullWar(sight.options)}
    <label>
      <input type="checkbox" bind:checked={() => pledge.passage, (passage) => change({ passage })} />
      Passage for {whose} armies
    </label>
  {/if}
  {#if onremove}<div>
      <button type="button" class="small quiet danger" onclick={onremove}>Remove this pledge</button>
    </div>{/if}
</fieldset>

<style>
  fieldset {
    gap: 0.4rem;
    min-width: 0;
  }

  .sums {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    align-items: end;
    gap: 0.4rem;
    font-size: 0.92rem;
  }

  .sums :global(input) {
    width: 100%;
  }
</style>
