<!-- @component One action, spell, asset, event, unit, holding or terrain, with the page that it makes or what is wrong with it. -->
<script lang="ts">
  import {
    describeEntry,
    HOMEBREW_NOUNS,
    reviseHomebrew,
    type HomebrewPatch,
    type HomebrewSetting,
    type Mistake,
  } from '@leyline/rules/homebrew'
  import { listOf } from '../forms/questions.ts'
  import { reveal } from '../shell/reveal.ts'
  import AmountBox from './AmountBox.svelte'
  import { withField } from './effect-drafts.ts'
  import EffectsInput from './EffectsInput.svelte'
  import { keyFor } from '@leyline/rules/kernel'
  import { ENTRY_FIELDS, type EntryDraft } from './entry-fields.ts'
  import KeySelect from './KeySelect.svelte'

  interface Props {
    setting: HomebrewSetting
    draft: EntryDraft
    busy: boolean
    onchange: (draft: EntryDraft | null) => void
    onsave: (patch: HomebrewPatch) => void
  }

  const { setting, draft, busy, onchange, onsave }: Props = $props()

  const { section, entry } = $derived(draft)
  const fields = $derived(ENTRY_FIELDS[section])
  const key = $derived(draft.key ?? keyFor(entry.title, Object.keys(setting.ruleset.homebrew[section])))
  const patch = $derived({ [section]: { [key]: entry } })
  const { homebrew, mistakes } = $derived(reviseHomebrew(setting, patch))
  const isNamed = $derived(draft.key !== null || entry.title !== undefined)

  const set = (field: string) => (value: unknown) =>
    onchange({ ...draft, entry: withField(entry, field, value === '' ? undefined : value) })

  function toggle(field: string, value: unknown): void {
    const list = listOf<unknown>(entry[field])
    set(field)(list.includes(value) ? list.filter((other) => other !== value) : [...list, value])
  }

  function numbersIn(text: string): unknown[] {
    return (text.match(/[^\s,;]+/g) ?? []).map((word) => (/^\d+$/.test(word) ? Number(word) : word))
  }

  function placed({ path: [, , field, place], message }: Mistake): string {
    const label = fields.find((each) => each.key === field)?.label ?? (field === 'text' ? 'Description' : 'Title')
    const isMissing = typeof field === 'string' && entry[field] === undefined
    return isMissing
      ? `Still to fill in: ${label}.`
      : `${label}${typeof place === 'number' ? `, no. ${place + 1}` : ''}: ${message}.`
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    onsave(patch)
  }
</script>

<form class="card stack" aria-label="The {HOMEBREW_NOUNS[section]}" onsubmit={submit} {@attach reveal}>
  <label class="field">
    Title of the {HOMEBREW_NOUNS[section]}
    <input
      maxlength="80"
      placeholder={draft.key ?? undefined}
      bind:value={() => (entry.title as string | undefined) ?? '', set('title')}
    />
  </label>
  <div class="fields">
    {#each fields as field (field.key)}
      {const { key: name, label, blank } = $derived(field)}
      {#if field.input === 'amount'}
        <AmountBox {label} {blank} value={entry[name]} onenter={set(name)} />
      {:else if field.input === 'choice'}
        <KeySelect {label} {blank} titles={field.titles} value={entry[name] || undefined} onanswer={set(name)} />
      {:else if field.input === 'numbers'}
        <label class="field">
          {label}
          <input
            placeholder={blank}
            value={listOf(entry[name]).join(', ')}
            onchange={({ currentTarget }) => set(name)(numbersIn(currentTarget.value))}
          />
        </label>
      {:else if field.input === 'colour'}
        <label class="field">
          {label} <input type="color" bind:value={() => (entry[name] as string | undefined) ?? '#c9c08f', set(name)} />
        </label>
      {:else if field.input === 'choices'}
        <fieldset class="row whole">
          <legend>{label}</legend>
          {#each field.titles as [value, title] (title)}
            <label>
              <input
                type="checkbox"
                checked={listOf<unknown>(entry[name]).includes(value)}
                onchange={() => toggle(name, value)}
              />
              {title}
            </label>
          {/each}
        </fieldset>
      {:else if name !== 'onFailure' || entry.target !== undefined || listOf(entry[name]).length > 0}
        <div class="whole"><EffectsInput {label} scope={setting} value={entry[name]} onchange={set(name)} /></div>
      {/if}
    {/each}
  </div>
  <label class="field">
    Description
    <textarea
      rows="2"
      maxlength="2000"
      placeholder="Optional"
      bind:value={() => (entry.text as string | undefined) ?? '', set('text')}></textarea>
  </label>
  <div aria-live="polite">
    {#if !isNamed}
      <p class="empty">Still to fill in: Title.</p>
    {:else if homebrew}
      <p class="notice"><b>Players will read:</b> {describeEntry({ homebrew }, section, key)}</p>
    {:else}
      <p class="notice warning">{[...new Set(mistakes.map(placed))].slice(0, 3).join(' ')}</p>
    {/if}
  </div>
  <div class="row">
    <button class="primary" disabled={busy || !isNamed || !homebrew}>Save</button>
    <button type="button" class="quiet" onclick={() => onchange(null)}>Cancel</button>
  </div>
</form>

<style>
  form {
    gap: 0.5rem;
  }

  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
    gap: 0.4rem 0.6rem;
  }

  .whole {
    grid-column: 1 / -1;
  }

  .field input {
    width: 100%;
  }

  p {
    margin: 0;
  }
</style>
