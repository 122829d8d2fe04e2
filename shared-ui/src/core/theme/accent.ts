type Rgb = number[];

export const defaultAccent = '#4f46e5';
const white = '#ffffff';
const black = '#000000';

/** The backgrounds on which accent text is hardest to read, and the one that a dark button must stand out from. */
export const grounds = { lightMuted: '#f0f0f3', darkMuted: '#222228', darkPanel: '#17171b' };

/** A little over the 4.5:1 that WCAG asks of text, for checkers that round differently. */
const readable = 4.6;
const visible = 2;

/** Any `#rrggbb` gives readable shades: each moves towards black or white only as far as its use needs. */
export function accentShades(color: string): Record<string, string> {
  const solid = shift(color, black, (shade) => contrast(shade, white) >= readable);
  const solidDark = shift(solid, white, (shade) => contrast(shade, grounds.darkPanel) >= visible);
  const subtle = mix(white, solid, 0.08);
  const subtleDark = mix('#111114', solidDark, 0.2);
  const readsOn =
    (...backgrounds: string[]) =>
    (shade: string): boolean =>
      backgrounds.every((background) => contrast(shade, background) >= readable);
  return {
    '--accent': solid,
    '--accent-fg': shift(solid, black, readsOn(grounds.lightMuted, subtle)),
    '--accent-subtle': subtle,
    '--accent-dark': solidDark,
    '--accent-fg-dark': shift(mix(solid, white, 0.5), white, readsOn(grounds.darkMuted, subtleDark)),
    '--accent-subtle-dark': subtleDark,
  };
}

/** Colours the whole page, parcels included, and returns what undoes that. */
export function applyAccent(color: string): () => void {
  const { style } = document.documentElement;
  const shades = Object.entries(accentShades(color));
  for (const [variable, shade] of shades) style.setProperty(variable, shade);
  return () => shades.forEach(([variable]) => style.removeProperty(variable));
}

/** WCAG 2's ratio, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function shift(color: string, towards: string, isEnough: (shade: string) => boolean): string {
  const shades = Array.from({ length: 100 }, (_, percent) => mix(color, towards, percent / 100));
  return shades.find(isEnough) ?? towards;
}

function mix(color: string, other: string, share: number): string {
  const theirs = channels(other);
  const mixed = channels(color).map((ours, index) =>
    Math.round(ours + ((theirs[index] ?? 0) - ours) * share),
  );
  return `#${mixed.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

function luminance(color: string): number {
  const [red = 0, green = 0, blue = 0] = channels(color)
    .map((channel) => channel / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function channels(color: string): Rgb {
  return [1, 3, 5].map((start) => parseInt(color.slice(start, start + 2), 16));
}
