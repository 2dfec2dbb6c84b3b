#include "render/html_tables.h"

#include "graph/naming.h"
#include "render/html_facts.h"

static const char *const PROJECT_COLUMNS[] = {"title", "source", NULL};
static const char *const FILE_COLUMNS[] = {"path", "module", "language", "lines", "test", NULL};
static const char *const SYMBOL_COLUMNS[] = {"title", "detail", "rule", "kind", "entry", "language", "access",
                                             "flags", "owner",  "file", "line", "span",  NULL};
static const char *const EDGE_COLUMNS[] = {"from", "to", "file", "line", "column", "flags", NULL};

typedef enum {
    ROW_IS_TYPE = 1,
    ROW_IS_STATIC = 2,
    ROW_IS_LIBRARY = 4,
} SymbolRowFlag;

typedef enum {
    ROW_IS_GUESS = 1,
    ROW_IS_REFERENCE = 2,
    ROW_IS_CONFORMANCE = 4,
} EdgeRowFlag;

/* It is filled a row at a time, from left to right. */
struct HtmlTable {
    const HtmlContents *contents;
    const HtmlProject *project;
    const char *const *names;
    Sink columns[COUNT_OF(SYMBOL_COLUMNS)];
    uint32_t next_column;
    GString *scratch;
};

static Sink *next_cell(HtmlTable *table)
{
    Sink *column = &table->columns[table->next_column++];

    if (!table->names[table->next_column])
        table->next_column = 0;
    if (column->length > 0)
        sink_byte(column, ',');
    return column;
}

static void put_number(HtmlTable *table, int64_t number)
{
    Sink *cell = next_cell(table);

    if (number < 0)
        sink_byte(cell, '-');
    sink_number(cell, (uint64_t)ABS(number));
}

static void put_text(HtmlTable *table, const char *text)
{
    sink_json_text(next_cell(table), text);
}

static void put_scratch(HtmlTable *table)
{
    put_text(table, table->scratch->str);
    g_string_truncate(table->scratch, 0);
}

static void fill_project(HtmlTable *table)
{
    put_text(table, table->project->title);
    put_number(table, table->project->read_source != NULL);
}

static void fill_files(HtmlTable *table)
{
    FOR_EACH (file, &table->contents->files) {
        put_text(table, (*file)->path);
        put_text(table, names_text(table->project->graph->names, (*file)->module));
        put_number(table, (*file)->language);
        put_number(table, (*file)->line_count);
        put_number(table, (*file)->is_test);
    }
}

static void put_description(HtmlTable *table, const Symbol *symbol)
{
    const Names *names = table->project->graph->names;

    naming_title(table->scratch, names, symbol);
    put_scratch(table);
    html_describe_detail(table->scratch, names, symbol);
    put_scratch(table);
    html_describe_keeping(table->scratch, table->project->keep, symbol);
    put_scratch(table);
    put_text(table, naming_kind(symbol));
    put_text(table, html_entry_reason(names, symbol));
    put_number(table, symbol->language);
    put_number(table, html_access(symbol));
}

static void fill_symbols(HtmlTable *table)
{
    FOR_EACH (item, &table->contents->symbols) {
        const Symbol *symbol = *item;
        const bool is_library = symbol_is_library(symbol);
        const uint32_t line = is_library ? 0 : symbol_line(symbol);

        put_description(table, symbol);
        put_number(table, (symbol->kind == SYMBOL_TYPE ? ROW_IS_TYPE : 0) | (is_library ? ROW_IS_LIBRARY : 0) |
                              (symbol_has(symbol, MODIFIER_STATIC) ? ROW_IS_STATIC : 0));
        put_number(table, html_symbol_row(table->contents, symbol->owner));
        put_number(table, html_file_row(table->contents, symbol->unit));
        put_number(table, line);
        put_number(table, line == 0 ? 0 : MAX(symbol_last_line(symbol), line) - line);
    }
}

/* Adds nothing unless the page holds both ends. */
static void put_edge(HtmlTable *table, const Edge *edge, const Unit *unit, unsigned flags)
{
    const int32_t from = html_symbol_row(table->contents, edge->from);
    const int32_t to = html_symbol_row(table->contents, edge->to);

    if (from == HTML_NO_ROW || to == HTML_NO_ROW)
        return;
    put_number(table, from);
    put_number(table, to);
    put_number(table, html_file_row(table->contents, unit));
    put_number(table, edge->line);
    put_number(table, table->project->read_source ? edge->column : 0);
    put_number(table, flags | (edge->is_guess ? ROW_IS_GUESS : 0));
}

static void fill_calls(HtmlTable *table)
{
    FOR_EACH (call, &table->project->graph->calls)
        if (selection_has_edge(table->project->selection, call))
            put_edge(table, call, call->from->unit, call->kind == EDGE_REFERENCE ? ROW_IS_REFERENCE : 0);
}

/* The page has no fields, so their types count as used by their owners. */
static void fill_uses(HtmlTable *table)
{
    FOR_EACH (use, &table->project->graph->uses) {
        if (use->to->kind != SYMBOL_TYPE || !selection_has_edge(table->project->selection, use))
            continue;
        Edge shown = *use;
        if (use->from->kind == SYMBOL_FIELD || use->from->kind == SYMBOL_CASE)
            shown.from = use->from->owner;
        put_edge(table, &shown, use->from->unit, 0);
    }
}

static void put_supertypes(HtmlTable *table, const Symbol *type)
{
    FOR_EACH (supertype, &type->details->supertypes) {
        const Edge edge = {.from = type, .to = type_symbol(supertype->type), .line = supertype->line};
        if (supertype->unit)
            put_edge(table, &edge, supertype->unit, supertype->form == SUPERTYPE_IMPLEMENTS ? ROW_IS_CONFORMANCE : 0);
    }
}

static void fill_supertypes(HtmlTable *table)
{
    FOR_EACH (symbol, &table->contents->symbols)
        if ((*symbol)->kind == SYMBOL_TYPE)
            put_supertypes(table, *symbol);
}

static void fill_overrides(HtmlTable *table)
{
    FOR_EACH (override, &table->project->graph->overrides) {
        const Edge edge = {.from = override->method, .to = override->base, .line = symbol_line(override->method)};
        put_edge(table, &edge, override->method->unit, 0);
    }
}

const HtmlTableKind HTML_TABLES[HTML_TABLE_COUNT] = {
    {"symbols", SYMBOL_COLUMNS, fill_symbols},
    {"calls", EDGE_COLUMNS, fill_calls},
    {"uses", EDGE_COLUMNS, fill_uses},
    {"overrides", EDGE_COLUMNS, fill_overrides},
    {"supertypes", EDGE_COLUMNS, fill_supertypes},
    {"files", FILE_COLUMNS, fill_files},
    {"project", PROJECT_COLUMNS, fill_project},
};

void html_table_write(Sink *sink, const HtmlContents *contents, const HtmlTableKind *kind)
{
    HtmlTable table = {contents, contents->project, kind->columns, .scratch = g_string_new(NULL)};

    kind->fill(&table);
    assert(table.next_column == 0);
    for (uint32_t i = 0; kind->columns[i]; i++) {
        sink_format(sink, "%c\"%s\":[", i == 0 ? '{' : ',', kind->columns[i]);
        if (table.columns[i].length > 0)
            sink_write(sink, table.columns[i].bytes, table.columns[i].length);
        sink_byte(sink, ']');
        sink_release(&table.columns[i]);
    }
    sink_byte(sink, '}');
    g_string_free(table.scratch, true);
}
