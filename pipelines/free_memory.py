"""Gives freed memory back to the system.

Small cached values come to lie between the large tensors of a turn. glibc keeps the gaps that those leave, so a server
would go on growing although its caches do not.
"""

import ctypes
import platform
import time
from threading import Thread

SECONDS = 5


def keep_returning_free_memory() -> None:
    def trim() -> None:
        malloc_trim = ctypes.CDLL(None).malloc_trim
        while True:
            time.sleep(SECONDS)
            malloc_trim(0)

    if platform.libc_ver()[0] == "glibc":
        Thread(target=trim, daemon=True).start()
