const million = 1_000_000;

export interface Rate {
  millionths: number;
  amount_per_unit: number;
}

/** The tax at one rate, in cents. Half a cent rounds up, and whole numbers keep every step exact. */
export function calculateTax(rate: Rate, { amount, units }: { amount: number; units: number }): number {
  return Math.floor((amount * rate.millionths + million / 2) / million) + units * rate.amount_per_unit;
}

export function toMillionths(percent: number): number {
  return Math.round(percent * 10_000);
}
