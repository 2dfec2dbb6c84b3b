/* Ids are names and not counters, so that they survive edits elsewhere. Only where two symbols would share one does
 * the later get its file's path, and failing that a number. */
#ifndef DRAFTER_GRAPH_LINK_IDS_H
#define DRAFTER_GRAPH_LINK_IDS_H
#include "graph/graph.h"

/* Sets the id of every listed symbol. */
void ids_assign(Graph *graph);

#endif
