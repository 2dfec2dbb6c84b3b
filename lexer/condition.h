/* Decides the condition of an `#if`, in C or Swift, as far as its own text and the -D options allow.
 * With no build at hand, a name that -D does not give is unknown, not false; so is anything like `os(iOS)`. */
#ifndef DRAFTER_LEXER_CONDITION_H
#define DRAFTER_LEXER_CONDITION_H
#include "lexer/token.h"

typedef enum {
    TRUTH_FALSE,
    TRUTH_TRUE,
    TRUTH_UNKNOWN
} Truth;

/* Evaluates the tokens from `first` up to `end`, whose brackets need not be matched. A number counts only if its
 * `text` is its spelling. `defines` holds each NAME or NAME=VALUE, is NULL-terminated and may be NULL.
 * A malformed condition is unknown. */
Truth condition_evaluate(const Token *first, const Token *end, const Names *names, const char *const *defines);

/* The value that the last -D of `name` gives it ("1" if it has none), or NULL if there is no such -D. */
const char *condition_defined_value(const char *name, const char *const *defines);

#endif
