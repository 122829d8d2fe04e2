import { clockOf, posixZone } from './clock';

test.each([
  ['America/Chicago', 'MTZ+6MDT+5,M3.2.0,M11.1.0'],
  ['America/St_Johns', 'MTZ+3:30MDT+2:30,M3.2.0,M11.1.0'],
  ['America/Phoenix', 'MTZ+7'],
  ['Asia/Kolkata', 'MTZ-5:30'],
  ['Europe/Madrid', 'MTZ-1MDT-2,M3.5.0,M10.5.0/3'],
  ['Australia/Sydney', 'MTZ-10MDT-11,M10.1.0,M4.1.0/3'],
])('%s is %s in any year', (zone, rule) => {
  expect([2026, 2027, 2028].map((year) => posixZone(clockOf(zone, year)))).toEqual([rule, rule, rule]);
});
