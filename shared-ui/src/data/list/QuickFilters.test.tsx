import { screen, waitFor } from '@testing-library/react';
import { button, renderFruit } from './testing/renderFruit';

const link = (name: string) => screen.getByRole('link', { name });
const noFarm = { segment: 'farm', label: 'Current Farm', fallback: 'ripe', subject: undefined };
const hillFarm = { ...noFarm, subject: { name: 'Hill Farm', filters: { farm_id: '7' } } };

test('a quick filter is a path, keeps the search, and starts from the first page', async () => {
  const { user, currentUrl, requests } = renderFruit({ url: '/fruit?q=p&page=2' });
  expect(link('All')).toHaveAttribute('aria-current', 'true');
  await user.click(link('Ripe'));
  expect(currentUrl()).toBe('/fruit/ripe?q=p');
  expect(link('Ripe')).toHaveAttribute('aria-current', 'true');
  expect(requests.at(-1)).toMatchObject({ status: ['ripe'], q: 'p', page: 1 });
});

test('a filter on the same field as the quick filter adds to it', async () => {
  const { requests } = renderFruit({ url: '/fruit/ripe?status=not_in:green' });
  await screen.findByText('Apple');
  expect(requests[0].status).toEqual(['ripe', 'not_in:green']);
});

test('an unknown quick filter is replaced by the default', async () => {
  const { router, currentUrl } = renderFruit({ url: '/fruit/rotten?q=p' });
  await waitFor(() => expect(currentUrl()).toBe('/fruit?q=p'));
  expect(router.state.historyAction).toBe('REPLACE');
});

describe('scope', () => {
  test.each([
    ['/fruit', undefined, undefined],
    ['/fruit/farm', ['7'], undefined],
    ['/fruit/farm/all', ['7'], undefined],
    ['/fruit/farm/ripe', ['7'], ['ripe']],
    ['/fruit/farm/rotten', ['7'], undefined],
  ])('%s asks for farm %j and status %j', async (url, farm_id, status) => {
    const { requests } = renderFruit({ url, scope: hillFarm });
    await screen.findByText('Apple');
    expect(requests).toEqual([{ farm_id, status, page: 1, limit: 20, sort: '-created_at' }]);
  });

  test('is entered by its quick filter, kept by the others, and left by its chip', async () => {
    const { user, currentUrl } = renderFruit({ scope: hillFarm });
    await user.click(link('Current Farm'));
    await user.click(link('Ripe'));
    expect(currentUrl()).toBe('/fruit/farm/ripe');
    await user.click(button('Remove filter: Hill Farm'));
    expect(currentUrl()).toBe('/fruit/ripe');
  });

  test('with no subject, it is not offered and its paths lead to the fallback', async () => {
    const { currentUrl, requests } = renderFruit({ url: '/fruit/farm/all', scope: noFarm });
    await screen.findByText('Apple');
    expect(currentUrl()).toBe('/fruit/ripe');
    expect(requests.map(({ status }) => status)).toEqual([['ripe']]);
    expect(screen.queryByRole('link', { name: 'Current Farm' })).not.toBeInTheDocument();
  });
});
