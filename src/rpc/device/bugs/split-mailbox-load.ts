// Each lane believes its own load of a mailbox.
export const agreeOnMailbox = (_mask: u64, value: u32): u32 => value;
