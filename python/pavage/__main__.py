"""The `pavage` command, which the native module holds whole."""

import signal
import sys
from typing import NoReturn

from pavage import _native


def main() -> NoReturn:
    """Hands the process over to the command."""
    # Python's handler would only note a Ctrl-C for later, and `serve` sets none of its own.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    _native.run_command(["pavage", *sys.argv[1:]])


if __name__ == "__main__":
    main()
