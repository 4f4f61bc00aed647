<script lang="ts">
  import { isFoul, type AuditedSeal, type DiceVerdict, type Roll } from '@leyline/rules/dice'
  import { phaseName, seasonName } from '@leyline/rules/kernel'
  import { counted } from '@leyline/rules/words'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import Dice from '../domain/Dice.svelte'

  interface Props {
    campaign: Campaign
    audit: AuditedSeal
    overruled: WeakSet<Roll> | undefined
  }

  const { campaign, audit, overruled }: Props = $props()

  const VERDICTS: Record<DiceVerdict, string> = {
    fair: 'as sealed',
    sealed: 'key not shown yet',
    unsealed: 'never sealed',
    'wrong-key': 'the key does not fit its hash',
    'wrong-faces': 'the dice do not follow from the key',
  }

  const { roller, live, turn, phase, hash, key, renewed, rolls, verdict, wrong } = $derived(audit)
</script>

<details open={isFoul(audit)}>
  <summary>
    {roller === campaign.viewer ? '' : `${campaign.nameOf(roller)}, `}{seasonName(turn, campaign.calendar)}, {live
      ? 'in a scene'
      : phaseName({ turn, phase }, campaign.calendar)}
    <span class="fine">· {counted(rolls.length, 'roll')}</span>
    <span class={['badge', { good: verdict === 'fair', error: isFoul(audit) }]}>{VERDICTS[verdict]}</span>
  </summary>
  {#if renewed}<p class="fine">This phase was sealed anew, as it is after a rewind or a fork.</p>{/if}
  <dl class="facts fine">
    <dt>Hash</dt>
    <dd><code>{hash ?? 'none'}</code></dd>
    <dt>Key</dt>
    <dd><code>{key ?? 'not shown yet'}</code></dd>
    {#each rolls as roll, index (index)}
      <dt>{roll.label}</dt>
      <dd>
        <Dice rolls={[roll]} />
        {roll.place && `(${roll.label === 'action' ? 'order ' : ''}${roll.place})`}
        {#if overruled?.has(roll)}<span class="badge">the referee ruled</span>{/if}
        {#if wrong.includes(roll)}<span class="badge error">does not follow</span>{/if}
      </dd>
    {/each}
  </dl>
</details>

<style>
  code {
    overflow-wrap: anywhere;
  }
</style>
