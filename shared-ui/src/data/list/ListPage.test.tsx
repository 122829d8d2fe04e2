import { act, screen, waitFor, within } from '@testing-library/react';
import { Button, Menu, MenuItem } from '../../core';
import { pending } from '../../testing/renderUi';
import { button, fruitPage, renderFruit } from './testing/renderFruit';

const noMatch = 'No results found matching your search criteria.';

describe('paging and sorting', () => {
  test('starts on the first 20, newest first, and offers four page sizes', async () => {
    const { requests } = renderFruit();
    await screen.findByText('1–20 of 45');
    expect(requests).toEqual([{ page: 1, limit: 20, sort: '-created_at' }]);
    const sizes = within(screen.getByLabelText('Rows per page')).getAllByRole('option');
    expect(sizes.map((size) => size.textContent)).toEqual(['10', '20', '50', '100']);
    expect(button('Previous page')).toBeDisabled();
  });

  test('keeps the page in the URL, so that going back returns to it', async () => {
    const { user, router, currentUrl } = renderFruit({ url: '/fruit?page=2' });
    await screen.findByText('21–40 of 45');
    await user.click(button('Next page'));
    await screen.findByText('41–45 of 45');
    expect(currentUrl()).toBe('/fruit?page=3');
    expect(button('Next page')).toBeDisabled();

    await act(() => router.navigate(-1));
    expect(await screen.findByText('21–40 of 45')).toBeVisible();
  });

  test('a new page size starts from the first page', async () => {
    const { user, currentUrl } = renderFruit({ url: '/fruit?page=3' });
    await user.selectOptions(await screen.findByLabelText('Rows per page'), '50');
    expect(currentUrl()).toBe('/fruit?limit=50');
  });

  test('a header sorts up and then down, from the first page', async () => {
    const { user, currentUrl, requests } = renderFruit({ url: '/fruit?page=2' });
    await user.click(button('Name'));
    expect(currentUrl()).toBe('/fruit?sort=name');
    await user.click(button('Name'));
    expect(screen.getByRole('columnheader')).toHaveAttribute('aria-sort', 'descending');
    expect(requests.at(-1)).toMatchObject({ sort: '-name', page: 1 });
  });

  test.each(['page=0', 'page=1.5', 'page=two', 'limit=7', 'sort=colour', 'utm=mail'])(
    'a link with %s shows the usual list',
    async (query) => {
      const { requests } = renderFruit({ url: `/fruit?${query}` });
      await screen.findByText('1–20 of 45');
      expect(requests.at(-1)).toEqual({ page: 1, limit: 20, sort: '-created_at' });
    },
  );

  test('a page beyond the end leads to the last', async () => {
    const { currentUrl } = renderFruit({ url: '/fruit?page=9' });
    await waitFor(() => expect(currentUrl()).toBe('/fruit?page=3'));
  });
});

describe('states', () => {
  test('is busy until the rows arrive', async () => {
    const answer = pending();
    renderFruit({ answer: () => answer.promise });
    expect(screen.getByRole('table', { name: 'Fruit' })).toHaveAttribute('aria-busy', 'true');
    answer.resolve(fruitPage(['Apple']));
    await screen.findByText('Apple');
    expect(screen.getByRole('table')).toHaveAttribute('aria-busy', 'false');
  });

  test.each([
    ['/fruit', 'No fruit yet'],
    ['/fruit/ripe', 'No fruit yet'],
    ['/fruit?q=kiwi', noMatch],
    ['/fruit?weight=gt:9', noMatch],
  ])('with no rows, %s says "%s"', async (url, text) => {
    renderFruit({ url, answer: () => fruitPage([]) });
    expect(await screen.findByText(text)).toBeVisible();
  });

  test('a list can have its own text for no match', async () => {
    renderFruit({ url: '/fruit?q=kiwi', answer: () => fruitPage([]), page: { noMatch: 'No such fruit' } });
    expect(await screen.findByText('No such fruit')).toBeVisible();
  });

  test('does not claim to be empty while it loads after a search that found nothing', async () => {
    const all = pending();
    const { user } = renderFruit({
      url: '/fruit?q=kiwi',
      answer: ({ q }) => (q ? fruitPage([]) : all.promise),
    });
    await user.click(await screen.findByRole('button', { name: 'Clear filters' }));
    expect(screen.queryByText('No fruit yet')).not.toBeInTheDocument();
    expect(screen.getByRole('table')).toHaveAttribute('aria-busy', 'true');
  });

  test('keeps the last rows, marked as busy, while the next page loads', async () => {
    const next = pending();
    const { user } = renderFruit({
      answer: ({ page }) => (page === 1 ? fruitPage(['Apple'], 45) : next.promise),
    });
    await user.click(await screen.findByRole('button', { name: 'Next page' }));
    expect(screen.getByText('Apple')).toBeVisible();
    expect(screen.getByRole('table')).toHaveAttribute('aria-busy', 'true');

    next.resolve(fruitPage(['Pear'], 45));
    await screen.findByText('Pear');
    expect(screen.getByRole('table')).toHaveAttribute('aria-busy', 'false');
  });

  test('a failure ends the loading and says why, and Retry recovers', async () => {
    const answer = jest
      .fn()
      .mockRejectedValueOnce(new Error('The orchard is shut.'))
      .mockResolvedValue(fruitPage(['Apple']));
    const { user } = renderFruit({ answer });
    expect(await screen.findByRole('alert')).toHaveTextContent('The orchard is shut.');
    expect(screen.queryByRole('table')).not.toBeInTheDocument();
    await user.click(button('Retry'));
    expect(await screen.findByText('Apple')).toBeVisible();
  });

  test('a late answer to an earlier request is ignored', async () => {
    const slow = pending();
    const { user, queryClient } = renderFruit({
      answer: ({ status }) => (status ? fruitPage(['Plum']) : slow.promise),
    });
    await user.click(screen.getByRole('link', { name: 'Ripe' }));
    await screen.findByText('Plum');
    slow.resolve(fruitPage(['Apple']));
    await waitFor(() => expect(queryClient.isFetching()).toBe(0));
    expect(screen.getByRole('cell')).toHaveTextContent('Plum');
  });
});

test('the overview can be hidden and shown, with no change of page', async () => {
  const { user, currentUrl } = renderFruit({ url: '/fruit?page=2', page: { stats: <p>45 in all</p> } });
  await user.click(button('Overview'));
  expect(screen.queryByText('45 in all')).not.toBeInTheDocument();
  expect(currentUrl()).toBe('/fruit?page=2&stats=off');
  await user.click(button('Overview'));
  expect(screen.getByText('45 in all')).toBeVisible();
});

describe('a row that leads somewhere', () => {
  const menu = (
    <Menu trigger={<Button>More</Button>}>
      <MenuItem>Peel</MenuItem>
    </Menu>
  );
  const options = {
    answer: () => fruitPage(['Apple']),
    page: {
      rowLink: ({ id }) => `/fruit?open=${id}`,
      columns: [
        { header: 'Name', cell: ({ name }) => name },
        { header: 'Farm', cell: () => null },
        { header: 'Actions', cell: () => menu },
      ],
    },
  };

  test('has a link, and follows it from any cell', async () => {
    const { user, currentUrl } = renderFruit(options);
    expect(await screen.findByRole('link', { name: 'Apple' })).toHaveAttribute('href', '/fruit?open=apple');
    await user.click(screen.getByText('—'));
    expect(currentUrl()).toBe('/fruit?open=apple');
  });

  test('is not followed from a menu that one of its cells opened', async () => {
    const { user, currentUrl } = renderFruit(options);
    await user.click(await screen.findByRole('button', { name: 'More' }));
    await user.click(await screen.findByRole('menuitem', { name: 'Peel' }));
    expect(currentUrl()).toBe('/fruit');
  });
});

test('ticking a row renders no other', async () => {
  const rendered: string[] = [];
  const { user } = renderFruit({
    page: {
      columns: [{ header: 'Name', cell: ({ name }) => (rendered.push(name), name) }],
      selectable: { nameOf: ({ name }) => name, actions: () => null },
    },
  });
  const pear = await screen.findByRole('checkbox', { name: /Pear/ });
  rendered.length = 0;
  await user.click(pear);
  expect(pear).toBeChecked();
  expect(rendered).toEqual(['Pear']);
});
