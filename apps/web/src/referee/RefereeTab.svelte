<script lang="ts">
  import type { TabProps } from '../campaign/tab-props.ts'
  import Deferred from '../shell/Deferred.svelte'

  const { campaign }: TabProps = $props()
</script>

<Deferred {campaign} load={() => import('./RefereeDesk.svelte')} />
