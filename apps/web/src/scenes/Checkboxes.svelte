<!-- @component A group of boxes to tick. -->
<script lang="ts" generics="T">
  import Words from './Words.svelte'

  interface Props {
    label: string
    options: readonly (readonly [value: T, label: string])[]
    value: T[]
  }

  let { label, options, value = $bindable() }: Props = $props()

  function toggle(option: T, on: boolean): void {
    value = on ? [...value, option] : value.filter((other) => other !== option)
  }
</script>

<fieldset class="row">
  <legend><Words text={label} /></legend>
  {#each options as [option, text] (option)}
    <label>
      <input type="checkbox" bind:checked={() => value.includes(option), (on) => toggle(option, on)} />
      {text}
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    gap: 0.2rem 0.9rem;
    padding-block: 0.2rem 0.5rem;
  }
</style>
