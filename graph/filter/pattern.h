/* A user's regular expression, tried on the names of a graph's symbols. */
#ifndef DRAFTER_GRAPH_FILTER_PATTERN_H
#define DRAFTER_GRAPH_FILTER_PATTERN_H
#include "graph/graph.h"

/* By the index of a symbol: whether `expression` is found in its qualified name or in that of a type around it.
 * Java's parameter types count only if it has a `\(`, so that `Store` does not find `save(Store)`.
 * For g_free. NULL if the expression is malformed or runs away, with `error` set to text for g_free. */
bool *pattern_match_symbols(const Graph *graph, const char *expression, char **error);

#endif
