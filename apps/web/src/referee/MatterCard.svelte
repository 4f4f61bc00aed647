<!-- @component One matter: what was offered, the regent's roll, its price and effects, and the referee's answer. -->
<script lang="ts">
  import { describePayment } from '@leyline/rules/desk'
  import { marginOf } from '@leyline/rules/dice'
  import { dateName, goldText, type RegentId } from '@leyline/rules/kernel'
  import { signed } from '@leyline/rules/words'
  import type { Matter } from '@leyline/rules/world'
  import { untrack } from 'svelte'
  import RegentName from '../campaign/RegentName.svelte'
  import { Request } from '../campaign/request.svelte.ts'
  import AmountBox from '../homebrew/AmountBox.svelte'
  import { withField } from '../homebrew/effect-drafts.ts'
  import EffectsInput from '../homebrew/EffectsInput.svelte'
  import { ANSWERS } from '../storage/contents.ts'
  import type { Desk } from './desk.svelte.ts'
  import Refusal from './Refusal.svelte'

  const { desk, regent, matter }: { desk: Desk; regent: RegentId; matter: Matter } = $props()

  const KINDS: Record<Matter['kind'], string> = {
    custom: 'Free-text order',
    adventure: 'Adventure',
    training: 'Training',
    fate: 'Fate',
  }

  const request = new Request()
  const { campaign } = $derived(desk)
  const { id, kind, when, text, paid, free, check } = $derived(matter)
  const answer = $derived(desk.answerTo(regent, matter))
  const form = $derived(campaign.stored(`terms ${id} ${regent}`, ANSWERS, {}))
  const { target, modifiers, ...terms } = $derived(form.value)
  let isOpen = $state(untrack(() => Object.keys(form.value).length > 0))

  const set = (key: string) => (value: unknown) =>
    (form.value = withField(form.value, key, value === '' ? undefined : value))

  function roll(): void {
    void desk.rule(request, { do: 'roll-matter', regent, matter: id, target, modifiers })
  }

  async function settle(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const kept = form
    if (await desk.rule(request, { do: 'settle-matter', regent, matter: id, text: answer.value, ...terms }, answer))
      kept.clear()
  }
</script>

<form class="card stack" onsubmit={settle}>
  <span>
    <b><RegentName {campaign} id={regent} /></b>
    <span class="fine">{KINDS[kind]}{free ? ', as a free action' : ''}, {dateName(when, campaign.calendar)}</span>
  </span>
  <p class="prose">{text}</p>
  {#if paid}<p class="fine">Paid with it: <b>{describePayment(paid)}</b></p>{/if}
  {#if check}
    <p role="status">
      <span class={['badge', marginOf(check) < 0 ? 'error' : 'good']}>
        {marginOf(check) < 0 ? 'failure' : 'success'}
      </span>
      Rolled {check.roll.faces.join(
        ' and ',
      )}{#each check.modifiers.filter(({ amount }) => amount !== 0) as { label, amount }, index (index)}&nbsp;{signed(
          amount,
        )}
        {label}{/each}:
      <b>{check.total}</b> against {check.target}
    </p>
  {/if}
  {#if campaign.canAct}
    <details bind:open={isOpen}>
      <summary class="fine">Roll, price and effects</summary>
      <div class="stack">
        <div class="fields">
          <AmountBox label="Target" value={target} onenter={set('target')} />
          <label class="field">
            Modifiers <input
              placeholder="+2 bribes, −1 storm"
              bind:value={() => (modifiers as string | undefined) ?? '', set('modifiers')}
            />
          </label>
          <button type="button" disabled={request.pending || target === undefined} onclick={roll}>
            {check ? 'Roll again' : 'Roll'}
          </button>
        </div>
        <div class="fields even">
          <AmountBox label="Price in RP" blank={String(paid?.rp ?? 0)} value={terms.rp} onenter={set('rp')} />
          <AmountBox label="Price in GB" blank={goldText(paid?.gb ?? 0)} value={terms.gb} onenter={set('gb')} />
        </div>
        <EffectsInput
          label="Effects"
          scope={desk.state}
          value={terms.effects}
          onchange={(effects) => set('effects')(effects.length > 0 ? effects : undefined)}
        />
        {#if terms.effects}
          <label class="field">
            Their name, for odds and ledgers <input
              placeholder="The referee’s word"
              bind:value={() => (terms.name as string | undefined) ?? '', set('name')}
            />
          </label>
          <label>
            <input type="checkbox" bind:checked={() => terms.secret === true, set('secret')} /> Keep them from the regent
          </label>
        {/if}
      </div>
    </details>
    <label class="field">Your answer<textarea rows="2" required bind:value={answer.value}></textarea></label>
    <Refusal {request} />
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

<style>
  .stack {
    gap: 0.4rem;
  }

  .fields {
    display: grid;
    grid-template-columns: 4.5rem minmax(0, 1fr) auto;
    gap: 0.4rem;
    align-items: end;
  }

  .even {
    grid-template-columns: 1fr 1fr;
  }

  .field input {
    width: 100%;
  }
</style>
