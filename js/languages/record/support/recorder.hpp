// Keeps the program's calls and variables, and writes the sightings (see src/diagnosis/recording).
// The functions at the end are the ones that the instrumented program calls.

#define TILESHARK_QUOTE(text) #text
#define TILESHARK_SYMBOL(prefix, name) TILESHARK_QUOTE(prefix) name

namespace tileshark {

const size_t MOST_OUTPUT = 24000000;
/// Bounds the time: about this many bytes are compared in a whole recording.
const unsigned long long MOST_WORK = 60000000000ull;
const int MOST_CALLS = 500, MOST_VARIABLES = 8000;

// Sightings

static char output[2 * MOST_TEXT + 1000];
static char* outputEnd = output;
static size_t written;
static bool hasStarted;
/// The first line of a loop, while its turn is the last sighting.
static int idleLoop;

static bool isRecording() { return hasStarted && !isOver; }

static void flush() {
  written += fwrite(output, 1, outputEnd - output, stderr);
  fflush(stderr);
  outputEnd = output;
}

static void put(const char* word) {
  while (*word) *outputEnd++ = *word++;
}

/// A `line` or `definedAt` below 0, and a null `name` or `value`, are left out.
TILESHARK_SHARED static void sight(const char* kind, int line, int definedAt = -1, const char* name = nullptr, const Bytes* value = nullptr) {
  if (isOver) return;
  idleLoop = 0;
  put("\x1e");
  put(kind);
  if (line >= 0) put(" "), outputEnd = putNumber(outputEnd, line);
  if (definedAt >= 0) put(" "), outputEnd = putNumber(outputEnd, definedAt);
  if (name) put(" "), put(name);
  if (value) {
    put(" ");
    __builtin_memcpy(outputEnd, value->start, value->size);
    outputEnd += value->size;
  }
  put("\n");
  if (size_t(outputEnd - output) < MOST_TEXT) return;
  flush();
  if (written > MOST_OUTPUT) cut();
}

static void finish() {
  flush();
  isOver = true;
}

static void cut() {
  written = 0;
  sight("cut", -1);
  finish();
}

// Variables

struct Variable {
  const char* name;
  int line;
  Address start;
  /// For an array, the type of its innermost elements. The sizes of `a`, `a[0]`, … end with 0.
  Type type;
  size_t sizes[5];
  /// A variable of the same name in an outer block.
  Variable* hides;
  bool isHidden, isFreed, isIndirect, mustBeRead;
  unsigned long freeCount;
  Bytes spans, reported;
};

static Variable* const globals = (Variable*)reserve(MOST_VARIABLES * sizeof(Variable));
static Variable* const locals = (Variable*)reserve(MOST_VARIABLES * sizeof(Variable));
static int globalCount, localCount;
static unsigned long long work;
/// A crash now would be the recorder's own.
static volatile bool isReading;

static void readVariable(Reader& reader, const Variable& variable, Address start, const size_t* sizes) {
  if (!sizes[0]) return variable.type.read(reader, start);
  if (!sizes[1]) return reader.array(start, sizes[0] / variable.type.size, variable.type, true);
  // The bounds may be known only at run time, so there is no type for a row.
  if (reader.sought.start) {
    if (sizes[1] <= reader.sought.size) return reader.seek(start, sizes[0] / sizes[1], {nullptr, sizes[1]});
    return readVariable(reader, variable, reader.sought.start - (reader.sought.start - start) % sizes[1], sizes + 1);
  }
  reader.open();
  size_t used = reader.isWriting() ? withoutZeros(start, sizes[0]) : 0;
  for (size_t at = 0; at < used; at += sizes[1]) readVariable(reader, variable, start + at, sizes + 1);
  reader.close();
}

static size_t sizeOf(const Variable& variable) { return variable.sizes[0] ? variable.sizes[0] : variable.type.size; }

static size_t countAt(Address start, size_t size, bool& isWholeArray) {
  // From the oldest on: an array is declared before any reference to one of its elements.
  for (int i = 0; i < globalCount + localCount; i++) {
    const Variable& variable = i < globalCount ? globals[i] : locals[i - globalCount];
    if (variable.isFreed || start < variable.start || start + size > variable.start + sizeOf(variable)) continue;
    Reader reader = {};
    reader.sought = {start, size};
    reader.foundCount = 1;
    readVariable(reader, variable, variable.start, variable.sizes);
    isWholeArray = reader.foundWholeArray;
    return reader.foundCount;
  }
  return 0;
}

static void forget(Address start, size_t size) {
  for (Variable* local = locals; local < locals + localCount; local++) {
    if (local->start >= start && local->start < start + size) local->isFreed = true;
  }
}

static bool mayHaveChanged(const Variable& variable) {
  // After a free, a span may no longer be there to compare.
  if (variable.mustBeRead || (variable.isIndirect && variable.freeCount != freeCount)) return true;
  work += variable.spans.size + 100;
  for (Address copy = variable.spans.start, end = copy + variable.spans.size; copy < end;) {
    Span span;
    __builtin_memcpy(&span, copy, sizeof span);
    if (!isSame(span.start, copy + sizeof span, span.size)) return true;
    copy += sizeof span + span.size;
  }
  return false;
}

static Reader newReader() {
  static char text[MOST_TEXT + 100];
  Reader reader = {};
  reader.text = text;
  return reader;
}

static bool isWorthReporting(const Reader& reader) { return !reader.isTooLarge && (reader.numbers || !reader.nulls); }

static void report(const char* kind, int line, Variable& variable) {
  if (variable.isHidden || variable.isFreed || !mayHaveChanged(variable)) return;
  Reader reader = newReader();
  reader.spans = &variable.spans;
  variable.spans.size = 0;
  reader.depend(variable.start, sizeOf(variable));
  readVariable(reader, variable, variable.start, variable.sizes);
  work += 50 * reader.length;
  variable.isIndirect = reader.isIndirect && !reader.isTooLarge;
  variable.mustBeRead = reader.isUncovered && !reader.isTooLarge;
  variable.freeCount = freeCount;
  // A value that is too large is read again only when the variable's own bytes change.
  if (reader.isTooLarge && variable.spans.size) variable.spans.size = sizeof(Span) + sizeOf(variable);

  Bytes& last = variable.reported;
  if (!isWorthReporting(reader)) {
    if (!last.size) return;
    reader = newReader();
    reader.null();
  }
  if (last.size == reader.length && isSame(last.start, reader.text, last.size)) return;
  last.size = 0;
  last.append(reader.text, reader.length);
  sight(kind, line, -1, variable.name, &last);
}

static void describe(Variable& variable, int line, const char* name, Address start, Type type) {
  Bytes spans = variable.spans, reported = variable.reported;
  reported.size = 0;
  variable = {name, line, start, type, {}, nullptr, false, false, false, true, 0, spans, reported};
}

// Calls

struct Call {
  int firstLocal;
  /// The statement that is running, and whether it may have changed a variable.
  volatile int line;
  bool mayHaveWritten;
};

static Call calls[MOST_CALLS + 1];
static int depth;

static void lookForChanges() {
  Call& call = calls[depth];
  if (!call.mayHaveWritten) return;
  isReading = true;
  for (int i = call.firstLocal; i < localCount; i++) report("local", call.line, locals[i]);
  for (int i = 0; i < globalCount; i++) report("global", call.line, globals[i]);
  isReading = false;
  if (work > MOST_WORK) cut();
}

static void leave(const Bytes* value) {
  sight("return", calls[depth].line, -1, nullptr, value);
  localCount = calls[depth].firstLocal;
  calls[--depth].mayHaveWritten = true;
  if (depth == 0) finish();
}

static void crashed() {
  if (!isRecording()) return;
  if (isReading) return cut();
  sight("crash", calls[depth].line);
  finish();
}

#ifdef __wasm__
__attribute__((export_name("tileshark_crashed"))) void trapped() { crashed(); }
static void catchCrashes() {}
#else
void* setSignalHandler(int, void (*)(int)) __asm__(TILESHARK_SYMBOL(__USER_LABEL_PREFIX__, "signal"));

/// With the handler gone, the program fails again in the same way.
static void onSignal(int number) {
  setSignalHandler(number, nullptr);
  crashed();
}

static void catchCrashes() {
  // SIGILL, SIGABRT, SIGFPE and SIGSEGV; then SIGBUS on Linux and macOS, and SIGABRT on Windows.
  const int numbers[] = {4, 6, 8, 11, 7, 10, 22};
  for (int number : numbers) setSignalHandler(number, onSignal);
}
#endif

/// Its destructor runs when the program calls exit().
static struct Ending {
  ~Ending() { finish(); }
} ending;

TILESHARK_SHARED static void declareLocal(int line, const char* name, Address start, Type type, const size_t* sizes) {
  if (!isRecording()) return;
  if (localCount == MOST_VARIABLES) return cut();
  Variable* namesake = nullptr;
  for (int i = calls[depth].firstLocal; i < localCount; i++) {
    if (__builtin_strcmp(locals[i].name, name) == 0) namesake = &locals[i];
  }
  // A goto may lead through the same declaration again.
  if (namesake && namesake->start == start) return;
  if (namesake) namesake->isHidden = true;
  Variable& variable = locals[localCount++];
  describe(variable, line, name, start, type);
  __builtin_memcpy(variable.sizes, sizes, sizeof variable.sizes);
  variable.hides = namesake;
  // A reference made from a null pointer.
  variable.isFreed = (size_t)start < 1024;
  isReading = true;
  report("local", line, variable);
  isReading = false;
}

}  // namespace tileshark

/// Lives as long as a function runs.
struct tileshark_Call {
  int depth = -1;

  TILESHARK_SHARED tileshark_Call(int line, const char* name, bool isMain) {
    using namespace tileshark;
    if (isMain && !hasStarted) hasStarted = true, catchCrashes();
    if (!isRecording()) return;
    if (tileshark::depth == MOST_CALLS) {
      cut();
      return;
    }
    lookForChanges();
    sight("call", calls[tileshark::depth].line, line, name);
    depth = ++tileshark::depth;
    calls[depth].firstLocal = localCount;
    calls[depth].line = line;
    calls[depth].mayHaveWritten = false;
    for (int i = 0; depth == 1 && i < globalCount; i++) report("global", globals[i].line, globals[i]);
  }

  TILESHARK_SHARED ~tileshark_Call() {
    if (tileshark::isRecording() && tileshark::depth == depth) tileshark::leave(nullptr);
  }
};

/// `return x;` becomes `return tileshark_Return<false>(), (x);`. Unlike a function, the comma
/// operator also takes an `x` of type void.
template <bool isReference> struct tileshark_Return {
  int depth = tileshark::depth;

  TILESHARK_SHARED void leave(tileshark::Address value, tileshark::Type type) const {
    using namespace tileshark;
    if (!isRecording() || tileshark::depth != depth) return;
    lookForChanges();
    Reader reader = newReader();
    isReading = true;
    if (value) type.read(reader, value);
    isReading = false;
    Bytes text = {reader.text, reader.length, 0};
    tileshark::leave(value && isWorthReporting(reader) ? &text : nullptr);
  }

  ~tileshark_Return() { leave(nullptr, {}); }
};

template <class T> T operator,(const tileshark_Return<false>& returning, T value) {
  returning.leave(tileshark::addressOf(&value), tileshark::typeOf<T>());
  return value;
}

template <class T> T& operator,(const tileshark_Return<true>& returning, T& value) {
  returning.leave(tileshark::addressOf(&value), tileshark::typeOf<T>());
  return value;
}

/// Lives as long as a block that declares variables.
struct tileshark_Block {
  int firstLocal = tileshark::localCount;

  TILESHARK_SHARED ~tileshark_Block() {
    while (tileshark::localCount > firstLocal) {
      tileshark::Variable* hidden = tileshark::locals[--tileshark::localCount].hides;
      if (hidden) hidden->isHidden = false, hidden->mustBeRead = true, hidden->reported.size = 0;
    }
  }
};

/// Comes before each statement, and reports what the one before it changed.
TILESHARK_SHARED void tileshark_step(int line, bool mayWrite) {
  using namespace tileshark;
  if (!isRecording()) return;
  lookForChanges();
  calls[depth].line = line;
  calls[depth].mayHaveWritten = mayWrite;
  // A program that hangs is killed, and what is still in the buffer would be lost.
  static unsigned steps;
  if (++steps % (1 << 16) == 0) flush();
}

/// A `branch` or a `print`.
TILESHARK_SHARED void tileshark_sight(const char* kind, int line, const char* names = nullptr) {
  if (tileshark::isRecording()) tileshark::sight(kind, line, -1, names);
}

/// Begins each turn of a loop.
TILESHARK_SHARED void tileshark_turn(int from, int to) {
  using namespace tileshark;
  if (!isRecording() || idleLoop == from) return;
  sight("loop", from, to);
  idleLoop = from;
}

/// For an array `a[n][m]`, the arguments are `a[0][0], sizeof a, sizeof a[0]`.
template <class T, class... Sizes> void tileshark_local(int line, const char* name, const T& first, Sizes... sizes) {
  const size_t all[5] = {sizes...};
  tileshark::declareLocal(line, name, tileshark::addressOf(&first), tileshark::typeOf<T>(), all);
}

struct tileshark_Global {
  template <class T> tileshark_Global(int line, const char* name, const T& value) {
    using namespace tileshark;
    if (globalCount < MOST_VARIABLES) describe(globals[globalCount++], line, name, addressOf(&value), typeOf<T>());
  }
};

/// Zeroes a variable that has no constructor. The arguments are those of tileshark_local.
template <class T> void tileshark_clear(const T& first, size_t size = sizeof(T), ...) {
  if (__is_trivial(T)) __builtin_memset((void*)&first, 0, size);
}
