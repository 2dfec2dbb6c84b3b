/* Runs the program on generated input of a size that no real code has. */
#ifndef DRAFTER_TESTS_LIMITS_HOSTILE_H
#define DRAFTER_TESTS_LIMITS_HOSTILE_H
#include "base/common.h"

enum {
    DOUBLINGS = 60, /* too many for work that doubles with each */
    DEEP = 1000,    /* more ancestors or overloads than are kept */
    LONG = 12000,   /* more locals or imports */
    MANY = 200000   /* too many for work that grows as the square, and for a stack */
};

#define TOO_DEEP "nesting is beyond the limit of 500 levels"
#define TOO_LONG "beyond the limit of 10000 links"

/* In the pattern, what stands between two backticks is written `count` times.
 * $i is the number of the round, from 0; $j is one more, and $n is `count`. */
typedef struct {
    const char *why;
    size_t count;
    const char *pattern;
    const char *message;    /* a part of the warnings; NULL if there must be none */
    bool needs_many_frames; /* more than the 65,536 that ThreadSanitizer can follow */
} HostileCase;

/* Expects each case, as the file `name`, to be read in good time, with its message, and to cost no other file. */
void hostile_expect(const char *name, const HostileCase *cases, size_t count);

#endif
