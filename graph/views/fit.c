#include "graph/views/fit.h"

#include "graph/views/untangle.h"

/* Found by looking at pictures of real projects. */
enum {
    MAX_UNCROWDED_EDGES = 60, /* up to here there is room for every library call */
    MAX_METHOD_EDGES = 260,
    MAX_METHOD_NODES = 400,
    MAX_COARSE_NODES = 90,
    MAX_HIERARCHY_NODES = 900, /* trees pack well */
    MIN_COARSE_NODES = 4,      /* fewer say nothing */
    MIN_THINNED_EDGES = 40,
};

static const double EDGES_PER_COARSE_NODE = 1.6;

const char *fit_grain_name(Grain grain)
{
    static const char *const NAMES[] = {"method", "type", "folder", "module"};

    return NAMES[grain];
}

static bool is_hierarchy(const Draft *draft)
{
    return draft->follow == FOLLOW_INHERITANCE && draft->grain == GRAIN_TYPE;
}

static bool is_too_large(const View *view, const Draft *draft)
{
    if (draft->grain == GRAIN_METHOD)
        return view->edges.count > MAX_METHOD_EDGES || view->nodes.count > MAX_METHOD_NODES;
    return view->nodes.count > (is_hierarchy(draft) ? MAX_HIERARCHY_NODES : MAX_COARSE_NODES);
}

static bool is_swamped(const View *view)
{
    uint32_t library_count = 0;

    FOR_EACH (edge, &view->edges)
        library_count += (*edge)->to->marks == MARK_LIBRARY && !view_is_inheritance(*edge);
    return view->edges.count > MAX_UNCROWDED_EDGES && library_count > view->edges.count / 8;
}

static View *redraw(View *view, const Draft *draft)
{
    view_free(view);
    return draft_view(draft);
}

static View *fit_libraries(View *view, Draft *draft)
{
    while (draft->outside < OUTSIDE_NO_LIBRARIES && is_swamped(view)) {
        const bool can_fold = draft->grain == GRAIN_METHOD && draft->outside == OUTSIDE_WHOLE;
        draft->outside = can_fold ? OUTSIDE_LIBRARIES_FOLDED : OUTSIDE_NO_LIBRARIES;
        view = redraw(view, draft);
    }
    return view;
}

/* A single file stays a diagram of methods, however large, if the alternative is one box. */
static View *fit_surroundings(View *view, Draft *draft)
{
    if (draft->grain != GRAIN_METHOD || !is_too_large(view, draft))
        return view;
    Draft folded = *draft;
    folded.outside = OUTSIDE_FOLDED;
    g_autoptr(View) smaller = draft_view(&folded);
    if (smaller->nodes.count == view->nodes.count)
        return view;
    *draft = folded;
    view_free(view);
    return g_steal_pointer(&smaller);
}

static uint32_t count_sources(const View *view)
{
    g_autofree bool *is_source = g_new0(bool, view->nodes.count + 1);
    uint32_t count = 0;

    FOR_EACH (edge, &view->edges) {
        count += !is_source[(*edge)->from->index];
        is_source[(*edge)->from->index] = true;
    }
    return count;
}

static View *fit_grain(View *view, Draft *draft)
{
    Draft coarser = *draft;

    coarser.outside = MIN(draft->outside, OUTSIDE_NO_LIBRARIES);
    while (coarser.grain < GRAIN_MODULE && is_too_large(view, draft)) {
        coarser.grain++;
        g_autoptr(View) smaller = fit_libraries(draft_view(&coarser), &coarser);
        if (count_sources(smaller) >= MIN_COARSE_NODES) {
            view_free(view);
            view = g_steal_pointer(&smaller);
            *draft = coarser;
        }
    }
    return view;
}

static void add_remark(View *view, const char *remark)
{
    view->title = view->title ? view_text(view, "%s; %s", view->title, remark) : remark;
}

static void write_title(View *view, const Draft *asked, const Fit *fit)
{
    static const char *const OUTSIDE_REMARKS[] = {
        [OUTSIDE_LIBRARIES_FOLDED] = "library calls folded into their types",
        [OUTSIDE_NO_LIBRARIES] = "library calls left out",
        [OUTSIDE_FOLDED] = "library calls left out; calls to other files folded into their types",
    };

    if (fit->grain != asked->grain)
        add_remark(view, view_text(view, "collapsed to %ss", fit_grain_name(fit->grain)));
    if (fit->outside != asked->outside)
        add_remark(view, OUTSIDE_REMARKS[fit->outside]);
    if (fit->implied_edge_count)
        add_remark(view, view_text(view, "%u light arrows left out where other arrows lead the same way",
                                   fit->implied_edge_count));
}

View *fit_view(const Draft *draft, bool is_grain_fixed, Fit *fit)
{
    Draft fitted = *draft;

    fitted.is_abridged = !is_grain_fixed;
    View *view = draft_view(&fitted);
    *fit = (Fit){.node_count = view->nodes.count, .edge_count = view->edges.count};
    if (!is_grain_fixed)
        view = fit_grain(fit_surroundings(fit_libraries(view, &fitted), &fitted), &fitted);
    if (!is_grain_fixed && view->shows_counts)
        fit->implied_edge_count =
            untangle_implied_edges(view, MAX(MIN_THINNED_EDGES, (uint32_t)(view->nodes.count * EDGES_PER_COARSE_NODE)));
    if (fitted.follow & FOLLOW_INHERITANCE && fitted.grain <= GRAIN_TYPE)
        untangle_supertypes(view);
    fit->grain = fitted.grain;
    fit->outside = fitted.outside;
    write_title(view, draft, fit);
    return view;
}
