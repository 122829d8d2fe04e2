import { Button, EmptyState, ErrorState } from '@patchbay/shared-ui/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Phone, Plus } from 'lucide-react';
import { action } from 'storybook/actions';

const meta: Meta<typeof EmptyState> = {
  title: 'States/EmptyState',
  component: EmptyState,
  subcomponents: { ErrorState },
  args: { icon: Phone, title: 'No lines yet', description: 'A line joins a number to a phone.' },
};
export default meta;

export const Empty: StoryObj<typeof EmptyState> = {};

export const WithAnAction: StoryObj<typeof EmptyState> = {
  args: { children: <Button icon={Plus}>Add New</Button> },
};

export const Failed: StoryObj<typeof EmptyState> = {
  render: () => <ErrorState error={new Error('The server cannot be reached.')} onRetry={action('retry')} />,
};
