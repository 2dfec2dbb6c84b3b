#include "graph/query/tree.h"

/* A symbol that a breadth-first search has reached. */
typedef struct Visit {
    const struct Visit *parent;
    Step arrival;
    uint32_t depth;
    Steps steps; /* those that leave it */
    uint32_t steps_shown;
    bool is_open, is_shown;
} Visit;

typedef struct {
    const Stepper *stepper;
    Direction direction;
    VECTOR(Visit *) queue;
    Map visits; /* by the address of the symbol */
    Arena arena;
} Search;

static void reach(Search *search, const Visit *parent, Step arrival)
{
    void **slot = map_slot(&search->visits, (uintptr_t)arrival.symbol);

    if (*slot)
        return;
    Visit *visit = *slot = ARENA_NEW(&search->arena, Visit);
    *visit = (Visit){.parent = parent, .arrival = arrival, .depth = parent ? parent->depth + 1 : 0};
    VECTOR_PUSH(&search->queue, visit);
}

static void expand(Search *search, Visit *visit)
{
    steps_from(search->stepper, visit->arrival.symbol, search->direction, &visit->steps);
    FOR_EACH (step, &visit->steps)
        reach(search, visit, *step);
}

static void search_release(Search *search)
{
    FOR_EACH (visit, &search->queue)
        VECTOR_FREE(&(*visit)->steps);
    VECTOR_FREE(&search->queue);
    map_release(&search->visits);
    arena_release(&search->arena);
}

/* Depth first, with a stack of its own: a chain of calls can be longer than the C stack is deep. */
static void list_rows(Tree *tree, const Search *search)
{
    VECTOR(Visit *) open = {0};

    VECTOR_PUSH(&open, search->queue.items[0]);
    VECTOR_PUSH(tree, (TreeRow){.step = open.items[0]->arrival});
    open.items[0]->is_open = true;
    while (open.count > 0) {
        Visit *parent = VECTOR_LAST(&open);
        if (parent->steps_shown == parent->steps.count) {
            VECTOR_POP(&open)->is_open = false;
            continue;
        }
        const Step step = parent->steps.items[parent->steps_shown++];
        Visit *child = map_get(&search->visits, (uintptr_t)step.symbol);
        const bool opens = child->depth == open.count && !child->is_shown;

        VECTOR_PUSH(tree, (TreeRow){step, open.count, child->is_open, !opens && !child->is_open && child->steps.count});
        if (opens) {
            child->is_open = child->is_shown = true;
            VECTOR_PUSH(&open, child);
        }
    }
    VECTOR_FREE(&open);
}

void tree_grow(Tree *tree, const Stepper *stepper, const Symbol *root, Direction direction, uint32_t depth)
{
    Search search = {.stepper = stepper, .direction = direction};

    reach(&search, NULL, step_start(root));
    for (uint32_t i = 0; i < search.queue.count && search.queue.items[i]->depth < depth; i++)
        expand(&search, search.queue.items[i]);
    list_rows(tree, &search);
    search_release(&search);
}

static bool is_within_any(const Symbol *symbol, const Symbols *containers)
{
    FOR_EACH (container, containers)
        if (symbol_is_within(symbol, *container))
            return true;
    return false;
}

static void list_chain(Tree *tree, const Visit *visit, Step first)
{
    uint32_t depth = 1;

    VECTOR_PUSH(tree, (TreeRow){.step = step_start(first.symbol)});
    VECTOR_PUSH(tree, (TreeRow){.step = step_reversed(first), .depth = depth});
    for (; visit->parent; visit = visit->parent)
        VECTOR_PUSH(tree, (TreeRow){.step = step_reversed(visit->arrival), .depth = ++depth});
}

/* The search runs backwards, since only a method knows which calls to unknown receivers may be meant for it. */
static bool search_path(Tree *tree, const Stepper *stepper, const Symbols *starts, const Symbols *goals)
{
    Search search = {.stepper = stepper, .direction = TOWARDS_CALLERS};
    bool is_found = false;

    FOR_EACH (symbol, &stepper->graph->symbols)
        if ((*symbol)->kind == SYMBOL_METHOD && is_within_any(*symbol, goals))
            reach(&search, NULL, step_start(*symbol));
    for (uint32_t i = 0; i < search.queue.count && !is_found; i++) {
        Visit *visit = search.queue.items[i];
        expand(&search, visit);
        for (uint32_t k = 0; k < visit->steps.count && !is_found; k++) {
            is_found = is_within_any(visit->steps.items[k].symbol, starts);
            if (is_found)
                list_chain(tree, visit, visit->steps.items[k]);
        }
    }
    search_release(&search);
    return is_found;
}

bool tree_find_path(Tree *tree, const Stepper *stepper, const Symbols *starts, const Symbols *goals)
{
    Selection without_guesses = *stepper->selection;
    Stepper exact = *stepper;

    without_guesses.exact = true;
    exact.selection = &without_guesses;
    return search_path(tree, &exact, starts, goals) ||
           (!stepper->selection->exact && search_path(tree, stepper, starts, goals));
}

/* Only a library's own supertypes can lack an id. */
static char *key_of_step(const Step *step)
{
    return g_strconcat(step->origin->id ? step->origin->id : "", "\n", step->symbol->id, NULL);
}

uint32_t tree_keep_new(Tree *tree, const Tree *earlier)
{
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    uint32_t first_kept = tree->count;
    uint32_t new_count = 0;

    FOR_EACH (row, earlier)
        if (row->depth > 0)
            g_hash_table_add(known, key_of_step(&row->step));
    /* Backwards, a row is above a kept one exactly if it is shallower than the last that was kept. */
    for (uint32_t i = tree->count; i-- > 0;) {
        const TreeRow row = tree->items[i];
        g_autofree char *key = row.depth > 0 ? key_of_step(&row.step) : NULL;
        const bool is_new = key && !g_hash_table_contains(known, key);

        new_count += is_new;
        if (is_new || row.depth == 0 || (first_kept < tree->count && row.depth < tree->items[first_kept].depth))
            tree->items[--first_kept] = row;
    }
    tree->count -= first_kept;
    memmove(tree->items, tree->items + first_kept, tree->count * sizeof(TreeRow));
    return new_count;
}
