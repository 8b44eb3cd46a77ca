// Linked into every C and C++ program. Wasm has no signals, so this is how the runner hears of trouble.

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>

#define RUNNER(name) __attribute__((import_module("runner"), import_name(name)))

RUNNER("fail") _Noreturn void runner_fail(const char *kind, const char *message, uint32_t line);
RUNNER("tick") void runner_tick(void);

// Where a check stands. Safari's stack traces have no addresses, so there this alone gives the line.
struct place {
  const char *file;
  uint32_t line, column;
};
static uint32_t line;

static _Noreturn void fail(const char *kind, const char *format, va_list values) {
  static char message[512];
  vsnprintf(message, sizeof message, format, values);
  runner_fail(kind, message, line);
}

static _Noreturn void failf(const char *kind, const char *format, ...) {
  va_list values;
  va_start(values, format);
  fail(kind, format, values);
}

// Called in each block of the program's own code, so that an endless loop can be stopped at its line.
void __sanitizer_cov_trace_pc(void) {
  static unsigned blocks;
  if (++blocks % (1 << 18) == 0) runner_tick();
}

void *__real_sbrk(intptr_t bytes);
void *__wrap_sbrk(intptr_t bytes) {
  void *start = __real_sbrk(bytes);
  if (start == (void *)-1) failf("memory", "out of memory");
  return start;
}

// std::__libcpp_verbose_abort, which libc++ calls in place of throwing, and when one of its checks fails.
_Noreturn void library_failed(const char *format, ...) __asm__("_ZNSt3__222__libcpp_verbose_abortEPKcz");
_Noreturn void library_failed(const char *format, ...) {
  va_list values;
  va_start(values, format);
  fail("library", format, values);
}

// What -fsanitize calls, with the start of the data that it passes.
struct type {
  uint16_t kind, width;
  char name[];
};
struct out_of_bounds {
  struct place place;
  const struct type *array, *index;
};

void __ubsan_handle_out_of_bounds_abort(const struct out_of_bounds *data, uintptr_t index) {
  // An index wider than a pointer comes by its address.
  long long value = data->index->width >> 1 > 5 ? *(long long *)index : (int)index;
  line = data->place.line;
  failf("index", "index %lld is out of bounds for %s", value, data->array->name);
}

void __ubsan_handle_missing_return(const struct place *place) {
  line = place->line;
  failf("unknown", "a function that must return a value ended without one");
}

void __ubsan_handle_type_mismatch_v1_abort(const struct place *place, uintptr_t pointer) {
  line = place->line;
  failf("null", "a null pointer was used");
}
