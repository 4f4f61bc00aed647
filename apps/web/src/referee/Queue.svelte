<!-- @component All that waits for the referee's word, oldest first, and then the random events that he may touch. -->
<script lang="ts">
  import { compareWhen } from '@leyline/rules/kernel'
  import { spaced } from '@leyline/rules/words'
  import RegentName from '../campaign/RegentName.svelte'
  import Section from '../shell/Section.svelte'
  import type { Desk } from './desk.svelte.ts'
  import MatterCard from './MatterCard.svelte'

  const { desk }: { desk: Desk } = $props()

  const { campaign } = $derived(desk)
  const domains = $derived([...desk.state.domains.values()])
  const matters = $derived(
    domains
      .flatMap(({ regent, matters }) => matters.map((matter) => ({ ...matter, regent })))
      .sort((a, b) => compareWhen(a.when, b.when)),
  )
  const troubles = $derived(domains.flatMap(({ regent, troubles }) => troubles.map((each) => ({ ...each, regent }))))
</script>

<Section title="Matters waiting">
  {#each matters as matter (`${matter.id} ${matter.regent}`)}
    <MatterCard {desk} regent={matter.regent} {matter} />
  {:else}
    <p class="empty">Nothing needs an answer. Free-text orders, adventures and fates will wait for you here.</p>
  {/each}
  {#if troubles.length > 0}
    <details>
      <summary>Random events ({troubles.length})</summary>
      <p class="fine">They run their course unless you step in.</p>
      <ul class="plain ruled" aria-label="Random events">
        {#each troubles as { regent, event, text, in: place } (`${event} ${regent}`)}
          <li>
            <div class="spread">
              <span><RegentName {campaign} id={regent} /> <span class="fine">{spaced(event)}</span></span>
              {#if campaign.canAct}
                <span class="acts">
                  <button class="small" onclick={() => desk.begin('set-event', { regent, event })}>Rewrite</button>
                  <button class="small" onclick={() => desk.begin('end-event', { regent, event })}>End</button>
                </span>
              {/if}
            </div>
            <div class="fine">{text}{place ? ` in ${campaign.where(place)}` : ''}</div>
          </li>
        {/each}
      </ul>
    </details>
  {/if}
</Section>

<style>
  .acts {
    flex: none;
  }
</style>
