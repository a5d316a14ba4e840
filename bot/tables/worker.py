"""One worker process. It takes its work on standard input, and answers on standard output.

The pools of loky and of the standard library each keep a helper process beside their workers, and
the latter loads all of the bot in each.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, NoReturn

import cloudpickle

from bot.tables import memory


class Died(Exception):
    """A worker ended, or was ended, before it had answered."""


class Worker:
    def __init__(self, idle: float) -> None:
        """It ends with the bot, or after so many idle seconds."""
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, str(idle)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        )

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def do(self, work: Callable[[], Any], patience: float) -> Any:
        """Blocks. Raises what the work raises, or Died."""
        asking, answering = self._process.stdin, self._process.stdout
        assert asking and answering
        # It can send the functions that a picture is drawn by, which pickle cannot.
        job = cloudpickle.dumps(work)  # type: ignore[no-untyped-call]
        alarm = threading.Timer(patience, self.kill)
        alarm.daemon = True
        alarm.start()
        try:
            pickle.dump(job, asking)
            asking.flush()
            answer = pickle.load(answering)
        except (OSError, EOFError, pickle.UnpicklingError) as fault:
            self.end()
            raise Died from fault
        finally:
            alarm.cancel()
        result, error = pickle.loads(answer)
        if error:
            raise error
        return result

    def kill(self) -> None:
        """One that is stopped would not heed anything gentler. Any thread may call this."""
        self._process.kill()

    def end(self) -> None:
        with suppress(OSError), self._process:
            self.kill()


def _answer(job: bytes) -> bytes:
    try:
        return pickle.dumps((pickle.loads(job)(), None))
    except Exception as error:
        error.add_note(f"In a worker:\n{traceback.format_exc()}")
        return pickle.dumps((None, error))


def _serve(idle: float) -> NoReturn:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    memory.use_sparingly()
    answers, jobs = os.fdopen(os.dup(1), "wb"), SimpleQueue[bytes]()
    # What is printed must not be taken for an answer.
    os.dup2(2, 1)

    def listen() -> None:
        with suppress(EOFError, pickle.UnpicklingError):
            while True:
                jobs.put(pickle.load(sys.stdin.buffer))
        os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    with suppress(Empty, BrokenPipeError):
        while True:
            pickle.dump(_answer(jobs.get(timeout=idle)), answers)
            answers.flush()
    os._exit(0)


if __name__ == "__main__":
    _serve(float(sys.argv[1]))
