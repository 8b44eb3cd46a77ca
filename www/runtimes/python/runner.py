"""Runs one program many times in one interpreter, each time as if it had only just started."""

import ast
import atexit
import builtins
import errno
import importlib
import linecache
import os
import shutil
import signal
import sys
import threading
import traceback
from types import CodeType, FrameType, ModuleType

FILE = "main.py"
HOME = os.getcwd()
DEVICES = [("/dev/stdin", os.O_RDONLY), ("/dev/stdout", os.O_WRONLY), ("/dev/stderr", os.O_WRONLY)]
# Far more than these puzzles need. Freeing a few thousand frames overflows the browser's own stack.
DEEPEST = 1500

set_recursion_limit = sys.setrecursionlimit
sys.setrecursionlimit = lambda limit: set_recursion_limit(min(limit, DEEPEST))
# There are no threads here, and solutions start one only to get a larger stack.
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None
threading.stack_size = lambda size=0: 0
# Solutions use `resource` for the same.
sys.modules["resource"] = resource = ModuleType("resource")
vars(resource).update(RLIMIT_STACK=3, RLIM_INFINITY=-1, setrlimit=lambda *_: None, getrlimit=lambda _: (-1, -1))

code: CodeType
pristine: dict[ModuleType, dict[str, object]] = {}
stopped_at: int | None = None
exited_with: int | None = None


class Stopped(BaseException):
    pass


def stop(_signal: int, frame: FrameType | None) -> None:
    """Interrupts the program, and never this file. It comes again if the program catches it."""
    global stopped_at
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    if frame:
        stopped_at = stopped_at or frame.f_lineno
        raise Stopped


def exit_at_once(status: int) -> None:
    """Stands in for `os._exit`, which would end the interpreter. Nothing more gets out, buffered or not."""
    global exited_with
    exited_with = status
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for stream in (1, 2):
        os.dup2(nowhere, stream)
    os.close(nowhere)
    raise Stopped


def lacked(error: BaseException) -> str | None:
    """What the program needed that CPython has on a server, but not in a browser."""
    if isinstance(error, ModuleNotFoundError) and error.name in sys.stdlib_module_names | {"numpy"}:
        return error.name
    return str(error) if isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP) else None


def load(source: str) -> dict[str, object] | None:
    """Returns why the source does not compile, if it does not."""
    global code
    linecache.cache[FILE] = (len(source), None, source.splitlines(True), FILE)
    try:
        tree = ast.parse(source, FILE)
        code = compile(tree, FILE, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        return {"output": "".join(traceback.format_exception_only(error)), "line": getattr(error, "lineno", None)}
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.Import)]
    for name in ["sys", "builtins", *(alias.name for node in imports for alias in node.names)]:
        try:
            module = importlib.import_module(name)
        except ImportError:
            continue  # The program will hear of it in its own line.
        pristine.setdefault(module, vars(module).copy())
    return None


def open_streams() -> None:
    """Real descriptors, for `open(0)` and `os.read`. The last run may have closed them."""
    for number, (path, flags) in enumerate(DEVICES):
        opened = os.open(path, flags)
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)
    sys.stdin = sys.__stdin__ = open(0, closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", 8192, closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", 8192, errors="backslashreplace", closefd=False)


def execute(namespace: dict[str, object]) -> dict[str, object]:
    try:
        try:
            exec(code, namespace)
        finally:
            sys.settrace(None)
            sys.setprofile(None)
            set_recursion_limit(1000)
    except Stopped:
        pass
    except SystemExit as leaving:
        if isinstance(leaving.code, int | None):
            return {"status": leaving.code or 0}
        print(leaving.code, file=sys.stderr)
        return {"status": 1}
    except BaseException as error:
        return crash(error, namespace)
    return {}


def crash(error: BaseException, namespace: dict[str, object]) -> dict[str, object]:
    error.__traceback__ = error.__traceback__.tb_next
    if isinstance(error, MemoryError):
        traceback.clear_frames(error.__traceback__)
        namespace.clear()
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    sys.excepthook(type(error), error, error.__traceback__)
    fault = {"message": traceback.format_exception_only(error)[-1].strip()}
    return {"status": 1, "fault": fault, "line": lines[-1] if lines else None, "unsupported": lacked(error)}


def forget() -> None:
    """Undoes what the program did to its modules and its folder."""
    for module, names in pristine.items():
        now = vars(module)
        for name in now.keys() - names.keys():
            if not isinstance(now[name], ModuleType):
                del now[name]
        now.update(names)
    os.chdir(HOME)
    for entry in os.scandir():
        (shutil.rmtree if entry.is_dir() else os.remove)(entry)


def run() -> dict[str, object]:
    global stopped_at, exited_with
    stopped_at = exited_with = None
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__, main.__builtins__, sys.argv = FILE, builtins, [FILE]
    open_streams()
    ending = execute(vars(main))
    atexit._run_exitfuncs()
    # A file that the program left open is flushed as its variable goes.
    vars(main).clear()
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        try:
            stream.flush()
        except (AttributeError, OSError, ValueError):
            pass  # The program closed or replaced it.
    forget()
    return {"line": stopped_at, **ending} if exited_with is None else {"status": exited_with}


signal.signal(signal.SIGINT, stop)
os._exit = exit_at_once
sys.excepthook = lambda _type, error, _traceback: traceback.print_exception(error, limit=-10)
