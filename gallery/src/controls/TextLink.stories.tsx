import { TextLink } from '@patchbay/shared-ui/core';
import type { Meta, StoryObj } from '@storybook/react-vite';

/** A link, with the props of react-router's `Link`. Take another remote's address from `paths`. */
const meta: Meta = { title: 'Controls/TextLink' };
export default meta;

export const InThePortal: StoryObj = { render: () => <TextLink to="/customers">All customers</TextLink> };
