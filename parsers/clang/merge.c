#include "parsers/clang/merge.h"

#include "base/map.h"

/* The evidence for one name on one line. */
typedef struct {
    Evidences evidences;
    enum {
        SLOT_UNMATCHED,
        SLOT_KEPT_OURS,
        SLOT_REPLACED
    } state;
} Slot;

typedef struct {
    Map slots; /* (line, name) -> Slot */
    Arena arena;
    VECTOR(const Finding *) inactive;
    Nodes out;
    MergeCounts counts;
} Merger;

static bool is_definition(const Finding *finding)
{
    return finding->kind == FINDING_DEFINITION || finding->kind == FINDING_INSTANTIATION;
}

static Slot *slot_of(const Merger *merger, uint32_t line, Name name)
{
    return line ? map_get(&merger->slots, map_pair(line, name)) : NULL;
}

static void file_evidence(Merger *merger, const Evidence *evidence)
{
    const Finding *finding = evidence->finding;

    if (finding->kind == FINDING_INACTIVE && !evidence->unit_has_errors)
        VECTOR_PUSH(&merger->inactive, finding);
    if (!is_definition(finding) || !finding->is_sound || !finding->line)
        return;

    void **slot = map_slot(&merger->slots, map_pair(finding->line, finding->name));
    if (!*slot)
        *slot = ARENA_NEW(&merger->arena, Slot);
    VECTOR_PUSH(&((Slot *)*slot)->evidences, *evidence);
}

static bool is_inactive(const Merger *merger, const Node *declaration)
{
    FOR_EACH (range, &merger->inactive)
        if (declaration->line >= (*range)->line && declaration->line <= (*range)->last_line)
            return true;
    return false;
}

/* Trust */

static bool names_target(const Node *node)
{
    return node->kind == NODE_CALL || node->kind == NODE_MEMBER || node->kind == NODE_SELECTOR;
}

/* Whether clang's nodes name all that our block calls. */
static bool loses_nothing(const Finding *finding, const Node *block)
{
    Map named = {0};
    bool has_all = true;

    for (uint32_t i = 0; i < finding->node_count; i++)
        if (names_target(&finding->nodes[i]) && finding->nodes[i].name)
            map_put(&named, finding->nodes[i].name, finding);
    for (const Node *node = block; node < node_next(block) && has_all; node++)
        has_all = !names_target(node) || !node->name || map_get(&named, node->name);
    map_release(&named);
    return has_all;
}

/* Copying */

static void copy_postorder(Nodes *out, const Node *first, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        VECTOR_PUSH(out, first[i]);
}

/* In postorder, the block comes just before END, METHOD and any EXTENSION. */
static void copy_block(Nodes *out, const Finding *finding)
{
    const Node *block = finding->nodes + finding->node_count - 1;

    while (block->kind != NODE_BLOCK)
        block--;
    copy_postorder(out, block + 1 - block->size, block->size);
}

static void close_node(Nodes *out, Node node, uint32_t start)
{
    node.size = out->count - start + 1;
    VECTOR_PUSH(out, node);
}

static void copy_node(Merger *merger, const Node *node);

/* Like all other declarations, the types inside a body are the built-in parser's. */
static void copy_local_types(Merger *merger, const Node *code)
{
    FOR_CHILDREN (child, code) {
        if (child->kind == NODE_TYPE)
            copy_node(merger, child);
        else
            copy_local_types(merger, child);
    }
}

/* A template has a block for each of its instantiations. False, with nothing copied, if none can be trusted. */
static bool try_clang_blocks(Merger *merger, const Slot *slot, const Node *our_block)
{
    const uint32_t start = merger->out.count;
    Map copied = {0};

    FOR_EACH (evidence, &slot->evidences) {
        const Finding *finding = evidence->finding;
        if (map_get(&copied, finding->key + 1ULL) || (evidence->unit_has_errors && !loses_nothing(finding, our_block)))
            continue;
        if (merger->out.count == start)
            copy_local_types(merger, our_block);
        map_put(&copied, finding->key + 1ULL, finding);
        copy_block(&merger->out, finding);
    }
    map_release(&copied);
    if (merger->out.count == start)
        return false;
    close_node(&merger->out, *our_block, start);
    return true;
}

static void copy_body(Merger *merger, Slot *slot, const Node *block)
{
    const bool is_replaced = slot && try_clang_blocks(merger, slot, block);

    if (slot)
        slot->state = is_replaced ? SLOT_REPLACED : SLOT_KEPT_OURS;
    if (is_replaced) {
        merger->counts.by_clang++;
    } else {
        merger->counts.by_parser++;
        copy_node(merger, block);
    }
}

/* A second method in a replaced one's place is a variant for another #if branch. */
static void copy_node(Merger *merger, const Node *node)
{
    const uint32_t start = merger->out.count;
    Slot *slot = node->kind == NODE_METHOD ? slot_of(merger, node->line, node->name) : NULL;
    const bool is_member = node->kind == NODE_METHOD || node->kind == NODE_VARIABLE;

    if ((is_member && is_inactive(merger, node)) ||
        (slot && slot->state == SLOT_REPLACED && node_child(node, NODE_BLOCK)))
        return;
    FOR_CHILDREN (child, node) {
        if (node->kind == NODE_METHOD && child->kind == NODE_BLOCK)
            copy_body(merger, slot, child);
        else
            copy_node(merger, child);
    }
    close_node(&merger->out, *node, start);
}

static void add_unmatched(Merger *merger, const Finding *finding)
{
    Slot *slot = is_definition(finding) ? slot_of(merger, finding->line, finding->name) : NULL;

    if (!slot)
        return;
    if (slot->state == SLOT_UNMATCHED) {
        const Finding *first = slot->evidences.items[0].finding;
        copy_postorder(&merger->out, first->nodes, first->node_count);
        merger->counts.by_clang++;
        slot->state = SLOT_REPLACED;
    }
    VECTOR_FREE(&slot->evidences);
}

MergeCounts merge_findings(Unit *unit, Arena *arena, const Evidences *evidences)
{
    Merger merger = {0};

    FOR_EACH (evidence, evidences)
        file_evidence(&merger, evidence);
    FOR_CHILDREN (child, unit->root)
        copy_node(&merger, child);
    FOR_EACH (evidence, evidences)
        add_unmatched(&merger, evidence->finding);
    close_node(&merger.out, *unit->root, 0);
    unit_plant_tree(unit, arena, &merger.out);

    map_release(&merger.slots);
    arena_release(&merger.arena);
    VECTOR_FREE(&merger.inactive);
    VECTOR_FREE(&merger.out);
    return merger.counts;
}
