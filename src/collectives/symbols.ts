/** Every program that makes a call has this variable. */
export const CALLS_SYMBOL = '__lanewise_collective_calls';
export const OPERATOR_KERNEL = 'lanewise_apply_operator';
