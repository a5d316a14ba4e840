"""How the bot's processes get memory from the system."""

import ctypes
import platform

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8


def share_one_heap() -> None:
    """glibc would give each thread a heap, and hand each picture's memory back to the system."""
    if platform.libc_ver()[0] == "glibc":
        for option, value in {
            M_ARENA_MAX: 1,
            M_MMAP_THRESHOLD: 2**22,
            M_TRIM_THRESHOLD: 2**23,
        }.items():
            ctypes.CDLL(None).mallopt(option, value)
