#include "graph/query/libraries.h"

#include "graph/query/entry_points.h"

enum {
    /* A module with a program is still a library, with a demo or a tool in it, if that program leaves most of its
     * public types alone, and at least so many. */
    SPARE_TYPES_OF_LIBRARY = 20,
};

typedef struct {
    Name name;
    uint32_t reached, spare; /* public types */
    bool has_main, has_umbrella;
    bool says_public; /* as Java and Swift do */
} Module;

typedef struct {
    VECTOR(Module *) modules;
    Map by_name;
    Arena arena;
} Census;

static Module *module_of(Census *census, const Unit *unit)
{
    void **slot = map_slot(&census->by_name, unit->module + 1);

    if (!*slot) {
        Module *module = *slot = ARENA_NEW(&census->arena, Module);
        module->name = unit->module;
        VECTOR_PUSH(&census->modules, module);
    }
    return *slot;
}

/* A framework has a header named after it that gathers its others. */
static bool is_umbrella(const Names *names, const Unit *unit)
{
    g_autofree char *name = g_path_get_basename(unit->path);

    if (!unit->root || !g_str_has_suffix(name, ".h") || node_child(unit->root, NODE_TYPE))
        return false;
    name[strlen(name) - strlen(".h")] = '\0';
    return g_str_has_prefix(names_text(names, unit->module), name);
}

static void count_symbol(Census *census, const Adjacency *adjacency, const Liveness *so_far, const Symbol *symbol)
{
    Module *module = module_of(census, symbol->unit);

    module->has_main |= liveness_reason(so_far, symbol)->cause == LIVE_AS_MAIN;
    if (!entry_point_is_public(adjacency, symbol))
        return;
    module->says_public |= symbol->language != LANGUAGE_OBJC;
    if (symbol->kind == SYMBOL_TYPE && liveness_is_live(so_far, symbol))
        module->reached++;
    else if (symbol->kind == SYMBOL_TYPE)
        module->spare++;
}

/* Each folder of an Xcode project counts as a module, and every class has a header, so those signs say little. */
static bool is_library(const Module *module, bool project_has_main)
{
    const bool is_mostly_spare = module->spare > module->reached;

    if (module->has_main)
        return is_mostly_spare && module->spare >= SPARE_TYPES_OF_LIBRARY;
    return module->says_public || module->has_umbrella || is_mostly_spare || !project_has_main;
}

Modules libraries_find(const Graph *graph, const Adjacency *adjacency, const Liveness *so_far)
{
    Census census = {0};
    Modules libraries = {0};
    bool has_main = false;

    FOR_EACH (unit, &graph->units)
        if ((*unit)->role == ROLE_INPUT && !(*unit)->is_test)
            module_of(&census, *unit)->has_umbrella |= is_umbrella(graph->names, *unit);
    FOR_EACH (symbol, &graph->symbols)
        if (symbol_is_input(*symbol) && !(*symbol)->unit->is_test)
            count_symbol(&census, adjacency, so_far, *symbol);
    FOR_EACH (module, &census.modules)
        has_main |= (*module)->has_main;
    FOR_EACH (module, &census.modules)
        if (is_library(*module, has_main))
            VECTOR_PUSH(&libraries, (*module)->name);
    VECTOR_FREE(&census.modules);
    map_release(&census.by_name);
    arena_release(&census.arena);
    return libraries;
}
