#include "render/html_contents.h"

static bool is_wanted(const HtmlProject *project, const Symbol *symbol)
{
    return symbol && symbol->index != NOT_LISTED && (symbol->kind == SYMBOL_TYPE || symbol->kind == SYMBOL_METHOD) &&
           selection_has(project->selection, symbol);
}

static void hold(bool *held, const Symbol *symbol)
{
    for (; symbol && symbol->index != NOT_LISTED && !held[symbol->index]; symbol = symbol->owner)
        held[symbol->index] = true;
}

static void hold_target(const HtmlProject *project, bool *held, const Symbol *from, const Symbol *to)
{
    if (symbol_is_input(from) && is_wanted(project, to) && selection_has(project->selection, from))
        hold(held, to);
}

/* Nobody wrote it, so it is noise unless it takes part in the project's calls. */
static bool is_implied_constructor(const Symbol *symbol)
{
    return symbol_is_method(symbol, METHOD_FORM_CONSTRUCTOR) && symbol_has(symbol, MODIFIER_IMPLICIT);
}

static void hold_targets(const HtmlProject *project, bool *held, const Edges *edges)
{
    FOR_EACH (edge, edges) {
        if (!selection_has_edge(project->selection, edge))
            continue;
        if (is_implied_constructor(edge->from)) {
            if (symbol_is_library(edge->to) || edge->to->kind != SYMBOL_METHOD)
                continue;
            hold(held, edge->from);
        }
        hold_target(project, held, edge->from, edge->to);
    }
}

static void hold_input(const HtmlProject *project, bool *held, const Symbol *symbol)
{
    hold(held, symbol);
    if (symbol->kind != SYMBOL_TYPE)
        return;
    FOR_EACH (supertype, &symbol->details->supertypes)
        if (supertype->unit)
            hold_target(project, held, symbol, type_symbol(supertype->type));
}

/* By the index of a symbol, for g_free. */
static bool *choose_symbols(const HtmlProject *project)
{
    const Graph *graph = project->graph;
    bool *held = g_new0(bool, graph->symbols.count);

    FOR_EACH (symbol, &graph->symbols)
        if (symbol_is_input(*symbol) && is_wanted(project, *symbol) && !is_implied_constructor(*symbol))
            hold_input(project, held, *symbol);
    FOR_EACH (override, &graph->overrides)
        hold_target(project, held, override->method, override->base);
    hold_targets(project, held, &graph->calls);
    hold_targets(project, held, &graph->uses);
    return held;
}

/* Under a filter, a file without a selected symbol is none of the reader's business. */
static void choose_files(HtmlContents *contents)
{
    const HtmlProject *project = contents->project;
    Map used = {0};

    FOR_EACH (symbol, &contents->symbols)
        if (!symbol_is_library(*symbol))
            map_put(&used, (uintptr_t)(*symbol)->unit, *symbol);
    FOR_EACH (unit, &project->graph->units)
        if (map_get(&used, (uintptr_t)*unit) || ((*unit)->role == ROLE_INPUT && !project->selection->kept))
            VECTOR_PUSH(&contents->files, *unit);
    FOR_EACH (file, &contents->files)
        map_put(&contents->file_rows, (uintptr_t)*file, (const void *)file);
    map_release(&used);
}

HtmlContents html_contents_choose(const HtmlProject *project)
{
    const Symbols *all = &project->graph->symbols;
    g_autofree bool *held = choose_symbols(project);
    HtmlContents contents = {.project = project, .symbol_rows = g_new(int32_t, all->count)};

    for (uint32_t i = 0; i < all->count; i++) {
        contents.symbol_rows[i] = held[i] ? (int32_t)contents.symbols.count : HTML_NO_ROW;
        if (held[i])
            VECTOR_PUSH(&contents.symbols, all->items[i]);
    }
    choose_files(&contents);
    return contents;
}

void html_contents_release(HtmlContents *contents)
{
    VECTOR_FREE(&contents->symbols);
    VECTOR_FREE(&contents->files);
    g_free(contents->symbol_rows);
    map_release(&contents->file_rows);
}

int32_t html_symbol_row(const HtmlContents *contents, const Symbol *symbol)
{
    return symbol && symbol->index != NOT_LISTED ? contents->symbol_rows[symbol->index] : HTML_NO_ROW;
}

int32_t html_file_row(const HtmlContents *contents, const Unit *unit)
{
    const Unit *const *file = unit ? (const Unit *const *)map_get(&contents->file_rows, (uintptr_t)unit) : NULL;

    return file ? (int32_t)(file - contents->files.items) : HTML_NO_ROW;
}
