import { readBase64 } from '../kit/read-base64.ts';
import type { InputOf } from '../session/session.ts';

export type Logo = NonNullable<InputOf<'brand.set'>['logo']>;

export const logoTypes = ['image/png', 'image/jpeg', 'image/webp', 'image/svg+xml'];

/**
 * The three PNG files that the server takes. Only pixels leave the browser, so an SVG's script and a photo's location
 * stay behind. Each is opaque, so that it shows in both themes and on any home screen.
 */
export async function drawLogo(file: File): Promise<Logo> {
  if (!logoTypes.includes(file.type)) throw new Error(`${file.name} is not a PNG, JPEG, WebP or SVG image.`);
  const image = new Image();
  // The security policy allows no blob: address.
  image.src = `data:${file.type};base64,${await readBase64(file)}`;
  await image.decode().catch(() => {
    throw new Error(`${file.name} cannot be read as an image. It may be damaged.`);
  });
  const { ground, isOwn } = findGround(image, file.name);
  // An SVG may have no size.
  const ratio = image.naturalWidth / image.naturalHeight || 1;
  const share = isOwn ? 1 : 0.84;

  /** The image in the middle of its ground, as large as fits within `filled` of each side. */
  function draw(width: number, height: number, filled: number): string {
    const context = createCanvas(width, height);
    const drawnWidth = filled * Math.min(width, height * ratio);
    const drawnHeight = drawnWidth / ratio;
    context.fillStyle = ground;
    context.fillRect(0, 0, width, height);
    context.drawImage(image, (width - drawnWidth) / 2, (height - drawnHeight) / 2, drawnWidth, drawnHeight);
    return context.canvas.toDataURL('image/png').replace(/^.*,/, '');
  }

  return {
    banner: draw(Math.round(256 * Math.min(Math.max(ratio, 1), 2)), 256, share),
    icon: draw(192, 192, share),
    // A phone may cut this one to a circle of 80% of its width, so the image's diagonal must fit in that.
    largeIcon: draw(512, 512, (0.8 * Math.max(ratio, 1)) / Math.hypot(ratio, 1)),
  };
}

/** The colour of the image's corner. If that is transparent: white, or charcoal behind a pale image. */
function findGround(image: HTMLImageElement, name: string): { ground: string; isOwn: boolean } {
  const context = createCanvas(64, 64);
  context.drawImage(image, 0, 0, 64, 64);
  const { data } = context.getImageData(0, 0, 64, 64);
  if (data[3] === 255) return { ground: `rgb(${data.slice(0, 3).join()})`, isOwn: true };
  let cover = 0;
  let brightness = 0;
  for (let at = 0; at < data.length; at += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = data.subarray(at, at + 4);
    cover += alpha;
    brightness += alpha * (0.3 * red + 0.59 * green + 0.11 * blue);
  }
  if (cover === 0) throw new Error(`${name} is blank.`);
  return { ground: brightness / cover > 190 ? '#222222' : '#ffffff', isOwn: false };
}

function createCanvas(width: number, height: number): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!context) throw new Error('This browser cannot draw images. Try another.');
  context.imageSmoothingQuality = 'high';
  return context;
}
