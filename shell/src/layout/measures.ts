export const toolbarHeight = '3.25rem';

/** Under 1400 px the sidebar folds to its icons. */
export const sidebarWidth = { base: '3.5625rem', '2xl': '13.5rem' };

export const boxedWidth = '80rem';
