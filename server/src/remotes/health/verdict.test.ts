import { judge } from './verdict';

const tally = (text: string) => {
  const [failed, users] = text.split('/').map(Number);
  return { failed, users };
};

test.each([
  ['two users are not several', ['2/2'], '0/50', true, undefined],
  ['three are', ['3/3'], '0/50', true, 'everyone'],
  ['but not three of a hundred', ['3/100'], '0/50', true, undefined],
  ['nor where the last release failed as often', ['6/20'], '10/50', true, undefined],
  ['unless it is now far worse', ['15/20'], '10/50', true, 'everyone'],
  ['as it can be after any predecessor that ever worked', ['20/20'], '46/100', true, 'everyone'],
  ['one reseller of several withdraws it for itself', ['90/90', '0/2'], '0/50', false, ['0']],
  ['also if the others have not opened it', ['90/90'], '0/50', false, ['0']],
  ['or fail as seldom as ever', ['90/90', '1/40'], '1/50', false, ['0']],
  ['or for one stray user', ['3/3', '1/10'], '0/50', false, ['0']],
  ['but for all once it fails for them too', ['3/3', '2/4'], '0/50', false, 'everyone'],
  ['as it does with one user each', ['1/1', '1/2', '1/3'], '0/0', false, 'everyone'],
])('%s', (_, resellers, before, isOnly, expected) => {
  const byReseller = new Map(resellers.map((text, at) => [String(at), tally(text)]));
  expect(judge(byReseller, tally(before), isOnly)?.withdrawFor).toEqual(expected);
});
