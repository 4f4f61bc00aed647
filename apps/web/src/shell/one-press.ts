/** A little longer than the usual limit of a double click. */
const REST_MS = 600
/** How far a finger strays between two taps, in pixels. */
const REACH = 18

let release: (() => void) | undefined

/** By the time of a second click, the first may have put another control under the pointer. This takes the click instead. */
function shieldAt({ clientX, clientY }: MouseEvent): HTMLElement {
  const shield = document.createElement('div')
  Object.assign(shield.style, {
    position: 'fixed',
    zIndex: '100',
    left: `${clientX - REACH}px`,
    top: `${clientY - REACH}px`,
    padding: `${REACH}px`,
    cursor: 'pointer',
  })
  shield.onmousedown = (press) => press.preventDefault()
  return document.body.appendChild(shield)
}

function guard(click: MouseEvent): void {
  const button = click.target instanceof Element ? click.target.closest('button') : null
  if (!button || button.closest('[data-repeats]')) return
  if (button.ariaDisabled === 'true') {
    click.preventDefault()
    click.stopImmediatePropagation()
    return
  }
  release?.()
  const shield = click.detail > 0 ? shieldAt(click) : undefined
  const timer = setTimeout(() => release?.(), REST_MS)
  button.ariaDisabled = 'true'
  release = () => {
    clearTimeout(timer)
    shield?.remove()
    button.ariaDisabled = null
    release = undefined
  }
}

/**
 * Makes a double click, a double tap or a bounced key one press, on every button of the page. A button that is meant to
 * be pressed in quick succession has `data-repeats`, on itself or on something around it.
 */
export function guardPresses(): void {
  window.addEventListener('click', guard, { capture: true })
  // Whoever has typed something since means the next press.
  window.addEventListener('input', () => release?.(), { capture: true })
  // A key that is held down would press again as each rest ends.
  window.addEventListener('keydown', (key) => {
    const isPress = key.repeat && key.key === 'Enter' && key.target instanceof Element
    if (isPress && key.target.matches('input, button:not([data-repeats], [data-repeats] *)')) key.preventDefault()
  })
}
