<!-- @component Checks every roll that this seat has seen against the hashes that it was given beforehand. -->
<script lang="ts">
  import { counted } from '@leyline/rules/words'
  import { onDestroy, onMount } from 'svelte'
  import type { TabProps } from '../campaign/tab-props.ts'
  import { checkDice, type DiceFindings } from './check-dice.ts'
  import SealLine from './SealLine.svelte'

  const { campaign }: TabProps = $props()

  const leaving = new AbortController()
  let findings = $state.raw<DiceFindings | null>(null)
  let shown = $state(12)

  const { foul = [], sound = [], rolls = {}, overruled } = $derived<Partial<DiceFindings>>(findings ?? {})
  const listed = $derived([...foul, ...sound.toReversed()])

  async function check(): Promise<void> {
    findings = null
    findings = await checkDice(campaign, leaving.signal)
  }

  onMount(check)
  onDestroy(() => leaving.abort())
</script>

<div class="stack">
  <p class={['notice', findings && (foul.length > 0 ? 'error' : 'good')]} role="status">
    {#if !findings}
      Checking…
    {:else if foul.length > 0}
      The check fails for {counted(foul.length, 'seal')}. Show this page to your referee.
    {:else if sound.length === 0}
      No dice have been rolled yet.
    {:else}
      {counted(rolls.fair ?? 0, 'roll')} checked, and none was changed after it was sealed.
      {#if rolls.sealed}{rolls.sealed} more cannot be checked until their key is shown.{/if}
    {/if}
  </p>
  <p class="fine">
    Before a phase takes orders, each regent is given the hash of a secret key, and afterwards the key. This browser has
    hashed each key and thrown every die again from it. Whoever runs the server could still read the keys early.
    <button class="link" disabled={!findings} onclick={check}>Check again</button>
  </p>
  <ul class="plain ruled">
    {#each listed.slice(0, shown) as audit (audit)}<li><SealLine {campaign} {audit} {overruled} /></li>{/each}
  </ul>
  {#if listed.length > shown}<button class="small quiet" onclick={() => (shown += 40)}>Earlier</button>{/if}
</div>
