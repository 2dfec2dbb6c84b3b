/* A hash table from non-zero 64-bit keys (names, pairs of indices, addresses) to pointers.
 * A zeroed Map is empty. Any number of threads may read one that none writes.
 * It cannot be iterated, so that its order can never reach the output. */
#ifndef DRAFTER_BASE_MAP_H
#define DRAFTER_BASE_MAP_H
#include "base/common.h"

typedef struct {
    uint64_t key;
    void *value;
} MapEntry;

typedef struct {
    MapEntry *entries;
    uint32_t count, capacity;
} Map;

static inline uint64_t map_pair(uint32_t high, uint32_t low)
{
    return (uint64_t)high << 32 | low;
}

/* Where the search for `key` starts. */
static inline uint32_t map_home(const Map *map, uint64_t key)
{
    return (uint32_t)((key * UINT64_C(0x9E3779B97F4A7C15)) >> 32) & (map->capacity - 1);
}

/* The entry that holds `key`, or the empty one where it belongs. */
static inline MapEntry *map_probe(const Map *map, uint64_t key)
{
    uint32_t at = map_home(map, key);

    while (map->entries[at].key != key && map->entries[at].key != 0)
        at = (at + 1) & (map->capacity - 1);
    return &map->entries[at];
}

/* The value under `key`, or NULL. */
static inline void *map_get(const Map *map, uint64_t key)
{
    return map->count ? map_probe(map, key)->value : NULL;
}

/* Where the value under `key` is kept: NULL at first, and valid until the next insertion. */
void **map_slot(Map *map, uint64_t key);

void map_put(Map *map, uint64_t key, const void *value);

/* Makes room for `count` entries in all. */
void map_reserve(Map *map, uint32_t count);

/* Empties the map and keeps its memory. */
void map_clear(Map *map);

void map_release(Map *map);

#endif
