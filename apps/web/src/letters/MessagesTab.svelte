<script lang="ts">
  import { SPECTATOR } from '@leyline/rules/kernel'
  import type { TabProps } from '../campaign/tab-props.ts'
  import { address } from '../shell/address.svelte.ts'
  import Switch from '../shell/Switch.svelte'
  import Treaties from '../treaties/Treaties.svelte'
  import Letters from './Letters.svelte'
  import { unansweredOffers, unreadLetters } from './unread.ts'

  const { campaign }: TabProps = $props()

  const view = $derived(address.param('view') === 'Treaties' && campaign.viewer !== SPECTATOR ? 'Treaties' : 'Letters')
</script>

<Switch
  views={campaign.viewer === SPECTATOR ? ['Letters'] : ['Letters', 'Treaties']}
  count={(each) => (each === 'Letters' ? unreadLetters : unansweredOffers)(campaign)}
  bind:view={() => view, (chosen) => address.setParam('view', chosen)}
/>
{#if view === 'Letters'}
  <Letters {campaign} />
{:else}
  <Treaties {campaign} />
{/if}
