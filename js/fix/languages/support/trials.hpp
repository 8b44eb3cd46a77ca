// Runs a C or C++ program with switches on boards. rig.js says what it reads and writes.
// The first step that the program counts comes here. Each trial is a fork that goes on from there.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int ts_on[1 << 14];
static int ts_unstarted, ts_budget;
static int *ts_left = &ts_unstarted;

static int ts_number(void) {
  int number = 0;
  if (scanf("%d", &number) != 1) _Exit(1);
  return number;
}

static void ts_read_switches(void) {
  memset(ts_on, 0, sizeof ts_on);
  for (int count = ts_number(); count > 0; count--) {
    int site = ts_number();
    ts_on[site] = ts_number();
  }
}

#if defined(_WIN32) || defined(__wasm__)

static void ts_tell_steps(void) { fprintf(stderr, "steps %d", ts_budget - *ts_left); }

static void ts_serve(void) {
  if (ts_number() >= 0) {
    puts("single");
    exit(0);
  }
  *ts_left = ts_budget = ts_number();
  ts_read_switches();
  getchar();
  atexit(ts_tell_steps);
}

#else

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static struct {
  int steps;
  char answer[64], board[2400];
} *ts_tests;

// Returns the trial's letter, or 0 in the fork that is to run the program.
static char ts_trial(int test) {
  int in[2], out[2], status, length = 0;
  char printed[128], words[130] = "";
  const char *board = ts_tests[test].board;
  *ts_left = ts_budget = ts_tests[test].steps;
  if (pipe(in) || pipe(out) || write(in[1], board, strlen(board)) < 0) _Exit(1);
  close(in[1]);
  pid_t child = fork();
  if (child < 0) _Exit(1);
  if (child == 0) {
    dup2(in[0], 0);
    dup2(out[1], 1);
    close(out[0]);
    close(2);
    return 0;
  }
  close(in[0]);
  close(out[1]);
  for (int more; (more = read(out[0], printed + length, sizeof printed - 1 - length)) > 0;) length += more;
  close(out[0]);
  waitpid(child, &status, 0);
  if (status != 0) return 'C';
  printed[length] = 0;
  for (char *word = strtok(printed, " \r\n"); word; word = strtok(0, " \r\n")) strcat(strcat(words, ","), word);
  return strcmp(words + 1, ts_tests[test].answer) == 0 ? 'R' : 'W';
}

static void ts_serve(void) {
  struct rlimit none = {0, 0}, memory = {1 << 30, 1 << 30};
  setrlimit(RLIMIT_CORE, &none);
  // The index checks reserve far more addresses than they use.
  if (!TS_CHECKED) setrlimit(RLIMIT_AS, &memory);
  int boards = ts_number(), edits = ts_number(), most_misses = ts_number();
  char *shared = (char *)mmap(0, 64 + boards * sizeof *ts_tests, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
  ts_left = (int *)shared;
  ts_tests = (__typeof__(ts_tests))(shared + 64);
  for (int test = 0; test < boards; test++) {
    if (scanf("%63s %d %2399s", ts_tests[test].answer, &ts_tests[test].steps, ts_tests[test].board) != 3) _Exit(1);
    for (char *at = ts_tests[test].board; *at; at++) *at = *at == ',' ? ' ' : *at == '/' ? '\n' : *at;
  }
  while (edits--) {
    ts_read_switches();
    getchar();
    for (int test = 0, misses = 0; test < boards && misses <= most_misses; test++) {
      char letter = ts_trial(test);
      if (!letter) return;
      dprintf(1, "%c%u ", letter, (unsigned)ts_budget - *ts_left);
      misses += letter != 'R';
    }
    dprintf(1, "\n");
  }
  _Exit(0);
}

#endif

static int ts_run_out(void) {
  if (ts_budget) _Exit(1);
  // What is read ahead would be lost to the program.
  setvbuf(stdin, 0, _IONBF, 0);
  ts_serve();
  return 1;
}

#define ts_step() (--*ts_left >= 0 || ts_run_out())

#ifdef __cplusplus
// Before the program's globals get their values.
static int ts_started = ts_step();
#endif
