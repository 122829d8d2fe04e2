import { languageOf, promptIn } from './prompts';

const routing = { snapshot: { customer: () => ({ language: 'es' }) } };

test('a Spanish customer hears English on a switch that has no Spanish prompts', () => {
  const languages = [{ en: 'en', es: 'es' }, { en: 'en' }].map((voices) =>
    languageOf({ routing, program: { voices } }, 'acme'),
  );
  expect(languages).toEqual(['es', 'en']);
});

test.each([
  ['en', 'recorded', '/switch/prompts/recorded'],
  ['es', 'recorded', '/switch/prompts/es/recorded'],
  ['en', 'activated', 'activated'],
  ['es', 'activated', '/switch/prompts/es/activated'],
])('in %s, %s is %s', (language, name, file) => {
  expect(promptIn({ settings: { folder: '/switch' } }, language, name)).toBe(file);
});
