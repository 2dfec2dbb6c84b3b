/* Java's constant variables, whose values a compiler copies to where they are used. JLS 4.12.4, 15.29 */
#ifndef DRAFTER_GRAPH_KEEP_CONSTANTS_H
#define DRAFTER_GRAPH_KEEP_CONSTANTS_H
#include "graph/keep/program.h"

/* For each symbol of the graph, whether it is one. The caller frees the array. */
bool *constants_find(const Program *program);

/* The target of the use of this kind that the code of `user` makes at `node`, or NULL. */
const Symbol *constants_use_at(const Program *program, const Symbol *user, const Node *node, EdgeKind kind);

#endif
