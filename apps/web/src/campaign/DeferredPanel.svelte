<!-- @component A tab's panel, whose code is fetched only when it is first shown. -->
<script lang="ts">
  import type { Component } from 'svelte'
  import type { TabProps } from './tab-props.ts'
  import LoadFailure from '../shell/LoadFailure.svelte'

  const { campaign, load }: TabProps & { load: () => Promise<{ default: Component<TabProps> }> } = $props()
</script>

{#await load()}
  <p class="empty" role="status">Loading…</p>
{:then { default: Part }}
  <Part {campaign} />
{:catch}
  <LoadFailure what="This view" />
{/await}
