// The recorder's own memory, and a ledger of the program's heap.
//
// These headers go in front of a learner's program. They include nothing but <stdio.h>, because
// other headers would take names that programs use for their variables: index, y1, time, pipe.
// They keep to C++11, which is all that some compilers on Windows know.

#include <stdio.h>

// Copied into each of their callers, these functions would make a program slow to build.
#define TILESHARK_SHARED __attribute__((noinline))

namespace tileshark {

typedef const char* Address;

inline Address addressOf(const volatile void* pointer) { return (Address)pointer; }

/// Writes `cut` and ends the recording.
static void cut();

/// Called before a block of the heap is freed.
static void forget(Address start, size_t size);

static bool isOver;

/// Zeroed memory that is never given back. The pool is no static array, because a wasm object file
/// spells out all of its zeros, which takes the page's compiler minutes.
static void* reserve(size_t size) {
  const size_t POOL_SIZE = 16 << 20;
  static char* pool = (char*)__builtin_calloc(POOL_SIZE, 1);
  static size_t used;
  size = (size + 15) / 16 * 16;
  if (!pool || size > POOL_SIZE - used) return cut(), nullptr;
  used += size;
  return pool + used - size;
}

static bool isSame(Address a, Address b, size_t size) {
#ifdef __wasm__
  // WASI's memcmp goes byte by byte, and this is where a recording spends its time.
  typedef unsigned long long __attribute__((aligned(1), may_alias)) Word;
  for (; size >= 64; a += 64, b += 64, size -= 64) {
    const Word *x = (const Word*)a, *y = (const Word*)b;
    if ((x[0] ^ y[0]) | (x[1] ^ y[1]) | (x[2] ^ y[2]) | (x[3] ^ y[3]) | (x[4] ^ y[4]) | (x[5] ^ y[5]) |
        (x[6] ^ y[6]) | (x[7] ^ y[7]))
      return false;
  }
#endif
  return __builtin_memcmp(a, b, size) == 0;
}

/// How many bytes come before the zeros at the end.
TILESHARK_SHARED static size_t withoutZeros(Address start, size_t size) {
  static const char zeros[64] = {};
  while (size >= 64 && isSame(start + size - 64, zeros, 64)) size -= 64;
  while (size >= 8 && isSame(start + size - 8, zeros, 8)) size -= 8;
  while (size > 0 && start[size - 1] == 0) size--;
  return size;
}

struct Bytes {
  char* start;
  size_t size, capacity;

  TILESHARK_SHARED void append(const void* from, size_t count) {
    if (size + count > capacity) {
      char* larger = (char*)reserve(2 * (size + count));
      if (!larger) return;
      if (size) __builtin_memcpy(larger, start, size);
      start = larger;
      capacity = 2 * (size + count);
    }
    if (count) __builtin_memcpy(start + size, from, count);
    size += count;
  }
};

// The ledger says how far a pointer may be read, and whether a vector's elements are still there.

struct Block {
  Address start;
  size_t size;
  Block* next;
};

static Block* spareBlocks;
static unsigned long freeCount;

/// The link that leads to the block at `start`; it leads nowhere if there is none.
static Block*& linkTo(Address start) {
  static Block* buckets[16381];
  Block** link = &buckets[(size_t)start / 8 % 16381];
  while (*link && (*link)->start != start) link = &(*link)->next;
  return *link;
}

static size_t blockSize(Address start) {
  Block* block = linkTo(start);
  return block ? block->size : 0;
}

/// The memory is zeroed, or the unused part of a board would be reported as hundreds of numbers.
TILESHARK_SHARED static void* allocate(size_t size) {
  void* start = __builtin_calloc(size ? size : 1, 1);
  if (isOver || !start) return start;
  Block*& link = linkTo(addressOf(start));
  if (!link && spareBlocks) {
    link = spareBlocks;
    spareBlocks = link->next;
    link->next = nullptr;
  }
  if (!link) link = (Block*)reserve(sizeof(Block));
  if (link) link->start = addressOf(start), link->size = size;
  return start;
}

TILESHARK_SHARED static void release(void* start) {
  Block*& link = linkTo(addressOf(start));
  if (Block* block = link) {
    if (!isOver) forget(block->start, block->size);
    freeCount++;
    link = block->next;
    block->next = spareBlocks;
    spareBlocks = block;
  }
  __builtin_free(start);
}

/// What malloc returns. As in C, it needs no cast.
struct AnyPointer {
  void* start;
  template <class T> operator T*() const { return (T*)start; }
};

}  // namespace tileshark

void* operator new(size_t size) { return tileshark::allocate(size); }
void* operator new[](size_t size) { return tileshark::allocate(size); }
void operator delete(void* start) noexcept { tileshark::release(start); }
void operator delete[](void* start) noexcept { tileshark::release(start); }
void operator delete(void* start, size_t) noexcept { tileshark::release(start); }
void operator delete[](void* start, size_t) noexcept { tileshark::release(start); }

inline tileshark::AnyPointer tileshark_malloc(size_t size) { return {tileshark::allocate(size)}; }
inline tileshark::AnyPointer tileshark_calloc(size_t count, size_t size) { return tileshark_malloc(count * size); }
inline void tileshark_free(void* start) { tileshark::release(start); }

inline tileshark::AnyPointer tileshark_realloc(void* old, size_t size) {
  size_t kept = tileshark::blockSize(tileshark::addressOf(old));
  if (old && !kept) return {__builtin_realloc(old, size)};
  void* start = tileshark::allocate(size);
  if (start && old) __builtin_memcpy(start, old, kept < size ? kept : size);
  tileshark::release(old);
  return {start};
}
