<script lang="ts">
  import type { TabProps } from '../campaign/tab-props.ts'
  import ExportMenu from '../world/ExportMenu.svelte'
  import Standings from './Standings.svelte'

  const { campaign }: TabProps = $props()
</script>

<Standings {campaign} detailed />
<ExportMenu state={campaign.state} viewer={campaign.viewer} />
