import { screen } from '@testing-library/react';
import { EmptyState } from '../../../core';
import { renderUi, type UiOptions } from '../../../testing/renderUi';
import { ListPage, type ListPageProps } from '../ListPage';
import { useList, type PageOf } from '../useList';
import type { ListDefinition, ListState } from '../useListState';

export interface Fruit {
  id: string;
  name: string;
}

export function fruitPage(names: string[], total = names.length): PageOf<Fruit> {
  return { data: names.map((name) => ({ id: name.toLowerCase(), name })), total };
}

const options = (...labels: string[]) => labels.map((label) => ({ value: label.toLowerCase(), label }));

const definition: ListDefinition = {
  basePath: '/fruit',
  searchLabel: 'Name or farm',
  quickFilters: [
    { key: 'all', label: 'All', filters: {} },
    { key: 'ripe', label: 'Ripe', filters: { status: 'ripe' } },
  ],
  fields: [
    { name: 'name', label: 'Name', type: 'text' },
    { name: 'weight', label: 'Weight', type: 'integer' },
    { name: 'status', label: 'Status', type: 'multi', options: options('Ripe', 'Green'), inSearch: true },
    { name: 'organic', label: 'Organic', type: 'boolean', inSearch: true },
    { name: 'created_at', label: 'Picked', type: 'date', inSearch: true },
  ],
};

interface Options extends UiOptions, Pick<ListDefinition, 'scope'> {
  answer?: (params: ListState['params']) => PageOf<Fruit> | Promise<PageOf<Fruit>>;
  page?: Partial<ListPageProps<Fruit>>;
}

/** A list page of fruit, 45 unless `answer` says otherwise, and the requests that it makes. */
export function renderFruit({ answer, scope, page, ...ui }: Options = {}) {
  const requests: ListState['params'][] = [];
  const query = (params: ListState['params']) => ({
    queryKey: ['fruit', params],
    queryFn: async () => {
      requests.push(params);
      return answer ? answer(params) : fruitPage(['Apple', 'Pear', 'Plum'], 45);
    },
  });

  function FruitPage() {
    const list = useList(query, { ...definition, scope });
    return (
      <ListPage
        title="Fruit"
        list={list}
        columns={[{ header: 'Name', sort: 'name', cell: ({ name }) => name }]}
        empty={<EmptyState title="No fruit yet" />}
        {...page}
      />
    );
  }
  return { ...renderUi(<FruitPage />, { url: '/fruit', ...ui }), requests };
}

export const button = (name: string | RegExp) => screen.getByRole('button', { name });
