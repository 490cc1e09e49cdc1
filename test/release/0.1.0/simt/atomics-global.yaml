program: atomics-global.simt
device: h100
buffers:
  s: { type: i32, length: 4, fill: 1000 }
  u: { type: u32, length: 14, fill: 1000 }
  w: { type: i64, length: 8, fill: 1000 }
  f: { type: f32, length: 3, fill: 1000 }
  d: { type: f64, length: 2, fill: 1000 }
  old: { type: u32, length: 12 }
launch:
  - { kernel: atomics, grid: 3, block: 80, args: [s, u, w, f, d] }
  - { kernel: finish, grid: 1, block: 1, args: [u, old] }
expect:
  verdict: ok
  buffers:
    s: [5680, -27680, -2110022643, 2137974721]
    u: [11, 4272723551, 680, 1227133929, 2038793005, 17, 19, 269680, 1240, 0, 0, 5, 1001, 10]
    w: [8314454722040, 280017210638336, -2160663186432, 1125899906842623, 8350893626344, 960, 1099511627776,
      2199023255552]
    f: [4570.0, 4600.0, 1.5]
    d: [2785.0, 2800.0]
    old: [1000, 5, 0, 9, 3, 3, 60, 4294967295, 12, 14, 6, 15]
