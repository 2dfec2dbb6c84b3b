/* The library types and names on which Kotlin's own rules depend, besides Java's. */
#ifndef DRAFTER_GRAPH_LANGUAGES_KOTLIN_KNOWN_H
#define DRAFTER_GRAPH_LANGUAGES_KOTLIN_KNOWN_H
#include "graph/languages/java/known.h"

/* X(constant, package, name), for Linker.known */
#define KOTLIN_KNOWN_TYPES(X)                                   \
    X(KOTLIN_UNIT, "kotlin", "Unit")                            \
    X(KOTLIN_NOTHING, "kotlin", "Nothing")                      \
    X(KOTLIN_ARRAY, "kotlin", "Array")                          \
    X(KOTLIN_KCLASS, "kotlin.reflect", "KClass")                \
    X(KOTLIN_CONTINUATION, "kotlin.coroutines", "Continuation") \
    X(KOTLIN_COMPARABLE, "java.lang", "Comparable")             \
    X(KOTLIN_LIST, "java.util", "List")                         \
    X(KOTLIN_MAP, "java.util", "Map")

/* The packages that every file imports, in the order of their priority. */
#define KOTLIN_DEFAULT_IMPORTS                                                                                \
    "kotlin", "kotlin.collections", "kotlin.text", "kotlin.sequences", "kotlin.ranges", "kotlin.comparisons", \
        "kotlin.io", "kotlin.annotation", "kotlin.jvm", "java.lang"

enum {
    KOTLIN_DEFAULT_IMPORT_COUNT = sizeof(const char *[]){KOTLIN_DEFAULT_IMPORTS} / sizeof(const char *)
};

enum {
    KOTLIN_KNOWN_START = KNOWN_START(LANGUAGE_KOTLIN),
#define X(constant, ...) constant,
    KOTLIN_KNOWN_TYPES(X)
#undef X
    NAME_KOTLIN_REFLECT,
    NAME_KOTLIN_FIRST_IMPORT,
    KOTLIN_KNOWN_END = NAME_KOTLIN_FIRST_IMPORT + KOTLIN_DEFAULT_IMPORT_COUNT
};

_Static_assert(KOTLIN_KNOWN_END - KOTLIN_KNOWN_START <= (int)KNOWN_PER_LANGUAGE, "they fit their range");

#endif
