import { Notice } from '@patchbay/shared-ui/core';
import type { Meta, StoryObj } from '@storybook/react-vite';

const meta: Meta<typeof Notice> = {
  title: 'Display/Notice',
  component: Notice,
  args: { children: 'This line has no address for 911.' },
  argTypes: { tone: { control: 'select', options: ['neutral', 'accent', 'success', 'warning', 'danger'] } },
};
export default meta;

export const Neutral: StoryObj<typeof Notice> = {};

export const Warning: StoryObj<typeof Notice> = { args: { tone: 'warning' } };

export const Danger: StoryObj<typeof Notice> = { args: { tone: 'danger' } };
