import { calculateTax, toMillionths } from './calculateTax';

test.each([
  // percent, cents per unit, amount, units, tax
  [6.25, 0, 10_000, 1, 625],
  [6.25, 0, 10_000, 3, 625],
  [0, 50, 10_000, 3, 150],
  [1, 50, 2999, 2, 130],
  [5, 0, 10, 1, 1],
  [4.9999, 0, 10, 1, 0],
  [1.15, 0, 3000, 1, 35],
  [0.1667, 0, 100_000, 1, 167],
  [8.25, 0, 0, 1, 0],
  [100, 0, 100_000_000, 1, 100_000_000],
])(
  '%f percent and %i a unit, on %i cents for %i units, is %i cents',
  (percent, amount_per_unit, amount, units, tax) => {
    expect(calculateTax({ millionths: toMillionths(percent), amount_per_unit }, { amount, units })).toBe(tax);
  },
);
