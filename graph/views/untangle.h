/* Ways of taking arrows out of a view that would otherwise be a knot. */
#ifndef DRAFTER_GRAPH_VIEWS_UNTANGLE_H
#define DRAFTER_GRAPH_VIEWS_UNTANGLE_H
#include "graph/view.h"

/* Names the supertypes that tie unrelated trees together, such as NSObject and Sendable, inside their subtypes'
 * nodes in place of arrows. Nothing is lost. A small view is left as it is. */
void untangle_supertypes(View *view);

/* Removes the nodes that have no edge and are not in focus, if they are many and yet not nearly all. Returns how many.
 */
uint32_t untangle_lone_nodes(View *view);

/* How many that would remove. */
uint32_t untangle_count_lone_nodes(const View *view);

/* Names the library methods that each method calls inside its node. */
void untangle_libraries(View *view);

/* The same for the methods that a great many others call. */
void untangle_hubs(View *view);

/* Removes edges, the least counted first, whose ends are also joined by a path of others, until `goal` are left or
 * no more can go. What reaches what stays the same. In a cycle any path would do, so a node keeps the heaviest edge
 * into it if either end lies in one. Returns how many were removed. */
uint32_t untangle_implied_edges(View *view, uint32_t goal);

#endif
