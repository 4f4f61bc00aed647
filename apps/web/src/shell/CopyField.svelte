<!-- @component An address or a code, to be copied. -->
<script lang="ts">
  import CopyButton from '../shell/CopyButton.svelte'

  const { label, text }: { label: string; text: string } = $props()
</script>

<div class="row">
  <input readonly aria-label={label} value={text} onfocus={({ currentTarget }) => currentTarget.select()} />
  <CopyButton {text} label="Copy" />
</div>

<style>
  div {
    flex: 2 1 12rem;
    flex-wrap: nowrap;
  }

  input {
    flex: 1;
    width: 0;
    font: 0.8rem var(--font-code);
  }
</style>
