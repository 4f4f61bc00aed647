<script lang="ts">
  import { seesAll, SPECTATOR } from '@leyline/rules/kernel'
  import type { TabProps } from '../campaign/tab-props.ts'
  import DiceCheck from '../dice/DiceCheck.svelte'
  import Switch from '../shell/Switch.svelte'
  import Edition from './Edition.svelte'

  const { campaign }: TabProps = $props()

  const views = $derived([
    ...(campaign.sight ? ['Your report'] : []),
    'Gazette',
    ...(campaign.viewer === SPECTATOR ? [] : [seesAll(campaign.viewer) ? 'Check the dice' : 'Check my dice']),
  ])
  let chosen = $state<string>()
  const view = $derived(chosen ?? views[0] ?? '')
</script>

<Switch {views} bind:view={() => view, (each) => (chosen = each)} />
{#if view.startsWith('Check')}
  <DiceCheck {campaign} />
{:else}
  <Edition {campaign} isPrivate={view === 'Your report'} />
{/if}
