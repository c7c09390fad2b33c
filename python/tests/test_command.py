"""The command that the package installs, beside the binary that cargo builds."""

import os
import signal
import subprocess
import sys
import sysconfig
import time
import urllib.request
from pathlib import Path

import pytest

PATIENCE = 120
INSTALLED = Path(sysconfig.get_path("scripts")) / "pavage"


def outcome(command, arguments, stdin=b"", **more):
    done = subprocess.run([*command, *arguments], input=stdin, capture_output=True, timeout=PATIENCE, **more)
    return done.returncode, done.stdout, done.stderr


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("count 8x8 --any domino", 0),
        ("count - --any domino", 0),
        ("--help", 0),
        ("solve 3x3 --any domino", 1),
        ("count --no-such-flag", 2),
        ("count no-such-file.toml", 2),
        ("queens 24 --count --time-limit 0.1 --json", 3),
    ],
)
def test_it_prints_and_exits_as_the_binary_does(binary, arguments, status):
    expected = outcome([binary], arguments.split(), b"###\n###\n")
    assert expected[0] == status
    assert outcome([INSTALLED], arguments.split(), b"###\n###\n") == expected
    assert outcome([sys.executable, "-m", "pavage"], arguments.split(), b"###\n###\n") == expected


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_file_name_need_not_be_text(tmp_path):
    assert outcome([INSTALLED], ["count", "2x3", "--any", "domino", "-o", b"\xff.txt"], cwd=tmp_path)[0] == 0
    assert (tmp_path / os.fsdecode(b"\xff.txt")).read_text() == "3\n"


@pytest.fixture
def start():
    processes = []

    def start(*command):
        # A shell starts its background jobs with Ctrl-C ignored, and they would pass that on.
        before = signal.signal(signal.SIGINT, signal.default_int_handler)
        processes.append(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True))
        signal.signal(signal.SIGINT, before)
        return processes[-1]

    yield start
    for process in processes:
        process.kill()
        process.communicate()


def test_ctrl_c_ends_a_count_with_130_and_no_traceback(start, tmp_path):
    count = start(INSTALLED, "queens", "24", "--count", "--engine", "bitmask", "--checkpoint", tmp_path / "c")
    deadline = time.monotonic() + PATIENCE
    while not (tmp_path / "c").exists():
        assert count.poll() is None and time.monotonic() < deadline
        time.sleep(0.01)
    count.send_signal(signal.SIGINT)
    assert count.wait(PATIENCE) == 130
    assert count.stderr.read().startswith("error: interrupted\n")


def test_it_serves_the_page_until_ctrl_c_as_the_binary_does(start, binary):
    def served(program):
        server = start(program, "serve", "--port", "0")
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(server.stdout.readline().strip(), timeout=PATIENCE) as response:
            page = response.read()
        server.send_signal(signal.SIGINT)
        return page, server.wait(PATIENCE), server.stderr.read()

    page, *ending = served(INSTALLED)
    assert b"main.js" in page and (page, *ending) == served(binary)
