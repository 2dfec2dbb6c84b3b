#include "graph/link/lookup.h"
#include "graph/link/members.h"
#include "graph/link/phases.h"
#include "graph/link/proxy.h"
#include "graph/link/unknown.h"

enum {
    ALIASES_FOLLOWED = 16
};

/* The same type again: in another branch of an #if, or a platform class that both built-in libraries declare. */
static Symbol *earlier_declaration(Symbol *same_name, const Symbol *type)
{
    FOR_SAME_NAME (known, same_name) {
        if (known == type || known->kind != SYMBOL_TYPE || symbol_is_interface(known) != symbol_is_interface(type))
            continue;
        if (known->unit == type->unit ||
            (known->unit->role == ROLE_BUILTIN && type->unit->role == ROLE_BUILTIN && known->form == type->form))
            return known;
    }
    return NULL;
}

static void enter_global(Linker *linker, Symbol *symbol)
{
    Symbol *earlier =
        symbol->kind == SYMBOL_TYPE ? earlier_declaration(map_get(&linker->globals, symbol->name), symbol) : NULL;

    if (!earlier) {
        table_enter(&linker->globals, symbol->name, symbol);
        return;
    }
    if (earlier->generic_count == 0) {
        earlier->generics = symbol->generics;
        earlier->generic_count = symbol->generic_count;
    }
    type_absorb(earlier, symbol);
}

static void tell_bridges(Linker *linker, const Symbol *type)
{
    FOR_BRIDGES (bridge, linker)
        if ((*bridge)->enter_type)
            (*bridge)->enter_type(linker, type);
}

static void enter_file(Linker *linker, const FileScope *file)
{
    const LinkRules *rules = file->rules;

    if (rules->has_packages)
        map_put(&linker->packages, file->package + 1, file);
    FOR_EACH (item, &file->symbols) {
        Symbol *symbol = *item;
        if (symbol->kind == SYMBOL_TYPE && file->unit->role != ROLE_BUILTIN)
            tell_bridges(linker, symbol);
        if (symbol->scope || !symbol->name || symbol->kind == SYMBOL_EXTENSION || symbol->progress == PROGRESS_DONE)
            continue;
        if (rules->has_packages)
            table_enter(&linker->packaged, map_pair(file->package + 1, symbol->name), symbol);
        else if (!rules->awaits_join || !rules->awaits_join(symbol))
            enter_global(linker, symbol);
    }
}

static bool is_type_or_alias(const Symbol *symbol)
{
    return symbol->kind == SYMBOL_TYPE || symbol->kind == SYMBOL_ALIAS;
}

static Symbol *find_extended(const Env *env, const Node *written, unsigned aliases_left);

static Symbol *find_extended_name(const Env *env, const Node *written, unsigned aliases_left)
{
    const Symbol *outer = written->flags & NAMED_QUALIFIED ? find_extended(env, written + 1, aliases_left) : env->scope;

    if (!outer && written->flags & NAMED_QUALIFIED && written[1].flags & NAMED_QUALIFIED)
        return NULL; /* `A.B` is no module, but a type that may yet be joined */
    for (; outer; outer = written->flags & NAMED_QUALIFIED ? NULL : outer->owner) {
        Symbol *member =
            outer->details ? lookup_nearest(NULL, members_named(outer, written->name), is_type_or_alias) : NULL;
        if (member || (written->flags & NAMED_QUALIFIED && outer->details))
            return member;
    }
    return env_rules(env)->lookup_extended(env, written);
}

/* Supertypes cannot be known before every extension has been joined, so this looks through none. */
static Symbol *find_extended(const Env *env, const Node *written, unsigned aliases_left)
{
    if (!written || aliases_left == 0)
        return NULL;
    if (written->kind != NODE_NAMED_TYPE)
        return env_rules(env)->lookup_extended(env, written);
    Symbol *found = find_extended_name(env, written, aliases_left);
    if (!found || found->kind != SYMBOL_ALIAS || found->is_proxy)
        return (Symbol *)proxy_original(found);
    Env inside = env_inside(env->linker, found, env->arena);
    inside.scope = found->owner;
    return find_extended(&inside, node_type_child(found->node), aliases_left - 1);
}

/* The name of the undeclared type that `written` means, through any aliases. */
static Name undeclared_name(Env env, const Node *written)
{
    for (unsigned count = 0; written && written->kind == NODE_NAMED_TYPE && count < ALIASES_FOLLOWED; count++) {
        const Symbol *alias = find_extended_name(&env, written, ALIASES_FOLLOWED);
        const Node *meaning = alias && alias->kind == SYMBOL_ALIAS ? node_type_child(alias->node) : NULL;
        if (!meaning || meaning->kind != NODE_NAMED_TYPE)
            break;
        env = env_inside(env.linker, alias, env.arena);
        env.scope = alias->owner;
        written = meaning;
    }
    return written ? written->name : NO_NAME;
}

static Env env_at_top(Linker *linker, const Symbol *extension)
{
    return (Env){.linker = linker, .file = linker_file(linker, extension->unit), .arena = linker->arenas};
}

/* One extension may declare the type that another extends, so this goes round until no more can be joined. */
static void join_extensions(Linker *linker, SymbolList *waiting)
{
    for (uint32_t before = 0; waiting->count != before;) {
        before = waiting->count;
        waiting->count = 0;
        for (uint32_t i = 0; i < before; i++) {
            Symbol *extension = waiting->items[i];
            const Env env = env_at_top(linker, extension);
            Symbol *type = find_extended(&env, node_type_child(extension->node), ALIASES_FOLLOWED);
            if (type)
                type_absorb(type, extension);
            else
                waiting->items[waiting->count++] = extension;
        }
    }
    FOR_EACH (extension, waiting) {
        const Name name = undeclared_name(env_at_top(linker, *extension), node_type_child((*extension)->node));
        type_absorb(unknown_type(linker, (*extension)->language, NO_NAME, name), *extension);
    }
}

/* What was declared inside a part now belongs to the whole. */
static void adopt_orphans(const FileScope *file)
{
    FOR_EACH (symbol, &file->symbols)
        if ((*symbol)->owner && (*symbol)->owner->kind == SYMBOL_EXTENSION)
            (*symbol)->owner = (*symbol)->owner->owner;
}

static int compare_places(const void *left, const void *right)
{
    const Symbol *mine = *(Symbol *const *)left;
    const Symbol *theirs = *(Symbol *const *)right;

    return mine->node != theirs->node ? (mine->node > theirs->node) - (mine->node < theirs->node)
                                      : theirs->kind - mine->kind;
}

static void sort_symbols(const Env *env)
{
    if (env->file->rules->has_headers)
        VECTOR_SORT(&env->file->symbols, compare_places);
}

/* A symbol that was declared in a header and now stands for its definition moves to that file. */
static void move_to_definitions(Linker *linker)
{
    SymbolList moved = {0};

    FOR_EACH (file, &linker->files) {
        uint32_t kept = 0;
        if (!file->rules->has_headers)
            continue;
        FOR_EACH (symbol, &file->symbols) {
            if ((*symbol)->unit == file->unit)
                file->symbols.items[kept++] = *symbol;
            else
                VECTOR_PUSH(&moved, *symbol);
        }
        file->symbols.count = kept;
    }
    FOR_EACH (symbol, &moved)
        VECTOR_PUSH(&linker_file(linker, (*symbol)->unit)->symbols, *symbol);
    linker_run_pass(linker, sort_symbols);
    VECTOR_FREE(&moved);
}

static void enter_files(Linker *linker)
{
    FOR_EACH (file, &linker->files)
        enter_file(linker, file);
    ASK_BRIDGES(linker, join_types);
    ASK_LANGUAGES(linker, find_known);
}

static void join_declarations(Linker *linker)
{
    FOR_EACH (file, &linker->files)
        if (file->rules->join_declarations)
            file->rules->join_declarations(&(Env){.linker = linker, .file = file, .arena = linker->arenas});
    FOR_EACH (file, &linker->files)
        if (file->rules->join_redeclarations)
            file->rules->join_redeclarations(&(Env){.linker = linker, .file = file, .arena = linker->arenas});
    ASK_BRIDGES(linker, join_redeclarations);
}

static SymbolList list_extensions(const Linker *linker)
{
    SymbolList extensions = {0};

    FOR_EACH (file, &linker->files)
        if (file->rules->has_extensions)
            FOR_EACH (symbol, &file->symbols)
                if ((*symbol)->kind == SYMBOL_EXTENSION && !(*symbol)->owner)
                    VECTOR_PUSH(&extensions, *symbol);
    return extensions;
}

void join_files(Linker *linker)
{
    enter_files(linker);
    join_declarations(linker);

    SymbolList extensions = list_extensions(linker);
    join_extensions(linker, &extensions);
    FOR_EACH (file, &linker->files)
        if (file->rules->has_extensions)
            adopt_orphans(file);
    move_to_definitions(linker);
    VECTOR_FREE(&extensions);
}
