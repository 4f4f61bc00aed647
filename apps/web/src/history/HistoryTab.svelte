<script lang="ts">
  import type { TabProps } from '../campaign/tab-props.ts'
  import SaveReplay from '../replay/SaveReplay.svelte'
  import CopyButton from '../shell/CopyButton.svelte'
  import HistoryPanel from './HistoryPanel.svelte'

  const { campaign }: TabProps = $props()
</script>

<HistoryPanel {campaign} />
<div class="row">
  <CopyButton label="Copy a link to this moment" text={location.origin + campaign.pathTo('history', campaign.moment)} />
</div>
<SaveReplay {campaign} />
