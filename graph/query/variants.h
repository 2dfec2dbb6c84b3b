/* Java declarations of one qualified name, of which each build takes one: Android's flavors, or a jar's releases.
 * The graph gives all uses to one of them. */
#ifndef DRAFTER_GRAPH_QUERY_VARIANTS_H
#define DRAFTER_GRAPH_QUERY_VARIANTS_H
#include "base/map.h"
#include "graph/graph.h"

/* Maps the address of each symbol that has variants to the next, in a ring. The caller releases it. */
Map variants_find(const Graph *graph);

#endif
