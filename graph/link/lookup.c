#include "graph/link/lookup.h"

#include "base/limits.h"
#include "graph/link/hierarchy.h"
#include "graph/link/members.h"
#include "model/module.h"

enum {
    NEARNESS_ROLE = 1 << 24,
    NEARNESS_FILE = 1 << 23,
    NEARNESS_MODULE = 1 << 22,
    NEARNESS_DEPENDENCY = 1 << 21,
    NEARNESS_UNSURE = 1 << 20,
    NEARNESS_FOLDER = 2
};

/* A file that no target builds may still bear a target's name, from the layout. */
static uint32_t nearness_of_modules(const Unit *used, const Unit *declared, Reach reach)
{
    if (reach != REACH_UNKNOWN)
        return reach == REACH_SAME ? NEARNESS_MODULE : NEARNESS_DEPENDENCY;
    if (declared->is_unbuilt && used->targets.count > 0)
        return 0;
    const bool is_own =
        used->module == declared->module || (declared->role == ROLE_BUILTIN && used->language == declared->language);
    return is_own ? NEARNESS_MODULE : NEARNESS_UNSURE;
}

uint32_t lookup_nearness(const Unit *used, const Symbol *symbol)
{
    const Unit *declared = symbol->unit;

    if (!declared) /* it is made up, as the class that stands for Kotlin's files is */
        return 0;
    const UnitRole role = declared->role == ROLE_CONTEXT ? ROLE_INPUT : declared->role;
    uint32_t nearness = (uint32_t)(ROLE_BUILTIN + 1 - role) * NEARNESS_ROLE;

    if (!used)
        return nearness;
    if (declared->is_test && !used->is_test)
        return 0; /* further than any library: only tests can see tests */
    if (used == declared)
        return (ROLE_BUILTIN + 2) * NEARNESS_ROLE + NEARNESS_FILE;
    if (used->role == ROLE_BUILTIN && declared->role == ROLE_BUILTIN && symbol_rules(symbol)->builtins_prefer_builtins)
        nearness += (ROLE_BUILTIN + (used->language == declared->language)) * NEARNESS_ROLE;
    const Reach reach = unit_reach(used, declared);
    if (reach == REACH_NONE)
        return 1; /* further than any library too */
    nearness += nearness_of_modules(used, declared, reach);
    for (const char *mine = used->path, *theirs = declared->path; *mine && *mine == *theirs; mine++, theirs++)
        nearness += *mine == '/' ? NEARNESS_FOLDER : *mine == '.' && !strchr(mine, '/'); /* Foo.h suits Foo.m */
    return nearness;
}

/* Whether a top-level symbol can be named in `unit`. */
static bool can_see(const Unit *unit, const Symbol *global)
{
    if (global->unit == unit || !unit || !symbol_has(global, MODIFIER_PRIVATE | MODIFIER_FILE_PRIVATE))
        return true;
    return symbol_rules(global)->shares_private && symbol_rules(global)->shares_private(global);
}

static bool can_name(const Env *env, const Symbol *global)
{
    return !env || !env_rules(env)->can_name || env_rules(env)->can_name(env, global);
}

/* With `env`, its imports count too. */
static Symbol *find_nearest(const Env *env, const Unit *unit, Symbol *same_name, SymbolTest *test)
{
    Symbol *best = NULL;
    uint32_t to_beat = 0; /* worked out only once there is a rival, which is rare */

    FOR_SAME_NAME (symbol, same_name) {
        if (!test(symbol) || !can_see(unit, symbol) || !can_name(env, symbol))
            continue;
        if (!best) {
            best = symbol;
            continue;
        }
        const uint32_t nearness = lookup_nearness(unit, symbol);
        to_beat = to_beat ? to_beat : lookup_nearness(unit, best);
        if (nearness > to_beat) {
            best = symbol;
            to_beat = nearness;
        }
    }
    return best;
}

Symbol *lookup_nearest(const Unit *unit, Symbol *same_name, SymbolTest *test)
{
    return find_nearest(NULL, unit, same_name, test);
}

Symbol *lookup_global(const Env *env, Name name, SymbolTest *test)
{
    return find_nearest(env, env->file->unit, map_get(&env->linker->globals, name), test);
}

static const Symbol *recall_in_file(const Env *env, Name name)
{
    const void *const nothing = env->file;

    if (!env->linker->has_ancestors) /* an answer may still depend on supertypes that are being worked out */
        return env_rules(env)->lookup_in_file(env, name);
    const void *found = map_get(&env->file->found_types, name);
    if (!found) {
        found = env_rules(env)->lookup_in_file(env, name);
        map_put(&env->file->found_types, name, found ? found : nothing);
    }
    return found == nothing ? NULL : found;
}

static const Symbol *declared_type(const Env *env, const Symbol *type, Name name)
{
    const Symbol *found = NULL;

    FOR_SAME_NAME (member, members_named(type, name))
        if (symbol_names_type(member) && (!found || (member->unit == env->file->unit && found->unit != member->unit)))
            found = member;
    return found;
}

/* While supertypes are being worked out there are no ancestors yet, so this searches outwards through them. */
static const Symbol *search_supertypes(const Env *env, const Symbol *type, Name name)
{
    const Symbol *queue[HIERARCHY_MAX_ANCESTORS] = {type};

    for (uint32_t at = 0, count = 1; at < count; at++) {
        const Symbol *found = declared_type(env, queue[at], name);
        if (found)
            return found;
        hierarchy_require_supertypes(env->linker, (Symbol *)queue[at]);
        FOR_EACH (supertype, &queue[at]->details->supertypes) {
            uint32_t seen = 0;
            while (seen < count && queue[seen] != supertype->type->symbol)
                seen++;
            if (seen == count && count < COUNT_OF(queue))
                queue[count++] = supertype->type->symbol;
        }
    }
    return NULL;
}

const Symbol *lookup_member_type(const Env *env, const Symbol *type, Name name)
{
    if (!env->linker->has_ancestors)
        return search_supertypes(env, type, name);
    FOR_EACH (ancestor, &tables_of(type)->ancestors) {
        const Symbol *found = declared_type(env, (*ancestor)->symbol, name);
        const bool is_inherited =
            found && (!symbol_has(found, MODIFIER_PRIVATE) || symbol_rules(found)->inherits_private_types);
        if (is_inherited || (found && found->owner == type))
            return found;
    }
    return NULL;
}

static const Symbol *generic_named(const Symbol *scope, Name name)
{
    for (uint32_t i = 0; i < scope->generic_count; i++)
        if (scope->generics[i]->name == name)
            return scope->generics[i];
    return NULL;
}

static const Symbol *local_type(const Env *env, const Symbol *method, Name name, const Node *place)
{
    const Symbol *found = NULL;

    FOR_EACH (local, &env->file->local_types)
        if ((*local)->name == name && (*local)->scope->node == method->node && (!found || (*local)->node <= place))
            found = *local;
    return found;
}

/* In `extension P where Self: Q` the associated types of Q are in scope too. */
static FoundType lookup_in_self_bounds(const Env *env, const Symbol *extension, Name name)
{
    FOR_CHILDREN (requirement, extension->node) {
        const Node *bound = requirement->kind == NODE_REQUIREMENT && requirement[1].name == WORD_Self
                                ? node_child_at(requirement, 1)
                                : NULL;
        const Symbol *protocol = bound && bound->kind == NODE_NAMED_TYPE ? recall_in_file(env, bound->name) : NULL;
        const Symbol *found =
            protocol && symbol_is_interface(protocol) ? lookup_member_type(env, protocol, name) : NULL;
        if (found)
            return (FoundType){found, extension->owner};
    }
    return (FoundType){0};
}

static FoundType lookup_in_scope(const Env *env, const Symbol *scope, Name name, const Node *place)
{
    const Symbol *type = scope_type(scope);
    const bool has_generics = !(type && symbol_has_associated_types(type));
    const Symbol *generic = has_generics ? generic_named(scope, name) : NULL;

    if (!generic && type && has_generics && type != scope)
        generic = generic_named(type, name);
    if (generic)
        return (FoundType){generic, NULL};
    if (!type)
        return (FoundType){local_type(env, scope, name, place), NULL};
    const Symbol *member = env_rules(env)->has_member_types ? lookup_member_type(env, type, name) : NULL;
    if (!member && tables_of(type)->companion)
        member = declared_type(env, tables_of(type)->companion, name);
    return member || has_generics || scope == type ? (FoundType){member, type}
                                                   : lookup_in_self_bounds(env, scope, name);
}

FoundType lookup_type(const Env *env, Name name, const Node *place)
{
    FoundType implied = {0};
    bool is_outside = false; /* an extension of A.B sees A's generics, but A's types yield to global ones */

    if (!name)
        return implied;
    for (const Symbol *scope = env->scope; scope;) {
        const FoundType found = lookup_in_scope(env, scope, name, place);
        /* An associated type that a concrete type leaves to inference yields to a type that is declared further out. */
        const bool is_implied =
            found.symbol && found.through &&
            (is_outside || (found.symbol->kind == SYMBOL_GENERIC && !symbol_is_interface(found.through)));
        if (found.symbol && !is_implied)
            return found;
        implied = is_implied && !implied.symbol ? found : implied;
        is_outside |= scope->kind == SYMBOL_EXTENSION && scope->owner && scope->node->kind == NODE_EXTENSION;
        scope = scope->kind == SYMBOL_EXTENSION && scope->owner ? scope->owner->scope : scope->scope;
    }
    const Symbol *global = recall_in_file(env, name);
    return implied.symbol && (!global || symbol_is_library(global)) ? implied : (FoundType){global, NULL};
}

Name lookup_join_names(const Env *env, Name qualifier, Name name)
{
    if (names_length(env->linker->names, qualifier) > LIMIT_CLASS_NAME_BYTES) /* no package's name is as long */
        return qualifier;
    g_autofree char *joined = g_strconcat(env_text(env, qualifier), ".", env_text(env, name), NULL);
    return names_of(env->linker->names, joined);
}
