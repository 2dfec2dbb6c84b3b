#include "base/map.h"

#include "base/arena.h"

enum {
    FIRST_CAPACITY = 8
};

static bool is_crowded(uint32_t count, uint32_t capacity)
{
    return (uint64_t)count * 3 > (uint64_t)capacity * 2;
}

void map_reserve(Map *map, uint32_t count)
{
    if (!is_crowded(count, map->capacity))
        return;
    Map larger = {.count = map->count, .capacity = MAX(map->capacity, FIRST_CAPACITY)};
    while (is_crowded(count, larger.capacity))
        larger.capacity *= 2;
    larger.entries = memory_allocate_large(larger.capacity * sizeof(MapEntry));
    memset(larger.entries, 0, larger.capacity * sizeof(MapEntry));
    for (uint32_t i = 0; i < map->capacity; i++)
        if (map->entries[i].key)
            *map_probe(&larger, map->entries[i].key) = map->entries[i];
    g_free(map->entries);
    *map = larger;
}

void **map_slot(Map *map, uint64_t key)
{
    assert(key != 0);
    map_reserve(map, map->count + 1);
    MapEntry *entry = map_probe(map, key);
    if (!entry->key) {
        entry->key = key;
        map->count++;
    }
    return &entry->value;
}

void map_put(Map *map, uint64_t key, const void *value)
{
    *map_slot(map, key) = (void *)value;
}

void map_clear(Map *map)
{
    if (map->count)
        memset(map->entries, 0, map->capacity * sizeof(MapEntry));
    map->count = 0;
}

void map_release(Map *map)
{
    g_free(map->entries);
    *map = (Map){0};
}
