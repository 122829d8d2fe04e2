import { jest } from '@jest/globals';
import { setViewerTimeZone, ThemeProvider } from '@patchbay/shared-ui/core';
import { act, render, screen } from '@testing-library/react';
import { Clock } from './Clock';

afterEach(() => jest.useRealTimers());

test("it ticks on the second, in the viewer's zone, across a change of the clocks", () => {
  jest.useFakeTimers({ now: new Date('2026-03-08T07:59:59.400Z') });
  setViewerTimeZone('America/Chicago');
  render(<Clock />, { wrapper: ThemeProvider });
  expect(screen.getByRole('time')).toHaveTextContent('1:59:59 AM CST');
  act(() => jest.advanceTimersByTime(600));
  expect(screen.getByRole('time')).toHaveTextContent('3:00:00 AM CDT');
  act(() => jest.advanceTimersByTime(1000));
  expect(screen.getByRole('time')).toHaveTextContent('3:00:01 AM CDT');
});
