import { BrandMark } from '@patchbay/shared-platform';
import type { Meta, StoryObj } from '@storybook/react-vite';

const meta: Meta<typeof BrandMark> = {
  title: 'Platform/BrandMark',
  component: BrandMark,
  args: { brand: { initials: 'AV', logo_url: null }, size: '12' },
};
export default meta;

export const Initials: StoryObj<typeof BrandMark> = {};
