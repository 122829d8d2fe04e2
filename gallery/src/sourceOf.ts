const files = import.meta.glob<string>('./**/*.stories.tsx', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** A story as it is written, under its file's imports and shared props. Storybook's own version is minified. */
export function sourceOf(fileName: string, story: string): string {
  const [head = '', ...stories] = (files[fileName.replace('/src', '')] ?? '').split(/^(?=export const)/m);
  const own = stories.find((text) =>
    text.toLowerCase().startsWith(`export const ${story.replaceAll(' ', '').toLowerCase()}:`),
  );
  return `${head.replace(/^(import type \{ Meta.*|export default meta;)\n/gm, '')}${own ?? ''}`.trim();
}
