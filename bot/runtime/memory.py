"""How the bot's processes get memory from the system, and give it back."""

import ctypes
import platform
import threading
import time

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8
# Seconds. A page that is given back costs time when it is next used.
BETWEEN_TRIMS = 2


def use_sparingly() -> None:
    """glibc would give each thread a heap, fetch each picture's memory anew, and keep the gaps."""
    if platform.libc_ver()[0] != "glibc":
        return
    glibc = ctypes.CDLL(None)
    glibc.mallopt(M_ARENA_MAX, 1)
    glibc.mallopt(M_MMAP_THRESHOLD, 2**22)
    glibc.mallopt(M_TRIM_THRESHOLD, 2**21)

    def give_back_the_gaps() -> None:
        while True:
            time.sleep(BETWEEN_TRIMS)
            glibc.malloc_trim(0)

    threading.Thread(target=give_back_the_gaps, daemon=True).start()
