"""Runs edited copies of a program on boards. rig.js says what it reads and writes."""

import builtins
import copy
import functools
import io
import itertools
import json
import operator
import os
import re
import sys
import threading
import warnings

MOST_MEMORY = 2**30
ATOMS = {int, bool, str, type(None)}
DEFINITION = re.compile(r"^((?:def|class) .*\n(?:[ \t#].*\n|\n)*)", re.MULTILINE)
deepcopy = copy.deepcopy


def quick_deepcopy(value, memo=None):
    """The same result as `deepcopy`, which takes most of many solutions' time, but quick on lists."""
    if type(value) is not list:
        return deepcopy(value, memo)
    memo = {} if memo is None else memo
    if id(value) not in memo:
        twin = memo[id(value)] = value[:]
        if not ATOMS.issuperset(map(type, value)):
            twin[:] = [quick_deepcopy(item, memo) for item in value]
    return memo[id(value)]


def limit_memory():
    try:
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    except (AttributeError, ImportError, OSError, ValueError):
        pass  # Not on Windows, nor in the page, which has a limit of its own.


@functools.lru_cache(maxsize=64)
def compiled(text):
    return compile(text, "edited.py", "exec")


def compile_in_parts(source):
    """An edit leaves most functions as they were, and compiling can take longer than the trial."""
    for parts in DEFINITION.split(source), [source]:
        try:
            return [compiled(part) for part in parts if part.strip()]
        except SyntaxError:
            pass
    return ["raise SyntaxError"]


def trial(parts, answer, steps, board):
    def open_board(_file=0, mode="r", *_, **__):
        data = io.BytesIO(board.encode())
        return data if "b" in mode else io.TextIOWrapper(data)

    budget = itertools.repeat(True, steps)
    printed = io.BytesIO()
    sys.stdin, sys.stdout = open_board(), io.TextIOWrapper(printed, "utf-8", write_through=True)
    names = {"__name__": "__main__", "__builtins__": builtins, "open": open_board, "_step": budget.__next__}
    try:
        try:
            for part in parts:
                exec(part, names)
        except SystemExit as leaving:
            if leaving.code:
                raise RuntimeError from None
        letter = "R" if b",".join(printed.getvalue().split()) == answer.encode() else "W"
    except Exception:
        letter = "C"
    names.clear()
    left = operator.length_hint(budget)
    return letter if left else "C", steps - left


def serve(lines, out):
    boards, _, most_misses = map(int, lines[0].split())
    tests = [line.split() for line in lines[1 : boards + 1]]
    for line in lines[boards + 1 :]:
        parts = compile_in_parts(json.loads(line))
        misses = 0
        for answer, steps, board in tests:
            letter, used = trial(parts, answer, int(steps), board.replace(",", " ").replace("/", "\n"))
            print(letter, used, sep="", end=" ", file=out, flush=True)
            misses += letter != "R"
            if misses > most_misses:
                break
        print(file=out, flush=True)


limit_memory()
warnings.simplefilter("ignore")
copy.deepcopy = quick_deepcopy
os._exit = sys.exit
sys.setrecursionlimit = lambda limit: None
start, threading.Thread.start = threading.Thread.start, lambda thread: thread.run()
join, threading.Thread.join = threading.Thread.join, lambda thread, timeout=None: None
try:
    serve(sys.stdin.buffer.read().decode().split("\n")[:-1], sys.stdout)
finally:
    # In a page the interpreter lives on.
    threading.Thread.start, threading.Thread.join, sys.stdout = start, join, sys.__stdout__
