<script lang="ts">
  import { SPECTATOR } from '@leyline/rules/kernel'
  import DeferredPanel from '../campaign/DeferredPanel.svelte'
  import type { TabProps } from '../campaign/tab-props.ts'
  import Switch from '../shell/Switch.svelte'
  import Letters from './Letters.svelte'
  import { unansweredOffers, unreadLetters } from './unread.ts'

  const { campaign }: TabProps = $props()

  let view = $state('Letters')
</script>

<Switch
  views={campaign.viewer === SPECTATOR ? ['Letters'] : ['Letters', 'Treaties']}
  count={(each) => (each === 'Letters' ? unreadLetters : unansweredOffers)(campaign)}
  bind:view
/>
{#if view === 'Letters'}
  <Letters {campaign} />
{:else}
  <DeferredPanel {campaign} load={() => import('../treaties/Treaties.svelte')} />
{/if}
