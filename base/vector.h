/* A typed array that grows on the heap. A zeroed vector is empty; growing moves its items.
 * The macros take a pointer to the vector and evaluate it more than once. */
#ifndef DRAFTER_BASE_VECTOR_H
#define DRAFTER_BASE_VECTOR_H
#include "base/common.h"
#include "base/glib.h"

#include <stdlib.h>

#define VECTOR(Element)           \
    struct {                      \
        Element *items;           \
        uint32_t count, capacity; \
    }

/* Returns `items` moved to room for at least `needed` elements, and updates `capacity`. */
void *vector_grow(void *items, uint32_t *capacity, size_t needed, size_t element_size);

#define VECTOR_RESERVE(vector, needed)                                                                    \
    ((size_t)(needed) > (vector)->capacity                                                                \
         ? (void)((vector)->items =                                                                       \
                      vector_grow((vector)->items, &(vector)->capacity, needed, sizeof *(vector)->items)) \
         : (void)0)

/* The value must not read the vector itself. */
#define VECTOR_PUSH(vector, ...) \
    (VECTOR_RESERVE(vector, (size_t)(vector)->count + 1), (void)((vector)->items[(vector)->count++] = (__VA_ARGS__)))

#define VECTOR_LAST(vector) ((vector)->items[(vector)->count - 1])
#define VECTOR_POP(vector) ((vector)->items[--(vector)->count])

#define VECTOR_SORT(vector, compare) \
    ((vector)->count > 1 ? qsort((vector)->items, (vector)->count, sizeof *(vector)->items, compare) : (void)0)

#define VECTOR_FREE(vector) \
    (g_free((void *)(vector)->items), (vector)->items = NULL, (void)((vector)->count = (vector)->capacity = 0))

/* Points `item` at each element of anything with `items` and `count`, which must not grow meanwhile. */
#define FOR_EACH(item, vector)                                 \
    for (__typeof__(*(vector)->items) *item = (vector)->items; \
         (vector)->count && item < (vector)->items + (vector)->count; item++)

#endif
