<!-- @component The outcome of a phase, before anyone else has seen it. -->
<script lang="ts">
  import { phaseName } from '@leyline/rules/kernel'
  import { counted } from '@leyline/rules/words'
  import type { OpenStep } from '@leyline/turn'
  import { Request } from '../../campaign/request.svelte.ts'
  import Section from '../../shell/Section.svelte'
  import type { Desk } from '../desk.svelte.ts'
  import Refusal from '../Refusal.svelte'
  import Amendments from './Amendments.svelte'
  import type { DraftOutcome } from './draft-outcome.ts'
  import Results from './Results.svelte'

  const { desk, step, outcome }: { desk: Desk; step: OpenStep; outcome: DraftOutcome } = $props()

  const request = new Request()
  const { campaign } = $derived(desk)
  const { problem } = $derived(campaign.state.review)
  const unanswered = $derived(outcome.after.domains.reduce((count, { matters }) => count + matters.length, 0))

  function publish(): void {
    const { turn, phase } = step
    if (
      confirm(
        `Publish ${phaseName(phase)} to the players?${unanswered > 0 ? ' Unanswered matters will go on waiting.' : ''}`,
      )
    )
      void request.send(campaign, { type: 'publish', turn, phase })
  }
</script>

<Section title="Review of {phaseName(step.phase)}">
  {#snippet aside()}
    {#if campaign.canAct}
      <button class="primary" disabled={request.pending || problem !== null} onclick={publish}>Publish</button>
    {/if}
  {/snippet}
  <p class="fine">No player sees any of this until you publish. Each change drafts it again, with the same dice.</p>
  {#if problem}<p class="notice error" role="alert">It cannot be published as it stands. {problem}</p>{/if}
  <Refusal {request} />
  {#if unanswered > 0}<p class="notice warning">{counted(unanswered, 'matter')} to answer, below.</p>{/if}
  <Results {desk} {request} results={outcome.results} />
  <Amendments {desk} {request} />
</Section>
