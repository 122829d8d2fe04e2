import { share } from './share';

test.each([
  [5, 1, 2, 3],
  [-5, 1, 2, -3],
  [5, -1, -2, 3],
  [4, 1, 3, 1],
  [-1, 1, 3, 0],
  [1e13, 2_678_399_999, 2_678_400_000, 9_999_999_996_266],
])('%d × %d ÷ %d is %d', (amount, parts, whole, expected) => {
  expect(share(amount, parts, whole)).toBe(expected);
});
