import { defineSemanticTokens } from '@chakra-ui/react';

const byMode = (light: string, dark: string): { value: { base: string; _dark: string } } => ({
  value: { base: light, _dark: dark },
});

// Every accent shade is mixed from this one variable, so that a partner's colour is a single setting.
const accent = 'var(--accent, #4f46e5)';
const mix = (percent: number, other: string): string =>
  `color-mix(in oklab, ${accent} ${percent}%, ${other})`;

/** Each `fg` has a contrast of at least 4.5:1 on every `bg`, and on the `subtle` of its own colour. */
export const colors = defineSemanticTokens.colors({
  bg: {
    DEFAULT: byMode('#ffffff', '#111114'),
    panel: byMode('#ffffff', '#17171b'),
    subtle: byMode('#f9f9fb', '#0c0c0e'),
    muted: byMode('#f0f0f3', '#222228'),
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
    solid: { value: accent },
    hover: { value: mix(86, 'black') },
    fg: byMode(mix(92, 'black'), mix(45, 'white')),
    subtle: byMode(mix(8, 'white'), mix(20, '#111114')),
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
