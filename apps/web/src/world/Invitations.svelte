<script lang="ts">
  import { joinLink } from '@leyline/protocol'
  import { named } from '@leyline/rules/kernel'
  import { titled } from '@leyline/scenes'
  import LocalOnly from '../referee/LocalOnly.svelte'
  import SeatLink from '../referee/SeatLink.svelte'
  import { publicAddress } from '../shell/base.ts'
  import { download } from './download.ts'
  import type { Founding } from './found.ts'
  import LongList from './LongList.svelte'
  import type { WorldRegent } from './model/world.ts'

  type Invited = Pick<WorldRegent, 'id' | 'name'> & Partial<Pick<WorldRegent, 'bot'>>

  interface Props {
    founding: Founding
    regents: readonly Invited[]
    /** Sends the picture again. */
    onresend?: () => void
  }

  const { founding, regents, onresend }: Props = $props()

  const { tokens } = $derived(founding)
  const seats = $derived([
    { name: 'Referee', token: tokens.referee, bot: null },
    { name: 'Spectators', token: tokens.spectator, bot: null },
    ...regents.map((regent) => ({
      name: regent.name ?? regent.id,
      token: named(tokens.regents, regent.id) ?? '',
      bot: regent.bot,
    })),
    ...Object.entries(tokens.characters).map(([id, token]) => ({ name: titled(id), token, bot: null })),
  ])

  const linkOf = (token: string): string => joinLink(publicAddress(), token)

  function saveAll(): void {
    download(
      new File(
        seats.map(({ name, token }) => `${name}\n${linkOf(token)}\n\n`),
        `${founding.name} links.txt`,
      ),
    )
  }
</script>

<section class="card stack">
  <h2 tabindex="-1" {@attach (heading) => heading.focus()}>{founding.name} has begun</h2>
  <p>
    Send each player the link to their seat. Whoever has a link holds that seat. They are shown only this once, but the
    referee can make new ones.
  </p>
  {#if founding.pictureProblem}<p class="notice warning" role="alert">
      Your map’s picture was not saved. {founding.pictureProblem} The referee can also set it later, under Referee › Campaign.
      <button type="button" class="small" onclick={onresend}>Send the picture again</button>
    </p>{/if}
  <LocalOnly />
  <div class="row">
    <a class="button primary" href={linkOf(tokens.referee)} target="_blank" rel="external noopener">Begin refereeing</a>
    <button type="button" onclick={saveAll}>Save all the links</button>
  </div>
  <div>
    <LongList items={seats} first={200} textOf={({ name }) => name}>
      {#snippet each({ name, token, bot })}
        <div class="row">
          <b>
            {name}
            {#if bot}<span class="badge">bot until opened</span>{/if}
          </b>
          <SeatLink {name} {token} />
          <a
            class="button small"
            href={linkOf(token)}
            target="_blank"
            rel="external noopener"
            aria-label="Open as {name}"
          >
            Open
          </a>
        </div>
      {/snippet}
    </LongList>
  </div>
</section>

<style>
  h2 {
    margin: 0;
    outline: none;
  }

  b {
    flex: 1 1 17rem;
  }
</style>
