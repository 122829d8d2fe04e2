export const gradeTones = { good: 'success', fair: 'warning', poor: 'danger' } as const;
