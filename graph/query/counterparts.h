/* The same declaration in two versions of a project, wherever it has moved. */
#ifndef DRAFTER_GRAPH_QUERY_COUNTERPARTS_H
#define DRAFTER_GRAPH_QUERY_COUNTERPARTS_H
#include "graph/graph.h"

typedef enum {
    SIDE_BEFORE,
    SIDE_AFTER,
    SIDE_COUNT
} Side;

typedef struct {
    const Graph *graphs[SIDE_COUNT];
    const Symbol **of[SIDE_COUNT]; /* by the index of a symbol on that side */
} Counterparts;

Counterparts counterparts_match(const Graph *before, const Graph *after);
void counterparts_release(Counterparts *counterparts);

static inline Side side_other(Side side)
{
    return side == SIDE_BEFORE ? SIDE_AFTER : SIDE_BEFORE;
}

/* What `symbol`, of the graph on `side`, is in the other one; or NULL. */
static inline const Symbol *counterpart_of(const Counterparts *counterparts, Side side, const Symbol *symbol)
{
    return symbol->index == NOT_LISTED ? NULL : counterparts->of[side][symbol->index];
}

#endif
