#include "render/graphviz/flow.h"

#include <math.h>

enum {
    MAX_NODES = 1000
};

/* Of the edges between a node and those that have no position yet. */
typedef struct {
    uint64_t leaving, arriving;
    bool is_placed;
} Traffic;

static bool is_orderable(const View *view)
{
    FOR_EACH (edge, &view->edges)
        if (view_is_inheritance(*edge) || (*edge)->from->shape == SHAPE_METHOD || (*edge)->from->group ||
            (*edge)->to->group)
            return false;
    return view->nodes.count <= MAX_NODES;
}

/* From 1 for a source to -1; but a sink, which can safely go last, is the most urgent of all. */
static double urgency(const Traffic *traffic)
{
    const double leaving = (double)traffic->leaving;
    const double arriving = (double)traffic->arriving;

    return traffic->leaving ? (leaving - arriving) / (leaving + arriving) : INFINITY;
}

static uint32_t most_urgent(const Traffic *all, uint32_t count)
{
    uint32_t best = count;

    for (uint32_t i = 0; i < count; i++)
        if (!all[i].is_placed && (best == count || urgency(&all[i]) > urgency(&all[best])))
            best = i;
    return best;
}

static void measure(Traffic *all, const View *view)
{
    for (uint32_t i = 0; i < view->nodes.count; i++)
        all[i].leaving = all[i].arriving = 0;
    FOR_EACH (edge, &view->edges) {
        Traffic *from = &all[(*edge)->from->index];
        Traffic *to = &all[(*edge)->to->index];
        if (!from->is_placed && !to->is_placed) {
            from->leaving += (*edge)->count;
            to->arriving += (*edge)->count;
        }
    }
}

uint32_t *flow_positions(const View *view)
{
    if (!is_orderable(view))
        return NULL;
    const uint32_t count = view->nodes.count;
    g_autofree Traffic *all = g_new0(Traffic, count + 1);
    uint32_t *positions = g_new(uint32_t, count + 1);

    for (uint32_t left = 0, right = count; left < right;) {
        measure(all, view);
        const uint32_t next = most_urgent(all, count);
        positions[next] = all[next].leaving ? left++ : --right;
        all[next].is_placed = true;
    }
    return positions;
}
