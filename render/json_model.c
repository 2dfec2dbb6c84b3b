#include "render/json_model.h"

#include "base/map.h"
#include "graph/naming.h"
#include "render/rows.h"

enum {
    FETCH_DISTANCE = 8 /* in calls */
};

typedef struct {
    const Graph *graph;
    const Selection *selection;
    const Keep *keep;
    bool *shown; /* by the index of a symbol; NULL if all are */
} Writer;

static bool has_inheritance(const Writer *writer, const Symbol *type, const Supertype *supertype)
{
    const Symbol *base = type_symbol(supertype->type);
    const Unit *unit = supertype->unit;

    if (!unit || !base || base->index == NOT_LISTED)
        return false;
    if (unit->role != ROLE_INPUT && !(unit->role == ROLE_CONTEXT && symbol_is_input(type)))
        return false;
    return selection_has(writer->selection, type) && selection_has(writer->selection, base);
}

static bool has_override(const Writer *writer, const Override *override)
{
    return symbol_is_input(override->method) && selection_has(writer->selection, override->method) &&
           selection_has(writer->selection, override->base);
}

/* Which symbols get a row */

static bool is_whole(const Writer *writer)
{
    FOR_EACH (unit, &writer->graph->units)
        if ((*unit)->role == ROLE_CONTEXT)
            return false;
    return !writer->selection->kept && !writer->selection->exact;
}

static void show(Writer *writer, const Symbol *symbol)
{
    for (; symbol && symbol->index != NOT_LISTED && !writer->shown[symbol->index]; symbol = symbol->owner)
        writer->shown[symbol->index] = true;
}

static void show_pair(Writer *writer, const Symbol *from, const Symbol *to)
{
    show(writer, from);
    show(writer, to);
}

static void show_symbol(Writer *writer, const Symbol *symbol)
{
    if (symbol_is_input(symbol) && selection_has(writer->selection, symbol))
        show(writer, symbol);
    if (symbol->kind != SYMBOL_TYPE)
        return;
    FOR_EACH (supertype, &symbol->details->supertypes)
        if (has_inheritance(writer, symbol, supertype))
            show_pair(writer, symbol, type_symbol(supertype->type));
}

static void choose_symbols(Writer *writer)
{
    const Graph *graph = writer->graph;

    writer->shown = g_new0(bool, graph->symbols.count + 1);
    FOR_EACH (symbol, &graph->symbols)
        show_symbol(writer, *symbol);
    FOR_EACH (call, &graph->calls)
        if (selection_has_edge(writer->selection, call))
            show_pair(writer, call->from, call->to);
    FOR_EACH (override, &graph->overrides)
        if (has_override(writer, override))
            show_pair(writer, override->method, override->base);
}

/* Types and methods */

static void write_field(Sink *sink, const char *key, const char *text)
{
    sink_text(sink, key);
    sink_json_text(sink, text);
}

static void write_place(Sink *sink, const Unit *unit, uint32_t line)
{
    write_field(sink, ",\"file\":", unit->path);
    sink_text(sink, ",\"line\":");
    sink_number(sink, line);
}

static const char *access_of(const Symbol *symbol)
{
    if (symbol_has(symbol, MODIFIER_PRIVATE))
        return "private";
    if (symbol_has(symbol, MODIFIER_FILE_PRIVATE))
        return "file";
    if (symbol_has(symbol, MODIFIER_PROTECTED))
        return "protected";
    if (symbol_has(symbol, MODIFIER_PUBLIC) || symbol->language == LANGUAGE_OBJC)
        return "public";
    return symbol->language == LANGUAGE_JAVA ? "package" : "internal";
}

static void write_fate(Sink *sink, const Keep *keep, const Symbol *symbol)
{
    const KeepState state = keep_state(keep, symbol);
    const Rule *rule = keep_rule(keep, symbol);

    if (state == KEEP_UNJUDGED)
        return;
    sink_text(sink, state == KEEP_KEPT ? ",\"kept\":true" : ",\"kept\":false");
    write_field(sink, ",\"keep\":", keep_state_name(state));
    if (rule) {
        g_autofree char *place = g_strdup_printf("%s:%u", rule->place.file, rule->place.line);
        write_field(sink, ",\"rule\":", place);
    }
}

static void write_declaration(Sink *sink, const Writer *writer, const Symbol *symbol)
{
    write_place(sink, symbol->unit, symbol_line(symbol));
    write_field(sink, ",\"module\":", names_text(writer->graph->names, symbol->unit->module));
    write_field(sink, ",\"access\":", access_of(symbol));
    if (symbol->unit->is_test)
        sink_text(sink, ",\"test\":true");
    if (writer->keep)
        write_fate(sink, writer->keep, symbol);
}

static void write_symbol(Sink *sink, const Writer *writer, const Symbol *symbol, GString *title)
{
    const Symbol *owner = symbol->owner;

    write_field(sink, ROW_START "\"id\":", symbol->id);
    if (symbol->kind == SYMBOL_METHOD || owner)
        write_field(sink, symbol->kind == SYMBOL_METHOD ? ",\"type\":" : ",\"owner\":",
                    owner && owner->index != NOT_LISTED ? owner->id : NULL);
    naming_title(g_string_truncate(title, 0), writer->graph->names, symbol);
    sink_text(sink, ",\"name\":");
    sink_json_string(sink, title->str, title->len);
    write_field(sink, ",\"kind\":", naming_kind(symbol));
    if (symbol_is_library(symbol))
        sink_text(sink, ",\"file\":null,\"line\":null");
    else
        write_declaration(sink, writer, symbol);
    if (symbol->kind == SYMBOL_METHOD && symbol_has(symbol, MODIFIER_STATIC) && symbol->owner)
        sink_text(sink, ",\"static\":true");
    if (symbol_has(symbol, MODIFIER_IMPLICIT))
        sink_text(sink, ",\"implicit\":true");
    sink_byte(sink, '}');
}

static void write_symbols(Sink *sink, const Writer *writer, size_t start, size_t end, SymbolKind kind)
{
    g_autoptr(GString) title = g_string_new(NULL);

    for (size_t i = start; i < end; i++) {
        const Symbol *symbol = writer->graph->symbols.items[i];
        if (symbol->kind == kind && (!writer->shown || writer->shown[i]))
            write_symbol(sink, writer, symbol, title);
    }
}

static void write_types(Sink *sink, const void *writer, size_t start, size_t end)
{
    write_symbols(sink, writer, start, end, SYMBOL_TYPE);
}

static void write_methods(Sink *sink, const void *writer, size_t start, size_t end)
{
    write_symbols(sink, writer, start, end, SYMBOL_METHOD);
}

/* Relations */

static void write_ends(Sink *sink, const Symbol *from, const Symbol *to)
{
    write_field(sink, ROW_START "\"from\":", from->id);
    write_field(sink, ",\"to\":", to->id);
}

static void write_inheritance(Sink *sink, const Symbol *type, const Supertype *supertype)
{
    write_ends(sink, type, type_symbol(supertype->type));
    write_field(sink, ",\"kind\":", supertype->form == SUPERTYPE_EXTENDS ? "extends" : "implements");
    write_place(sink, supertype->unit, supertype->line);
    sink_byte(sink, '}');
}

static void write_inherits(Sink *sink, const void *context, size_t start, size_t end)
{
    const Writer *writer = context;

    for (size_t i = start; i < end; i++) {
        const Symbol *type = writer->graph->symbols.items[i];
        if (type->kind != SYMBOL_TYPE)
            continue;
        FOR_EACH (supertype, &type->details->supertypes)
            if (has_inheritance(writer, type, supertype))
                write_inheritance(sink, type, supertype);
    }
}

static void write_overrides(Sink *sink, const void *context, size_t start, size_t end)
{
    const Writer *writer = context;

    for (size_t i = start; i < end; i++) {
        const Override *override = &writer->graph->overrides.items[i];
        if (has_override(writer, override)) {
            write_ends(sink, override->method, override->base);
            sink_byte(sink, '}');
        }
    }
}

static void write_call(Sink *sink, const Edge *call)
{
    static const char *const kinds[] = {
        [EDGE_CALL] = ",\"kind\":\"call\"",
        [EDGE_PROPERTY] = ",\"kind\":\"property\"",
        [EDGE_REFERENCE] = ",\"kind\":\"reference\"",
    };
    write_ends(sink, call->from, call->to);
    sink_text(sink, ",\"line\":");
    sink_number(sink, call->line);
    sink_text(sink, kinds[call->kind]);
    sink_text(sink, call->is_guess ? ",\"certainty\":\"guess\"}" : ",\"certainty\":\"exact\"}");
}

static bool share_a_line(const Edge *left, const Edge *right)
{
    return left->from == right->from && left->line == right->line;
}

/* `latest` holds the last call seen of each target and kind. */
static bool repeats_on_its_line(Map *latest, const Edge *call)
{
    void **slot = map_slot(latest, map_pair(call->kind + 1U, call->to->index));
    const bool repeats = *slot && share_a_line(*slot, call);

    *slot = (void *)call;
    return repeats;
}

/* Symbols and their ids lie all over memory, and waiting for them would take longer than writing them. */
static void fetch_ahead(const Edge *call, const Edge *end)
{
    if (end - call <= 2 * FETCH_DISTANCE)
        return;
    __builtin_prefetch(call[2 * FETCH_DISTANCE].from);
    __builtin_prefetch(call[2 * FETCH_DISTANCE].to);
    __builtin_prefetch(call[FETCH_DISTANCE].from->id);
    __builtin_prefetch(call[FETCH_DISTANCE].to->id);
}

static void write_calls(Sink *sink, const void *context, size_t start, size_t end)
{
    const Writer *writer = context;
    const Edge *calls = writer->graph->calls.items;
    size_t line_start = start;
    Map latest = {0};

    while (line_start > 0 && share_a_line(&calls[line_start - 1], &calls[start]))
        line_start--;
    map_reserve(&latest, (uint32_t)(end - start));
    for (size_t i = line_start; i < end; i++) {
        fetch_ahead(&calls[i], &calls[end]);
        if (selection_has_edge(writer->selection, &calls[i]) && !repeats_on_its_line(&latest, &calls[i]) && i >= start)
            write_call(sink, &calls[i]);
    }
    map_release(&latest);
}

void json_model_write(Sink *sink, const JsonModel *model)
{
    const Graph *graph = model->graph;
    Writer writer = {.graph = graph, .selection = model->selection, .keep = model->keep};
    const struct {
        const char *key;
        size_t count;
        RowWriter *write;
    } tables[] = {
        {"types", graph->symbols.count, write_types},     {"inherits", graph->symbols.count, write_inherits},
        {"methods", graph->symbols.count, write_methods}, {"overrides", graph->overrides.count, write_overrides},
        {"calls", graph->calls.count, write_calls},
    };

    if (!is_whole(&writer))
        choose_symbols(&writer);
    sink_text(sink, "{\"schema\":1");
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        sink_format(sink, ",\n\"%s\":", tables[i].key);
        rows_write(sink, model->jobs, tables[i].count, tables[i].write, &writer);
    }
    sink_text(sink, "}\n");
    g_free(writer.shown);
}
