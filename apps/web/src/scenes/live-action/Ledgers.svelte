<!-- @component Every live-action mage's ledger, for the referee. -->
<script lang="ts">
  import { liveAction } from '@leyline/scenes'
  import type { TabProps } from '../../campaign/tab-props.ts'
  import { now } from '../../clock/now.ts'
  import Section from '../../shell/Section.svelte'
  import Ledger from './Ledger.svelte'

  const { campaign }: TabProps = $props()

  const { stage } = $derived(campaign.state)
  const mages = $derived(Object.values(stage.characters).filter(liveAction.isMage))
</script>

{#if mages.length > 0}
  <Section title="Mages’ ledgers">
    {#each mages as me (me.id)}
      <details>
        <summary>
          <b>{me.name}</b>: {me.dead ? 'dead' : `${liveAction.powerLeft(me, now())} of ${me.power} power`}
        </summary>
        <Ledger {stage} {me} />
      </details>
    {/each}
  </Section>
{/if}
