import { publicPath } from '../shell/base.ts'

/** A browser has notifications of its own only for pages on HTTPS or this machine. */
export const HAS_DESKTOP = isSecureContext && 'Notification' in window

/** Shows the browser's own notification, and says whether it could. One with the same tag is replaced. */
export function showOnDesktop(title: string, options: NotificationOptions, onclick?: () => void): boolean {
  if (!HAS_DESKTOP || Notification.permission !== 'granted') return false
  try {
    const shown = new Notification(title, { icon: publicPath('/icon-512.png'), ...options })
    shown.addEventListener('click', () => {
      window.focus()
      shown.close()
      onclick?.()
    })
    return true
  } catch {
    // Browsers on phones allow them only to service workers.
    return false
  }
}
