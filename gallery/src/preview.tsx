import '@fontsource-variable/inter/wght.css';
import { fakeApi } from '@patchbay/shared-api/mocks';
import { defaultAccent, languageOptions } from '@patchbay/shared-ui/core';
import type { Decorator, Preview } from '@storybook/react-vite';
import { mocks } from './sampleApi';
import { Stage } from './Stage';

fakeApi(mocks);

function choice(title: string, titles: Record<string, string>): object {
  const items = Object.entries(titles).map(([value, text]) => ({ value, title: text }));
  return { description: title, toolbar: { title, items, dynamicTitle: true } };
}

const onStage: Decorator = (Story, { globals: { theme, accent, language, rights } }) => (
  <Stage isDark={theme === 'dark'} accent={accent} language={language} readOnly={rights === 'readOnly'}>
    <Story />
  </Stage>
);

export const preview: Preview = {
  globalTypes: {
    theme: choice('Theme', { light: 'Light', dark: 'Dark' }),
    accent: choice("The reseller's colour", {
      [defaultAccent]: 'Indigo',
      '#0f766e': 'Teal',
      '#c2410c': 'Orange',
    }),
    language: choice(
      'Language',
      Object.fromEntries(languageOptions.map(({ value, label }) => [value, label])),
    ),
    rights: choice('Rights', { full: 'Full rights', readOnly: 'Read-only' }),
  },
  initialGlobals: { theme: 'light', accent: defaultAccent, language: 'en', rights: 'full' },
  decorators: [onStage],
};
