import { LONGEST_PICTURE } from '@leyline/rules/story'

/** The longer side, in pixels. The smaller are for a browser that can write only PNG. */
const SIDES = [192, 128, 96]

/** A picture made small enough for a page. Throws if the browser cannot read it. */
export async function pictureOf(file: File): Promise<string> {
  const image = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a picture that this browser can read. Use a PNG, JPEG or WebP.`)
  })
  const shrunk = SIDES.map((side) => {
    const scale = Math.min(1, side / Math.max(image.width, image.height))
    const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)]
    const canvas = Object.assign(document.createElement('canvas'), { width, height })
    canvas.getContext('2d')?.drawImage(image, 0, 0, width, height)
    return canvas.toDataURL('image/webp', 0.85)
  })
  return shrunk.find(({ length }) => length <= LONGEST_PICTURE) ?? (shrunk.at(-1) as string)
}
