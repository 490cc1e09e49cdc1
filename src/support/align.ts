export const alignUp = (value: number, align: number): number => Math.ceil(value / align) * align;
