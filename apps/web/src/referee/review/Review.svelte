<!-- @component The outcome of a phase, before anyone else has seen it. -->
<script lang="ts">
  import { phaseName } from '@leyline/rules/kernel'
  import { counted, listed } from '@leyline/rules/words'
  import type { OpenStep } from '@leyline/turn'
  import { Request } from '../../campaign/request.svelte.ts'
  import Section from '../../shell/Section.svelte'
  import type { Desk } from '../desk.svelte.ts'
  import Refusal from '../Refusal.svelte'
  import Amendments from './Amendments.svelte'
  import Battle from './Battle.svelte'
  import type { DraftOutcome } from './draft-outcome.ts'
  import Results from './Results.svelte'

  const { desk, step, outcome }: { desk: Desk; step: OpenStep; outcome: DraftOutcome } = $props()

  const request = new Request()
  const { campaign } = $derived(desk)
  const { problem, drafts } = $derived(campaign.state.review)
  const unanswered = $derived(
    [...outcome.after.domains.values()].flatMap(({ regent, matters }) =>
      matters.map((matter) => desk.answerTo(regent, matter).value),
    ),
  )

  function publish(): void {
    const { turn, phase } = step
    const typed = desk.typedNarrative
    const narrative = typed?.to.length === 0 ? undefined : typed
    const readers = narrative && (narrative.to === 'all' ? 'everyone' : listed(narrative.to.map(campaign.nameOf)))
    const question = [
      `Publish ${phaseName({ turn, phase }, campaign.calendar)} to the players?`,
      narrative && `The narrative that you have typed goes with it, told to ${readers}.`,
      typed && !narrative && 'Your narrative has no readers, so it stays in its box.',
      desk.isRuling &&
        'The ruling that you have begun is not in the draft. It stays in its form, to be made afterwards.',
      outcome.battles.some(({ event }) => desk.resultOf(event).value) &&
        'The result that you have begun for a battle is not in the draft until you choose to use it.',
      unanswered.length > 0 && 'Unanswered matters will go on waiting.',
      unanswered.some((answer) => answer.trim()) && 'An answer that you have typed is not sent until you settle it.',
    ]
    if (!confirm(question.filter(Boolean).join('\n\n'))) return
    const command = { type: 'publish', turn, phase, draft: drafts } as const
    if (narrative) void request.send(campaign, { ...command, narratives: [narrative] }, desk.narrative)
    else void request.send(campaign, command)
  }
</script>

<Section title="Review of {phaseName(step, campaign.calendar)}">
  {#snippet aside()}
    {#if campaign.canAct}
      <button class="primary" disabled={request.pending || problem !== null} onclick={publish}>Publish</button>
    {/if}
  {/snippet}
  <p class="fine">No player sees any of this until you publish. Each change drafts it again, with the same dice.</p>
  {#if problem}<p class="notice error" role="alert">It cannot be published as it stands. {problem}</p>{/if}
  <Refusal {request} />
  {#if unanswered.length > 0}<p class="notice warning">{counted(unanswered.length, 'matter')} to answer, below.</p>{/if}
  <Results {desk} {request} results={outcome.results} />
  {#if outcome.battles.length > 0}
    <h3>Battles</h3>
    <ul class="plain ruled" aria-label="Battles">
      {#each outcome.battles as battle, index (index)}<li><Battle {desk} {battle} /></li>{/each}
    </ul>
  {/if}
  <Amendments {desk} {request} />
</Section>
