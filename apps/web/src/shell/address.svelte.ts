import type { Viewer } from '@leyline/rules/kernel'
import { ownPath, publicPath } from './base.ts'

const SETTLING_MS = 150

/** The page's address, which holds all that a link should bring back. */
class Address {
  url = $state.raw(new URL(location.href))
  #timer: number | undefined

  readonly go = (to: string): void => {
    history.pushState(null, '', to)
    this.follow()
  }

  /** For a move that may be one of hundreds, as a slider's is. The browser is told once they settle, as some ration such calls. */
  readonly glide = (to: string): void => {
    this.url = new URL(to, location.href)
    clearTimeout(this.#timer)
    this.#timer = window.setTimeout(() => history.replaceState(null, '', this.url), SETTLING_MS)
  }

  /** The parts of the path, below the server's base path. */
  get parts(): string[] {
    const { pathname } = this.url
    return (ownPath(pathname) ?? pathname).split('/').filter(Boolean).map(decodeURIComponent)
  }

  param(name: string): string | null {
    return this.url.searchParams.get(name)
  }

  /** It leaves no step for the Back button, and a reload that follows at once brings it back. */
  setParam(name: string, value: string): void {
    const url = new URL(this.url)
    url.searchParams.set(name, value)
    history.replaceState(null, '', url)
    this.follow()
  }

  readonly follow = (): void => {
    clearTimeout(this.#timer)
    this.url = new URL(location.href)
  }

  /** Follows a plain click on one of the app's own links without loading the page again. */
  readonly intercept = (click: MouseEvent): void => {
    const link = click.target instanceof Element ? click.target.closest('a') : null
    if (click.defaultPrevented || click.ctrlKey || click.metaKey || click.shiftKey || click.altKey) return
    if (link?.origin !== location.origin || link.hasAttribute('download') || link.target) return
    const path = ownPath(link.pathname)
    if (path === undefined || path.startsWith('/api/')) return
    click.preventDefault()
    this.go(link.href)
  }
}

export const address = new Address()

export function campaignPath(campaign: string, viewer: Viewer, tab = '', at: number | null = null): string {
  const parts = ['c', campaign, viewer, tab].filter((part) => part !== '').map(encodeURIComponent)
  return publicPath(`/${parts.join('/')}${at === null ? '' : `?at=${at}`}`)
}
