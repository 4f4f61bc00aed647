<!-- @component Checks every roll that this seat has seen against the hashes that it was given beforehand. -->
<script lang="ts">
  import { auditSeal, isFoul, sealsIn, type AuditedSeal } from '@leyline/rules/dice'
  import { counted } from '@leyline/rules/words'
  import { onMount } from 'svelte'
  import type { TabProps } from '../campaign/tab-props.ts'
  import SealLine from './SealLine.svelte'

  const { campaign }: TabProps = $props()

  const SEALS_AT_ONCE = 50

  let audits = $state.raw<AuditedSeal[] | null>(null)
  let shown = $state(12)

  const foul = $derived(audits?.filter(isFoul) ?? [])
  const listed = $derived([...foul, ...(audits ?? []).filter((audit) => !isFoul(audit)).reverse()])

  function rollsThatAre(verdict: AuditedSeal['verdict']): number {
    return (audits ?? []).reduce((sum, audit) => sum + (audit.verdict === verdict ? audit.rolls.length : 0), 0)
  }

  /** A long campaign has many thousands of dice, so the page is given time to breathe. */
  async function check(): Promise<void> {
    audits = null
    const seals = sealsIn(campaign.history.between(1, campaign.moment).map(({ event }) => event))
    const checked: AuditedSeal[] = []
    for (const seal of seals) {
      if (checked.push(auditSeal(seal)) % SEALS_AT_ONCE === 0) await new Promise((resume) => setTimeout(resume))
    }
    audits = checked.filter((audit) => audit.rolls.length > 0 || isFoul(audit))
  }

  onMount(check)
</script>

<div class="stack">
  <p class={['notice', audits && (foul.length > 0 ? 'error' : 'good')]} role="status">
    {#if !audits}
      Checking…
    {:else if foul.length > 0}
      The check fails for {counted(foul.length, 'seal')}. Show this page to your referee.
    {:else if audits.length === 0}
      No dice have been rolled yet.
    {:else}
      {counted(rollsThatAre('fair'), 'roll')} checked, and none was changed after it was sealed.
      {#if rollsThatAre('sealed') > 0}{rollsThatAre('sealed')} more cannot be checked until their key is shown.{/if}
    {/if}
  </p>
  <p class="fine">
    Before a phase takes orders, each regent is given the hash of a secret key, and afterwards the key. This browser has
    hashed each key and thrown every die again from it. Whoever runs the server could still read the keys early.
    <button class="link" disabled={!audits} onclick={check}>Check again</button>
  </p>
  <ul class="plain ruled">
    {#each listed.slice(0, shown) as audit (audit)}<li><SealLine {campaign} {audit} /></li>{/each}
  </ul>
  {#if listed.length > shown}<button class="small quiet" onclick={() => (shown += 40)}>Earlier</button>{/if}
</div>
