// Turns a file, a camera's frame or a bitmap into pixels. This runs on the page, because Safari's
// workers have no canvas before 16.4. The browser applies EXIF rotation itself.

/** A whole table needs all of a 12-megapixel photo. iOS refuses a canvas above 4,096 by 4,096. */
const LONGEST_SIDE = 4096;

/**
 * @param {Blob | HTMLVideoElement | ImageBitmap} source
 * @returns {Promise<import("./pixels.js").Pixels>}
 */
export async function decode(source) {
  try {
    if (source instanceof Blob) return await decodeFile(source);
    if ("videoWidth" in source) return drawn(source, source.videoWidth, source.videoHeight);
    return drawn(source, source.width, source.height);
  } catch (cause) {
    const error = new Error("This is not a picture that the browser can open.", { cause });
    error.name = "NotAPicture";
    throw error;
  }
}

/** @param {Blob} file */
async function decodeFile(file) {
  const bitmap = await createImageBitmap(file);
  try {
    return drawn(bitmap, bitmap.width, bitmap.height);
  } finally {
    bitmap.close();
  }
}

/**
 * @param {CanvasImageSource} source
 * @param {number} fullWidth
 * @param {number} fullHeight
 */
function drawn(source, fullWidth, fullHeight) {
  // Shrinking by a whole number is quick, and blurs least.
  const shrink = Math.ceil(Math.max(fullWidth, fullHeight) / LONGEST_SIDE);
  const [width, height] = [Math.ceil(fullWidth / shrink), Math.ceil(fullHeight / shrink)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  context.imageSmoothingQuality = shrink > 2 ? "medium" : "low";
  context.drawImage(source, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  // Safari counts a canvas's memory until it is emptied.
  canvas.width = canvas.height = 0;
  return { width, height, data };
}
