/* Whether text is one of a few words that are written in place. */
#ifndef DRAFTER_BASE_ONE_OF_H
#define DRAFTER_BASE_ONE_OF_H
#include <glib.h>

#define IS_ONE_OF(text, ...) g_strv_contains((const char *const[]){__VA_ARGS__, NULL}, text)

#endif
