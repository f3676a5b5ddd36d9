const LARGEST_FILE_BYTES = 4 << 20;
const MOST_PIXELS = 4096 * 4096;
/** Even noise of this size stays under the server's limit. */
const SIDE_PX = 128;

/**
 * Redraws a picture as a small PNG, so that nothing of the file is kept but its look. An SVG that is loaded
 * as an image runs no script and fetches nothing.
 */
export async function logoFrom(file: File) {
  if (file.size > LARGEST_FILE_BYTES) throw new Error(`${file.name} is past the limit of 4 MiB for a logo.`);
  const image = new Image();
  const url = URL.createObjectURL(file);
  try {
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = () => reject(new Error(`${file.name} is not a PNG, JPEG, WebP or SVG picture.`));
      image.src = url;
    });
    const [width, height] = [image.naturalWidth || SIDE_PX, image.naturalHeight || SIDE_PX];
    if (width * height > MOST_PIXELS)
      throw new Error(`${file.name} is past the limit of 4,096 × 4,096 pixels.`);
    const canvas = Object.assign(document.createElement("canvas"), { width: SIDE_PX, height: SIDE_PX });
    const context = canvas.getContext("2d");
    if (!context) throw new Error("This browser cannot redraw the picture.");
    const scale = SIDE_PX / Math.max(width, height);
    context.imageSmoothingQuality = "high";
    context.drawImage(
      image,
      (SIDE_PX - width * scale) / 2,
      (SIDE_PX - height * scale) / 2,
      width * scale,
      height * scale,
    );
    return canvas.toDataURL("image/png");
  } finally {
    URL.revokeObjectURL(url);
  }
}
