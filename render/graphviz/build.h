/* A plan as a Graphviz graph, styled but not laid out. */
#ifndef DRAFTER_RENDER_GRAPHVIZ_BUILD_H
#define DRAFTER_RENDER_GRAPHVIZ_BUILD_H
#include "render/graphviz/cgraph.h"
#include "render/graphviz/plan.h"

/* Fills an empty graph, to run left to right. Block N is node N. */
void build_graph(Agraph_t *graph, const Plan *plan);

#endif
