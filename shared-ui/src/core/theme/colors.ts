import { defineSemanticTokens } from '@chakra-ui/react';
import { defaultAccent, grounds } from './accent';

const byMode = (light: string, dark: string): { value: { base: string; _dark: string } } => ({
  value: { base: light, _dark: dark },
});

// `applyAccent` sets the variables for a partner's colour. Without one, the shades are mixed from the default.
const accent = `var(--accent, ${defaultAccent})`;
const mix = (percent: number, other: string): string =>
  `color-mix(in oklab, ${accent} ${percent}%, ${other})`;

/** Each `fg` has a contrast of at least 4.5:1 on every `bg`, and on the `subtle` of its own colour. */
export const colors = defineSemanticTokens.colors({
  bg: {
    DEFAULT: byMode('#ffffff', '#111114'),
    panel: byMode('#ffffff', grounds.darkPanel),
    subtle: byMode('#f9f9fb', '#0c0c0e'),
    muted: byMode(grounds.lightMuted, grounds.darkMuted),
  },
  fg: {
    DEFAULT: byMode('#18181d', '#ededf0'),
    muted: byMode('#5f616c', '#a2a3ae'),
  },
  border: {
    DEFAULT: byMode('#e6e6eb', '#28282f'),
    emphasized: byMode('#d0d1d8', '#3d3d47'),
  },
  accent: {
    solid: byMode(accent, `var(--accent-dark, ${defaultAccent})`),
    hover: { value: mix(86, 'black') },
    fg: byMode(`var(--accent-fg, ${mix(92, 'black')})`, `var(--accent-fg-dark, ${mix(45, 'white')})`),
    subtle: byMode(
      `var(--accent-subtle, ${mix(8, 'white')})`,
      `var(--accent-subtle-dark, ${mix(20, '#111114')})`,
    ),
  },
  success: { fg: byMode('#13703c', '#62d394'), subtle: byMode('#e8f7ee', '#12281c') },
  warning: { fg: byMode('#8a5200', '#f2bd5b'), subtle: byMode('#fdf3dc', '#2c2210') },
  danger: {
    solid: { value: '#cf2633' },
    hover: { value: '#b31f2b' },
    fg: byMode('#b91f2c', '#ff8f96'),
    subtle: byMode('#fdedee', '#33171a'),
  },
});
