#include "cli/commands/drawing.h"

#include "cli/commands/draw.h"
#include "cli/report.h"
#include "graph/views/fit.h"

static Grain grain_of(const Options *options, unsigned follow)
{
    const Grain finest = follow & FOLLOW_CALLS ? GRAIN_METHOD : GRAIN_TYPE;

    switch (options->level) {
    case OPTION_LEVEL_TYPE:
        return GRAIN_TYPE;
    case OPTION_LEVEL_FOLDER:
        return GRAIN_FOLDER;
    case OPTION_LEVEL_MODULE:
        return GRAIN_MODULE;
    default:
        return finest;
    }
}

/* The other formats are read by programs, which want everything. */
static bool is_for_the_eye(Format format)
{
    return draw_is_picture(format) || format == FORMAT_MERMAID || format == FORMAT_PLANTUML;
}

static View *readable_view(const Options *options, const Draft *draft, const char *name)
{
    ViewSize whole;
    View *view = fit_view(draft, options->level != OPTION_LEVEL_UNNAMED, &whole);

    if (view->title)
        report_note(
            options,
            "%s: %u nodes and %u edges are too many to read: %s. See a part with --focus or --hide, or all with "
            "--level %s",
            name, whole.node_count, whole.edge_count, view->title, fit_grain_name(draft->grain));
    return view;
}

View *drawing_view(const Drawing *drawing, const Selection *selection, unsigned follow, const char *name)
{
    const Options *options = drawing->options;
    const Draft draft = {
        .graph = drawing->analysis->graph,
        .adjacency = drawing->adjacency,
        .selection = selection,
        .keep = drawing->keep,
        .follow = follow,
        .grain = grain_of(options, follow),
        .self_only = options->self_only,
        .members = options->members,
    };

    return is_for_the_eye(options->format) ? readable_view(options, &draft, name) : draft_view(&draft);
}
