import { Loading, PageLoading, Skeleton } from '@patchbay/shared-ui/core';
import type { Meta, StoryObj } from '@storybook/react-vite';

const meta: Meta<typeof Loading> = { title: 'States/Loading', component: Loading, args: { lines: 3 } };
export default meta;

export const Lines: StoryObj<typeof Loading> = {};

export const APage: StoryObj<typeof Loading> = { render: () => <PageLoading /> };

export const OneShape: StoryObj<typeof Loading> = { render: () => <Skeleton h="20" /> };
