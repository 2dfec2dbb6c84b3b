/* The methods and types of the input that a bare name may mean, in its own language or across Cocoa's bridges. */
#ifndef DRAFTER_GRAPH_QUERY_MEANINGS_H
#define DRAFTER_GRAPH_QUERY_MEANINGS_H
#include "graph/query/mentions.h"

typedef struct {
    Names *names;
    Map by_name;
    Map asked; /* the mentions that were answered */
    Arena arena;
} Meanings;

Meanings meanings_index(const Graph *graph);
void meanings_release(Meanings *meanings);

/* Appends what `mention` may mean; nothing if the same name was asked about in the same way before. */
void meanings_take(Meanings *meanings, const Mention *mention, Symbols *symbols);

#endif
