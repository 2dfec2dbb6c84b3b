#include "graph/query/origin.h"

#include "graph/link/linker.h"

/* The bodies of its methods have edges of their own. */
static bool has_place(const Node *declaration, const Edge *edge)
{
    for (const Node *node = declaration; node < node_next(declaration);) {
        if (node->line == edge->line && node->column == edge->column)
            return true;
        node = node->kind == NODE_BLOCK ? node_next(node) : node + 1;
    }
    return false;
}

const Symbol *origin_of_edge(const Edge *edge)
{
    const Symbol *from = edge->from;

    if (from->kind != SYMBOL_TYPE)
        return from;
    FOR_EACH (part, &tables_of(from)->parts)
        if ((*part)->unit != from->unit && (*part)->node && has_place((*part)->node, edge))
            return symbol_is_library(from) || !has_place(from->node, edge) ? *part : from;
    return from;
}
