const million = 1_000_000;

export interface Rate {
  millionths: number;
  amount_per_unit: number;
  share_millionths?: number;
  cap?: number | null;
  rounds_down?: boolean;
}

interface Taxed {
  amount: number;
  units: number;
  months?: number;
  /** Other taxes that this one is charged on. The taxable share does not reduce them. */
  fees?: number;
}

/** The tax at one rate, in cents. It is rounded once, by its magnitude, so that a credit undoes a charge. */
export function calculateTax(rate: Rate, { amount, units, months = 1, fees = 0 }: Taxed): number {
  const { millionths, amount_per_unit, share_millionths = million, cap, rounds_down } = rate;
  const base = BigInt(amount) * BigInt(share_millionths) + BigInt(fees) * BigInt(million);
  const [exact, whole] = [base * BigInt(millionths), BigInt(million * million)];
  const half = rounds_down ? 0n : (exact < 0n ? -whole : whole) / 2n;
  return Number((exact + half) / whole) + months * Math.min(units * amount_per_unit, cap ?? Infinity);
}

export function toMillionths(percent: number): number {
  return Math.round(percent * 10_000);
}
