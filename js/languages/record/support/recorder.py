"""Runs a learner's program and writes its sightings to stderr; src/diagnosis/recording has the format."""

import ast
import builtins
import collections
import marshal
import os
import sys
import time
import types

FILE = "main.py"
MOST_NUMBERS = 2000
MOST_BYTES = 24_000_000
MOST_SECONDS = 10
READ_ONLY = {"abs", "all", "any", "divmod", "enumerate", "int", "len", "max", "min", "range", "sum", "zip"}
SEQUENCES = (list, tuple, collections.deque, set, frozenset, bytearray)
NOT_DATA = (str, type, types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType)
NOT_CONTAINERS = (int, *NOT_DATA)


class Statement:
    """What one statement may do, so that the recorder looks only where something can have changed."""

    def __init__(self, node):
        self.line = node.lineno
        self.binds, self.names = set(), set()
        self.mutates = self.prints = False
        self.branches = isinstance(node, (ast.Break, ast.Continue))
        self.loops = isinstance(node, ast.For)
        self.turn = isinstance(node, (ast.For, ast.While)) and "loop %d %d" % (node.lineno, node.end_lineno)

    def include(self, node):
        self.names.add(getattr(node, "id", None) or getattr(node, "attr", ""))
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            self.binds.add(node.id)
        elif isinstance(node, (ast.Subscript, ast.Attribute)):
            self.mutates |= not isinstance(node.ctx, ast.Load)
        elif isinstance(node, ast.Call):
            name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
            self.mutates |= name not in READ_ONLY
            self.prints |= name in ("print", "write")
        elif isinstance(node, ast.AugAssign):
            self.mutates |= not isinstance(node.value, ast.Constant)


def statements_by_line(tree):
    by_line = {}

    def visit(node, statement):
        if isinstance(node, ast.stmt):
            statement = by_line.setdefault(node.lineno, Statement(node))
            statement.branches &= isinstance(node, (ast.Break, ast.Continue))
        elif statement and hasattr(node, "lineno"):
            by_line.setdefault(node.lineno, statement)
        if statement:
            statement.include(node)
        for child in ast.iter_child_nodes(node):
            visit(child, statement)

    visit(tree, None)
    return by_line


class TooLarge(Exception):
    pass


def encode(value):
    """The value as JSON of integers, null and arrays."""
    left = MOST_NUMBERS

    def text(value, depth):
        nonlocal left
        left -= 1
        if left < 0 or depth > 8:
            raise TooLarge
        if isinstance(value, int) or isinstance(value, float) and value.is_integer():
            return "%d" % value if abs(value) < 2**53 else "null"
        if isinstance(value, dict):
            value = value.items()
        elif type(value).__module__ == "__main__" and not isinstance(value, SEQUENCES):
            slots = getattr(value, "__slots__", ())
            value = [getattr(value, name, None) for name in slots] or getattr(value, "__dict__", {}).values()
        elif not isinstance(value, SEQUENCES):
            return "null"
        return "[" + ",".join([text(item, depth + 1) for item in value]) + "]"

    return text(value, 0)


def fingerprint(value):
    """Much quicker than encoding, but only for plain lists, tuples, sets and dicts."""
    try:
        return marshal.dumps(value, 2)
    except ValueError:
        return None


class Scope:
    """The variables of one call, or the globals, as they were last reported."""

    def __init__(self, word):
        self.word = word
        self.reported = {}
        self.fingerprints = {}
        self.too_large = {}

    def changes(self, variables, names):
        for name in names:
            value = variables.get(name)
            if isinstance(value, NOT_DATA) or self.too_large.get(name) == id(value):
                continue
            last, self.fingerprints[name] = self.fingerprints.get(name), fingerprint(value)
            if last and last == self.fingerprints[name]:
                continue
            try:
                text = encode(value)
            except TooLarge:
                self.too_large[name] = id(value)
                continue
            if self.reported.get(name, "null") != text:
                self.reported[name] = text
                yield name, text


class Call:
    def __init__(self, frame, scope):
        self.frame = frame
        self.scope = scope
        self.statement = None
        self.has_called = False


class Recorder:
    def __init__(self, statements):
        self.statements = statements
        self.globals = Scope("global")
        self.calls = []
        self.sightings = []
        self.bytes = 0
        self.deadline = time.process_time() + MOST_SECONDS
        self.error = self.raised_at = None

    def say(self, *fields):
        self.sightings.append(" ".join(map(str, fields)))
        self.bytes += len(self.sightings[-1]) + 2

    def report(self, scope, variables, names, line):
        for name, text in scope.changes(variables, names):
            self.say(scope.word, line, name, text)

    def look(self, frame):
        """Reports what the statement that ran last in this frame has changed."""
        call = self.calls[-1]
        statement = call.statement
        if not statement or not (statement.binds or statement.mutates or call.has_called):
            return
        scopes = [(call.scope, frame.f_locals)] if call.scope is not self.globals else []
        for scope, variables in scopes + [(self.globals, frame.f_globals)]:
            names = {name for name in statement.binds if name in variables}
            if statement.loops:
                names = {name for name in names if not isinstance(variables[name], int)}
            if statement.mutates or call.has_called:
                names.update([name for name, value in variables.items() if not isinstance(value, NOT_CONTAINERS)])
                names.discard("__builtins__")
            self.report(scope, variables, sorted(names), statement.line)
        call.has_called = False

    def enter(self, frame, _event, _argument):
        code = frame.f_code
        # Comprehensions and lambdas belong to the statement that holds them.
        if code.co_filename != FILE or code.co_name.startswith("<") and code.co_name != "<module>":
            return None
        if self.bytes > MOST_BYTES or time.process_time() > self.deadline:
            return self.cut()
        if not self.calls:
            self.say("call", 0, 1, "<module>")
            self.calls.append(Call(frame, self.globals))
        else:
            caller = self.calls[-1]
            self.look(caller.frame)
            self.say("call", caller.statement.line, code.co_firstlineno, code.co_name)
            self.calls.append(Call(frame, Scope("local")))
            self.report(self.calls[-1].scope, frame.f_locals, list(frame.f_locals), code.co_firstlineno)
        return self.follow

    def follow(self, frame, event, result):
        call = self.calls[-1]
        if event == "line":
            statement = self.statements.get(frame.f_lineno)
            if self.bytes > MOST_BYTES or statement and statement.loops and time.process_time() > self.deadline:
                return self.cut()
            self.look(frame)
            call.statement = statement or call.statement
            if statement and statement.turn and statement.turn != self.sightings[-1]:
                self.say(statement.turn)
            if statement and statement.branches:
                self.say("branch", statement.line)
            elif statement and statement.prints:
                self.say("print", statement.line, *sorted(statement.names - {""}))
        elif event == "exception":
            if result[1] is not self.error:
                self.error, self.raised_at = result[1], len(self.sightings)
        elif event == "return":
            self.look(frame)
            returned = dict(Scope("").changes({"value": result}, ["value"]))
            self.say("return", frame.f_lineno, *returned.values())
            self.calls.pop()
            if self.calls:
                self.calls[-1].has_called = True
        return self.follow

    def cut(self):
        sys.settrace(None)
        self.say("cut")

    def crash(self, error):
        if error is self.error:
            # The calls that the exception unwound did not return.
            del self.sightings[self.raised_at :]
        self.say("crash", last_line_of(error))

    def flush(self):
        text = "".join(["\x1e" + sighting + "\n" for sighting in self.sightings])
        sys.__stderr__.write(text)
        sys.__stderr__.flush()


def last_line_of(error):
    """The innermost line of the learner's own in a traceback."""
    line, step = 0, error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == FILE:
            line = step.tb_lineno
        step = step.tb_next
    return line


def watch(source):
    tree = ast.parse(source, FILE)
    recorder = Recorder(statements_by_line(tree))
    program = compile(tree, FILE, "exec", dont_inherit=True)
    exit_at_once = os._exit

    def flush_and_exit(status):
        sys.settrace(None)
        recorder.flush()
        exit_at_once(status)

    os._exit = flush_and_exit
    sys.settrace(recorder.enter)
    try:
        exec(program, {"__name__": "__main__", "__builtins__": builtins})
    except Exception as error:
        sys.settrace(None)
        recorder.crash(error)
        raise
    finally:
        sys.settrace(None)
        recorder.flush()
