/* Parses text for the parsers' tests. */
#ifndef DRAFTER_TESTS_SUPPORT_PARSING_H
#define DRAFTER_TESTS_SUPPORT_PARSING_H
#include "parsers/reader.h"

typedef struct {
    const char *why, *source, *tree;
} TreeCase;

/* The dump of the children of the first node of kind `within`, then ` ! line:column: message` for each diagnostic.
 * `defines` is as in ReadOptions. The caller frees the result. */
char *dump_source(Language language, const char *source, NodeKind within, const char *const *defines);

/* Expects each case's tree from its source, put between `before` and `after`. */
void expect_trees(Language language, const char *before, const char *after, NodeKind within, const TreeCase *cases,
                  size_t count);

#endif
