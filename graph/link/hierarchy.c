#include "graph/link/hierarchy.h"

#include "graph/link/limit_check.h"
#include "graph/link/members.h"
#include "graph/link/phases.h"
#include "graph/link/substitute.h"
#include "graph/link/written.h"

typedef struct {
    const Type *items[HIERARCHY_MAX_ANCESTORS];
    uint32_t count;
} Lineage;

static bool sees_outer_variables(const Symbol *type)
{
    if (!type->owner || !symbol_is_member(type) || symbol_is_interface(type->owner))
        return false;
    return !symbol_has(type, MODIFIER_STATIC);
}

static void make_own_type(Arena *arena, Symbol *type)
{
    MemberTables *tables = tables_of(type);
    Symbol *variables[TYPE_MAX_PARTS];
    const Type *parts[TYPE_MAX_PARTS];
    uint32_t count = 0;

    if (type->type)
        return;
    type->type = tables->erased;
    if (sees_outer_variables(type)) {
        make_own_type(arena, type->owner);
        FOR_EACH (variable, &tables_of(type->owner)->variables)
            variables[count++] = *variable;
    }
    type->details->outer_generic_count = count;
    for (uint32_t i = 0; i < type->generic_count && count < TYPE_MAX_PARTS; i++)
        variables[count++] = type->generics[i];
    for (uint32_t i = 0; i < count; i++)
        parts[i] = type_variable(arena, variables[i]);
    tables->variables.items = arena_copy(arena, variables, count * sizeof(Symbol *));
    tables->variables.count = count;
    if (count > 0 && !symbol_has_associated_types(type))
        type->type = type_named(arena, type, parts, count);
}

static void lineage_add(Lineage *lineage, const Env *env, const Type *ancestor, const Bindings *bindings)
{
    const Symbol *type = env->scope;

    for (uint32_t i = 0; i < lineage->count; i++)
        if (lineage->items[i]->symbol == ancestor->symbol)
            return;
    if (limit_check(type->unit, type->node, lineage->count + 1, HIERARCHY_MAX_ANCESTORS, "ancestors of a type"))
        lineage->items[lineage->count++] = substitute(env, ancestor, bindings);
}

static void inherit(Lineage *lineage, const Env *env, const Type *supertype, bool interfaces)
{
    const Bindings bindings = bindings_of(env, supertype, 0);

    FOR_EACH (ancestor, &tables_of(supertype->symbol)->ancestors)
        if (symbol_is_interface((*ancestor)->symbol) == interfaces)
            lineage_add(lineage, env, *ancestor, &bindings);
}

/* Not inlined, so that the recursion over a long chain of supertypes keeps small frames. */
static G_GNUC_NO_INLINE void gather_ancestors(Linker *linker, Symbol *type)
{
    const Env env = {.linker = linker, .scope = type, .arena = linker->arenas};
    const Type *superclass = hierarchy_superclass(type);
    MemberTables *tables = tables_of(type);
    Lineage lineage;

    lineage.items[0] = type->type;
    lineage.count = 1;
    if (superclass)
        inherit(&lineage, &env, superclass, false);
    FOR_EACH (supertype, &type->details->supertypes) {
        inherit(&lineage, &env, supertype->type, true);
        tables->has_unknown_ancestor |= tables_of(supertype->type->symbol)->has_unknown_ancestor;
    }
    FOR_EACH (supertype, &type->details->supertypes)
        inherit(&lineage, &env, supertype->type, false);
    if (symbol_rules(type)->has_root_class)
        lineage_add(&lineage, &env, tables_of(linker->root_class)->erased, &(Bindings){0});
    tables->ancestors.items = arena_copy(env.arena, lineage.items, lineage.count * sizeof(const Type *));
    tables->ancestors.count = lineage.count;
}

static void report_cycle(Linker *linker, const Symbol *type, const Supertype *supertype)
{
    if (supertype->unit && supertype->unit->role != ROLE_BUILTIN)
        diagnostics_add(&linker_file(linker, supertype->unit)->unit->diagnostics, supertype->line, 0, 0,
                        "inheritance is cyclic: %s is not taken as a supertype of %s",
                        names_text(linker->names, supertype->type->symbol->name),
                        names_text(linker->names, type->name));
}

static void require_ancestors(Linker *linker, Symbol *type)
{
    uint32_t kept = 0;

    if (tables_of(type)->ancestry != PROGRESS_NONE)
        return;
    tables_of(type)->ancestry = PROGRESS_STARTED;
    FOR_EACH (supertype, &type->details->supertypes) {
        Symbol *symbol = (Symbol *)supertype->type->symbol;
        require_ancestors(linker, symbol);
        if (tables_of(symbol)->ancestry == PROGRESS_DONE)
            type->details->supertypes.items[kept++] = *supertype;
        else
            report_cycle(linker, type, supertype);
    }
    type->details->supertypes.count = kept;
    gather_ancestors(linker, type);
    tables_of(type)->ancestry = PROGRESS_DONE;
}

static SymbolList list_types_and_aliases(const Linker *linker)
{
    SymbolList list = {0};

    FOR_EACH (file, &linker->files)
        FOR_EACH (symbol, &file->symbols)
            if (symbol_names_type(*symbol))
                VECTOR_PUSH(&list, *symbol);
    FOR_EACH (type, &linker->unknown.all_types) {
        if (tables_of(*type)->parts.count > 0) { /* an extension may give it supertypes */
            (*type)->progress = PROGRESS_NONE;
            VECTOR_PUSH(&list, *type);
        }
    }
    return list;
}

void hierarchy_build(Linker *linker)
{
    SymbolList list = list_types_and_aliases(linker);

    FOR_EACH (symbol, &list)
        if ((*symbol)->kind == SYMBOL_TYPE)
            make_own_type(linker->arenas, *symbol);
    FOR_EACH (symbol, &list)
        if ((*symbol)->kind == SYMBOL_TYPE)
            hierarchy_require_supertypes(linker, *symbol);
    FOR_EACH (symbol, &list) {
        if ((*symbol)->kind == SYMBOL_TYPE && (*symbol)->generic_count > 0) {
            const Env env = env_inside(linker, *symbol, linker->arenas);
            written_bounds(&env, *symbol);
        }
    }
    /* A class may adopt a protocol that is only for its subclasses. Starting at the class keeps the adoption. */
    FOR_EACH (symbol, &list)
        if ((*symbol)->kind == SYMBOL_TYPE && !symbol_is_interface(*symbol))
            require_ancestors(linker, *symbol);
    FOR_EACH (symbol, &list)
        if ((*symbol)->kind == SYMBOL_TYPE)
            require_ancestors(linker, *symbol);
    linker->has_ancestors = true;
    FOR_EACH (symbol, &list)
        if ((*symbol)->kind != SYMBOL_TYPE)
            written_meaning(linker, *symbol);
    VECTOR_FREE(&list);
}

const Symbol *hierarchy_retroactive_adopter(const Symbol *type, const Symbol *protocol)
{
    if (symbol_is_library(protocol))
        return NULL;
    FOR_EACH (ancestor, &tables_of(type)->ancestors) {
        const Symbol *adopter = (*ancestor)->symbol;
        if (symbol_is_library(adopter) && !symbol_is_interface(adopter) && hierarchy_ancestor(adopter, protocol))
            return adopter;
    }
    return NULL;
}
