import { createSystem, defaultBaseConfig, defineConfig } from '@chakra-ui/react';
import { breakpoints, tokens } from '@chakra-ui/react/theme';
import { colors } from './colors';

const { fontWeights, radii, sizes, spacing, zIndex } = tokens;

// Chakra's own theme is left out: each of our components carries its styles, so a page loads only those it shows.
const config = defineConfig({
  preflight: true,
  globalCss: {
    html: {
      bg: 'bg',
      color: 'fg',
      fontFamily: 'body',
      colorScheme: 'light',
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
    breakpoints: { ...breakpoints, '2xl': '1400px' },
    keyframes: {
      'fade-in': { from: { opacity: 0 } },
      'slide-in': { from: { opacity: 0, translate: 'var(--slide-from)' } },
      pulse: { '50%': { opacity: 0.5 } },
      spin: { to: { rotate: '1turn' } },
    },
    tokens: {
      fontWeights,
      radii,
      sizes,
      spacing,
      zIndex,
      fonts: {
        body: { value: '"Inter Variable", system-ui, sans-serif' },
        mono: { value: 'ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace' },
      },
      fontSizes: {
        xs: { value: '0.75rem' },
        sm: { value: '0.84375rem' },
        md: { value: '1rem' },
        lg: { value: '1.125rem' },
        xl: { value: '1.375rem' },
      },
      shadows: {
        control: { value: '0 1px 2px rgb(0 0 0 / 0.05)' },
        overlay: { value: '0 12px 40px -8px rgb(0 0 0 / 0.25)' },
      },
    },
    semanticTokens: { colors },
  },
});

export const system = createSystem(defaultBaseConfig, config);
