/* Reads big-endian numbers from a range of bytes. Past the end it reads zeros and remembers that, so a whole
 * structure can be read first and checked once. */
#ifndef DRAFTER_PARSERS_CLASSFILE_BYTES_H
#define DRAFTER_PARSERS_CLASSFILE_BYTES_H
#include "base/common.h"

#include <glib.h>

typedef struct {
    const uint8_t *at;
    size_t left;
    bool is_overrun;
} Bytes;

static inline Bytes bytes_of(GBytes *content)
{
    return (Bytes){.at = g_bytes_get_data(content, NULL), .left = g_bytes_get_size(content)};
}

/* Passes `length` bytes and returns them; none if there are too few. */
static inline Bytes bytes_take(Bytes *bytes, size_t length)
{
    const Bytes taken = {.at = bytes->at, .left = length};

    if (length > bytes->left) {
        *bytes = (Bytes){.is_overrun = true};
        return *bytes;
    }
    if (length > 0)
        bytes->at += length;
    bytes->left -= length;
    return taken;
}

static inline uint32_t bytes_number(Bytes *bytes, size_t length)
{
    const Bytes digits = bytes_take(bytes, length);
    uint32_t value = 0;

    for (size_t i = 0; i < digits.left; i++)
        value = value << 8 | digits.at[i];
    return value;
}

static inline uint8_t bytes_u1(Bytes *bytes)
{
    return (uint8_t)bytes_number(bytes, 1);
}

static inline uint16_t bytes_u2(Bytes *bytes)
{
    return (uint16_t)bytes_number(bytes, 2);
}

static inline uint32_t bytes_u4(Bytes *bytes)
{
    return bytes_number(bytes, 4);
}

#endif
