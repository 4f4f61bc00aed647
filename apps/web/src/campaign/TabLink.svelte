<!-- @component A link to a tab, with the count of what is new in the tabs that it stands for. -->
<script lang="ts">
  import { ARCHIVE } from '@leyline/rules/kernel'
  import { sum } from 'd3-array'
  import type { Campaign } from './campaign.svelte.ts'
  import type { Tab } from './tabs.ts'

  interface Props {
    campaign: Campaign
    title: string
    to: Tab
    tabs?: readonly Tab[]
    open: Tab
  }

  const { campaign, title, to, tabs = [to], open }: Props = $props()

  const unseen = $derived(campaign.viewer === ARCHIVE ? 0 : sum(tabs, ({ count }) => count?.(campaign)))
</script>

<a
  href={campaign.pathTo(to.id)}
  onclick={() => (campaign.selected = null)}
  aria-current={tabs.includes(open) && (tabs.length > 1 || 'page')}
  aria-label={unseen > 0 ? `${title}, ${unseen} new` : title}
>
  {title}
  {#if unseen > 0}<span>{unseen}</span>{/if}
</a>

<style>
  /* Outweighs the theme's rule for the children of `.tabs`. */
  a[href] {
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    justify-content: center;
    gap: 0.2em;
    min-height: 2.25rem;
    padding: 0.15em 0.2em 0;
  }

  span {
    min-width: 1.4em;
    padding-inline: 0.25em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.75em;
    font-weight: 700;
    text-align: center;
  }

  @media (width < 52rem), (pointer: coarse) {
    a[href] {
      min-width: 44px;
      min-height: 44px;
    }
  }
</style>
