#include "graph/query/layer_draft.h"

#include "base/layering.h"
#include "base/texts.h"
#include "graph/conventions/conventions.h"
#include "graph/granularity.h"
#include "graph/query/container.h"

enum {
    DEEPEST_FOLDER = 16,
    LARGEST_PERCENT = 60, /* of the files, that one folder should hold */
};

static const char INTRODUCTION[] = "# drafter's settings. `drafter layers --check` fails if a rule is broken.\n"
                                   "\n"
                                   "[project]\n"
                                   "# exclude = Scripts\n"
                                   "# vendored = ThirdParty\n"
                                   "# generated = Generated\n"
                                   "\n"
                                   "[rule layers]\n"
                                   "# From the top down. A layer may use itself and those below it.\n";

typedef struct {
    const Graph *graph;
    Texts parts; /* as the file will name them */
    Arcs arcs;   /* between their indices */
    Arena arena;
} Draft;

static bool is_own_code(const Draft *draft, const Unit *unit)
{
    return unit->role == ROLE_INPUT && unit->root && !unit->is_test && conventions_of_unit(draft->graph, unit)->is_code;
}

/* Whether a settings file would read the name as it is. */
static bool can_be_written(const char *name)
{
    return !strpbrk(name, ";*\"\n\r") && !strstr(name, " #") && !strstr(name, "->") && !g_ascii_isspace(*name) &&
           g_utf8_validate(name, -1, NULL);
}

/* Sorts the names, and keeps each once. Returns how often the commonest occurred. */
static uint32_t take_parts(Draft *draft, Texts *names)
{
    uint32_t most = 0;
    uint32_t run = 0;

    draft->parts.count = 0;
    VECTOR_SORT(names, texts_compare);
    FOR_EACH (name, names) {
        run = name > names->items && strcmp(name[-1], *name) == 0 ? run + 1 : 1;
        most = MAX(most, run);
        if (run == 1 && can_be_written(*name))
            texts_add(&draft->parts, *name);
    }
    VECTOR_FREE(names);
    return most;
}

/* A bare name would mean a folder that is called the same. */
static void choose_modules(Draft *draft)
{
    Texts names = {0};
    ContainedFiles files = {0};

    FOR_EACH (unit, &draft->graph->units)
        if (is_own_code(draft, *unit) && (*unit)->module)
            texts_add(&names, names_text(draft->graph->names, (*unit)->module));
    take_parts(draft, &names);
    FOR_EACH (part, &draft->parts)
        if (container_find(draft->graph, *part, BY_WHOLE_NAME, &files) != CONTAINER_MODULE)
            *part = arena_format(&draft->arena, "module:%s", *part);
    VECTOR_FREE(&files);
}

/* A folder that spells a package, or the start of one, is better known by that. */
static const char *name_folder(Draft *draft, const Unit *unit, unsigned depth)
{
    const Node *clause = node_child(unit->root, NODE_PACKAGE);
    const char *package = clause ? names_text(draft->graph->names, clause->name) : "";
    g_autofree char *folder = granularity_folder(unit->path, depth);
    g_autofree char *dotted = g_strdelimit(granularity_folder(unit->path, 0), "/", '.');
    const size_t cut = strlen(dotted) - strlen(folder);

    if (cut >= strlen(package) || !g_str_has_suffix(dotted, package))
        return arena_format(&draft->arena, "%s/", folder);
    const size_t length = strlen(package) - cut;
    return arena_format(&draft->arena, "%s%.*s", memchr(package, '.', length) ? "" : "package:", (int)length, package);
}

/* Returns whether the files are spread over them. */
static bool choose_folders_at(Draft *draft, unsigned depth)
{
    Texts names = {0};

    FOR_EACH (unit, &draft->graph->units)
        if (is_own_code(draft, *unit))
            texts_add(&names, name_folder(draft, *unit, depth));
    const uint64_t file_count = names.count;
    return (uint64_t)take_parts(draft, &names) * 100 <= file_count * LARGEST_PERCENT;
}

static void choose_folders(Draft *draft, unsigned depth)
{
    if (depth > 0)
        choose_folders_at(draft, depth);
    else
        for (depth = 1; depth <= DEEPEST_FOLDER && !choose_folders_at(draft, depth);)
            depth++;
}

static void count_use(Draft *draft, Map *numbers, uint32_t from, uint32_t to)
{
    void **number = map_slot(numbers, map_pair(from + 1, to));

    if (!*number) {
        VECTOR_PUSH(&draft->arcs, (Arc){from, to, 0});
        *number = GUINT_TO_POINTER(draft->arcs.count);
    }
    draft->arcs.items[GPOINTER_TO_UINT(*number) - 1].weight++;
}

/* By the same means as the check, so that the file passes it. */
static void find_arcs(Draft *draft, const References *references)
{
    Region region = {0};
    Map numbers = {0};

    for (uint32_t i = 0; i < draft->parts.count; i++)
        region_add(&region, draft->graph, draft->parts.items[i], i);
    FOR_EACH (reference, references) {
        const RegionPiece *source = reference_source(reference, &region);
        const RegionPiece *target = reference_target(reference, &region);
        if (source && target && source->tag != target->tag && !reference->is_guess && !reference->unit->is_test)
            count_use(draft, &numbers, source->tag, target->tag);
    }
    map_release(&numbers);
    region_release(&region);
}

/* Each part lies just above the highest one that it uses, apart from the uses that close a cycle. For g_free. */
static uint32_t *find_heights(const Draft *draft)
{
    g_autofree uint32_t *positions = layering_positions(draft->parts.count, &draft->arcs);
    uint32_t *heights = g_new0(uint32_t, draft->parts.count);

    for (uint32_t position = draft->parts.count; position-- > 0;)
        FOR_EACH (arc, &draft->arcs)
            if (positions[arc->from] == position && positions[arc->to] > position)
                heights[arc->from] = MAX(heights[arc->from], heights[arc->to] + 1);
    return heights;
}

static void write_layer(GString *out, const Draft *draft, const uint32_t *heights, uint32_t height)
{
    const size_t start = out->len;

    for (uint32_t i = 0; i < draft->parts.count; i++)
        if (heights[i] == height)
            g_string_append_printf(out, "%s%s", out->len == start ? "layer = " : "; ", draft->parts.items[i]);
    if (out->len > start)
        g_string_append_c(out, '\n');
}

static void write_exceptions(GString *out, const Draft *draft, const uint32_t *heights)
{
    const char *heading = "\n# Today's uses that run upwards. `drafter deps FROM TO` lists the places of one.\n";

    FOR_EACH (arc, &draft->arcs) {
        if (heights[arc->from] >= heights[arc->to])
            continue;
        g_string_append_printf(out, "%sexcept = %s -> %s\n", heading, draft->parts.items[arc->from],
                               draft->parts.items[arc->to]);
        heading = "";
    }
}

static int compare_arcs(const void *left, const void *right)
{
    const uint64_t first = map_pair(((const Arc *)left)->from, ((const Arc *)left)->to);
    const uint64_t second = map_pair(((const Arc *)right)->from, ((const Arc *)right)->to);

    return (first > second) - (first < second);
}

static char *write_draft(const Draft *draft)
{
    g_autofree uint32_t *heights = find_heights(draft);
    GString *out = g_string_new(INTRODUCTION);

    for (uint32_t height = draft->parts.count; height-- > 0;)
        write_layer(out, draft, heights, height);
    write_exceptions(out, draft, heights);
    return g_string_free(out, FALSE);
}

char *layer_draft_write(const Graph *graph, const References *references, DraftParts parts, unsigned folder_depth)
{
    Draft draft = {.graph = graph};

    if (parts != DRAFT_FOLDERS) {
        choose_modules(&draft);
        find_arcs(&draft, references);
    }
    if (parts != DRAFT_MODULES && draft.arcs.count == 0) {
        choose_folders(&draft, folder_depth);
        find_arcs(&draft, references);
    }
    VECTOR_SORT(&draft.arcs, compare_arcs);
    char *text = draft.arcs.count > 0 ? write_draft(&draft) : NULL;
    VECTOR_FREE(&draft.parts);
    VECTOR_FREE(&draft.arcs);
    arena_release(&draft.arena);
    return text;
}
