<!-- @component A link that has just been made, to be copied and sent. -->
<script lang="ts">
  import { joinLink } from '@leyline/protocol'
  import { publicAddress } from '../shell/base.ts'
  import CopyButton from '../shell/CopyButton.svelte'

  const { name, token }: { name: string; token: string } = $props()

  const link = $derived(joinLink(publicAddress(), token))
</script>

<div class="row">
  <input readonly aria-label="Link for {name}" value={link} onfocus={({ currentTarget }) => currentTarget.select()} />
  <CopyButton text={link} label="Copy" />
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
