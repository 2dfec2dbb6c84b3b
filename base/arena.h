/* Memory that is handed out in order and released all at once.
 * An arena belongs to one thread. A zeroed Arena is empty. Allocation cannot fail: exhaustion aborts. */
#ifndef DRAFTER_BASE_ARENA_H
#define DRAFTER_BASE_ARENA_H
#include "base/common.h"
#include "base/glib.h"

#include <string.h>

enum {
    ARENA_ALIGNMENT = 8
};

typedef struct ArenaChunk ArenaChunk;

typedef struct {
    char *next;
    size_t room;
    ArenaChunk *chunks;
    bool expects_much; /* so it starts with a huge page, which costs less than the faults of a few small ones */
} Arena;

/* Like g_malloc, but in huge pages where the system has them, which spares a large table most of its page faults. */
void *memory_allocate_large(size_t size);

/* Starts a chunk with room for at least `size` bytes. */
void arena_grow(Arena *arena, size_t size);

/* Returns `size` bytes of undefined content. */
static inline void *arena_reserve(Arena *arena, size_t size)
{
    size = (size + ARENA_ALIGNMENT - 1) & ~(size_t)(ARENA_ALIGNMENT - 1);
    if (size >= arena->room)
        arena_grow(arena, size);
    void *memory = arena->next;
    arena->next += size;
    arena->room -= size;
    return memory;
}

/* Returns `size` zeroed bytes. */
static inline void *arena_allocate(Arena *arena, size_t size)
{
    return memset(arena_reserve(arena, size), 0, size);
}

#define ARENA_NEW(arena, Element) ((Element *)arena_allocate((arena), sizeof(Element)))
#define ARENA_ARRAY(arena, Element, count) ((Element *)arena_allocate((arena), sizeof(Element) * (count)))

void *arena_copy(Arena *arena, const void *bytes, size_t size);

/* Moves the items of a vector (vector.h) from the heap into the arena. It must not grow or be freed after that. */
#define VECTOR_MOVE_TO(vector, arena) \
    ((vector)->items = arena_adopt(arena, (vector)->items, (vector)->count * sizeof *(vector)->items))

/* Like arena_copy, but frees `bytes`. */
void *arena_adopt(Arena *arena, void *bytes, size_t size);

/* These return NUL-terminated text. */
char *arena_text(Arena *arena, const char *text, size_t length);
char *arena_string(Arena *arena, const char *text);
char *arena_format(Arena *arena, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Invalidates all that was allocated, but keeps the newest chunk for reuse. */
void arena_reset(Arena *arena);

void arena_release(Arena *arena);

#endif
