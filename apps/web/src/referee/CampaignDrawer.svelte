<!-- @component What is done to a campaign as a whole: rewinding, forking, downloading and ending it. -->
<script lang="ts">
  import { REFEREE } from '@leyline/rules/kernel'
  import type { TabProps } from '../campaign/tab-props.ts'
  import Section from '../shell/Section.svelte'
  import Ending from './Ending.svelte'
  import Fork from './Fork.svelte'
  import MapPicture from './MapPicture.svelte'
  import Rewind from './Rewind.svelte'

  const { campaign }: TabProps = $props()

  const { ended, archiveOpen, options, regents } = $derived(campaign.state)
  const referees = $derived(options.referee !== 'none')
</script>

{#if referees}
  {#if !ended}<Rewind {campaign} />{/if}
  <Fork {campaign} />
{/if}
{#if referees || archiveOpen}
  <Section title="Download">
    <p class="fine">
      The whole campaign in one file, every secret included. <code>leyline restore</code> brings it back on any server.
    </p>
    <div><a class="button" href={campaign.api.exportUrl()} download>Download the campaign</a></div>
    <p class="fine">
      The world alone, as a scenario or as tables, is at the foot of <a href={campaign.pathTo('realms')}>Realms</a>.
    </p>
  </Section>
{/if}
{#if campaign.seat === REFEREE && !regents.isEmpty()}<MapPicture {campaign} />{/if}
<Ending {campaign} />
