import { Badge, Button, Card } from '@patchbay/shared-ui/core';
import type { Meta, StoryObj } from '@storybook/react-vite';

const meta: Meta<typeof Card> = {
  title: 'Layout/Card',
  component: Card,
  args: { title: 'Phone Lines', children: 'Its content' },
};
export default meta;

export const Titled: StoryObj<typeof Card> = {};

export const WithActions: StoryObj<typeof Card> = {
  args: { badge: <Badge>3</Badge>, actions: <Button>Edit</Button> },
};

export const Flush: StoryObj<typeof Card> = { args: { flush: true } };
