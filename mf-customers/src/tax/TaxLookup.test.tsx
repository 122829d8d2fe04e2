import { refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { screen, waitFor } from '@testing-library/react';
import { TaxLookup } from './TaxLookup';

const lookup = 'GET /v2/ext/csi/lookup';

async function calculate(answer, entries = {}) {
  const { user, callsTo } = renderScreen(<TaxLookup onClose={() => {}} />, {
    api: { [lookup]: answer },
    user: { read_only: true },
  });
  // The dialog takes the focus a moment after it opens, which would interrupt the typing.
  await waitFor(() => expect(screen.getByLabelText('Residential')).toHaveFocus());
  for (const [label, text] of Object.entries({ 'ZIP Code': '78701', Amount: '$1,019.99', ...entries })) {
    await user.clear(await screen.findByLabelText(label));
    if (text) await user.paste(text);
  }
  await user.click(screen.getByRole('button', { name: 'Calculate' }));
  return callsTo;
}

test('asks in cents, and previews each tax with the total in dollars', async () => {
  const callsTo = await calculate({
    data: [{ descript: 'Sales tax', reportto: 'State', taxamount: 6375 }],
    taxTotal: 6375,
  });
  expect(await screen.findByRole('dialog', { name: 'Tax Rate Preview' })).toHaveTextContent(
    /quote or proposal use only.*Residential.*Sales taxState\$63\.75Total Tax \$63\.75/,
  );
  expect(String(callsTo(lookup)[0].query)).toBe('type=personal&zipcode=78701&amount=101999&units=1');
});

test('shows no total for a ZIP code without rates', async () => {
  await calculate({ data: [], taxTotal: null });
  expect(await screen.findByText('No tax rates for ZIP code 78701')).toBeVisible();
  expect(screen.queryByText('Total Tax')).not.toBeInTheDocument();
});

test('says when the rates could not be loaded', async () => {
  await calculate(() => refusal(429, 'Too fast.'));
  expect(await screen.findByRole('alert')).toHaveTextContent('Error loading rates, please try again.');
});

test.each([
  ['ZIP Code', '', /required/],
  ['ZIP Code', '787', /five-digit/],
  ['Amount', '', /required/],
  ['Amount', '29,99', /such as 29\.99/],
  ['Units', '', /from 1/],
])('refuses %s %j', async (label, text, message) => {
  const callsTo = await calculate({}, { [label]: text });
  expect(await screen.findByRole('alert')).toHaveTextContent(message);
  expect(callsTo(lookup)).toEqual([]);
});
