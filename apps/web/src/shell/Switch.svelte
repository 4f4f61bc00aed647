<!-- @component Chooses among the views within one tab. -->
<script lang="ts">
  interface Props {
    views: readonly string[]
    view: string
    /** How many things in a view call for attention. */
    count?: (view: string) => number
  }

  let { views, view = $bindable(), count }: Props = $props()
</script>

{#if views.length > 1}
  <div data-switch data-repeats>
    {#each views as each (each)}
      <button class={['small', { primary: each === view }]} aria-pressed={each === view} onclick={() => (view = each)}>
        {each}{count?.(each) ? ` (${count(each)})` : ''}
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
  }

  button {
    flex: 1 1 auto;
  }

  button:not(:first-child) {
    margin-left: -1px;
    border-start-start-radius: 0;
    border-end-start-radius: 0;
  }

  button:not(:last-child) {
    border-start-end-radius: 0;
    border-end-end-radius: 0;
  }
</style>
