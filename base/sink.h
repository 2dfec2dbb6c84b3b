/* Where renderers put their bytes: a buffer that either drains into a file descriptor or grows.
 * A zeroed Sink collects in memory. Writing never fails at the call: the first fault is kept in `error`. */
#ifndef DRAFTER_BASE_SINK_H
#define DRAFTER_BASE_SINK_H
#include "base/common.h"
#include "base/glib.h"

#include <string.h>

typedef struct {
    char *bytes; /* not NUL-terminated */
    size_t length, capacity;
    bool drains;
    int descriptor;
    int error; /* an errno */
} Sink;

/* The descriptor stays the caller's. */
Sink sink_to_descriptor(int descriptor);

/* The slow path of sink_write. */
void sink_overflow(Sink *sink, const void *bytes, size_t length);

static inline void sink_write(Sink *sink, const void *bytes, size_t length)
{
    if (length >= sink->capacity - sink->length) {
        sink_overflow(sink, bytes, length);
        return;
    }
    memcpy(sink->bytes + sink->length, bytes, length);
    sink->length += length;
}

/* The slow path of sink_reserve. */
void sink_make_room(Sink *sink, size_t length);

enum {
    SINK_MOST_RESERVED = 4096
};

/* Where up to `length` bytes, at most SINK_MOST_RESERVED, can be put. sink_commit takes the end of those that were. */
static inline char *sink_reserve(Sink *sink, size_t length)
{
    if (length >= sink->capacity - sink->length)
        sink_make_room(sink, length);
    return sink->bytes + sink->length;
}

static inline void sink_commit(Sink *sink, const char *end)
{
    sink->length = (size_t)(end - sink->bytes);
}

static inline void sink_text(Sink *sink, const char *text)
{
    sink_write(sink, text, strlen(text));
}

static inline void sink_byte(Sink *sink, char byte)
{
    sink_write(sink, &byte, 1);
}

void sink_number(Sink *sink, uint64_t number);
void sink_format(Sink *sink, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Whether the character `at` a place in `text`, which is valid UTF-8, could command a terminal or a log. */
bool sink_is_unprintable(const char *text, const char *at);

/* Users' text for a terminal or a text file: invalid UTF-8 and control characters become U+FFFD. Nor can it be
 * a command in a log of GitHub's: the `[` of `##[` becomes U+FFFD too, and a leading `::` gets `./` before it. */
void sink_printable(Sink *sink, const char *text);

/* Drains the buffer, if the sink drains. False if any write has failed. */
bool sink_flush(Sink *sink);

/* Empties a sink in memory, and returns what it held as NUL-terminated text, which the caller frees. */
char *sink_take(Sink *sink);

/* Drops what has not been drained. */
void sink_release(Sink *sink);

#endif
