/* One attempt at a picture. It belongs in a child process: Graphviz may exit or crash, and nothing here is freed. */
#ifndef DRAFTER_RENDER_GRAPHVIZ_LAYOUT_H
#define DRAFTER_RENDER_GRAPHVIZ_LAYOUT_H
#include "render/graphviz/plan.h"

#include <stdio.h>

/* From the best looking to the surest. */
typedef enum {
    LAYOUT_CAREFUL,
    LAYOUT_ONE_RANKING, /* across clusters: taller, but it avoids dot's "trouble in init_rank" */
    LAYOUT_HASTY,
    LAYOUT_NO_CLUSTERS,
    LAYOUT_SPRINGS,
    LAYOUT_METHOD_COUNT
} LayoutMethod;

/* Writes the picture to `out`; or returns false, having written why. */
bool layout_render(FILE *out, const Plan *plan, LayoutMethod method, const char *format);

#endif
