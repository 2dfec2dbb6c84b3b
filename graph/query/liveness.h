/* What can run, starting from all that the world outside the sources may call. In doubt, a symbol is live.
 * The graph needs its bodies and its uses. It and `keep` must outlive the result. */
#ifndef DRAFTER_GRAPH_QUERY_LIVENESS_H
#define DRAFTER_GRAPH_QUERY_LIVENESS_H
#include "graph/keep/keep.h"

typedef struct Liveness Liveness;

/* `keep` may be NULL. What it keeps is an entry point. */
Liveness *liveness_new(const Graph *graph, const Keep *keep);
void liveness_free(Liveness *liveness);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Liveness, liveness_free)

/* Only the input is judged: any other symbol is live. */
bool liveness_is_live(const Liveness *liveness, const Symbol *symbol);

/* Whether it is live in its own right, as `main`, a test or a library's public API is. */
bool liveness_is_entry_point(const Liveness *liveness, const Symbol *symbol);

#endif
