<!-- @component What the referee asks of one realm's bot. -->
<script lang="ts">
  import { instructionsOf, type Instructions } from '@leyline/rules/hand'
  import { keysOfOrders } from '@leyline/rules/homebrew'
  import { isSame } from '@leyline/rules/kernel'
  import { rulebookOf } from '@leyline/rules/orders'
  import { livingRegents } from '@leyline/rules/world'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import { Request } from '../campaign/request.svelte.ts'
  import Picks from '../forms/Picks.svelte'
  import { address, campaignPath } from '../shell/address.svelte.ts'
  import Section from '../shell/Section.svelte'
  import { INSTRUCTIONS_FORM } from '../storage/contents.ts'
  import Refusal from './Refusal.svelte'

  const { campaign }: { campaign: Campaign } = $props()

  const request = new Request()
  const { provinces, domains, ruleset } = $derived(campaign.state)
  const living = $derived(livingRegents(campaign.state).toSorted((a, b) => a.name.localeCompare(b.name)))
  const bots = $derived(living.filter(({ bot }) => bot !== null))
  const regent = $derived(bots.find(({ id }) => id === address.param('bot')))
  const form = $derived(campaign.stored(`instructions ${regent?.id}`, INSTRUCTIONS_FORM, null))
  const saved = $derived(instructionsOf(domains.get(regent?.id ?? '') ?? { instructions: null }))
  const given = $derived(form.value ?? saved)
  const others = $derived(new Map(living.filter((other) => other !== regent).map(({ id, name }) => [id, name])))
  const lands = $derived(new Map(provinces.map(({ name }) => name)))
  const deeds = $derived.by(() => {
    const named = new Set(keysOfOrders(ruleset))
    const kinds = rulebookOf(ruleset).kinds.filter(({ id }) => named.has(id))
    return new Map([['cast', 'Any realm spell'], ...kinds.map(({ id, title }) => [id, title] as const)])
  })

  function change(part: Partial<Instructions>): void {
    form.value = { ...given, ...part }
  }

  const without = (ids: readonly string[], taken: readonly string[]): string[] =>
    ids.filter((id) => !taken.includes(id))

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    const { friends, enemies, wants, never, ...rest } = given
    const instructions = { ...rest, friends: [...friends], enemies: [...enemies], wants: [...wants], never: [...never] }
    if (regent) void request.send(campaign, { type: 'instruct', regent: regent.id, instructions }, form)
  }
</script>

{#snippet picks(
  legend: string,
  titles: Map<string, string>,
  picked: readonly string[],
  onchange: (ids: string[]) => void,
)}
  {const choices = $derived([...titles].sort(([, a], [, b]) => a.localeCompare(b)).map(([id]) => id))}
  <fieldset>
    <legend>{legend}</legend>
    <Picks
      label="Add to {legend}"
      prompt="Add"
      {choices}
      {picked}
      nameOf={(id) => titles.get(id) ?? id}
      keyOf={String}
      {onchange}
    />
  </fieldset>
{/snippet}

<Section title="Instructions for a bot">
  <select aria-label="Bot" bind:value={() => regent?.id ?? '', (id) => address.setParam('bot', id)}>
    <option value="">Choose a realm…</option>
    {#each bots as { id, name, bot } (id)}
      <option value={id}>{name} ({bot}{domains.get(id)?.instructions ? ', instructed' : ''})</option>
    {/each}
  </select>
  {#if regent}
    <form class="stack" onsubmit={submit}>
      {@render picks('Friends', others, given.friends, (friends) =>
        change({ friends, enemies: without(given.enemies, friends) }),
      )}
      {@render picks('Enemies', others, given.enemies, (enemies) =>
        change({ enemies, friends: without(given.friends, enemies) }),
      )}
      {@render picks('Provinces that it wants', lands, given.wants, (wants) => change({ wants }))}
      {@render picks('Never', deeds, given.never, (never) => change({ never }))}
      <div class="row">
        <label class="field">
          GB to keep <input
            type="number"
            min="0"
            step="any"
            bind:value={() => given.keep, (keep: number | null) => change({ keep: keep ?? 0 })}
          />
        </label>
        <label class="field">
          Treaty offers
          <select bind:value={() => given.treaties, (treaties) => change({ treaties })}>
            <option value="bot">The bot answers them</option>
            <option value="referee">They wait for me</option>
          </select>
        </label>
      </div>
      <Refusal {request} />
      <div class="row">
        <button class="primary" disabled={request.pending || isSame(given, saved)}>Instruct</button>
        <a href={campaignPath(campaign.id, regent.id, 'orders')}>Give {regent.name}’s orders yourself</a>
      </div>
    </form>
  {/if}
</Section>

<style>
  form {
    gap: 0.5rem;
  }

  input {
    width: 6rem;
  }
</style>
