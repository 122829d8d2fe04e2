import { setViewerTimeZone } from '@patchbay/shared-ui/core';
import { hourPoints, samplePoints } from './activityPoints';

beforeAll(() => setViewerTimeZone('America/Chicago'));

test('a time without samples is a gap, not a zero', () => {
  const samples = ['10:00', '10:05', '10:20'].map((time) => ({
    taken_at: `2025-06-02T${time}:00.000Z`,
    registered: 7,
  }));
  expect(samplePoints(samples).map(({ value }) => value)).toEqual([7, 7, null, null, 7]);
  expect(samplePoints([])).toEqual([]);
});

test('the hour that the clocks repeat has two labels', () => {
  const hours = ['06', '07'].map((hour) => ({ start: `2025-11-02T${hour}:00:00.000Z`, total: 1 }));
  expect(hourPoints(hours).map(({ label }) => label)).toEqual([
    expect.stringMatching(/1:00\sAM CDT$/),
    expect.stringMatching(/1:00\sAM CST$/),
  ]);
});
