<!-- @component What an order costs, its odds, what it leaves, and anything against it. -->
<script lang="ts">
  import { goldText } from '@leyline/rules/kernel'
  import type { Quote } from '@leyline/rules/orders'
  import { signed } from '@leyline/rules/words'
  import Glossed from '../glossary/Glossed.svelte'

  interface Props {
    quote: Quote
    detailed?: boolean
    /** Whether what it leaves rests on phases that are still to be played. */
    rough?: boolean
  }

  const { quote, detailed = false, rough = false }: Props = $props()

  const { price, left, challenge, odds, takes, refusal, warning, targets } = $derived(quote)
  const costsOf = (of: Quote['price']): string[] => [
    ...(of?.rp ? [`${of.rp} RP`] : []),
    ...(of?.gb ? [`${goldText(of.gb)} GB`] : []),
  ]
  const costs = $derived(costsOf(price))
  const modifiers = $derived(challenge?.modifiers.filter(({ amount }) => amount !== 0) ?? [])
</script>

{#snippet chance(of: number | null)}
  {#if of !== null}
    <span class={['badge', { good: of >= 0.7, warning: of < 0.7 }]}>{Math.round(of * 100)}% chance</span>
  {/if}
{/snippet}

{#if refusal}
  <p class="notice error" role="alert"><Glossed text={refusal.message} /></p>
{:else}
  <p class="row">
    <span class="badge"><Glossed text={takes === 'lieutenant' ? 'by a lieutenant' : takes} /></span>
    {#if !price}
      <span class="muted">Its price is not known yet, and is paid only if it runs</span>
    {:else if costs.length > 0}
      <span>
        Costs <b><Glossed text={costs.join(' and ')} /></b>{#if left}<span class="muted">
            , leaving {rough ? `about ${left.rp}` : left.rp} RP and {goldText(left.gb)} GB
          </span>{/if}
      </span>
    {/if}
    {#if !targets}{@render chance(odds)}{/if}
  </p>
  {#if targets}
    <ul class="plain" aria-label="Targets">
      {#each targets as target, index (index)}
        <li class="spread">
          <span>{target.where} <span class="muted">{costsOf(target.price).join(' and ')}</span></span>
          {@render chance(target.odds)}
        </li>
      {/each}
    </ul>
  {/if}
  {#if detailed && challenge}
    <p class="fine">
      {#if targets}In {targets[0]?.where},&nbsp;{/if}<Glossed
        text="d20"
      />{#each modifiers as { label, amount }, index (index)}&nbsp;{signed(amount)}
        <Glossed text={label} />{/each} must {challenge.under ? 'be at most' : 'reach'}
      {challenge.target}{#if challenge.edge}, with <Glossed text={challenge.edge} />{/if}. <Glossed
        text="Rivals’ bids may change the odds."
      />
    </p>
  {/if}
  {#if warning}<p class="notice warning"><Glossed text={warning} /></p>{/if}
{/if}

<style>
  p {
    margin: 0;
    font-size: 0.95rem;
  }

  ul {
    display: grid;
    gap: 0.15rem;
    font-size: 0.95rem;
  }

  .row {
    gap: 0.15rem 0.5rem;
  }
</style>
