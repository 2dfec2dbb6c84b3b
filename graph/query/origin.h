/* Which of a symbol's declarations an edge is written in. */
#ifndef DRAFTER_GRAPH_QUERY_ORIGIN_H
#define DRAFTER_GRAPH_QUERY_ORIGIN_H
#include "graph/graph.h"

/* The declaration whose file has the edge's line. That is `edge->from`, unless it is a type and the edge stands in
 * one of its extensions, categories or interfaces. */
const Symbol *origin_of_edge(const Edge *edge);

#endif
