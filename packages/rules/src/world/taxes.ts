export const TAX_RATES = ['none', 'light', 'moderate', 'severe'] as const
export type TaxRate = (typeof TAX_RATES)[number]
