<!-- @component A seat's name, after the colour and the letters by which the map shows a regent. -->
<script lang="ts">
  import type { Viewer } from '@leyline/rules/kernel'
  import type { HistoryView } from '../history/history-view.ts'
  import { monogramsIn } from '../map/monograms.ts'

  const { campaign, id }: { campaign: HistoryView; id: Viewer } = $props()

  const colour = $derived(campaign.colours.get(id))
  const monogram = $derived(monogramsIn(campaign.colours).get(id))
</script>

{#if colour}<span style:--colour={colour} data-monogram={monogram}></span>{/if}{campaign.nameOf(id)}

<style>
  span::before {
    display: inline-block;
    min-width: 1.9em;
    margin-right: 0.4em;
    padding-inline: 0.2em;
    border-radius: 2px 2px 0.7em 0.7em;
    background: color-mix(in srgb, var(--colour) 80%, black);
    color: white;
    font-size: 0.72em;
    font-weight: 700;
    line-height: 1.55;
    text-align: center;
    vertical-align: 0.12em;
    content: attr(data-monogram) / '';
  }
</style>
