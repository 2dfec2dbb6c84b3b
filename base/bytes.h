/* Reads numbers from a range of bytes. Past the end it reads zeros and remembers that, so a whole structure can be
 * read first and checked once. */
#ifndef DRAFTER_BASE_BYTES_H
#define DRAFTER_BASE_BYTES_H
#include "base/common.h"
#include "base/glib.h"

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

/* What follows the first `offset` bytes. */
static inline Bytes bytes_from(Bytes bytes, size_t offset)
{
    bytes_take(&bytes, offset);
    return bytes;
}

/* Big-endian, as are the next three. */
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

/* Little-endian. Of more than four bytes, the low ones count. */
static inline uint32_t bytes_little(Bytes *bytes, size_t length)
{
    const Bytes digits = bytes_take(bytes, length);
    uint32_t value = 0;

    for (size_t i = digits.left; i > 0; i--)
        value = value << 8 | digits.at[i - 1];
    return value;
}

/* LEB128, which protocol buffers call a varint. Its low 32 bits count. */
static inline uint32_t bytes_varint(Bytes *bytes)
{
    uint32_t value = 0;

    for (unsigned shift = 0; shift < 64; shift += 7) {
        const uint32_t byte = bytes_u1(bytes);
        value |= shift < 32 ? (byte & 0x7F) << shift : 0;
        if (byte < 0x80)
            break;
    }
    return value;
}

#endif
