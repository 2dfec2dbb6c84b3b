/* The most detailed view of a draft that a person can still read. */
#ifndef DRAFTER_GRAPH_VIEWS_FIT_H
#define DRAFTER_GRAPH_VIEWS_FIT_H
#include "graph/views/draft.h"

/* What was given up. The view's title says the same. */
typedef struct {
    uint32_t node_count, edge_count; /* at the grain that was asked for */
    Grain grain;
    Outside outside;
    uint32_t implied_edge_count;
} Fit;

/* For view_free. If the grain is fixed, the view has every node and edge of the draft, but for supertypes that it
 * names in their subtypes' nodes. */
View *fit_view(const Draft *draft, bool is_grain_fixed, Fit *fit);

/* As --level spells it. */
const char *fit_grain_name(Grain grain);

#endif
