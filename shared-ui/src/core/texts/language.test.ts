import { jest } from '@jest/globals';
import { act, renderHook } from '@testing-library/react';
import { defineTexts } from './defineTexts';
import { formatDay } from './format';
import { chooseLanguage, patienceMs, textsSettled } from './language';

const english = { save: 'Save' };
const spanish = async () => ({ default: { save: 'Guardar' } });
const choose = (language) => act(() => chooseLanguage(language));

afterEach(async () => {
  jest.useRealTimers();
  await choose('en');
});

test('Spanish is fetched once it is chosen, and only once', async () => {
  const es = jest.fn(spanish);
  const { result } = renderHook(defineTexts('chosen', english, { es }));
  await choose('en');
  expect(es).not.toHaveBeenCalled();

  await choose('es');
  await choose('es');
  expect(result.current('save')).toBe('Guardar');
  expect(formatDay('2026-12-25')).toBe('25/12/26');
  expect(es).toHaveBeenCalledTimes(1);
});

test('a package that loads later is in Spanish when its texts have settled', async () => {
  await choose('es');
  const useTexts = defineTexts('later', english, { es: spanish });
  await textsSettled();
  expect(renderHook(useTexts).result.current('save')).toBe('Guardar');
});

test('a translation that fails leaves English, and is tried again', async () => {
  const es = jest.fn(spanish).mockRejectedValueOnce(new Error('Offline'));
  const { result } = renderHook(defineTexts('failing', english, { es }));
  await choose('es');
  expect(result.current('save')).toBe('Save');
  await choose('es');
  expect(result.current('save')).toBe('Guardar');
});

test('a translation that hangs holds nothing up for long', async () => {
  jest.useFakeTimers();
  const useTexts = defineTexts('hanging', english, { es: () => new Promise(() => {}) });
  const choosing = chooseLanguage('es');
  await jest.advanceTimersByTimeAsync(patienceMs);
  await choosing;
  expect(renderHook(useTexts).result.current('save')).toBe('Save');
});
