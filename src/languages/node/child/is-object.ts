/** Functions count too, and so do the objects of any context. */
export const isObject = (value: unknown): value is object => Object(value) === value;
