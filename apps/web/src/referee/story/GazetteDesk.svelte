<script lang="ts">
  import { turnsReported } from '@leyline/history'
  import type { Campaign } from '../../campaign/campaign.svelte.ts'
  import SeasonPicker from '../../history/SeasonPicker.svelte'
  import { address } from '../../shell/address.svelte.ts'
  import Section from '../../shell/Section.svelte'
  import GazetteForm from './GazetteForm.svelte'

  const { campaign }: { campaign: Campaign } = $props()

  const { turns, latest } = $derived(turnsReported(campaign))
  const turn = $derived(turns.find((each) => each === Number(address.param('season'))) ?? latest)
</script>

<Section title="Gazette">
  {#snippet aside()}
    <SeasonPicker
      calendar={campaign.calendar}
      {turns}
      {turn}
      onpick={(picked) => address.setParam('season', String(picked))}
    />
  {/snippet}
  {#key turn}<GazetteForm {campaign} {turn} />{/key}
</Section>
