import { HEADER_FOLDER } from './debug-info.ts';

export const SUPPORT_FILE = `${HEADER_FOLDER}/support.ll`;

/** Compares bytes until one differs, `%limit` is reached or, for strings, one is zero. */
const comparison = (name: string): string => `
define weak i32 @${name}(ptr %a, ptr %b${name === 'strcmp' ? '' : ', i64 %limit'}) {
entry:
  br label %test
test:
  %i = phi i64 [0, %entry], [%next, %compare]
  %within = icmp ne i64 %i, ${name === 'strcmp' ? '-1' : '%limit'}
  br i1 %within, label %compare, label %done
compare:
  %a.at = getelementptr i8, ptr %a, i64 %i
  %b.at = getelementptr i8, ptr %b, i64 %i
  %a.byte = load i8, ptr %a.at
  %b.byte = load i8, ptr %b.at
  %order = call i32 @llvm.ucmp.i32.i8(i8 %a.byte, i8 %b.byte)
  %next = add i64 %i, 1
  %same = icmp eq i32 %order, 0
  %more = icmp ${name === 'memcmp' ? 'uge' : 'ne'} i8 %a.byte, 0
  %again = and i1 %same, %more
  br i1 %again, label %test, label %done
done:
  %result = phi i32 [0, %test], [%order, %compare]
  ret i32 %result
}`;

/** What a GPU toolchain's own libraries would supply and needs no host. A device module gets those that it declares. */
export const SUPPORT = `
${['memcmp', 'strncmp', 'strcmp'].map(comparison).join('')}

define weak i64 @strlen(ptr %text) {
entry:
  br label %scan
scan:
  %length = phi i64 [0, %entry], [%next, %scan]
  %at = getelementptr i8, ptr %text, i64 %length
  %byte = load i8, ptr %at
  %next = add i64 %length, 1
  %ended = icmp eq i8 %byte, 0
  br i1 %ended, label %done, label %scan
done:
  ret i64 %length
}

define weak void @__cxa_pure_virtual() {
  call void @llvm.trap()
  unreachable
}
`;
