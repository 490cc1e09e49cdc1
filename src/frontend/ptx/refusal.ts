/** Why an instruction cannot be lowered. It becomes an error only if a kernel can reach the instruction. */
export class Refusal extends Error {}

/** `reason` follows the instruction's name in the message. */
export function refuse(reason: string): never {
  throw new Refusal(reason);
}
