"""Runs a solution as `python solution.py` would. worker.ts puts the memory back after each run."""

import ast
import atexit
import builtins
import importlib
import io
import linecache
import os
import re
import signal
import sys
import threading
import traceback
import types

NAME = "solution.py"
FRAMES_SHOWN = 12
OWN_FRAMES = 4
# Some judges have these, so a program that imports one is not at fault.
JUDGES_MODULES = {"numpy", "scipy", "sortedcontainers", "networkx", "numba", "sympy", "atcoder", "__pypy__"}

program = None
waiting = []


class Lack(BaseException):
    """The program needs what a judge has and a browser lacks."""


class Quit(BaseException):
    """Raised by os._exit, after which nothing is flushed."""


def end(ending, cause=""):
    with open("/ending", "w") as file:
        file.write(f"{ending} {cause}")


def show(error):
    trace = traceback.TracebackException.from_exception(error, limit=-FRAMES_SHOWN)
    trace.stack[:] = [frame for frame in trace.stack if frame.filename != __file__]
    text = "".join(trace.format())
    # Only the last frames were kept, so the count would mislead.
    return re.sub(r"repeated \d+ more times?", "repeated", text).encode(errors="replace")


def run_waiting():
    """A browser has no threads. Each runs to its end when another would first have to wait."""
    has_run = bool(waiting)
    while waiting:
        try:
            waiting.pop(0)()
        except SystemExit:
            pass
    return has_run


def wait(condition, timeout=None):
    saved = condition._release_save()
    try:
        if not run_waiting() and timeout is None:
            raise Lack("threading")
    finally:
        condition._acquire_restore(saved)
    return timeout is None


def submit(_pool, work, /, *args, **kwargs):
    future = sys.modules["concurrent.futures"].Future()
    try:
        future.set_result(work(*args, **kwargs))
    except Exception as error:
        future.set_exception(error)
    return future


def quit_at_once(status):
    raise Quit(status)


def set_up():
    threading.stack_size = lambda size=0: 0
    threading.Thread.start = lambda thread: waiting.append(thread.run)
    threading.Thread.join = lambda thread, timeout=None: run_waiting() and None
    threading.Thread.is_alive = lambda thread: run_waiting() and False
    threading.Condition.wait = wait
    os._exit = quit_at_once
    resource = sys.modules["resource"] = types.ModuleType("resource")
    resource.__dict__.update(RLIM_INFINITY=-1, RLIMIT_CPU=0, RLIMIT_DATA=2, RLIMIT_STACK=3, RLIMIT_AS=9)
    resource.getrlimit = lambda kind: (-1, -1)
    resource.setrlimit = lambda kind, limits: None
    atexit._clear()
    sys.argv = [NAME]
    sys.setrecursionlimit(1000 + OWN_FRAMES)
    try:
        traceback.missing
    except AttributeError as error:
        show(error)  # It imports more on first use, which each crash would otherwise repeat.


def imported_by(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


def load():
    global program
    with open("/source", encoding="utf-8-sig") as file:
        source = file.read()
    linecache.cache[NAME] = (len(source), None, source.splitlines(True), NAME)
    try:
        program = compile(source, NAME, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        os.write(2, "".join(traceback.format_exception_only(error)).encode(errors="replace"))
        return end("crashed")
    # Importing is slow, so it is done once and not in every run.
    for name in imported_by(ast.parse(source)):
        if name.split(".")[0] in sys.stdlib_module_names:
            try:
                importlib.import_module(name)
            except Exception:
                pass
    if "ThreadPoolExecutor" in source:
        importlib.import_module("concurrent.futures.thread").ThreadPoolExecutor.submit = submit
    end("finished")


def execute(main):
    status = None
    try:
        exec(program, main.__dict__)
    except SystemExit as error:
        status = error.code
    run_waiting()
    atexit._run_exitfuncs()
    return status


def ending_of(error):
    if isinstance(error, Lack):
        return "unsupported", str(error)
    if isinstance(error, ImportError) and error.name:
        root = error.name.split(".")[0]
        is_absent = isinstance(error, ModuleNotFoundError) and error.name == root
        if root in JUDGES_MODULES or (is_absent and root in sys.stdlib_module_names):
            return "unsupported", root
    if isinstance(error, OSError) and "multiprocessing" in sys.modules and error.errno == 52:
        return "unsupported", "multiprocessing"
    if isinstance(error, RecursionError) and "Stack overflow" in str(error):
        return "overflowed", ""
    return "crashed", "memory" if isinstance(error, MemoryError) else ""


def run():
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__dict__.update(__file__=NAME, __builtins__=builtins)
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", 8192, "utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, "utf-8", closefd=False)
    status, error = None, None
    try:
        status = execute(main)
    except Quit as quit:
        return end(*(("crashed", quit.args[0]) if quit.args[0] else ("finished",)))
    except BaseException as raised:
        error = raised
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The time limit is the program's alone.
    files = [each for each in main.__dict__.values() if isinstance(each, io.IOBase)]
    for file in sys.stdout, *files, sys.__stdout__, sys.stderr:
        try:
            file.flush()
        except Exception:
            pass
    if error is not None:
        if isinstance(error, MemoryError):
            traceback.clear_frames(error.__traceback__)
            main.__dict__.clear()
        end(*ending_of(error))
        os.write(2, show(error))
    elif status is None or status == 0:
        end("finished")
    elif isinstance(status, int):
        end("crashed", int(status))
    else:
        os.write(2, f"{status}\n".encode(errors="replace"))
        end("crashed", 1)


set_up()
