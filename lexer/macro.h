/* One `#define`. */
#ifndef DRAFTER_LEXER_MACRO_H
#define DRAFTER_LEXER_MACRO_H
#include "base/arena.h"
#include "lexer/objc_lexer.h"

typedef struct {
    Name name;
    bool takes_arguments;
    bool is_variadic; /* its last parameter takes all that remain */
    bool is_reserved; /* drafter gives it a meaning that no other definition replaces */
    bool is_balanced; /* it closes the brackets that it opens, and no others */
    uint32_t parameter_count;
    uint32_t substance; /* see macro_says_more */
    uint32_t length;
    const Token *body;
} Macro;

/* Makes a macro in `arena` of the tokens that follow `#define`. NULL if they are malformed. */
Macro *macro_define(Arena *arena, const Token *first, const Token *end);

Macro *macro_copy(Arena *arena, const Macro *macro);

/* Of a debug and a release definition, the one that keeps its arguments shows the calls in them.
 * Halves of a pair such as BEGIN and END are never preferred, so that both come from the same branch. */
static inline bool macro_says_more(const Macro *macro, const Macro *rival)
{
    return macro->is_balanced && rival->is_balanced && macro->substance > rival->substance;
}

#endif
