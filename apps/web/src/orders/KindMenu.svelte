<!-- @component The kinds of order that a phase admits, by group. -->
<script lang="ts">
  import type { OrderPhase, ProvinceId } from '@leyline/rules/kernel'
  import { aimedAt, figuresOf, kindsOpenTo, type Draft, type OrderKind } from '@leyline/rules/orders'
  import type { Sight } from '@leyline/rules/world'
  import Term from '../glossary/Term.svelte'
  import { holds } from '../shell/search.ts'

  interface Props {
    sight: Sight
    phase: OrderPhase
    here: ProvinceId | undefined
    onchoose: (kind: OrderKind, typed: Draft) => void
  }

  const { sight, phase, here, onchoose }: Props = $props()

  let search = $state('')

  const kinds = $derived(
    kindsOpenTo(sight, phase).flatMap(({ kind, barred }) => {
      const typed = here === undefined ? {} : barred ? undefined : aimedAt(sight, kind, here)
      return typed ? [{ kind, barred, typed }] : []
    }),
  )
  const found = $derived(kinds.filter(({ kind }) => holds(`${kind.title} ${kind.group}`, search)))
  const open = $derived(found.filter(({ barred }) => !barred))
  const closed = $derived(found.filter(({ barred }) => barred))
  const groups = $derived([...new Set(open.map(({ kind }) => kind.group))])

  function chooseFirst(event: KeyboardEvent): void {
    const [first] = open
    if (event.key !== 'Enter' || !first) return
    event.preventDefault()
    onchoose(first.kind, first.typed)
  }
</script>

{#if kinds.length > 8}<input
    type="search"
    aria-label="Find an order"
    placeholder="Find an order"
    bind:value={search}
    onkeydown={chooseFirst}
  />{/if}

{#each groups as group (group)}
  <div role="group" aria-label={group}>
    <h4>{group}</h4>
    <div class="row">
      {#each open.filter(({ kind }) => kind.group === group) as { kind, typed } (kind.id)}
        <button
          class="small"
          title={kind.explain(figuresOf(kind, sight.ruleset), sight.ruleset, sight.options)}
          onclick={() => onchoose(kind, typed)}
        >
          {kind.title}{#if kind.takes.endsWith(' action')}<i aria-hidden="true">{kind.takes.split(' ')[0]}</i>{/if}
        </button>
      {/each}
    </div>
  </div>
{:else}
  <p class="empty">
    {search ? 'No order that you can give has such a name.' : 'There is nothing that you can order here in this phase.'}
  </p>
{/each}

{#if open.some(({ kind }) => kind.takes === 'free action')}
  <p class="fine">A <Term of="free">free action</Term> may still cost RP or gold.</p>
{/if}

{#if closed.length > 0}
  <details>
    <summary class="fine">Not open to you now ({closed.length})</summary>
    <ul class="plain ruled">
      {#each closed as { kind, barred, typed } (kind.id)}
        <li>
          <button class="link" onclick={() => onchoose(kind, typed)}>
            {kind.title}
          </button> <span class="fine">{barred?.message}</span>
        </li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  h4 {
    margin-bottom: 0.25rem;
    color: var(--ink-soft);
    font-size: 0.9rem;
  }

  .row {
    gap: 0.35rem;
  }

  i {
    color: var(--good);
    font-size: 0.8rem;
  }
</style>
