import { listCustomers } from '@patchbay/shared-api';
import { QueryView } from '@patchbay/shared-ui/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useQuery } from '@tanstack/react-query';

const meta: Meta = { title: 'States/QueryView', component: QueryView };
export default meta;

export const Loaded: StoryObj = {
  render: function LoadedStory() {
    const query = useQuery(listCustomers());
    return <QueryView query={query}>{({ total }) => `${total} customers`}</QueryView>;
  },
};

export const Waiting: StoryObj = {
  render: function WaitingStory() {
    const query = useQuery({ ...listCustomers(), enabled: false });
    return <QueryView query={query}>{({ total }) => total}</QueryView>;
  },
};

export const Failed: StoryObj = {
  render: function FailedStory() {
    const query = useQuery({
      queryKey: ['sums'],
      queryFn: (): Promise<string> => Promise.reject(new Error('The sums are not ready.')),
    });
    return <QueryView query={query}>{(sums) => sums}</QueryView>;
  },
};
