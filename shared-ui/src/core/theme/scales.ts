// Our own scales, since importing any of Chakra's theme brings all of its recipes along: 126 kB minified.

type Scale<Value> = Record<string, { value: Value }>;

function scale<Value>(values: Record<string, Value>): Scale<Value> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));
}

/** Step 4 is 1 rem. */
const steps = [
  0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52,
  56, 60, 64, 72, 80, 96,
];
const spacing = scale(Object.fromEntries(steps.map((step) => [step, `${step / 4}rem`])));
const widths = {
  xs: 20,
  sm: 24,
  md: 28,
  lg: 32,
  xl: 36,
  '2xl': 42,
  '3xl': 48,
  '4xl': 56,
  '5xl': 64,
  '6xl': 72,
};

export const breakpoints = { sm: '480px', md: '768px', lg: '1024px', xl: '1280px', '2xl': '1400px' };

export const scales = {
  spacing,
  sizes: {
    ...spacing,
    ...scale(Object.fromEntries(Object.entries(widths).map(([name, rem]) => [name, `${rem}rem`]))),
    ...scale({ full: '100%', fit: 'fit-content' }),
  },
  radii: scale({ xs: '2px', sm: '4px', md: '6px', lg: '8px', xl: '12px', full: '9999px' }),
  zIndex: scale({ dropdown: 1000, sticky: 1100, modal: 1400, popover: 1500, skipNav: 1600 }),
  fonts: scale({
    body: '"Inter Variable", system-ui, sans-serif',
    mono: 'ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace',
  }),
  fontSizes: scale({ xs: '0.75rem', sm: '0.84375rem', md: '1rem', lg: '1.125rem', xl: '1.375rem' }),
  fontWeights: scale({ normal: 400, medium: 500, semibold: 600 }),
  shadows: scale({ control: '0 1px 2px rgb(0 0 0 / 0.05)', overlay: '0 12px 40px -8px rgb(0 0 0 / 0.25)' }),
};
