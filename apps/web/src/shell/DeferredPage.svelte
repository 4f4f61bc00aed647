<!-- @component A page whose code is fetched only when it is first shown. -->
<script lang="ts">
  import type { Component } from 'svelte'
  import LoadFailure from './LoadFailure.svelte'
  import Notice from './Notice.svelte'

  const { title, load }: { title: string; load: () => Promise<{ default: Component }> } = $props()
</script>

{#await load()}
  <Notice busy {title} />
{:then { default: Page }}
  <Page />
{:catch}
  <Notice {title}><LoadFailure what="This page" /></Notice>
{/await}
