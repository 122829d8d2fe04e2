import { screen, within } from '@testing-library/react';
import { button, renderFruit } from './testing/renderFruit';

const field = (label: string) => screen.getByLabelText(label);
const setButton = () => screen.queryByRole('button', { name: 'Set filter' });
const searchButton = () => within(screen.getByRole('search')).getByRole('button', { name: 'Search' });

describe('the search bar', () => {
  test('opens and closes', async () => {
    const { user } = renderFruit();
    const toggle = button('Search');
    await user.click(toggle);
    expect(field('Name or farm')).toHaveFocus();
    await user.click(toggle);
    expect(screen.queryByRole('search')).not.toBeInTheDocument();
  });

  test('needs some text, and searches from the first page', async () => {
    const { user, currentUrl, requests } = renderFruit({ url: '/fruit?show=search&page=2' });
    await user.type(field('Name or farm'), '  ');
    expect(searchButton()).toBeDisabled();
    await user.type(field('Name or farm'), 'pear {Enter}');
    expect(currentUrl()).toBe('/fruit?show=search&q=pear');
    expect(requests.at(-1)).toMatchObject({ q: 'pear', page: 1 });
  });

  test("replaces the filters on its own fields, keeps the rest, and sends dates with the viewer's zone", async () => {
    const { user, requests } = renderFruit({ url: '/fruit?show=search&status=in:green&weight=gt:9' });
    await user.selectOptions(field('Status'), 'Ripe');
    await user.click(field('Organic'));
    await user.type(field('Picked from'), '2026-03-01');
    await user.type(field('Picked to'), '2026-03-09');
    await user.click(searchButton());
    expect(requests.at(-1)).toMatchObject({
      weight: ['gt:9'],
      status: ['in:ripe'],
      organic: ['is:true'],
      created_at: ['between:2026-03-01,2026-03-09'],
      tz: Intl.DateTimeFormat().resolvedOptions().timeZone,
    });
  });
});

describe('the advanced filter', () => {
  const url = '/fruit?show=filter';

  test.each([
    ['Name', 'contains, does not contain, equals, not equal to, starts with, is not present, is present'],
    ['Weight', 'equals, less than, less than or equal, greater than, greater than or equal'],
    ['Picked', 'before, after, on, between'],
  ])('offers for %s: %s', async (name, operators) => {
    const { user } = renderFruit({ url });
    await user.selectOptions(field('Field'), name);
    const offered = within(field('Operator')).getAllByRole('option');
    expect(offered.map((option) => option.textContent).join(', ')).toBe(operators);
  });

  test('can be set once it has a value, adds to the others, and starts from the first page', async () => {
    const { user, requests } = renderFruit({ url: '/fruit?name=starts_with:p&page=2' });
    await user.click(button('Filter'));
    await user.selectOptions(field('Field'), 'Name');
    expect(setButton()).not.toBeInTheDocument();
    await user.type(field('Value'), 'EAR');
    await user.click(setButton());
    expect(requests.at(-1)).toMatchObject({ name: ['starts_with:p', 'contains:ear'], page: 1 });
  });

  test('a presence operator can be set at once', async () => {
    const { user, requests } = renderFruit({ url });
    await user.selectOptions(field('Field'), 'Name');
    await user.selectOptions(field('Operator'), 'is not present');
    await user.click(setButton());
    expect(requests.at(-1).name).toEqual(['not_present']);
  });

  test('between needs both dates', async () => {
    const { user } = renderFruit({ url });
    await user.selectOptions(field('Field'), 'Picked');
    await user.selectOptions(field('Operator'), 'between');
    await user.type(field('Value'), '2026-03-01');
    expect(setButton()).not.toBeInTheDocument();
    await user.type(field('Until'), '2026-03-09');
    expect(setButton()).toBeVisible();
  });

  test('several choices make one filter', async () => {
    const { user, requests } = renderFruit({ url });
    await user.selectOptions(field('Field'), 'Status');
    await user.click(field('Ripe'));
    await user.click(field('Green'));
    await user.click(setButton());
    expect(requests.at(-1).status).toEqual(['in:ripe,green']);
  });
});

test('each filter of a link is a chip, to be dropped alone or with the rest', async () => {
  const { user, currentUrl } = renderFruit({ url: '/fruit?q=p&status=in:ripe,green&organic=true&page=2' });
  await user.click(button('Remove filter: Status is one of Ripe, Green'));
  expect(currentUrl()).toBe('/fruit?organic=is:true&q=p');
  await user.click(button('Clear filters'));
  expect(currentUrl()).toBe('/fruit');
});

test('a read-only user can search, filter and sort', async () => {
  renderFruit({ url: '/fruit?show=search', readOnly: true });
  await screen.findByText('Apple');
  expect(screen.getByRole('search')).toBeInTheDocument();
  expect(button('Filter')).toBeEnabled();
  expect(button('Name')).toBeEnabled();
});
