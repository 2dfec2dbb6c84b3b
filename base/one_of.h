/* Whether text is one of a few words that are written in place. */
#ifndef DRAFTER_BASE_ONE_OF_H
#define DRAFTER_BASE_ONE_OF_H
#include "base/glib.h"

#include <stdbool.h>

#define IS_ONE_OF(text, ...) g_strv_contains((const char *const[]){__VA_ARGS__, NULL}, text)

static inline bool text_has_any_prefix(const char *text, const char *const *prefixes)
{
    while (*prefixes && !g_str_has_prefix(text, *prefixes))
        prefixes++;
    return *prefixes != NULL;
}

#define STARTS_WITH_ONE_OF(text, ...) text_has_any_prefix(text, (const char *const[]){__VA_ARGS__, NULL})

#endif
