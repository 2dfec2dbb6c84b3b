/* Java's constant variables, whose values a compiler copies to where they are used. JLS 4.12.4, 15.29 */
#ifndef DRAFTER_GRAPH_KEEP_CONSTANTS_H
#define DRAFTER_GRAPH_KEEP_CONSTANTS_H
#include "graph/keep/program.h"

/* For each symbol of the graph, whether it is one. The caller frees the array. */
bool *constants_find(const Program *program);

#endif
