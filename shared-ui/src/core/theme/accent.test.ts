import { accentShades, applyAccent, contrast } from './accent';

const levels = ['00', '24', '49', '6d', '92', 'b6', 'db', 'ff'];
const colors = levels.flatMap((red) =>
  levels.flatMap((green) => levels.map((blue) => `#${red}${green}${blue}`)),
);

test('contrast is as WCAG defines it', () => {
  expect(contrast('#000000', '#ffffff')).toBeCloseTo(21);
  expect(contrast('#ffffff', '#767676')).toBeCloseTo(4.54, 2);
});

test('every colour keeps text readable, in light and in dark', () => {
  const unreadable = colors.filter((color) => {
    const shades = accentShades(color);
    const [subtle, subtleDark] = [shades['--accent-subtle'], shades['--accent-subtle-dark']];
    const backgroundsByText = [
      ['#ffffff', [shades['--accent'], shades['--accent-dark']]],
      [shades['--accent-fg'], ['#ffffff', '#f9f9fb', '#f0f0f3', subtle]],
      [shades['--accent-fg-dark'], ['#0c0c0e', '#17171b', '#222228', subtleDark]],
      ['#5f616c', [subtle]],
      ['#a2a3ae', [subtleDark]],
    ] as const;
    return backgroundsByText.some(([text, backgrounds]) =>
      backgrounds.some((bg) => contrast(text, bg) < 4.5),
    );
  });
  expect(unreadable).toEqual([]);
});

test('a colour that is dark enough is used as it is, until it is taken off', () => {
  const undo = applyAccent('#0f766e');
  expect(document.documentElement.style.getPropertyValue('--accent')).toBe('#0f766e');
  undo();
  expect(document.documentElement.style).toHaveLength(0);
});
