/* Graphviz's three ways of spelling text, each with its own escapes, and the tables that blocks are drawn as.
 * Every function returns text for g_free. */
#ifndef DRAFTER_RENDER_GRAPHVIZ_MARKUP_H
#define DRAFTER_RENDER_GRAPHVIZ_MARKUP_H
#include "render/graphviz/plan.h"

/* A plain label, from text that label.h has cleaned. */
char *markup_plain(const char *text);

/* The value of a `tooltip` attribute: `text`, and `place` if there is one. */
char *markup_tooltip(const char *text, const char *place);

/* HTML-like labels. The cell of node N in a list is the port `pN`. */
char *markup_node(const Plan *plan, const ViewNode *node);
char *markup_group(const ViewGroup *group);
char *markup_list(const Plan *plan, const Block *block);
char *markup_grid(const Plan *plan, const Block *block);

/* The open group, the title and the legend; NULL if there is none of them. */
char *markup_caption(const Plan *plan);

#endif
