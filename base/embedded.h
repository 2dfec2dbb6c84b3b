/* Files that the build puts into the program (cmake/embed.cmake). */
#ifndef DRAFTER_BASE_EMBEDDED_H
#define DRAFTER_BASE_EMBEDDED_H
#include "base/common.h"

typedef struct {
    const char *name;  /* without its folder */
    const char *bytes; /* followed by 64 NUL bytes, as lexers need */
    size_t length;
} EmbeddedFile;

/* In the order of their names. */
typedef struct {
    const EmbeddedFile *items;
    size_t count;
} EmbeddedFiles;

#endif
