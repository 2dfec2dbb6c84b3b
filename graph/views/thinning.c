#include "graph/views/thinning.h"

enum {
    MAX_THINNED_EDGES = 20000 /* each costs a search of the view */
};

typedef VECTOR(uint32_t) Indices;

typedef struct {
    const View *view;
    Indices *leaving; /* the positions of edges, by the index of a node */
    bool *is_removed;
    uint32_t *visits; /* by the index of a node: the last search that reached it */
    Indices queue;
    uint32_t search_count;
} Thinning;

/* Whether a path of the remaining sure edges of one kind leads from `start` to `goal`. */
static bool reaches(Thinning *thinning, const ViewNode *start, const ViewNode *goal, ViewArrow arrow)
{
    ViewEdge *const *edges = thinning->view->edges.items;
    const uint32_t search = ++thinning->search_count;

    thinning->queue.count = 0;
    VECTOR_PUSH(&thinning->queue, start->index);
    for (uint32_t i = 0; i < thinning->queue.count; i++) {
        FOR_EACH (next, &thinning->leaving[thinning->queue.items[i]]) {
            const ViewNode *node = edges[*next]->to;
            const bool is_sure = edges[*next]->arrow == arrow && !(edges[*next]->marks & MARK_GUESS);
            if (thinning->is_removed[*next] || !is_sure || thinning->visits[node->index] == search)
                continue;
            if (node == goal)
                return true;
            thinning->visits[node->index] = search;
            VECTOR_PUSH(&thinning->queue, node->index);
        }
    }
    return false;
}

static bool touches_cycle(Thinning *thinning, const ViewEdge *edge)
{
    return reaches(thinning, edge->from, edge->from, edge->arrow) || reaches(thinning, edge->to, edge->to, edge->arrow);
}

static int compare_keys(const void *left, const void *right)
{
    const uint64_t a = *(const uint64_t *)left;
    const uint64_t b = *(const uint64_t *)right;

    return (a > b) - (a < b);
}

/* By the index of a node, the heaviest edge that reaches it. */
static const ViewEdge **find_main_users(const View *view)
{
    const ViewEdge **heaviest = g_new0(const ViewEdge *, view->nodes.count);

    FOR_EACH (edge, &view->edges) {
        const ViewEdge **best = &heaviest[(*edge)->to->index];
        if (!*best || (*edge)->count > (*best)->count)
            *best = *edge;
    }
    return heaviest;
}

static uint32_t mark_implied(Thinning *thinning, uint32_t goal)
{
    const View *view = thinning->view;
    g_autofree const ViewEdge **heaviest = find_main_users(view);
    VECTOR(uint64_t) lightest = {0};
    uint32_t count = 0;

    for (uint32_t i = 0; i < view->edges.count; i++)
        VECTOR_PUSH(&thinning->leaving[view->edges.items[i]->from->index], i);
    for (uint32_t i = 0; i < view->edges.count; i++) {
        const ViewEdge *edge = view->edges.items[i];
        const bool is_spine = edge == heaviest[edge->to->index] && touches_cycle(thinning, edge);
        if (!is_spine && !((edge->from->marks | edge->to->marks) & MARK_FOCUS))
            VECTOR_PUSH(&lightest, map_pair(edge->count, i));
    }
    VECTOR_SORT(&lightest, compare_keys);
    for (uint32_t i = 0; i < lightest.count && view->edges.count - count > goal; i++) {
        const uint32_t position = (uint32_t)lightest.items[i];
        const ViewEdge *edge = view->edges.items[position];
        thinning->is_removed[position] = true;
        thinning->is_removed[position] = reaches(thinning, edge->from, edge->to, edge->arrow);
        count += thinning->is_removed[position];
    }
    VECTOR_FREE(&lightest);
    return count;
}

uint32_t thinning_remove_edges(View *view, uint32_t goal)
{
    if (view->edges.count <= goal || view->edges.count > MAX_THINNED_EDGES)
        return 0;
    g_autofree Indices *leaving = g_new0(Indices, view->nodes.count);
    g_autofree bool *is_removed = g_new0(bool, view->edges.count);
    g_autofree uint32_t *visits = g_new0(uint32_t, view->nodes.count);
    Thinning thinning = {view, leaving, is_removed, visits, {0}, 0};
    const uint32_t count = mark_implied(&thinning, goal);

    view_remove_edges(view, is_removed);
    for (uint32_t i = 0; i < view->nodes.count; i++)
        VECTOR_FREE(&leaving[i]);
    VECTOR_FREE(&thinning.queue);
    return count;
}
