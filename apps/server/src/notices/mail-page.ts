import { html } from 'hono/html'

// The content security policy admits style only in attributes.
const BODY =
  'color-scheme: light dark; background: light-dark(#f2e9d4, #1a1713); color: light-dark(#2c2218, #ece1c8);' +
  'max-width: 28rem; margin: 0 auto; padding: 20vh 1rem; font: 1.1rem/1.5 Georgia, serif; text-align: center;' +
  'overflow-wrap: anywhere'
const BUTTON =
  'padding: 0.6rem 1.6rem; border: 0; border-radius: 4px; background: #8a2b1e; color: #fdf7ea; font: inherit'

/** Where a link in a mail leads. It needs no script and no seat. Its button posts to the page's own address. */
export function mailPage(title: string, words: string, button?: string): ReturnType<typeof html> {
  return html`<!doctype html>
    <html lang="en-GB">
      <head>
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>${title} · Leyline</title>
      </head>
      <body style="${BODY}">
        <main>
          <h1>${title}</h1>
          <p>${words}</p>
          ${button && html`<form method="post"><button style="${BUTTON}">${button}</button></form>`}
        </main>
      </body>
    </html>`
}
