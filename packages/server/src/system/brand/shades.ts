/** Red, green and blue in linear light, from 0 to 1. */
type Light = readonly number[];

export type Shades = Record<'light' | 'dark', { readonly accent: string; readonly primary: string }>;

/** Beyond this, brightening would make a vivid colour of one that looked black. */
const maxGain = 8;

/**
 * An accent colour for both themes. Contrast depends on luminance alone, so each shade keeps the hue, and has its
 * luminance moved into the range that gives 4.5:1 with the colours of client-kit's tokens.css.
 */
export function shadesOf(colour: string): Shades {
  const light = parse(colour);
  const within = (least: number, most: number): string => format(withLuminance(light, least, most));
  return {
    light: { accent: within(0, 0.125), primary: within(0, 0.125) },
    // A button is dark enough for its ivory label, and no darker, so that it stands out from the wall.
    dark: { accent: within(0.42, 1), primary: within(0.125, 0.125) },
  };
}

/** Dims or brightens it, and adds white if that is not enough. */
function withLuminance(light: Light, least: number, most: number): Light {
  const given = luminanceOf(light);
  if (given > most) return light.map((channel) => (channel * most) / given);
  if (given >= least) return light;
  const gain = Math.min(least / given, 1 / Math.max(...light), maxGain);
  const white = (least - given * gain) / (1 - given * gain);
  return light.map((channel) => channel * gain * (1 - white) + white);
}

function luminanceOf([red = 0, green = 0, blue = 0]: Light): number {
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function parse(colour: string): Light {
  return Array.from(Buffer.from(colour.slice(1), 'hex'), (byte) => {
    const value = byte / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
}

function format(light: Light): string {
  const values = light.map((channel) =>
    channel <= 0.0031308 ? channel * 12.92 : 1.055 * channel ** (1 / 2.4) - 0.055,
  );
  return `#${Buffer.from(values.map((value) => Math.round(value * 255))).toString('hex')}`;
}
