<!-- @component All that a referee has added to the rules or switched off, before founding or in a running campaign. -->
<script lang="ts">
  import {
    builtInsOf,
    describeEntry,
    describeMistakes,
    describeSwitch,
    HOMEBREW_NOUNS,
    HOMEBREW_SECTIONS,
    isSwitchedOff,
    NO_HOMEBREW,
    reviseHomebrew,
    titleOf,
    type Homebrew,
    type HomebrewPatch,
    type HomebrewSection,
    type HomebrewSetting,
  } from '@leyline/rules/homebrew'
  import { isSame, named } from '@leyline/rules/kernel'
  import { capitalised } from '@leyline/rules/words'
  import Chip from '../shell/Chip.svelte'
  import { explanationOf } from '../shell/server.ts'
  import type { StoredValue } from '../storage/local.ts'
  import { download } from '../world/download.ts'
  import type { EntryDraft } from './entry-fields.ts'
  import EntryForm from './EntryForm.svelte'
  import { homebrewFile, patchIn } from './homebrew-file.ts'
  import { acting } from './menu.ts'

  interface Props {
    /** Of the campaign, for the file. */
    name: string
    setting: HomebrewSetting
    form: StoredValue<EntryDraft | null>
    busy?: boolean
    /** Makes a change that has been found sound. One that comes from the form is to empty it. */
    onrevise: (patch: HomebrewPatch, revised: Homebrew, isOfForm: boolean) => void
  }

  const { name, setting, form, busy = false, onrevise }: Props = $props()

  let problem = $state<string | null>(null)

  const { ruleset } = $derived(setting)
  const { homebrew } = $derived(ruleset)
  const builtIn = $derived(builtInsOf(ruleset))
  const entries = $derived(
    HOMEBREW_SECTIONS.flatMap((section) => Object.keys(homebrew[section]).map((key) => ({ section, key }))),
  )

  function revise(patch: HomebrewPatch, isOfForm = false): void {
    const { homebrew: revised, mistakes } = reviseHomebrew(setting, patch)
    problem = revised ? null : describeMistakes(mistakes)
    if (revised) onrevise(patch, revised, isOfForm)
  }

  function open(section: HomebrewSection, key: string | null): void {
    const isBegun = form.value !== null && Object.keys(form.value.entry).length > 0
    if (isBegun && !confirm('This replaces the entry that you have begun. Go on?')) return
    form.value = { section, key, entry: { ...(key === null ? {} : named<object>(homebrew[section], key)) } }
  }

  async function load({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const [file] = input.files ?? []
    if (file) await patchIn(file).then(revise, (error: unknown) => (problem = explanationOf(error)))
    input.value = ''
  }
</script>

{#if entries.length === 0 && !form.value}
  <p class="fine">
    Add actions, spells, assets, events, units, holdings and terrains of your own, or switch any of the game’s off.
  </p>
{/if}
<ul class="plain ruled" aria-label="Homebrew">
  {#each entries as { section, key } (`${section}.${key}`)}
    {const title = $derived(titleOf(ruleset, section, key))}
    <li>
      <div class="spread">
        <span><b>{title}</b> <span class="fine">{HOMEBREW_NOUNS[section]}</span></span>
        <span class="acts">
          <button type="button" class="small" aria-label="Change {title}" onclick={() => open(section, key)}>
            Change
          </button>
          <button
            type="button"
            class="small quiet"
            aria-label="Remove {title}"
            disabled={busy}
            onclick={() => revise({ [section]: { [key]: null } })}
          >
            Remove
          </button>
        </span>
      </div>
      <p class="fine prose">{describeEntry(ruleset, section, key)}</p>
    </li>
  {/each}
</ul>
{#if form.value}
  {#key `${form.value.section}.${form.value.key}`}
    <EntryForm
      {setting}
      {busy}
      draft={form.value}
      onchange={(draft) => (form.value = draft)}
      onsave={(patch) => revise(patch, true)}
    />
  {/key}
{/if}
{#if problem}<p class="notice error" role="alert">{problem}</p>{/if}
<div class="row">
  <select aria-label="Add to the rules" onchange={acting((section) => open(section as HomebrewSection, null))}>
    <option value="">Add…</option>
    {#each HOMEBREW_SECTIONS as section (section)}<option value={section}>
        {capitalised(HOMEBREW_NOUNS[section])}
      </option>{/each}
  </select>
  <select aria-label="Switch off" disabled={busy} onchange={acting((key) => revise({ disable: [key] }))}>
    <option value="">Switch off…</option>
    {#each HOMEBREW_SECTIONS as section (section)}
      <optgroup label={capitalised(section)}>
        {#each [...builtIn[section], ...Object.keys(homebrew[section]).map((key) => [key, titleOf(ruleset, section, key)] as const)] as [key, title], index (index)}
          {#if !isSwitchedOff(ruleset, section, key)}<option value="{section}.{key}">{title}</option>{/if}
        {/each}
      </optgroup>
    {/each}
  </select>
</div>
{#if homebrew.disable.length > 0}
  <div class="row" role="group" aria-label="Switched off">
    <span class="fine">Switched off:</span>
    {#each homebrew.disable as key, index (index)}
      {const text = $derived(describeSwitch(ruleset, key))}
      <Chip text={capitalised(text)} label="the ban on {text}" onremove={() => revise({ enable: [key] })} />
    {/each}
  </div>
{/if}
<div class="row">
  <label class="button small">
    Load from a file <input
      class="visually-hidden"
      type="file"
      accept=".json,.yaml,.yml"
      disabled={busy}
      onchange={load}
    />
  </label>
  {#if !isSame(homebrew, NO_HOMEBREW)}
    <button type="button" class="small" onclick={() => download(homebrewFile(name, homebrew))}>Save to a file</button>
  {/if}
</div>

<style>
  ul:empty {
    display: none;
  }

  li p {
    margin: 0;
  }

  .acts {
    flex: none;
  }

  select {
    flex: 1;
    min-width: 0;
  }

  label {
    position: relative;

    &:has(:focus-visible) {
      outline: 2px solid;
    }
  }
</style>
