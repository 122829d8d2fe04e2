import { createSystem, defaultBaseConfig, defineConfig } from '@chakra-ui/react';
import { colors } from './colors';
import { breakpoints, scales } from './scales';

// Chakra's own theme is left out: each of our components carries its styles, so a page loads only those it shows.
const config = defineConfig({
  preflight: true,
  globalCss: {
    html: {
      bg: 'bg',
      color: 'fg',
      fontFamily: 'body',
      colorScheme: 'light',
      // Keeps what takes the focus clear of the shell's sticky header.
      scrollPaddingTop: '8rem',
      '--global-color-border': 'colors.border',
      '--global-font-mono': 'fonts.mono',
      '&.dark': { colorScheme: 'dark' },
    },
    body: { fontSize: 'sm', lineHeight: 1.45 },
    ':focus-visible': { outline: '2px solid {colors.accent.fg}', outlineOffset: '1px' },
    '::placeholder': { color: 'fg.muted' },
    '.lucide': { flexShrink: 0, width: '1rem', height: '1rem', strokeWidth: 1.75 },
    '*': { _motionReduce: { animation: 'none !important', transition: 'none !important' } },
  },
  theme: {
    breakpoints,
    keyframes: {
      'fade-in': { from: { opacity: 0 } },
      'slide-in': { from: { opacity: 0, translate: 'var(--slide-from)' } },
      autofilled: { to: { outlineOffset: 'inherit' } },
      pulse: { '50%': { opacity: 0.5 } },
      spin: { to: { rotate: '1turn' } },
    },
    tokens: scales,
    semanticTokens: { colors },
  },
});

export const system = createSystem(defaultBaseConfig, config);
