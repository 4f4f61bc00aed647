<!-- @component All that waits for the referee's word, oldest first, and then the random events that he may touch. -->
<script lang="ts">
  import { describePayment } from '@leyline/rules/desk'
  import { compareWhen, dateName, type RegentId } from '@leyline/rules/kernel'
  import { spaced } from '@leyline/rules/words'
  import type { Matter } from '@leyline/rules/world'
  import RegentName from '../campaign/RegentName.svelte'
  import { Request } from '../campaign/request.svelte.ts'
  import Section from '../shell/Section.svelte'
  import type { Desk } from './desk.svelte.ts'
  import Refusal from './Refusal.svelte'

  const { desk }: { desk: Desk } = $props()

  const KINDS: Record<Matter['kind'], string> = {
    custom: 'Free-text order',
    adventure: 'Adventure',
    training: 'Training',
    fate: 'Fate',
  }

  const request = new Request()
  const { campaign } = $derived(desk)
  const domains = $derived([...desk.state.domains.values()])
  const matters = $derived(
    domains
      .flatMap(({ regent, matters }) => matters.map((matter) => ({ ...matter, regent })))
      .sort((a, b) => compareWhen(a.when, b.when)),
  )
  const troubles = $derived(domains.flatMap(({ regent, troubles }) => troubles.map((each) => ({ ...each, regent }))))

  function settle(event: SubmitEvent, regent: RegentId, matter: Matter): void {
    event.preventDefault()
    const answer = desk.answerTo(regent, matter)
    void desk.rule(request, { do: 'settle-matter', regent, matter: matter.id, text: answer.value }, answer)
  }
</script>

<Section title="Matters waiting">
  {#each matters as matter (`${matter.id} ${matter.regent}`)}
    {const { regent, kind, when, text, paid } = $derived(matter)}
    {const answer = $derived(desk.answerTo(regent, matter))}
    <form class="card stack" onsubmit={(event) => settle(event, regent, matter)}>
      <span>
        <b><RegentName {campaign} id={regent} /></b>
        <span class="fine">{KINDS[kind]}, {dateName(when, campaign.calendar)}</span>
      </span>
      <p class="prose">{text}</p>
      {#if paid}<p class="fine">Paid with it: <b>{describePayment(paid)}</b></p>{/if}
      {#if campaign.canAct}
        <label class="field">Your answer<textarea rows="2" required bind:value={answer.value}></textarea></label>
        <div class="row">
          <button disabled={request.pending}>Settle</button>
          <button
            type="button"
            class="quiet"
            onclick={() => desk.begin(kind === 'fate' ? 'death' : 'adjust-treasury', { regent })}
          >
            {kind === 'fate' ? 'Rule a death' : 'Give or take'}…
          </button>
        </div>
      {/if}
    </form>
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
  <Refusal {request} />
</Section>

<style>
  .card {
    gap: 0.4rem;
  }

  .acts {
    flex: none;
  }
</style>
