/** `amount × parts ÷ whole`, with its magnitude rounded half up. The product can be too large for a number to hold exactly. */
export function share(amount: number, parts: number, whole: number): number {
  const [product, divisor] = [BigInt(amount) * BigInt(parts), BigInt(whole)];
  const half = product < 0n === divisor < 0n ? divisor : -divisor;
  return Number((2n * product + half) / (2n * divisor));
}
