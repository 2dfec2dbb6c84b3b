#include "parsers/java/lombok/lombok.h"

#include "parsers/java/lombok/expansion.h"

enum {
    MOST_MEMBERS = 2000 /* of a class; each that Lombok adds is checked against all of them */
};

/* In an import, or as the start of an annotation's name, which is the last node of its subtree. */
static bool names_lombok(const Names *names, const Node *root)
{
    for (const Node *node = root; node < node_next(root); node++) {
        if (node->kind == NODE_IMPORT &&
            (names_equal(names, node->name, "lombok") || g_str_has_prefix(names_text(names, node->name), "lombok.")))
            return true;
        if (node->kind == NODE_ATTRIBUTE && node[1].size > 1 &&
            names_equal(names, node_next(node + 1)[-1].name, "lombok"))
            return true;
    }
    return false;
}

/* `val` is `var`, which leaves no node. */
static bool is_val(const Expansion *expansion, const Node *parent, const Node *child)
{
    return parent->kind == NODE_VARIABLE && child->kind == NODE_NAMED_TYPE &&
           names_equal(expansion->names, child->name, "val");
}

static bool is_within_limit(const Expansion *expansion, const Node *class)
{
    uint32_t count = 0;

    FOR_CHILDREN (member, class)
        count++;
    if (count > MOST_MEMBERS)
        diagnostics_add(expansion->diagnostics, class->line, class->column, 1,
                        "Lombok's members are left out: this class is beyond the limit of %d members", MOST_MEMBERS);
    return count <= MOST_MEMBERS;
}

static void expand(Expansion *expansion, const Node *node, const Node *parent)
{
    const uint32_t opened = expansion->out->count;

    VECTOR_PUSH(expansion->out, *node);
    FOR_CHILDREN (child, node)
        if (child->kind != NODE_END && !is_val(expansion, node, child))
            expand(expansion, child, node);
    if (node->kind == NODE_TYPE && node->name && is_within_limit(expansion, node)) {
        expansion->class = node;
        lombok_add_members(expansion);
        lombok_add_builders(expansion);
        expansion->class = parent;
        if (parent->kind == NODE_TYPE)
            lombok_complete_builder(expansion, node);
    }
    expansion_copy(expansion, node_child(node, NODE_END));
    expansion_close(expansion, opened);
}

void lombok_expand(Reader *reader, Unit *unit)
{
    Expansion expansion = {.names = reader->options->names, .out = &reader->nodes, .diagnostics = &unit->diagnostics};

    if (!names_lombok(expansion.names, unit->root))
        return;
    reader->nodes.count = 0;
    expand(&expansion, unit->root, unit->root);
    unit->root = arena_copy(&reader->trees, reader->nodes.items, reader->nodes.count * sizeof(Node));
}
