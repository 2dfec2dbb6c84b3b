#include "graph/query/cycles.h"

#define NO_COMPONENT UINT32_MAX

/* What the algorithms note about a part. */
typedef struct {
    uint32_t needs_followed;
    bool is_entered, is_placed;
    uint32_t weight_out, weight_in; /* among the parts of its cycle that are not yet placed */
    const Dependency *last_search;  /* the closer for whose sake it was last reached */
} Note;

static bool is_internal(const Dependency *dependency)
{
    return dependency->from->component == dependency->to->component;
}

/* Appends what `start` reaches, each part after all that it needs. */
static void list_postorder(Part *start, Note *notes, Parts *order)
{
    Parts open = {0};

    VECTOR_PUSH(&open, start);
    while (open.count > 0) {
        const Part *part = VECTOR_LAST(&open);
        Note *note = &notes[part->index];

        note->is_entered = true;
        if (note->needs_followed == part->needs.count) {
            VECTOR_PUSH(order, VECTOR_POP(&open));
            continue;
        }
        Part *next = part->needs.items[note->needs_followed++]->to;
        if (!notes[next->index].is_entered)
            VECTOR_PUSH(&open, next);
    }
    VECTOR_FREE(&open);
}

static Parts collect_component(Part *start)
{
    Parts parts = {0};

    start->component = start->index;
    VECTOR_PUSH(&parts, start);
    for (uint32_t i = 0; i < parts.count; i++) {
        const Part *part = parts.items[i];
        FOR_EACH (dependency, &part->needed_by) {
            if ((*dependency)->from->component == NO_COMPONENT) {
                (*dependency)->from->component = start->index;
                VECTOR_PUSH(&parts, (*dependency)->from);
            }
        }
    }
    return parts;
}

static int compare_parts(const void *left, const void *right)
{
    const Part *mine = *(Part *const *)left;
    const Part *theirs = *(Part *const *)right;
    const int by_name = strcmp(mine->name, theirs->name);

    return by_name ? by_name : strcmp(mine->key, theirs->key);
}

static int compare_cycles(const void *left, const void *right)
{
    const Parts *mine = &((const Cycle *)left)->parts;
    const Parts *theirs = &((const Cycle *)right)->parts;

    if (mine->count != theirs->count)
        return mine->count < theirs->count ? -1 : 1;
    return compare_parts((const void *)mine->items, (const void *)theirs->items);
}

static int compare_dependencies(const void *left, const void *right)
{
    const Dependency *mine = *(Dependency *const *)left;
    const Dependency *theirs = *(Dependency *const *)right;

    if (mine->count != theirs->count)
        return mine->count < theirs->count ? -1 : 1;
    return mine->from != theirs->from ? compare_parts((const void *)&mine->from, (const void *)&theirs->from)
                                      : compare_parts((const void *)&mine->to, (const void *)&theirs->to);
}

/* Kosaraju's strongly connected components. */
static Cycles find_components(const Dependencies *dependencies)
{
    g_autofree Note *notes = g_new0(Note, dependencies->parts.count);
    Parts order = {0};
    Cycles cycles = {0};

    FOR_EACH (part, &dependencies->parts) {
        (*part)->component = NO_COMPONENT;
        if (!notes[(*part)->index].is_entered)
            list_postorder(*part, notes, &order);
    }
    while (order.count > 0) {
        Part *start = VECTOR_POP(&order);
        Parts parts = start->component == NO_COMPONENT ? collect_component(start) : (Parts){0};
        VECTOR_SORT(&parts, compare_parts);
        if (parts.count > 1)
            VECTOR_PUSH(&cycles, (Cycle){.parts = parts});
        else
            VECTOR_FREE(&parts);
    }
    VECTOR_FREE(&order);
    VECTOR_SORT(&cycles, compare_cycles);
    return cycles;
}

/* A part that needs no other, or that none needs, costs nothing; failing that, the one most like a top layer. */
static Part *next_to_place(const Cycle *cycle, const Note *notes)
{
    Part *best = NULL;
    double best_ratio = 0;

    FOR_EACH (part, &cycle->parts) {
        const Note *note = &notes[(*part)->index];
        if (note->is_placed)
            continue;
        if (note->weight_out == 0 || note->weight_in == 0)
            return *part;
        if ((double)note->weight_out / note->weight_in > best_ratio) {
            best_ratio = (double)note->weight_out / note->weight_in;
            best = *part;
        }
    }
    return best;
}

static void place(Cycle *cycle, const Part *part, Note *notes)
{
    const bool is_bottom = notes[part->index].weight_out == 0;

    notes[part->index].is_placed = true;
    FOR_EACH (need, &part->needs)
        if (is_internal(*need))
            notes[(*need)->to->index].weight_in -= (*need)->count;
    FOR_EACH (need, &part->needed_by) {
        if (!is_internal(*need) || notes[(*need)->from->index].is_placed)
            continue;
        notes[(*need)->from->index].weight_out -= (*need)->count;
        if (!is_bottom) {
            (*need)->closes_cycle = true;
            VECTOR_PUSH(&cycle->closers, *need);
        }
    }
}

/* Puts the parts in layers, after Eades, Lin and Smyth. What points upwards closes the cycle. */
static void choose_closers(Cycle *cycle, Note *notes)
{
    FOR_EACH (part, &cycle->parts) {
        FOR_EACH (need, &(*part)->needs) {
            if (is_internal(*need)) {
                notes[(*need)->from->index].weight_out += (*need)->count;
                notes[(*need)->to->index].weight_in += (*need)->count;
            }
        }
    }
    for (const Part *part = next_to_place(cycle, notes); part; part = next_to_place(cycle, notes))
        place(cycle, part, notes);
    VECTOR_SORT(&cycle->closers, compare_dependencies);
}

/* Whether there is a way back from the end of `closer` that takes no closer. */
static bool has_way_back(const Dependency *closer, Note *notes)
{
    Parts reached = {0};

    VECTOR_PUSH(&reached, closer->to);
    for (uint32_t i = 0; i < reached.count && notes[closer->from->index].last_search != closer; i++) {
        const Part *part = reached.items[i];
        FOR_EACH (need, &part->needs) {
            Note *note = &notes[(*need)->to->index];
            if (!(*need)->closes_cycle && is_internal(*need) && note->last_search != closer) {
                note->last_search = closer;
                VECTOR_PUSH(&reached, (*need)->to);
            }
        }
    }
    VECTOR_FREE(&reached);
    return notes[closer->from->index].last_search == closer;
}

static void spare_needless_closers(Cycle *cycle, Note *notes)
{
    uint32_t kept = 0;

    for (uint32_t i = cycle->closers.count; i-- > 0;)
        cycle->closers.items[i]->closes_cycle = has_way_back(cycle->closers.items[i], notes);
    FOR_EACH (closer, &cycle->closers)
        if ((*closer)->closes_cycle)
            cycle->closers.items[kept++] = *closer;
    cycle->closers.count = kept;
}

Cycles cycles_find(Dependencies *dependencies)
{
    g_autofree Note *notes = g_new0(Note, dependencies->parts.count);
    Cycles cycles = find_components(dependencies);

    FOR_EACH (cycle, &cycles) {
        choose_closers(cycle, notes);
        spare_needless_closers(cycle, notes);
    }
    return cycles;
}

static bool joins_anew(const Dependency *dependency, const Dependencies *earlier)
{
    const Part *from = dependencies_part(earlier, dependency->from->key);
    const Part *to = dependencies_part(earlier, dependency->to->key);

    return !from || !to || (from->component != to->component && !dependencies_between(earlier, from, to));
}

static void choose_new_closers(Cycle *cycle, const Dependencies *earlier)
{
    FOR_EACH (part, &cycle->parts) {
        FOR_EACH (need, &(*part)->needs) {
            (*need)->closes_cycle = is_internal(*need) && joins_anew(*need, earlier);
            if ((*need)->closes_cycle)
                VECTOR_PUSH(&cycle->closers, *need);
        }
    }
    VECTOR_SORT(&cycle->closers, compare_dependencies);
}

Cycles cycles_find_new(Dependencies *dependencies, Dependencies *earlier)
{
    Cycles known = find_components(earlier);
    Cycles cycles = find_components(dependencies);
    uint32_t kept = 0;

    FOR_EACH (cycle, &cycles) {
        choose_new_closers(cycle, earlier);
        if (cycle->closers.count > 0)
            cycles.items[kept++] = *cycle;
        else
            VECTOR_FREE(&cycle->parts);
    }
    cycles.count = kept;
    cycles_release(&known);
    return cycles;
}

void cycles_release(Cycles *cycles)
{
    FOR_EACH (cycle, cycles) {
        VECTOR_FREE(&cycle->parts);
        VECTOR_FREE(&cycle->closers);
    }
    VECTOR_FREE(cycles);
}
