<!-- @component One spell: its incant to read aloud, whom it reached, and how it went. -->
<script lang="ts">
  import { liveAction } from '@leyline/scenes'
  import { untrack } from 'svelte'
  import { z } from 'zod'
  import { plain } from '../../storage/contents.ts'
  import { StoredValue } from '../../storage/local.ts'
  import { company } from '../options.ts'
  import type { FieldClient } from './field-client.svelte.ts'
  import type { CastSource } from './Repertoire.svelte'

  interface Props {
    client: FieldClient
    me: liveAction.Mage
    source: CastSource
    onclose: () => void
  }

  const { client, me, source, onclose }: Props = $props()

  const { spell, from, item } = $derived(source)
  const known = $derived(liveAction.incantFor(me, spell, item))
  /** Null unless words are being written. */
  const draft = $derived(
    new StoredValue(
      `field/incant/${client.fieldSeat.campaign}/${me.id}/${spell.id}`,
      plain(z.string().nullable()),
      null,
    ),
  )
  const rewriting = $derived(from === undefined && known !== undefined && draft.value !== null)
  const written = $derived(draft.value ?? `By the power in me, I call forth ${spell.name}`)
  let target = $state(untrack(() => (liveAction.isHelpful(spell) && spell.flag !== 'ground' ? [me.id] : [])))

  const deed = $derived({
    do: 'cast',
    spell: spell.id,
    from,
    target,
    incant: known === undefined ? written : undefined,
  })
  const composing = $derived({ do: 'compose', spell: spell.id, incant: written })
  const objection = $derived(client.objection(deed))
  const mayInsist = $derived(objection !== undefined && client.objection({ ...deed, force: true }) === undefined)

  function toggle(id: string): void {
    const most = spell.range === 'touch' ? 1 : spell.bags
    target = target.includes(id) ? target.filter((other) => other !== id) : [...target, id].slice(-most)
  }

  function finish(how: object = {}): void {
    if (!client.perform({ ...deed, ...how })) return
    if (deed.incant !== undefined) draft.clear()
    onclose()
  }

  function insist(): void {
    if (confirm(`The spell will fail, and ${me.name} will die. Insist?`)) finish({ force: true })
  }
</script>

<h2>{spell.name} <small>{liveAction.costOf(spell, item)} power</small></h2>
{#if known === undefined || rewriting}
  <label class="field">
    Your incant for it, kept from now on: {liveAction.LEAST_WORDS} words or more, with its name
    <textarea class="incant" rows="3" maxlength="500" bind:value={() => written, (words) => (draft.value = words)}
    ></textarea>
  </label>
  {const flaw = $derived(client.objection(composing))}
  {#if flaw && rewriting}<p><b>{flaw}</b></p>{/if}
  <button disabled={flaw !== undefined} onclick={() => client.perform(composing) && draft.clear()}>
    Keep these words
  </button>
{:else}
  <p class="incant boxed">“{known}”</p>
  {#if from === undefined}<button class="quiet rewrite" onclick={() => (draft.value = known)}>
      Change the words
    </button>{/if}
{/if}
<p>{spell.text}{spell.minutes > 0 ? ` Lasts ${spell.minutes} min.` : ''}</p>
{#if spell.flag !== 'ground'}
  <div class="targets" role="group" aria-label={spell.range === 'touch' ? 'Whom you touched' : 'Whom it hit'}>
    <button aria-pressed={target.length === 0} onclick={() => (target = [])}>
      {spell.range === 'touch' ? 'Another' : 'Another, or a miss'}
    </button>
    {#each company(client.state.stage, me).toSorted(([a], [b]) => Number(b === me.id) - Number(a === me.id)) as [id, name] (id)}
      <button aria-pressed={target.includes(id)} onclick={() => toggle(id)}>{id === me.id ? 'Myself' : name}</button>
    {/each}
  </div>
{/if}
<div class="buttons stack">
  {#if objection}<p><b>{objection}</b></p>{/if}
  {#if mayInsist}
    <button class="cast" onclick={insist}>Insist, and die</button>
  {:else}
    <button class="primary cast" disabled={objection !== undefined} onclick={() => finish()}>Cast</button>
  {/if}
  <div class="pair">
    <button onclick={onclose}>Back</button>
    <button disabled={objection !== undefined} onclick={() => finish({ disrupted: true })}>Disrupted</button>
    {#if !liveAction.isHelpful(spell)}
      <button disabled={objection !== undefined} onclick={() => finish({ resisted: true, target: [] })}>
        No effect
      </button>
    {/if}
  </div>
</div>

<style>
  small {
    font-size: 1rem;
    font-weight: 400;
  }

  .incant {
    font-size: 1.3rem;
    font-weight: 700;
  }

  button.quiet.rewrite {
    align-self: end;
    min-height: 2rem;
    font-weight: 400;
    text-decoration: underline;
  }

  .targets {
    display: flex;
    gap: 0.4rem;
    overflow-x: auto;
  }

  .targets > button {
    flex: 1 0 auto;
  }

  .buttons {
    position: sticky;
    bottom: 0;
    gap: 0.4rem;
    padding-top: 0.3rem;
    background: var(--paper);
  }

  .pair {
    font-size: 0.95rem;
  }

  .buttons > .cast {
    min-height: 4.4rem;
    font-size: 1.6rem;
  }
</style>
