import { Badge, Button, Card, Page } from '@patchbay/shared-ui/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Plus } from 'lucide-react';

const meta: Meta<typeof Page> = {
  title: 'Layout/Page',
  component: Page,
  args: {
    title: 'Reports',
    description: 'What each customer called last month.',
    actions: (
      <Button variant="primary" icon={Plus}>
        Add New
      </Button>
    ),
    children: <Card>Its content</Card>,
  },
};
export default meta;

export const Wide: StoryObj<typeof Page> = {};

export const Narrow: StoryObj<typeof Page> = {
  args: {
    narrow: true,
    back: { to: '/customers', label: 'Customers' },
    badge: <Badge tone="success">Active</Badge>,
  },
};
