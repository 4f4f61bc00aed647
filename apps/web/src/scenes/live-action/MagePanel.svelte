<script lang="ts">
  import { liveAction, titled } from '@leyline/scenes'
  import { now } from '../../clock/now.ts'
  import { fieldPath } from '../field/field-seat.ts'
  import Gauge from '../Gauge.svelte'
  import type { PanelProps } from '../panels.ts'
  import Ledger from './Ledger.svelte'

  const { campaign, me }: PanelProps<liveAction.Mage> = $props()
  const items = $derived(Object.keys(me.items).map(titled))
</script>

<div class="row">
  <Gauge label="Power" value={liveAction.powerLeft(me, now())} most={me.power} />
  <Gauge label="Channelled" value={liveAction.channelled(me, now())} most={liveAction.BODY_LIMIT} />
</div>
<p class="fine">
  {Object.entries(me.schools)
    .map(([school, level]) => `${titled(school)} ${level}`)
    .join(', ') || 'No school'}.
  {#if items.length > 0}Carries: {items.join(', ')}.{/if}
</p>
{#if campaign.canAct}
  <div class="row">
    <!-- A full load, so that the page comes under the worker that keeps it for use offline. -->
    <a
      class="button primary"
      target="_self"
      href={fieldPath({ campaign: campaign.id, seat: campaign.seat, character: me.id })}
    >
      Open the field screen
    </a>
    <span class="fine">Open it once while you have signal, and it will work without.</span>
  </div>
{/if}
<Ledger stage={campaign.state.stage} {me} />
