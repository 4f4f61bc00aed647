import { LIMITS, MAP_IMAGE_TYPES } from '@leyline/protocol'

/** The size in pixels of a picture that can lie under a map, or else why it cannot. */
export async function measure(file: File): Promise<{ width: number; height: number } | string> {
  if (file.size > LIMITS.mapImageBytes)
    return `${file.name} is larger than the limit of ${LIMITS.mapImageBytes / 2 ** 20} MB.`
  const image = MAP_IMAGE_TYPES.some((type) => type === file.type) && (await createImageBitmap(file).catch(() => null))
  if (!image) return `${file.name} is not a PNG, JPEG, WebP, AVIF or GIF picture.`
  const { width, height } = image
  image.close()
  return { width, height }
}

export function atWidth(size: { width: number; height: number }, width: number): typeof size {
  return { width, height: (size.height * width) / size.width }
}
