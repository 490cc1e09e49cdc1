#!/usr/bin/env python3
"""Run scenario files on a real NVIDIA GPU and record what it computes.

    record.py semantics/*.yaml                                 rewrite each `expect`
    record.py --check semantics/*.yaml                         compare, write nothing
    record.py --counters timing/counters.json timing/*.yaml    also profile with ncu
    record.py --ptx-from ptx --counters ...                    the same, from another compiler's PTX

Needs nvcc, CuPy and PyYAML; --counters needs Nsight Compute. `expect` must be a scenario's
last section. The buffers it names are recorded (if it names none, all that changed). Seed one
with `{ tolerance: 1.0e-5 }` to store it in a file and compare it approximately:
|actual - expected| <= tolerance * max(1, |expected|). A scenario whose results differ between
runs is reported and left as it was. The GPU's clocks are never changed. Waits on mbarriers are
made to give up in the end, so that a mistake cannot hang the GPU.
"""

import argparse
import csv
import ctypes
import hashlib
import json
import re
import statistics
import subprocess
import sys
import tempfile
import textwrap
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import cupy as cp
import numpy as np
import yaml

Buffers = dict[str, np.ndarray]
Spec = dict[str, Any]

NVCC = ["nvcc", "-arch=sm_90a", "-O3"]
PTXAS = ["ptxas", "-arch=sm_90a", "-O3"]
NCU = ["ncu", "--cache-control", "all", "--clock-control", "none"]
METRICS = [
    "gpc__cycles_elapsed.max",
    "sm__cycles_active.max",
    "smsp__inst_executed.sum",
    "smsp__thread_inst_executed.sum",
    *(f"l1tex__t_{unit}_pipe_lsu_mem_global_op_{op}.sum" for unit in ("sectors", "requests") for op in ("ld", "st")),
    *(f"l1tex__data_bank_conflicts_pipe_lsu_mem_shared_op_{op}.sum" for op in ("ld", "st")),
    *(f"l1tex__data_pipe_lsu_wavefronts_mem_shared_op_{op}.sum" for op in ("ld", "st")),
    "l1tex__t_sectors_pipe_lsu_mem_global_op_ld_lookup_hit.sum",
    "dram__bytes_read.sum",
    "dram__bytes_write.sum",
    "gpu__time_duration.sum",
    "gpc__cycles_elapsed.avg.per_second",
    "launch__registers_per_thread",
    "launch__waves_per_multiprocessor",
]


def shell(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def dtype(name: str) -> np.dtype:
    """`f32` -> little-endian float32, and so on. NumPy has no bfloat16, so those stay bits."""
    return np.dtype("<u2" if name == "bf16" else f"<{name[0]}{int(name[1:]) // 8}")


def scalar(value: float, ptx_type: str) -> object:
    """A kernel argument. PTX does not keep signedness, so integers wrap to the parameter's width."""
    bits = int(ptx_type[1:])
    if ptx_type[0] == "f":
        return dtype(ptx_type).type(value)
    return dtype(f"u{bits}").type(int(value) % 2**bits)


def random_floats(fill: Spec, name: str, length: int) -> np.ndarray:
    """As a scenario's `fill: { random: SEED }` gives them, for floats of up to 32 bits."""
    fractions = (np.random.RandomState(fill["random"]).randint(0, 2**32, length, np.uint32) & 0xFFFFFF) / 2**24
    values = fill.get("min", 0) + (fill.get("max", 1) - fill.get("min", 0)) * fractions
    if name != "bf16":
        return values.astype(dtype(name))
    bits = values.astype(np.float32).view(np.uint32)
    return ((bits + 0x7FFF + (bits >> 16 & 1)) >> 16).astype(np.uint16)


def tensor_map(spec: Spec, buffer: cp.ndarray) -> np.ndarray:
    """A scenario's `tensorMap` of a packed tensor, by the driver's encoder. Copies need only the elements' size."""
    sizes, rank = spec["sizes"], len(spec["sizes"])
    room = np.zeros(192, np.uint8)
    encoded = room[-room.ctypes.data % 64 :][:128]
    wide, narrow = ctypes.c_uint64 * rank, ctypes.c_uint32 * rank
    status = ctypes.CDLL("libcuda.so.1").cuTensorMapEncodeTiled(
        ctypes.c_void_p(encoded.ctypes.data),
        {1: 0, 2: 1, 4: 2, 8: 4}[buffer.itemsize],
        rank,
        ctypes.c_void_p(buffer.data.ptr),
        wide(*sizes),
        wide(*(np.cumprod(sizes) * buffer.itemsize).tolist()),
        narrow(*spec["box"]),
        narrow(*[1] * rank),
        0,
        [0, 32, 64, 128].index(spec.get("swizzle", 0)),
        0,
        0,
    )
    if status != 0:
        raise ValueError(f"the driver rejects the tensor map {spec}")
    return encoded.view([("bytes", "u1", 128)])


def with_bounded_waits(ptx: str) -> str:
    """Once a thread's tries have failed 20,000 times, they all pass."""
    count = r"\g<0> @!\1 add.u32 %failures, %failures, 1; setp.gt.or.u32 \1, %failures, 20000, \1;"
    ptx, waits = re.subn(r"mbarrier\.(?:try|test)_wait\S*\s+([%\w]+)[^;]*;", count, ptx)
    return re.sub(r"\.entry[^{]*\{", r"\g<0> .reg .u32 %failures; mov.u32 %failures, 0;", ptx) if waits else ptx


def dim3(value: int | list[int]) -> tuple[int, ...]:
    return tuple(value) if isinstance(value, list) else (value,)


def sha256(array: np.ndarray) -> str:
    return hashlib.sha256(array.tobytes()).hexdigest()


def fits_list(array: np.ndarray) -> bool:
    """Whether the array is short and every value survives a YAML reader that uses doubles."""
    if array.size > 256:
        return False
    wide = array.astype(np.float64)
    return bool(np.all(np.abs(wide) < 2**53) and not np.any((wide == 0) & np.signbit(wide)))


class Scenario:
    def __init__(self, path: Path, build: Path) -> None:
        self.path = path
        self.spec: Spec = yaml.safe_load(path.read_text())
        self.expected: Spec = (self.spec.get("expect") or {}).get("buffers") or {}
        self.source = path.parent / self.spec["program"]
        key = hashlib.sha256(str(path.resolve()).encode()).hexdigest()[:8]
        self.cubin = build / f"{path.stem}-{key}.cubin"
        self.ptx = self.cubin.with_suffix(".ptx")

    def compile(self, ptx_from: Path | None) -> None:
        if ptx_from:
            self.ptx.write_text((ptx_from / f"{self.source.stem}.ptx").read_text())
        elif self.source.suffix == ".ptx":
            self.ptx.write_text(self.source.read_text())
        else:
            shell(*NVCC, "-ptx", self.source, "-o", self.ptx)
        self.ptx.write_text(with_bounded_waits(self.ptx.read_text()))
        shell(*PTXAS, self.ptx, "-o", self.cubin)

    def parameter_types(self, kernel: str) -> list[str]:
        entry = re.search(rf"\.entry\s+{re.escape(kernel)}\s*\(([^)]*)\)", self.ptx.read_text())
        if entry is None:
            raise ValueError(f"{self.source}: no kernel named {kernel}")
        return re.findall(r"\.param\s+(?:\.align \d+\s+)?\.([subf]\d+)", entry[1])

    def initial(self, name: str) -> np.ndarray:
        spec = self.spec["buffers"][name]
        kind = dtype(spec["type"])
        if "data" in spec:
            return np.array(spec["data"], kind)
        if "file" in spec:
            return np.fromfile(self.path.parent / spec["file"], kind)
        if spec.get("fill") == "iota":
            return np.arange(spec["length"]).astype(kind)
        if isinstance(spec.get("fill"), dict):
            return random_floats(spec["fill"], spec["type"], spec["length"])
        return np.full(spec["length"], spec.get("fill", 0), kind)

    def run(self) -> Buffers:
        cp.clear_memo()  # reload the module, so that __device__ variables start afresh
        module = cp.RawModule(path=str(self.cubin))
        buffers = {name: cp.asarray(self.initial(name)) for name in self.spec["buffers"]}

        def argument(value: Any, kind: str) -> object:
            if isinstance(value, dict):
                return tensor_map(value["tensorMap"], buffers[value["tensorMap"]["buffer"]])
            return buffers[value] if isinstance(value, str) else scalar(value or 0, kind)

        for launch in self.spec["launch"]:
            typed = zip(launch.get("args", []), self.parameter_types(launch["kernel"]), strict=True)
            args = tuple(argument(arg, kind) for arg, kind in typed)
            kernel, shared = module.get_function(launch["kernel"]), launch.get("shared", 0)
            if shared > 48 * 1024:
                kernel.max_dynamic_shared_size_bytes = shared
            kernel(dim3(launch["grid"]), dim3(launch["block"]), args, shared_mem=shared)
            cp.cuda.Device().synchronize()
        return {name: buffer.get() for name, buffer in buffers.items()}

    def outputs(self, result: Buffers) -> list[str]:
        return list(self.expected) or [name for name in result if sha256(result[name]) != sha256(self.initial(name))]

    def matches(self, name: str, actual: np.ndarray) -> bool:
        expected = self.expected.get(name) or {}
        if isinstance(expected, list):
            return sha256(np.array(expected, actual.dtype)) == sha256(actual)
        if "file" not in expected:
            return expected.get("sha256") == sha256(actual)
        values = np.fromfile(self.path.parent / expected["file"], actual.dtype)
        return bool(np.all(np.abs(actual - values) <= expected["tolerance"] * np.maximum(1, np.abs(values))))

    def save(self, result: Buffers) -> None:
        lines = ["expect:", "  verdict: ok", "  buffers:"]
        for name in self.outputs(result):
            array, old = result[name], self.expected.get(name)
            if isinstance(old, dict) and "tolerance" in old:
                file = f"{self.path.stem}.{name}.bin"
                array.tofile(self.path.parent / file)
                tolerance = np.format_float_scientific(old["tolerance"], trim="0", exp_digits=1)
                lines.append(f"    {name}: {{ file: {file}, tolerance: {tolerance} }}")
            elif fits_list(array):
                values = yaml.safe_dump(array.tolist(), default_flow_style=True).split()
                lines += textwrap.wrap(
                    f"    {name}: {' '.join(values)}", 120, subsequent_indent=" " * 6, break_on_hyphens=False
                )
            else:
                lines.append(f'    {name}: {{ sha256: "{sha256(array)}" }}')
        head = re.split(r"^expect:", self.path.read_text(), flags=re.MULTILINE)[0]
        self.path.write_text(head.rstrip() + "\n" + "\n".join(lines) + "\n")


def record(scenario: Scenario, runs: int, check: bool) -> bool:
    results = [scenario.run() for _ in range(runs)]
    names = scenario.outputs(results[0])
    if check:
        bad = [name for name in names if not all(scenario.matches(name, result[name]) for result in results)]
    else:
        bad = [name for name in names if len({sha256(result[name]) for result in results}) > 1]
        if not bad:
            scenario.save(results[0])
    print(f"{scenario.path}:", f"{'MISMATCH' if check else 'UNSTABLE'} in {', '.join(bad)}" if bad else "ok")
    return not bad


def profile(scenarios: list[Scenario], runs: int, build: Path) -> Spec:
    """Run this script again under ncu and take each metric's median over the runs."""
    log = build / "ncu.csv"
    shell(
        *NCU,
        "--metrics",
        ",".join(METRICS),
        "--csv",
        "--page",
        "raw",
        "--print-units",
        "base",
        "--log-file",
        log,
        sys.executable,
        __file__,
        "--launch-from",
        build,
        "--runs",
        str(runs),
        *(s.path for s in scenarios),
    )
    rows = list(csv.DictReader(line for line in log.read_text().splitlines() if line.startswith('"')))[1:]  # [0]: units
    if [row["Kernel Name"] for row in rows] != [s.spec["launch"][0]["kernel"] for s in scenarios for _ in range(runs)]:
        raise RuntimeError("ncu did not report exactly one launch for each scenario and run")
    cases: Spec = {}
    for index, scenario in enumerate(scenarios):
        own = rows[index * runs : (index + 1) * runs]
        samples = {metric: [json.loads(row[metric].replace(",", "")) for row in own] for metric in METRICS}
        cases[scenario.path.stem] = {metric: statistics.median(values) for metric, values in samples.items()}
        cases[scenario.path.stem]["cycles_elapsed_samples"] = samples["gpc__cycles_elapsed.max"]
    return cases


def environment(runs: int, compiler: str) -> Spec:
    fields = ["name", "driver_version", "clocks.sm", "clocks.max.sm", "clocks.mem", "clocks.max.mem"]
    values = shell("nvidia-smi", "-i", "0", f"--query-gpu={','.join(fields)}", "--format=csv,noheader")
    properties = cp.cuda.runtime.getDeviceProperties(0)
    return {
        **dict(zip(fields, values.strip().split(", "))),
        "multiprocessors": properties["multiProcessorCount"],
        "l2_bytes": properties["l2CacheSize"],
        "nvcc": shell("nvcc", "--version").splitlines()[-2],
        "ncu": shell("ncu", "--version").splitlines()[-1],
        "method": f"{compiler} to PTX; {' '.join(PTXAS)}; {' '.join(NCU)}; median of {runs}",
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("scenarios", nargs="+", type=Path)
    parser.add_argument("--runs", type=int, default=3, help="runs per scenario (default: 3)")
    parser.add_argument("--check", action="store_true", help="compare with `expect` instead of rewriting it")
    parser.add_argument(
        "--counters", type=Path, help="merge ncu counters into this JSON file (single-launch scenarios)"
    )
    parser.add_argument("--ptx-from", type=Path, help="take each program's PTX from this folder, not from nvcc")
    parser.add_argument("--launch-from", type=Path, help=argparse.SUPPRESS)
    args = parser.parse_args()

    if args.launch_from:  # the profiled child: everything is compiled already
        for path in args.scenarios:
            for _ in range(args.runs):
                Scenario(path, args.launch_from).run()
        return 0

    with tempfile.TemporaryDirectory() as build:
        scenarios = [Scenario(path, Path(build)) for path in args.scenarios]
        with ThreadPoolExecutor() as pool:
            list(pool.map(lambda scenario: scenario.compile(args.ptx_from), scenarios))
        good = [scenario for scenario in scenarios if record(scenario, args.runs, args.check)]
        if args.counters and good:
            cases = json.loads(args.counters.read_text())["cases"] if args.counters.exists() else {}
            cases |= profile(good, args.runs, Path(build))
            compiler = "another compiler" if args.ptx_from else " ".join(NVCC)
            report = {"device": environment(args.runs, compiler), "cases": dict(sorted(cases.items()))}
            args.counters.write_text(json.dumps(report, indent=2) + "\n")
    return 0 if len(good) == len(scenarios) else 1


if __name__ == "__main__":
    sys.exit(main())
