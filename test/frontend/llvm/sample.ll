; Most of the grammar in one module. Tests run it, and damage it.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%pair = type { i8, %inner }
%inner = type <{ i16, double }>

@"the table" = internal addrspace(4) constant [3 x i32] [i32 7, i32 -1, i32 9], align 4
@last = addrspace(1) global ptr getelementptr (i8, ptr addrspacecast (ptr addrspace(4) @"the table" to ptr), i64 8)
@text = private constant [3 x i8] c"a\0A\00"
@record = global %pair { i8 1, %inner <{ i16 2, double 2.500000e+00 }> }
@tile = internal addrspace(3) global [4 x float] undef, align 16, !dbg !8
@other = alias i32 (i32), ptr @twice

define internal i32 @twice(i32 %0) {
  %2 = shl nsw i32 %0, 1
  ret i32 %2
}

define i32 @sum(ptr byval(%pair) align 8 %p, ...) {
  %list = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr %list)
  %first = va_arg ptr %list, i32
  %second = va_arg ptr %list, double
  %whole = fptosi double %second to i32
  %tag = load i8, ptr %p
  store i8 0, ptr %p
  %wide = zext i8 %tag to i32
  %some = add i32 %first, %whole
  %all = add i32 %some, %wide
  ret i32 %all
}

define void @k(ptr noundef %out, ptr %flags) #0 !dbg !3 {
entry:
  %pointer = load ptr, ptr addrspace(1) @last, align 8, !dbg !5
  %nine = load i32, ptr %pointer, align 4
    #dbg_value(i32 %nine, !7, !DIExpression(), !5)
  %callee = select i1 true, ptr @other, ptr null
  %eighteen = tail call range(i32 0, 99) i32 %callee(i32 noundef %nine), !dbg !6
  br label %loop

loop:
  %a = phi i32 [ 1, %entry ], [ %b, %again ]
  %b = phi i32 [ 2, %entry ], [ %a, %again ]
  %i = phi i32 [ 0, %entry ], [ %next, %again ]
  switch i32 %i, label %again [
    i32 3, label %done
    i32 70, label %never
  ]

again:
  %next = add nuw i32 %i, 1
  br label %loop

never:
  unreachable

done:
  store <4 x float> splat (float 0x3FF8000000000000), ptr addrspace(3) @tile, align 16
  fence syncscope("block") release
  %old = atomicrmw fadd ptr addrspacecast (ptr addrspace(3) @tile to ptr), float 1.0 monotonic, align 4
  %floats = load <2 x float>, ptr addrspace(3) @tile, align 8
  %whole = fptoui <2 x float> %floats to <2 x i32>
  %sum = call i32 (ptr, ...) @sum(ptr byval(%pair) align 8 @record, i32 %eighteen, double 1.000000e+02)
  %swap = cmpxchg ptr %flags, i32 0, i32 %sum acq_rel acquire
  %won = extractvalue { i32, i1 } %swap, 1
  %tag = load i8, ptr @record
  %byte = load i8, ptr getelementptr inbounds ([3 x i8], ptr @text, i64 0, i64 1)
  %bytes = insertelement <4 x i8> <i8 0, i8 0, i8 0, i8 poison>, i8 %byte, i1 %won
  %tagged = insertelement <4 x i8> %bytes, i8 %tag, i64 0
  %word = bitcast <4 x i8> %tagged to i32
  %front = insertelement <2 x i32> zeroinitializer, i32 %a, i32 0
  %both = insertelement <2 x i32> %front, i32 %word, i32 1
  %all = shufflevector <2 x i32> %both, <2 x i32> %whole, <4 x i32> <i32 0, i32 1, i32 3, i32 2>
  store <4 x i32> %all, ptr %out, align 16
  call void asm sideeffect "membar.gl;", ""()
  ret void
}

declare void @llvm.va_start.p0(ptr)

attributes #0 = { convergent memory(argmem: readwrite) "target-cpu"="sm_90" }

!llvm.dbg.cu = !{!1}
!nvvm.annotations = !{!0}
!0 = !{ptr @k, !"kernel", i32 1, !"maxntidx", i32 64}
!1 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "sample.cu", directory: "/home/user")
!3 = distinct !DISubprogram(name: "k", scope: !2, file: !2, line: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed)
!4 = distinct !DISubprogram(name: "helper", scope: !10, file: !10, line: 2)
!5 = !DILocation(line: 11, column: 3, scope: !3)
!6 = !DILocation(line: 3, column: 7, scope: !4, inlinedAt: !5)
!7 = !DILocalVariable(name: "count", scope: !3, file: !2, line: 11)
!8 = !DIGlobalVariableExpression(var: !9, expr: !DIExpression())
!9 = distinct !DIGlobalVariable(name: "rows", scope: !3, file: !2, line: 9)
!10 = !DIFile(filename: "/usr/include/helper.h", directory: "")
