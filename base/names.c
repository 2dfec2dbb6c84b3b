#include "base/names.h"

#include "base/arena.h"

#include <stdatomic.h>

enum {
    SHARD_BITS = 4,
    SHARD_COUNT = 1 << SHARD_BITS,
    FIRST_SHARD_CAPACITY = 64,
    PAGE_BITS = 14,
    NAMES_PER_PAGE = 1 << PAGE_BITS,
    PAGE_COUNT = 1 << 14,
    CACHE_ENTRIES = 1 << 14,
};

typedef struct {
    Name name;
    uint32_t length;
    char text[];
} Spelling;

typedef struct {
    const Spelling *spelling;
    uint32_t hash;
} Slot;

typedef struct {
    GMutex lock;
    Slot *slots;
    uint32_t count, capacity;
    Arena arena;
} Shard;

struct Names {
    Shard shards[SHARD_COUNT];
    atomic_uint count;
    _Atomic(const Spelling **) pages[PAGE_COUNT]; /* pages never move, so reading needs no lock */
};

/* A text's length and its first and last eight bytes are the whole of most names. */
typedef struct {
    uint64_t head, tail;
    uint32_t length;
} Digest;

typedef struct {
    uint64_t head, tail;
    uint32_t length;
    Name name;
    const char *text;
} CacheEntry;

struct NameCache {
    Names *names;
    CacheEntry entries[CACHE_ENTRIES];
};

static inline uint64_t load_bytes(const char *bytes, size_t size)
{
    uint64_t value = 0;
    memcpy(&value, bytes, size);
    return value;
}

static inline Digest digest_of(const char *text, size_t length)
{
    if (length >= 8)
        return (Digest){load_bytes(text, 8), load_bytes(text + length - 8, 8), (uint32_t)length};
    if (length >= 4)
        return (Digest){load_bytes(text, 4), load_bytes(text + length - 4, 4), (uint32_t)length};
    if (length == 0)
        return (Digest){0};
    return (Digest){load_bytes(text, 1) << 8 | load_bytes(text + length / 2, 1), load_bytes(text + length - 1, 1),
                    (uint32_t)length};
}

static inline uint64_t mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 32;
}

static inline uint32_t hash_of(const char *text, Digest digest)
{
    uint64_t hash = mix(digest.length, digest.head);
    for (size_t at = 8; at + 8 < digest.length; at += 8)
        hash = mix(hash, load_bytes(text + at, 8));
    return (uint32_t)(mix(hash, digest.tail) >> 24);
}

static void grow_shard(Shard *shard)
{
    const uint32_t capacity = shard->capacity ? shard->capacity * 2 : FIRST_SHARD_CAPACITY;
    Slot *slots = memset(memory_allocate_large(capacity * sizeof(Slot)), 0, capacity * sizeof(Slot));

    for (uint32_t i = 0; i < shard->capacity; i++) {
        if (!shard->slots[i].spelling)
            continue;
        uint32_t at = shard->slots[i].hash & (capacity - 1);
        while (slots[at].spelling)
            at = (at + 1) & (capacity - 1);
        slots[at] = shard->slots[i];
    }
    g_free(shard->slots);
    shard->slots = slots;
    shard->capacity = capacity;
}

static const Spelling **page_for(Names *names, Name name)
{
    if (name >> PAGE_BITS >= PAGE_COUNT)
        g_error("the input has too many distinct names");
    const Spelling **page = atomic_load(&names->pages[name >> PAGE_BITS]);
    if (page)
        return page;
    const Spelling **fresh = g_new(const Spelling *, NAMES_PER_PAGE);
    if (atomic_compare_exchange_strong(&names->pages[name >> PAGE_BITS], &page, fresh))
        return fresh;
    g_free(fresh);
    return page;
}

static const Spelling *add_spelling(Names *names, Shard *shard, const char *text, size_t length)
{
    Spelling *spelling = arena_reserve(&shard->arena, sizeof(Spelling) + length + 1);

    spelling->name = atomic_fetch_add(&names->count, 1);
    spelling->length = (uint32_t)length;
    memcpy(spelling->text, text, length);
    spelling->text[length] = '\0';
    page_for(names, spelling->name)[spelling->name % NAMES_PER_PAGE] = spelling;
    shard->count++;
    return spelling;
}

static bool slot_holds(Slot slot, const char *text, size_t length, uint32_t hash)
{
    return slot.hash == hash && slot.spelling->length == length && memcmp(slot.spelling->text, text, length) == 0;
}

static const Spelling *intern(Names *names, const char *text, size_t length, uint32_t hash)
{
    Shard *shard = &names->shards[hash >> (32 - SHARD_BITS)];

    g_mutex_lock(&shard->lock);
    if (shard->count * 2 >= shard->capacity)
        grow_shard(shard);
    uint32_t at = hash & (shard->capacity - 1);
    while (shard->slots[at].spelling && !slot_holds(shard->slots[at], text, length, hash))
        at = (at + 1) & (shard->capacity - 1);
    if (!shard->slots[at].spelling)
        shard->slots[at] = (Slot){add_spelling(names, shard, text, length), hash};
    const Spelling *spelling = shard->slots[at].spelling;
    g_mutex_unlock(&shard->lock);
    return spelling;
}

Name names_intern(Names *names, const char *text, size_t length)
{
    return intern(names, text, length, hash_of(text, digest_of(text, length)))->name;
}

Name names_of(Names *names, const char *text)
{
    return names_intern(names, text, strlen(text));
}

Names *names_new(void)
{
    static const char *const fixed[FIXED_NAME_COUNT] = {
        "",
#define SIGN(name, spelling) spelling,
#define WORD(word) #word,
#include "base/words.def"
    };
    Names *names = g_new0(Names, 1);

    for (size_t i = 0; i < SHARD_COUNT; i++)
        g_mutex_init(&names->shards[i].lock);
    for (size_t i = 0; i < FIXED_NAME_COUNT; i++)
        names_of(names, fixed[i]);
    assert(atomic_load(&names->count) == FIXED_NAME_COUNT);
    return names;
}

void names_free(Names *names)
{
    for (size_t i = 0; i < SHARD_COUNT; i++) {
        g_mutex_clear(&names->shards[i].lock);
        g_free(names->shards[i].slots);
        arena_release(&names->shards[i].arena);
    }
    for (size_t i = 0; i < PAGE_COUNT && names->pages[i]; i++)
        g_free(names->pages[i]);
    g_free(names);
}

static const Spelling *spelling_of(const Names *names, Name name)
{
    return names->pages[name >> PAGE_BITS][name % NAMES_PER_PAGE];
}

const char *names_text(const Names *names, Name name)
{
    return spelling_of(names, name)->text;
}

size_t names_length(const Names *names, Name name)
{
    return spelling_of(names, name)->length;
}

bool names_equal(const Names *names, Name name, const char *text)
{
    return strcmp(names_text(names, name), text) == 0;
}

NameCache *name_cache_new(Names *names)
{
    NameCache *cache = g_new0(NameCache, 1);
    cache->names = names;
    return cache;
}

void name_cache_free(NameCache *cache)
{
    g_free(cache);
}

Name name_cache_intern(NameCache *cache, const char *text, size_t length)
{
    const Digest digest = digest_of(text, length);
    const uint32_t hash = hash_of(text, digest);
    CacheEntry *entry = &cache->entries[hash % CACHE_ENTRIES];

    if (entry->head == digest.head && entry->tail == digest.tail && entry->length == length &&
        (length <= 16 || memcmp(entry->text, text, length) == 0))
        return entry->name;
    const Spelling *spelling = intern(cache->names, text, length, hash);
    *entry = (CacheEntry){digest.head, digest.tail, digest.length, spelling->name, spelling->text};
    return entry->name;
}
