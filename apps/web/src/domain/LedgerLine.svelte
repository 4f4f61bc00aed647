<script lang="ts">
  import { signedAmounts, type LedgerItem } from '@leyline/rules/kernel'
  import { goldText } from '@leyline/rules/kernel'
  import { capitalised } from '@leyline/rules/words'
  import Glossed from '../glossary/Glossed.svelte'
  import Dice from './Dice.svelte'
  import type { LedgerEntry } from './ledger.ts'

  const { entry }: { entry: LedgerEntry } = $props()

  const { title, change, items = [], check, success, rolls, modifiers, note, balance } = $derived(entry)

  function amountsOf(item: Omit<LedgerItem, 'label'>): string {
    return signedAmounts(item, 'gp').join(', ') || '0'
  }
</script>

{#if change}
  <details>
    <summary class="spread">
      <span>{title}</span>
      <b class={['number', { gain: change.rp + change.gb > 0 }]}>{amountsOf(change)}</b>
    </summary>
    <ul class="plain fine">
      {#each items as item, index (index)}
        <li class="spread">
          <span>
            <Glossed text={capitalised(item.label)} />
            {#if item.roll}<Dice rolls={[item.roll]} formula={item.formula} />{/if}
          </span>
          <span class="number">{amountsOf(item)}</span>
        </li>
      {/each}
      <li class="number"><Glossed text="Leaving {balance.rp} RP and {goldText(balance.gb)} GB" /></li>
    </ul>
  </details>
{:else}
  <div class="spread">
    <span>
      <Glossed text={title} />
      {#if rolls}<span class="fine"><Dice {rolls} {modifiers} /></span>{/if}
    </span>
    {#if success !== undefined}<span class={['badge', { good: success, error: !success }]}>
        {success ? 'done' : 'failed'}
      </span>{/if}
  </div>
  {#if check}
    <div class="fine">
      <Dice rolls={[check.roll]} modifiers={check.modifiers} /> = <b>{check.total}</b> against {check.target}{#if check.edge},
        with <Glossed text={check.edge} />{/if}
    </div>
  {/if}
  {#if note}<div class="fine"><Glossed text={note} /></div>{/if}
{/if}

<style>
  summary > span::before {
    content: '▸ ' / '';
    color: var(--ink-soft);
  }

  [open] > summary > span::before {
    content: '▾ ' / '';
  }

  ul {
    display: grid;
    gap: 0.15rem;
    padding-left: 1rem;
  }

  .number {
    white-space: nowrap;
  }

  .gain {
    color: var(--good);
  }
</style>
