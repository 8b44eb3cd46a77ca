// Turns a value of any type into JSON, and notes which memory that took.

namespace tileshark {

const int MOST_NUMBERS = 2000;
const size_t MOST_TEXT = 60000;
/// The most memory that one variable may make the recorder compare after every statement.
const size_t MOST_BYTES = 128 << 10;
const int MOST_NESTING = 8;
/// A vector this long was sized for the largest board, and is trimmed like an array.
const size_t ROOMY = 20;

struct Reader;

/// A type, as far as the recorder needs to know it.
struct Type {
  void (*read)(Reader&, Address);
  size_t size;
};

template <class T> Type typeOf();

/// How many values of `size` bytes may be read from `start` on: 0 if it is in no known variable.
static size_t countAt(Address start, size_t size, bool& isWholeArray);

/// A stretch of memory. In `Reader::spans`, a copy of its bytes follows it.
struct Span {
  Address start;
  size_t size;
};

static char* putNumber(char* end, long long number) {
  char digits[20];
  int count = 0;
  unsigned long long rest = number < 0 ? 0ull - number : number;
  do digits[count++] = char('0' + rest % 10);
  while (rest /= 10);
  if (number < 0) *end++ = '-';
  while (count) *end++ = digits[--count];
  return end;
}

struct Reader {
  char* text;
  size_t length;
  int numbers, nulls, nesting;
  bool isTooLarge;

  /// While none of these bytes changes, neither does the value.
  Bytes* spans;
  /// The value reaches beyond the variable's own bytes.
  bool isIndirect;
  /// The spans do not cover the value, so it must be read every time.
  bool isUncovered;

  /// When set, nothing is written: the reader only looks for the array that holds this element.
  Span sought;
  size_t foundCount;
  bool foundWholeArray;

  bool isWriting() const { return !sought.start && !isTooLarge; }

  void separate() {
    if (length && text[length - 1] != '[') text[length++] = ',';
    if (length > MOST_TEXT || numbers > MOST_NUMBERS) isTooLarge = true;
  }

  TILESHARK_SHARED void number(long long value) {
    if (!isWriting()) return;
    numbers++;
    separate();
    length = putNumber(text + length, value) - text;
  }

  TILESHARK_SHARED void null() {
    if (!isWriting()) return;
    nulls++;
    separate();
    __builtin_memcpy(text + length, "null", 4);
    length += 4;
  }

  TILESHARK_SHARED void open() {
    // Objects that point at each other never end.
    if (++nesting > MOST_NESTING) isTooLarge = true;
    if (isWriting()) separate(), text[length++] = '[';
  }

  void close() {
    nesting--;
    if (isWriting()) text[length++] = ']';
  }

  TILESHARK_SHARED void depend(Address start, size_t size) {
    if (!spans || !isWriting()) return;
    if (spans->size + size > MOST_BYTES) return void(isTooLarge = true);
    isIndirect = spans->size > 0;
    Span span = {start, size};
    spans->append(&span, sizeof span);
    spans->append(start, size);
  }

  TILESHARK_SHARED void array(Address start, size_t count, Type element, bool trim) {
    if (sought.start) return seek(start, count, element);
    if (!isWriting()) return;
    if (trim && count) count = (withoutZeros(start, count * element.size) + element.size - 1) / element.size;
    open();
    for (size_t i = 0; i < count && !isTooLarge; i++) element.read(*this, start + i * element.size);
    while (trim && length > 3 && isSame(text + length - 3, ",[]", 3)) length -= 3;
    if (trim && length > 2 && isSame(text + length - 3, "[[]", 3)) length -= 2;
    close();
  }

  void seek(Address start, size_t count, Type element) {
    if (sought.start < start || sought.start >= start + count * element.size) return;
    size_t index = (sought.start - start) / element.size;
    if (element.size > sought.size) return element.read(*this, start + index * element.size);
    foundCount = (count - index) * element.size / sought.size;
    foundWholeArray = index == 0;
  }

  TILESHARK_SHARED void vector(Address start, size_t count, Type element) {
    if (!isWriting()) return;
    // A vector that was destroyed or overwritten has no block of its own.
    if (count > blockSize(start) / element.size) return null();
    depend(start, count * element.size);
    array(start, count, element, count >= ROOMY);
  }

  /// A pointer stands for the array that it starts, or else for one value.
  TILESHARK_SHARED void pointer(Address start, Type element, bool isToObject) {
    if (!isWriting()) return;
    size_t count = blockSize(start) / element.size;
    bool isArray = count > 1;
    if (!count) {
      count = countAt(start, element.size, isArray);
      // In a grid of Fish*, the cell that points at fishes[0] holds one fish.
      if (isToObject && nesting > 0) isArray = false;
    }
    if (!count) return null();
    depend(start, (isArray ? count : 1) * element.size);
    if (isArray) array(start, count, element, true);
    else element.read(*this, start);
  }

  /// Each of the program's structs is given a method that calls this on its fields.
  template <class T> void tileshark_field(const T& value) { typeOf<T>().read(*this, addressOf(&value)); }
};

// One `read` for each kind of type. Where several fit, the one of the highest rank is taken.

template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <bool> struct Require {};
template <> struct Require<true> { typedef void Met; };

template <class T> void read(Reader& reader, const T&, Rank<0>) { reader.null(); }

/// Integers, booleans and enums.
template <class T, class = typename Require<!__is_class(T)>::Met>
auto read(Reader& reader, const T& value, Rank<1>) -> decltype(void(static_cast<int>(value))) {
  bool isFloatingPoint = T(1.5) != T(1), isBoolean = !__is_enum(T) && T(2) == T(1);
  if (isFloatingPoint) reader.null();
  // A bool that was never set may be neither true nor false.
  else reader.number(isBoolean ? *addressOf(&value) != 0 : (long long)value);
}

template <class T, size_t N> void read(Reader& reader, const T (&values)[N], Rank<3>) {
  reader.array(addressOf(values), N, typeOf<T>(), true);
}

template <class T> struct Pointer {};
template <class T> struct Pointer<T*> { typedef T Target; };

template <class P, class T = typename Pointer<P>::Target>
auto read(Reader& reader, const P& pointer, Rank<2>) -> decltype(void(static_cast<const void*>(pointer)), void(sizeof(T))) {
  reader.pointer(addressOf(pointer), typeOf<T>(), __is_class(T));
}

/// Deques, lists, sets and maps.
template <class T> auto read(Reader& reader, const T& values, Rank<2>) -> decltype(void(values.begin()), void(sizeof(typename T::value_type))) {
  typedef typename T::value_type Element;
  if (!reader.isWriting()) return;
  reader.open();
  for (const Element& value : values) {
    // A vector<bool> hands out copies of its bits.
    if (sizeof(Element) == 1) reader.isUncovered = true;
    else reader.depend(addressOf(&value), sizeof value);
    reader.tileshark_field(value);
    if (reader.isTooLarge) break;
  }
  reader.close();
}

/// Vectors, and std::array, whose elements lie in the object itself.
template <class T>
auto read(Reader& reader, const T& values, Rank<3>) -> decltype(void(values.data()), void(sizeof(typename T::value_type))) {
  Address start = addressOf(values.data());
  if (start == addressOf(&values)) reader.array(start, values.size(), typeOf<typename T::value_type>(), true);
  else reader.vector(start, values.size(), typeOf<typename T::value_type>());
}

/// Strings are not lists of numbers.
template <class T> auto read(Reader& reader, const T&, Rank<4>) -> decltype(void(sizeof(typename T::traits_type))) {
  reader.null();
}

/// Queues and stacks keep their container in a protected member, `c`.
template <class T> auto read(Reader& reader, const T& queue, Rank<4>) -> decltype(void(sizeof(typename T::container_type))) {
  struct Opened : T {
    static const typename T::container_type& inside(const T& queue) { return queue.*&Opened::c; }
  };
  reader.tileshark_field(Opened::inside(queue));
}

/// Lets `get<I>(tuple)` parse, so that std::get is found without its header.
template <int> void get();

template <class T> void readTuple(Reader&, const T&, Rank<0>) {}
template <class T, int N> void readTuple(Reader& reader, const T& tuple, Rank<N>) {
  readTuple(reader, tuple, Rank<N - 1>());
  reader.tileshark_field(get<N - 1>(tuple));
}

/// Pairs and tuples.
template <template <class...> class Tuple, class... Parts>
auto read(Reader& reader, const Tuple<Parts...>& tuple, Rank<4>) -> decltype(void(get<0>(tuple))) {
  reader.open();
  readTuple(reader, tuple, Rank<sizeof...(Parts)>());
  reader.close();
}

template <class T> auto read(Reader& reader, const T& object, Rank<5>) -> decltype(object.tileshark_fields(reader)) {
  reader.open();
  object.tileshark_fields(reader);
  reader.close();
}

template <class T> void readAt(Reader& reader, Address start) { read(reader, *(const T*)start, Rank<5>()); }

template <class T> Type typeOf() { return {readAt<T>, sizeof(T)}; }

}  // namespace tileshark
