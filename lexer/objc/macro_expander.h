/* Replaces the uses of macros. Arguments keep their places; what a body spells takes the place of the use.
 * Work is bounded for each use and each file: a use that costs too much is reported and left as it was written. */
#ifndef DRAFTER_LEXER_OBJC_MACRO_EXPANDER_H
#define DRAFTER_LEXER_OBJC_MACRO_EXPANDER_H
#include "lexer/objc/macro.h"

/* The macro that a word names, or NULL. */
typedef const Macro *MacroFinder(void *context, const Token *word);

/* Is told of a word that cannot be a macro after all. */
typedef void MacroDenier(void *context, const Token *word);

/* Set the first six for a file, and leave the rest zero. */
typedef struct {
    MacroFinder *find;
    MacroDenier *deny;
    void *context;
    const Names *names;
    NameCache *name_cache;
    Diagnostics *diagnostics;

    uint32_t depth;
    size_t spent, allowance; /* tokens handled in this file, and the count at which the present use is given up */
} MacroExpander;

/* Appends the tokens from `first` up to `end` to `out`, with macros expanded. */
void macro_expand(MacroExpander *expander, const Token *first, const Token *end, Tokens *out);

#endif
