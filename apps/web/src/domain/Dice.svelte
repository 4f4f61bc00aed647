<!-- @component Dice as they fell, and what was added to them. -->
<script lang="ts">
  import type { Modifier, Roll } from '@leyline/rules/dice'
  import { signed } from '@leyline/rules/words'

  const {
    rolls,
    modifiers = [],
    formula,
  }: { rolls: readonly Roll[]; modifiers?: readonly Modifier[] | undefined; formula?: string | undefined } = $props()

  const faces = $derived(rolls.flatMap((roll) => roll.faces))
</script>

{formula ?? `${faces.length > 1 ? faces.length : ''}d${rolls[0]?.sides ?? ''}`}
{#each faces as face, index (index)}<b>{face}</b>{/each}
{modifiers
  .filter(({ amount }) => amount !== 0)
  .map(({ label, amount }) => `${signed(amount)} ${label}`)
  .join(' ')}

<style>
  b {
    display: inline-block;
    min-width: 1.5em;
    margin-right: 0.15em;
    padding: 0 0.2em;
    border: 1px solid var(--rule-strong);
    border-radius: var(--radius);
    background: var(--paper-raised);
    color: var(--ink);
    line-height: 1.25;
    text-align: center;
  }
</style>
